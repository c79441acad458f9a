// A figure says which shapes stand where at each step; the stage draws them and moves them there.

const WIDTH = 400;
/** @type {WeakMap<SVGSVGElement, Map<string, SVGElement>>} */
const drawnOn = new WeakMap();

/**
 * @param {SVGElement} node
 * @param {number} x
 * @param {number} y
 */
const place = (node, x, y) => (node.style.transform = `translate(${x}px, ${y}px)`);

/**
 * @param {SVGSVGElement} stage
 * @param {Picture} picture
 */
export function draw(stage, { height, shapes }) {
  stage.setAttribute("viewBox", `0 0 ${WIDTH} ${height}`);
  const keys = new Set(shapes.map(({ key }) => key));
  const [before, drawn] = [drawnOn.get(stage) ?? new Map(), new Map()];
  drawnOn.set(stage, drawn);
  for (const [key, node] of before) if (!keys.has(key)) node.remove();
  shapes.forEach(({ key, tag, x, y, attributes, text, from, dragged }, order) => {
    const node = before.get(key) ?? document.createElementNS("http://www.w3.org/2000/svg", tag);
    for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, `${value}`);
    node.textContent = text ?? "";
    node.toggleAttribute("data-dragged", Boolean(dragged));
    const occupant = stage.children.item(order);
    if (occupant !== node) stage.insertBefore(node, occupant);
    if (from && !before.has(key)) {
      place(node, ...from);
      node.getBoundingClientRect(); // the browser must see it there before it can glide
    }
    place(node, x, y);
    drawn.set(key, node);
  });
}
