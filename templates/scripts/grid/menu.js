// The moves that one touch may mean, as buttons that float beside its cell.

const GAP_PIXELS = 6;

/**
 * Places the buttons under the cell, or over it where the window ends too soon.
 * @type {(menu: HTMLElement, cell: Element) => void}
 */
export function floatBeside(menu, cell) {
  Object.assign(menu.style, { left: "0", top: "0" });
  const [own, near] = [menu.getBoundingClientRect(), cell.getBoundingClientRect()];
  const furthest = document.documentElement.clientWidth - own.width - GAP_PIXELS;
  const left = Math.max(GAP_PIXELS, Math.min(near.x + (near.width - own.width) / 2, furthest));
  const [under, over] = [near.bottom + GAP_PIXELS, near.top - GAP_PIXELS - own.height];
  const top = under + own.height > innerHeight && over >= 0 ? over : under;
  Object.assign(menu.style, { left: `${left - own.x}px`, top: `${top - own.y}px` });
}

/**
 * Lets Escape or a press elsewhere close the menu, and a digit or a letter choose its move.
 * @type {(menu: HTMLElement, close: () => void) => void}
 */
export function watchMenu(menu, close) {
  const isOpen = () => menu.classList.contains("floating");

  addEventListener("pointerdown", ({ target }) => {
    if (isOpen() && !(target instanceof Element && target.closest(".floating, .cells"))) close();
  });

  menu.addEventListener("keydown", (event) => {
    if (!isOpen() || event.altKey || event.ctrlKey || event.metaKey) return;
    const named = [...menu.querySelectorAll("button")].filter(({ value }) =>
      value.toLowerCase().split("\n").includes(event.key.toLowerCase()),
    );
    if (event.key === "Escape") close();
    else if (event.key.length === 1 && named.length === 1) named[0].click();
    else return;
    event.preventDefault();
  });
}
