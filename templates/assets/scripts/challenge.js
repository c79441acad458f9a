// The coding challenge's buttons. The editor and the runner load when they are first needed.

/**
 * @typedef {object} Challenge
 * @property {string} starter
 * @property {Record<string, string>} hooks
 * @property {string[]} tests
 * @property {string} function
 * @property {[string, any][]} cases Each one's arguments as source, and its answer.
 */

if (CoccoPuzzle.challenge) {
  const { slug, challenge } = CoccoPuzzle;
  const bench = Cocco.find("[data-challenge]", HTMLElement);
  const part = (/** @type {string} */ name) => Cocco.find(`[data-${name}]`, HTMLElement, bench);
  const allCases = bench.querySelector("[data-all-cases]");
  /** @type {ReturnType<typeof createCoccoEditor> | undefined} */
  let editor;

  async function openEditor() {
    try {
      await Cocco.load(
        "vendor/editor.js",
        "scripts/editor.js",
        "scripts/runner.js",
        "scripts/rounds.js",
      );
    } catch {
      part("verdict").textContent = Cocco.t(
        "This could not be loaded. Check the connection and try again.",
      );
      return undefined;
    }
    editor ??= createCoccoEditor(part("editor"), {
      code: Cocco.saved("code", slug) ?? challenge.starter,
      onChange: (code) => Cocco.save("code", slug, code === challenge.starter ? null : code),
      onRun: () => run("hints"),
    });
    bench.classList.add("editing");
    part("run").classList.add("primary");
    part("edit").hidden = true;
    part("reset").hidden = Cocco.find("#editor-keys", HTMLElement).hidden = false;
    return editor;
  }

  function showSolved() {
    part("solved").hidden = false;
    allCases?.removeAttribute("hidden");
  }

  /** @param {"hints" | "cases"} round */
  async function run(round) {
    const code = (await openEditor())?.code();
    if (code === undefined) return;
    const passed = await CoccoRounds.play(round, code, challenge, part);
    if (passed && round === "hints") {
      Cocco.save("solved", slug, "1");
      showSolved();
    }
  }

  part("edit").onclick = async () => (await openEditor())?.focus();
  part("starter").onclick = () => getSelection()?.isCollapsed && part("edit").click();
  part("run").onclick = () => run("hints");
  part("stop").onclick = () => CoccoRunner.stop();
  part("reset").onclick = () => {
    CoccoRounds.clear(part);
    editor?.replace(challenge.starter);
    part("verdict").textContent = Cocco.t(
      "The starter code is back. Undo (Ctrl+Z) restores yours.",
    );
  };
  allCases?.addEventListener("click", () => run("cases"));

  if (Cocco.saved("solved", slug)) showSolved();
  if (Cocco.saved("code", slug) !== null) openEditor();
}
