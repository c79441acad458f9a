// CodeMirror, dressed in the site's colours.

import { closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import {
  defaultKeymap,
  history,
  historyKeymap,
  indentWithTab,
  isolateHistory,
} from "@codemirror/commands";
import { javascriptLanguage } from "@codemirror/lang-javascript";
import { pythonLanguage } from "@codemirror/lang-python";
import {
  bracketMatching,
  HighlightStyle,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { countColumn, EditorState } from "@codemirror/state";
import {
  Decoration,
  EditorView,
  highlightSpecialChars,
  keymap,
  lineNumbers,
} from "@codemirror/view";
import { tags } from "@lezer/highlight";

/** Lets a line that is too long for the screen go on below its own indent, and a little further. */
const hangingIndent = EditorView.decorations.compute(["doc"], ({ doc, tabSize }) => {
  const lines = Array.from({ length: doc.lines }, (_, index) => doc.line(index + 1));
  return Decoration.set(
    lines.map(({ from, text }) => {
      const columns = countColumn(text, tabSize, text.length - text.trimStart().length);
      return Decoration.line({ attributes: { style: `--hang: ${columns + 2}ch` } }).range(from);
    }),
  );
});

/**
 * @param {HTMLElement} parent
 * @param {{onChange: (code: string) => void, onRun: () => void}} options `onChange` hears only of
 * the reader's own edits.
 */
export function createEditor(parent, { onChange, onRun }) {
  const colours = HighlightStyle.define([
    { tag: tags.keyword, class: "keyword" },
    { tag: [tags.string, tags.regexp], class: "string" },
    { tag: [tags.number, tags.bool, tags.null], class: "number" },
    { tag: tags.comment, class: "comment" },
    { tag: tags.function(tags.definition(tags.variableName)), class: "name" },
  ]);
  const theme = EditorView.theme({
    "&": { height: "100%" },
    "&.cm-focused": { outline: "none" },
    ".cm-scroller": { font: "inherit", overflow: "auto" },
    ".cm-content": { padding: "0.9em 0", caretColor: "var(--text)" },
    ".cm-line": {
      borderLeft: "min(var(--hang), 50vw) solid transparent",
      textIndent: "max(-1 * var(--hang), -50vw)",
    },
    ".cm-gutters": { background: "none", color: "var(--soft)", border: "none", padding: "0 0.4em" },
  });
  const run = () => {
    onRun();
    return true;
  };
  const languages = {
    js: javascriptLanguage,
    py: [pythonLanguage, indentUnit.of("    ")],
  };
  const extensions = [
    theme,
    syntaxHighlighting(colours),
    lineNumbers(),
    highlightSpecialChars({ addSpecialChars: /\xa0/ }),
    history(),
    indentOnInput(),
    bracketMatching(),
    closeBrackets(),
    EditorView.lineWrapping,
    hangingIndent,
    keymap.of([
      { key: "Mod-Enter", run },
      { key: "Ctrl-Enter", run },
      ...closeBracketsKeymap,
      ...defaultKeymap,
      ...historyKeymap,
      indentWithTab,
    ]),
    EditorView.contentAttributes.of({
      "aria-label": Cocco.t("Your code"),
      "aria-describedby": "editor-keys",
      tabindex: "0",
    }),
    EditorView.updateListener.of(({ docChanged, state, transactions }) => {
      const isOurs = transactions.some((made) => made.isUserEvent("cocco"));
      if (docChanged && !isOurs) onChange(state.doc.toString());
    }),
  ];
  const view = new EditorView({ parent });
  return {
    code: () => view.state.doc.toString(),
    focus: () => view.focus(),

    /**
     * Shows other code, with no history, so that Undo can't bring back what it has replaced.
     * @param {string} doc
     * @param {"js" | "py"} language
     */
    open(doc, language) {
      const state = EditorState.create({ doc, extensions: [extensions, languages[language]] });
      const anchor = Math.min(view.state.selection.main.head, state.doc.length);
      view.setState(state.update({ selection: { anchor } }).state);
    },

    /** @param {string} insert */
    replace(insert) {
      const changes = { from: 0, to: view.state.doc.length, insert };
      view.dispatch({ changes, userEvent: "cocco", annotations: isolateHistory.of("full") });
      // On a phone, the focus would raise the keyboard and move the page.
      if (matchMedia("(hover: hover)").matches) view.focus();
    },
  };
}
