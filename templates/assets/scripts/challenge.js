// The coding challenge's language and buttons. The workbench behind them loads on first need.

/**
 * @typedef {object} Challenge As `model/challenge.py` describes it.
 * @property {"js" | "py"} language
 * @property {string} starter
 * @property {[string, string]} around
 * @property {Record<string, string>} hooks
 * @property {string[]} asked
 * @property {(string | null)[]} tests
 * @property {number[]} scripted
 * @property {string} function
 * @property {[string, any][]} cases Each one's arguments as source, and its answer.
 */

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
  let chosen =
    challenges.find(({ language }) => language === Cocco.saved("choice", "language")) ??
    challenges.find(hasWork) ??
    challenges[0];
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
    respell(chosen.language);
    workbench?.show(chosen, nameOf(chosen));
    showSaved();
  }

  /**
   * Gives the names in the prose's `code` as this language has them.
   * @param {string} language
   */
  function respell(language) {
    const WORD = /"[^"]*"|'[^']*'|[\w$]+/g;
    const literals = ["true True", "false False", "null None"].map((pair) => pair.split(" "));
    /** @type {Record<string, string>[]} */
    const twins = [...CoccoPuzzle.twins, ...literals.map(([js, py]) => ({ js, py }))];
    /** @type {[Element, string][]} */
    const changes = [];
    for (const code of document.querySelectorAll(".prose :not(pre) > code")) {
      /** @type {string[]} */
      const nearby = code.closest("p, li, td")?.textContent?.match(/[\w$]+/g) ?? [];
      const respelt = code.textContent?.replace(WORD, (word) => {
        const twin = twins.find(({ js, py }) => word === js || word === py);
        // A sentence with both spellings tells them apart itself.
        const isExplained = twin && nearby.includes(twin.js) && nearby.includes(twin.py);
        return twin && !isExplained ? twin[language] : word;
      });
      if (respelt && respelt !== code.textContent) changes.push([code, respelt]);
    }
    for (const [code, text] of changes) code.textContent = text;
  }

  const tabs = challenges.map((challenge) => {
    const { language } = challenge;
    const tab = element("button", { value: language }, language === "js" ? "JavaScript" : "Python");
    tab.onclick = () => {
      const { top } = tab.getBoundingClientRect();
      chosen = challenge;
      Cocco.save("choice", "language", language);
      showLanguage();
      scrollBy(0, tab.getBoundingClientRect().top - top); // the prose above may wrap anew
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
  }
  showSaved();
  Cocco.onSaved(showSaved);
}
