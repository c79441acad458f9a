// CodeMirror, dressed in the site's colours.

/**
 * @param {HTMLElement} parent
 * @param {{code: string, onChange: (code: string) => void, onRun: () => void}} options
 */
function createCoccoEditor(parent, { code, onChange, onRun }) {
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
    ".cm-scroller": { font: "inherit" },
    ".cm-content": { minHeight: "9em", padding: "0.9em 0", caretColor: "var(--text)" },
    ".cm-gutters": { background: "none", color: "var(--soft)", border: "none", padding: "0 0.4em" },
    "&.cm-focused": { outline: "2px solid var(--sea)", borderRadius: "var(--radius)" },
  });
  const run = () => {
    onRun();
    return true;
  };
  const view = new cm.EditorView({
    parent,
    doc: code,
    extensions: [
      theme,
      cm.javascriptLanguage,
      cm.syntaxHighlighting(colours),
      cm.lineNumbers(),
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
      }),
      cm.EditorView.updateListener.of(({ docChanged, state }) => {
        if (docChanged) onChange(state.doc.toString());
      }),
    ],
  });
  return {
    code: () => view.state.doc.toString(),
    focus: () => view.focus(),
    /** @param {string} insert */
    replace(insert) {
      const changes = { from: 0, to: view.state.doc.length, insert };
      view.dispatch({ changes, annotations: cm.isolateHistory.of("full") });
      view.focus();
    },
  };
}
