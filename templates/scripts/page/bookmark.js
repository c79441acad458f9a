// After a switch of language, brings the reader back to the part of the page that they were using.

const PARTS = "article > [id], .folds > [id]";

/**
 * @param {HTMLElement} page
 * @param {{place: Place}} data
 */
export function mount(page, { place }) {
  let used = "";

  // The switch is at the top of the page, so where the reader has scrolled to tells nothing.
  page.addEventListener("click", noteUse, { capture: true });
  page.addEventListener("keydown", noteUse, { capture: true });
  page.addEventListener("pointerup", noteUse, { capture: true });

  /** @param {Event} event */
  function noteUse({ target, type }) {
    if (!(target instanceof Element)) return;
    used = target.closest(PARTS)?.id ?? used;
    if (type === "click" && target.closest(".languages a")) place.set("bookmark", used);
  }

  const marked = document.getElementById(place.get("bookmark") ?? "");
  if (!marked) return;
  used = marked.id;
  place.set("bookmark", null);
  addEventListener("load", () => marked.scrollIntoView());
}
