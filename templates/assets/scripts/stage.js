// A figure says which shapes stand where at each step; the stage draws them and moves them there.

const CoccoStage = (() => {
  const WIDTH = 400;
  /** @type {Map<SVGSVGElement, Map<string, SVGElement>>} */
  const drawnOn = new Map();

  /**
   * @param {SVGElement} node
   * @param {number} x
   * @param {number} y
   */
  const place = (node, x, y) => (node.style.transform = `translate(${x}px, ${y}px)`);

  /** @type {(key: string, tag: string, x: number, y: number, attributes: Shape["attributes"]) => Shape} */
  const shape = (key, tag, x, y, attributes) => ({ key, tag, x, y, attributes });

  return {
    /** @type {Figure} A puzzle's script sets this. */
    figure: {},
    shape,

    /** @type {(key: string, x: number, y: number, width: number, height: number, look: string) => Shape} */
    box: (key, x, y, width, height, look) =>
      shape(key, "rect", x, y, { width, height, rx: Math.min(4, height / 2), class: look }),

    /** @type {(key: string, x: number, y: number, r: number, look: string) => Shape} */
    dot: (key, x, y, r, look) => shape(key, "circle", x, y, { r, class: look }),

    /** @type {(key: string, x: number, y: number, text: any, look?: string) => Shape} */
    label: (key, x, y, text, look = "") => ({
      ...shape(key, "text", x, y, { class: look }),
      text: typeof text === "string" ? text : CoccoCases.write(text),
    }),

    /**
     * A `<symbol>` of the figure's template, centred on x and y.
     * @type {(key: string, symbol: string, x: number, y: number, size: number, look?: string) => Shape}
     */
    sprite: (key, symbol, x, y, size, look = "") =>
      shape(key, "use", x - size / 2, y - size / 2, {
        href: `#${symbol}`,
        width: size,
        height: size,
        class: look,
      }),

    /**
     * An area that can be tapped or dragged on the board. It is unseen in the stepper.
     * @type {(name: unknown, x: number, y: number, width: number, height: number) => Shape}
     */
    spot: (name, x, y, width, height) =>
      shape(`spot ${name}`, "rect", x, y, { width, height, rx: 6, "data-spot": `${name}` }),

    /**
     * @param {SVGSVGElement} stage
     * @param {Picture} picture
     */
    draw(stage, { height, shapes }) {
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
    },
  };
})();
