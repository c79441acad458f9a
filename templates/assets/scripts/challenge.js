// The coding challenge's language and buttons. The workbench behind them loads on first need.

if (CoccoPuzzle.challenge) {
  const { slug, others } = CoccoPuzzle;
  const { element } = Cocco;
  const challenges = [CoccoPuzzle.challenge, ...others];
  const bench = Cocco.find("[data-challenge]", HTMLElement);
  const part = (/** @type {string} */ name) => Cocco.find(`[data-${name}]`, HTMLElement, bench);
  const allCases = bench.querySelector("[data-all-cases]");
  const nameOf = (/** @type {Challenge} */ c) => (c.language === "js" ? slug : `${slug}:py`);
  const hasWork = (/** @type {Challenge} */ c) =>
    (Cocco.saved("code", nameOf(c)) ?? Cocco.saved("edited", nameOf(c))) !== null;
  const preferred = () =>
    challenges.find(({ language }) => language === Cocco.saved("choice", "language")) ??
    challenges.find(hasWork) ??
    challenges[0];
  let chosen = preferred();
  /** @type {CoccoWorkbench | undefined} */
  let workbench;

  async function open() {
    const names = ["editor", "runner", "results", "rounds", "workbench"];
    try {
      const scripts = names.map((name) => `scripts/${name}.js`);
      await Promise.all([Cocco.loadWork(), Cocco.load("vendor/editor.js", ...scripts)]);
    } catch {
      part("verdict").textContent = Cocco.t(
        "This could not be loaded. Check the connection and try again.",
      );
      return undefined;
    }
    workbench ??= new CoccoWorkbench(bench, part, showSaved);
    return workbench.show(chosen, nameOf(chosen));
  }

  function showSaved() {
    const isSolved = Cocco.saved("solved", slug) !== null;
    part("solved").hidden = !isSolved;
    allCases?.setAttribute("aria-disabled", `${!isSolved}`);
    if (!workbench && hasWork(chosen)) open();
  }

  function showLanguage() {
    for (const block of document.querySelectorAll("div[data-coding]")) {
      block.toggleAttribute("hidden", block.getAttribute("data-coding") !== chosen.language);
    }
    for (const tab of tabs) tab.ariaPressed = `${tab.value === chosen.language}`;
    workbench?.show(chosen, nameOf(chosen));
    showSaved();
  }

  /** @param {Element} anchor It stays in place, though the prose above it may wrap anew. */
  async function respell(anchor) {
    await Cocco.load("scripts/spelling.js");
    const { top } = anchor.getBoundingClientRect();
    respellCoccoProse(chosen.language);
    scrollBy(0, anchor.getBoundingClientRect().top - top);
  }

  const tabs = challenges.map((challenge) => {
    const { language } = challenge;
    const tab = element("button", { value: language }, language === "js" ? "JavaScript" : "Python");
    tab.onclick = () => {
      chosen = challenge;
      Cocco.save("choice", "language", language);
      showLanguage();
      respell(tab);
    };
    return tab;
  });

  /** @type {(button: Element | null, act: (opened: CoccoWorkbench) => unknown) => void} */
  function onClick(button, act) {
    button?.removeAttribute("hidden");
    button?.addEventListener("click", async () => {
      const opened = button.ariaDisabled !== "true" && (await open());
      if (opened) act(opened);
    });
  }

  // Made here, so that a site's own copy of the template has them too.
  const restorers = {
    earlier: Cocco.t("Restore earlier code"),
    passed: Cocco.t("Restore last passed"),
  };
  for (const [name, label] of Object.entries(restorers).reverse()) {
    const button = element("button", { className: "quiet", ariaDisabled: "true" }, label);
    button.setAttribute(`data-restore-${name}`, "");
    part("reset").after(button, " ");
  }
  onClick(part("edit"), (opened) => opened.focus());
  onClick(part("run"), (opened) => opened.run("hints"));
  onClick(allCases, (opened) => opened.run("cases"));
  onClick(part("stop"), () => CoccoRunner.stop());
  onClick(part("reset"), (opened) => opened.reset());
  onClick(part("restore-earlier"), (opened) => opened.restore("earlier"));
  onClick(part("restore-passed"), (opened) => opened.restore("passed"));
  part("starter").onclick = () => getSelection()?.isCollapsed && part("edit").click();
  part("stop").ariaDisabled = part("reset").ariaDisabled = "true";

  const programs = challenges.flatMap((c) => [c.starter, Cocco.saved("code", nameOf(c)) ?? ""]);
  const rows = Math.max(10, ...programs.map((code) => code.split("\n").length + 1));
  bench.style.setProperty("--rows", `${rows}`);
  if (others.length) {
    const properties = { className: "coding-choice", role: "group", dir: "ltr" };
    bench.prepend(element("div", { ...properties, ariaLabel: Cocco.t("Your code") }, ...tabs));
    showLanguage();
    if (chosen !== challenges[0]) respell(document.body);
  }
  showSaved();
  Cocco.onSaved(() => {
    // Until its editor opens, a page may follow work that is loaded from a file.
    const tab = tabs[challenges.indexOf(preferred())];
    if (!workbench && tab.ariaPressed === "false" && hasWork(preferred())) tab.click();
    showSaved();
  });
}
