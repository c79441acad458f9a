// A puzzle's own figure, as the surface of its board.

import { draw } from "../cases/stage.js";

/** @type {(stage: SVGSVGElement, figure: Figure) => Surface} */
export const figureSurface = (stage, figure) => ({
  element: stage,
  spotName: "data-spot",
  oneTap: figure.oneTap,

  show(moment, marks) {
    const picture = figure.draw?.(moment);
    if (picture) draw(stage, picture);
    for (const node of stage.querySelectorAll("[data-spot]")) {
      const name = node.getAttribute("data-spot") ?? "";
      for (const [mark, spots] of Object.entries(marks)) {
        node.classList.toggle(mark, spots.includes(name));
      }
    }
  },

  routesOf(move, moment) {
    const spots = (figure.spots?.(move, moment) ?? []).map(String);
    return spots.length ? [spots] : [];
  },

  carry(x, y) {
    const scale = 1 / (stage.getScreenCTM()?.a ?? 1);
    for (const node of stage.children) {
      const isMoved = node.hasAttribute("data-dragged") && (x || y);
      const offset = isMoved ? `${x * scale}px ${y * scale}px` : "";
      if (node instanceof SVGElement) node.style.translate = offset;
    }
  },
});
