// Draws a figure at the start of the story's case, and tells it neither the answer nor the steps.

import { draw } from "./stage.js";

/**
 * @param {HTMLElement} frame It stays hidden if the figure draws nothing without those.
 * @param {{story: Case, figure: Figure}} data
 */
export function mount(frame, { story, figure }) {
  const positions = story.positions.slice(0, 1);
  const start = { index: 0, done: [], step: undefined, position: positions[0], held: [] };
  const stage = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  stage.classList.add("stage");
  try {
    const picture = figure.draw?.({ ...story, ...start, positions, answer: null, steps: [] });
    if (!picture) return;
    draw(stage, picture);
    frame.append(stage);
    frame.hidden = false;
  } catch (error) {
    console.info("The figure needs the answer or the steps, so the start has no picture.", error);
  }
}
