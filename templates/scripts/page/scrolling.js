// Makes each box that scrolls a stop for the keyboard, and no box that fits.

export const BOXES = ".scroll, .prose, .prose div"; // those that may scroll sideways
const ROUNDING = 1;

/** @param {HTMLElement} page */
export function mount(page) {
  const boxes = new ResizeObserver((entries) => {
    for (const { target } of entries) {
      if (target.scrollWidth > target.clientWidth + ROUNDING) {
        target.setAttribute("tabindex", "0");
      } else if (!target.closest(".console")) {
        target.removeAttribute("tabindex");
      }
    }
  });
  const watchBoxes = () => {
    boxes.disconnect();
    for (const box of page.querySelectorAll(BOXES)) boxes.observe(box);
  };
  watchBoxes();
  document.fonts.addEventListener("loadingdone", watchBoxes);
}
