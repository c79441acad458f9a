// A puzzle's page: its data, its folds and its Print control.

/** @type {PuzzleData} */
const CoccoPuzzle = JSON.parse(Cocco.find("script[data-puzzle]", HTMLScriptElement).text);

/** Where the reader is in this puzzle. It lasts as long as the tab, through any language. */
const CoccoPlace = {
  /** @param {string} name */
  get(name) {
    try {
      return JSON.parse(sessionStorage.getItem(`cocco:${name}:${CoccoPuzzle.slug}`) ?? "null");
    } catch {
      return null;
    }
  },

  /** @type {(name: string, value: unknown) => void} */
  set(name, value) {
    try {
      sessionStorage.setItem(`cocco:${name}:${CoccoPuzzle.slug}`, JSON.stringify(value));
    } catch {
      // With storage blocked, a reload starts afresh.
    }
  },
};

{
  /** @type {HTMLDetailsElement[]} */
  const folds = [...document.querySelectorAll("details")].filter((f) => f.id || f.dataset.clue);
  const nameOf = (/** @type {HTMLElement} */ fold) => fold.id || fold.dataset.clue;
  const keepFolds = () => CoccoPlace.set("folds", folds.filter((f) => f.open).map(nameOf));
  const wereOpen = CoccoPlace.get("folds") ?? [];
  for (const fold of folds) {
    fold.open ||= wereOpen.includes(nameOf(fold));
    fold.addEventListener("toggle", keepFolds);
  }
  addEventListener("pagehide", keepFolds);

  /** @param {string} hash */
  function reveal(hash) {
    let id = hash.slice(1);
    try {
      id = decodeURIComponent(id);
    } catch {
      // A stray % is just part of the name.
    }
    const target = document.getElementById(id);
    const fold = target?.closest("details");
    if (!target || !fold) return;
    for (const other of document.querySelectorAll("details")) other.open ||= other.contains(target);
    // By the next frame the stepper has shown its case. A trace is seen best from its figure.
    requestAnimationFrame(() => (target.matches(".trace") ? fold : target).scrollIntoView());
  }

  reveal(location.hash);
  addEventListener("hashchange", () => reveal(location.hash));
  document.addEventListener("click", ({ target }) => {
    const link = target instanceof Element && target.closest("a[href^='#']");
    if (link instanceof HTMLAnchorElement) reveal(link.hash); // even if the address stays the same
  });

  Cocco.load("scripts/scrolling.js", "scripts/fitting.js");
  const address = document.querySelector("[data-address]");
  if (location.host && !address?.textContent.includes("://")) {
    address?.replaceChildren(location.origin + location.pathname);
  }
  for (const button of document.querySelectorAll("[data-print-as]")) {
    button.addEventListener("click", async () => {
      await Cocco.load("scripts/printing.js");
      printCoccoPuzzle(button.getAttribute("data-print-as") ?? "");
    });
  }
}
