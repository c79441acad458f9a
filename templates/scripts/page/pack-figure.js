// Draws one of a pack's figures. Each script expects a page of its own, and is given a turn.

import { casesOf } from "../cases/cases.js";
import * as shapes from "../cases/shapes.js";
import * as start from "../cases/start.js";
import { find } from "../shared/dom.js";

/**
 * @param {HTMLElement} holder
 * @param {{scripts: Record<string, () => void>}} data By slug.
 */
export function mount(holder, { scripts }) {
  const slug = holder.dataset.figure ?? "";
  const cases = casesOf({ slug, ...JSON.parse(holder.dataset.case ?? "") });
  Object.assign(globalThis, { CoccoCases: cases, CoccoStage: { ...shapes, figure: {} } });
  scripts[slug]();
  const frame = find("[data-start]", HTMLElement, holder);
  start.mount(frame, { story: cases.all[0], figure: CoccoStage.figure });
  // Two puzzles may give their symbols the same name.
  const prefix = `figure-${Object.keys(scripts).indexOf(slug)}-`;
  frame.innerHTML = frame.innerHTML.replace(/ id="|href="#|url\((?:&quot;)?#/g, `$&${prefix}`);
}
