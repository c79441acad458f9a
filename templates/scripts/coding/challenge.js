// The coding challenge's language and buttons. The workbench behind them loads on first need.

import { keepingInPlace, partsOf } from "../shared/dom.js";

/** @typedef {import("./workbench.js").Workbench} Workbench */

/**
 * @param {HTMLElement} bench
 * @param {PuzzleData & {page: HTMLElement}} data The page holds the prose and the tests.
 */
export function mount(bench, { slug, challenges, twins, page }) {
  const part = partsOf(bench);
  const allCases = bench.querySelector("[data-all-cases]");
  const tabs = [...bench.querySelectorAll("[data-language]")];
  const nameOf = (/** @type {Challenge} */ c) => (c.language === "js" ? slug : `${slug}:py`);
  const hasWork = (/** @type {Challenge} */ c) =>
    (Cocco.saved("code", nameOf(c)) ?? Cocco.saved("edited", nameOf(c))) !== null;
  const preferred = () =>
    challenges.find(({ language }) => language === Cocco.saved("choice", "language")) ??
    challenges.find(hasWork) ??
    challenges[0];
  let chosen = preferred();
  /** @type {Workbench | undefined} */
  let workbench;

  async function open() {
    // The warning of a failed save must be at hand before anything is typed.
    const loading = Promise.all([Cocco.loadPart("workbench"), Cocco.loadPart("work")]);
    const [loaded] = await loading.catch(() => []);
    if (!loaded) return void (part("verdict").textContent = Cocco.loadFailure());
    workbench ??= new loaded.Workbench(bench, { slug, page, onSolved: showSaved });
    return workbench.show(chosen, nameOf(chosen));
  }

  function showSaved() {
    const isSolved = Cocco.saved("solved", slug) !== null;
    part("solved").hidden = !isSolved;
    allCases?.setAttribute("aria-disabled", `${!isSolved}`);
    bench.querySelector("[data-second-round]")?.toggleAttribute("hidden", isSolved);
    bench.querySelectorAll("[data-other-work]").forEach((note, index) => {
      const isKept = Cocco.saved("code", nameOf(challenges[index])) !== null;
      note.toggleAttribute("hidden", challenges[index] === chosen || !isKept);
    });
    if (!workbench && hasWork(chosen)) open();
  }

  function showLanguage() {
    for (const block of page.querySelectorAll("div[data-coding]")) {
      block.toggleAttribute("hidden", block.getAttribute("data-coding") !== chosen.language);
    }
    tabs.forEach((tab, index) => (tab.ariaPressed = `${challenges[index] === chosen}`));
    workbench?.show(chosen, nameOf(chosen));
    showSaved();
  }

  /**
   * Spells the prose's names in the chosen language.
   * @param {Element} anchor It stays in place, though the prose above it may wrap anew.
   */
  async function respell(anchor) {
    const { respellProse } = await Cocco.loadPart("spelling");
    keepingInPlace(anchor, () => respellProse(page, twins, chosen.language));
  }

  /** @param {Challenge} challenge */
  function choose(challenge) {
    chosen = challenge;
    Cocco.save("choice", "language", challenge.language);
    showLanguage();
    respell(bench);
  }

  /** @type {(button: Element | null, act: (opened: Workbench) => unknown) => void} */
  function onClick(button, act) {
    button?.addEventListener("click", async () => {
      const opened = button.ariaDisabled !== "true" && (await open());
      if (opened) act(opened);
    });
  }

  tabs.forEach((tab, index) => tab.addEventListener("click", () => choose(challenges[index])));
  onClick(part("edit"), (opened) => opened.focus());
  onClick(part("run"), (opened) => opened.run("hints"));
  onClick(allCases, (opened) => opened.run("cases"));
  onClick(part("stop"), (opened) => opened.stop());
  onClick(part("reset"), (opened) => opened.reset());
  onClick(part("restore-earlier"), (opened) => opened.restore("earlier"));
  onClick(part("restore-passed"), (opened) => opened.restore("passed"));
  part("starter").onclick = () => getSelection()?.isCollapsed && part("edit").click();

  const programs = challenges.flatMap((c) => [c.starter, Cocco.saved("code", nameOf(c)) ?? ""]);
  const rows = Math.max(10, ...programs.map((code) => code.split("\n").length + 1));
  bench.style.setProperty("--rows", `${rows}`);
  if (challenges.length > 1) showLanguage();
  if (chosen !== challenges[0]) respell(page);
  showSaved();
  Cocco.onSaved(() => {
    // Until its editor opens, a page may follow work that is loaded from a file.
    if (!workbench && preferred() !== chosen && hasWork(preferred())) choose(preferred());
    showSaved();
  });
}
