// Keeps folds open through a reload, and opens those that a link leads into.

/**
 * @param {HTMLElement} page
 * @param {{place: Place}} data
 */
export function mount(page, { place }) {
  const folds = [...page.querySelectorAll("details")].filter((f) => f.id || f.dataset.clue);
  const nameOf = (/** @type {HTMLElement} */ fold) => fold.id || fold.dataset.clue;
  const keepFolds = () => place.set("folds", folds.filter((f) => f.open).map(nameOf));
  const wereOpen = place.get("folds") ?? [];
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
    for (const other of page.querySelectorAll("details")) other.open ||= other.contains(target);
    // By the next frame the stepper has shown its case. A trace is seen best from its figure.
    requestAnimationFrame(() => (target.matches(".trace") ? fold : target).scrollIntoView());
  }

  reveal(location.hash);
  addEventListener("hashchange", () => reveal(location.hash));
  page.addEventListener("click", ({ target }) => {
    const link = target instanceof Element && target.closest("a[href^='#']");
    if (link instanceof HTMLAnchorElement) reveal(link.hash); // even if the address stays the same
  });
}
