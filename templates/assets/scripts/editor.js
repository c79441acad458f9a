// CodeMirror, dressed in the site's colours.

/**
 * @param {HTMLElement} parent
 * @param {{onChange: (code: string) => void, onRun: () => void}} options `onChange` hears only of
 * the reader's own edits.
 */
function createCoccoEditor(parent, { onChange, onRun }) {
  const cm = VendorEditor;
  const { tags } = cm;
  const colours = cm.HighlightStyle.define([
    { tag: tags.keyword, class: "keyword" },
    { tag: [tags.string, tags.regexp], class: "string" },
    { tag: [tags.number, tags.bool, tags.null], class: "number" },
    { tag: tags.comment, class: "comment" },
    { tag: tags.function(tags.definition(tags.variableName)), class: "name" },
  ]);
  const theme = cm.EditorView.theme({
    "&": { height: "100%" },
    "&.cm-focused": { outline: "none" },
    ".cm-scroller": { font: "inherit", overflow: "auto" },
    ".cm-content": { padding: "0.9em 0", caretColor: "var(--text)" },
    ".cm-gutters": { background: "none", color: "var(--soft)", border: "none", padding: "0 0.4em" },
  });
  const run = () => {
    onRun();
    return true;
  };
  const languages = {
    js: cm.javascriptLanguage,
    py: [cm.pythonLanguage, cm.indentUnit.of("    ")],
  };
  const extensions = [
    theme,
    cm.syntaxHighlighting(colours),
    cm.lineNumbers(),
    cm.highlightSpecialChars({ addSpecialChars: /\xa0/ }),
    cm.history(),
    cm.indentOnInput(),
    cm.bracketMatching(),
    cm.closeBrackets(),
    cm.EditorView.lineWrapping,
    cm.keymap.of([
      { key: "Mod-Enter", run },
      { key: "Ctrl-Enter", run },
      ...cm.closeBracketsKeymap,
      ...cm.defaultKeymap,
      ...cm.historyKeymap,
      cm.indentWithTab,
    ]),
    cm.EditorView.contentAttributes.of({
      "aria-label": Cocco.t("Your code"),
      "aria-describedby": "editor-keys",
      tabindex: "0",
    }),
    cm.EditorView.updateListener.of(({ docChanged, state, transactions }) => {
      const isOurs = transactions.some((made) => made.isUserEvent("cocco"));
      if (docChanged && !isOurs) onChange(state.doc.toString());
    }),
  ];
  const view = new cm.EditorView({ parent });
  return {
    code: () => view.state.doc.toString(),
    focus: () => view.focus(),

    /**
     * With no history, so that Undo can't bring back what a newer version has replaced.
     * @param {string} doc
     * @param {"js" | "py"} language
     */
    open(doc, language) {
      const state = cm.EditorState.create({ doc, extensions: [extensions, languages[language]] });
      const anchor = Math.min(view.state.selection.main.head, state.doc.length);
      view.setState(state.update({ selection: { anchor } }).state);
    },

    /** @param {string} insert */
    replace(insert) {
      const changes = { from: 0, to: view.state.doc.length, insert };
      view.dispatch({ changes, userEvent: "cocco", annotations: cm.isolateHistory.of("full") });
      // On a phone, the focus would raise the keyboard and move the page.
      if (matchMedia("(hover: hover)").matches) view.focus();
    },
  };
}
