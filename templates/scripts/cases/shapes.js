// The shapes that a figure is made of. Figures find them in `CoccoStage`.

/** @type {(key: string, tag: string, x: number, y: number, attributes: Shape["attributes"]) => Shape} */
export const shape = (key, tag, x, y, attributes) => ({ key, tag, x, y, attributes });

/** @type {(key: string, x: number, y: number, width: number, height: number, look: string) => Shape} */
export const box = (key, x, y, width, height, look) =>
  shape(key, "rect", x, y, { width, height, rx: Math.min(4, height / 2), class: look });

/** @type {(key: string, x: number, y: number, r: number, look: string) => Shape} */
export const dot = (key, x, y, r, look) => shape(key, "circle", x, y, { r, class: look });

/** @type {(key: string, x: number, y: number, text: any, look?: string) => Shape} */
export const label = (key, x, y, text, look = "") => ({
  ...shape(key, "text", x, y, { class: look }),
  text: typeof text === "string" ? text : CoccoCases.write(text),
});

/**
 * A `<symbol>` of the figure's template, centred on x and y.
 * @type {(key: string, symbol: string, x: number, y: number, size: number, look?: string) => Shape}
 */
export const sprite = (key, symbol, x, y, size, look = "") =>
  shape(key, "use", x - size / 2, y - size / 2, {
    href: `#${symbol}`,
    width: size,
    height: size,
    class: look,
  });

/**
 * An area that can be tapped or dragged on the board. It is unseen in the stepper.
 * @type {(name: unknown, x: number, y: number, width: number, height: number) => Shape}
 */
export const spot = (name, x, y, width, height) =>
  shape(`spot ${name}`, "rect", x, y, { width, height, rx: 6, "data-spot": `${name}` });
