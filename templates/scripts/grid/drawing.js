// Draws a game's grid, in the form that parts/grids.html gives it, and names each cell.

import { cellsOf } from "../cases/values.js";
import { element } from "../shared/dom.js";
import { slidePieces } from "./sliding.js";

/** @typedef {{kind: string, text: string, look: string, name: string}} Cell */

/** @type {(raw: any, cases: Cases) => Cell} */
function cellOf(raw, { decode, say, write }) {
  const [content, look = ""] = Array.isArray(raw) ? raw : [raw];
  const kinds = new Map([
    [null, "gap"],
    ["", "empty"],
  ]);
  const light = typeof content === "boolean" && (content ? "lit" : "unlit");
  const kind = light || (kinds.get(content) ?? "piece");
  const text = kind === "piece" ? write(decode(content)) : "";
  const looks = `${look}`.split(" ").flatMap((name) => say(`cell.${name}`) || []);
  const what = kind === "piece" ? say(`cell.${content}`) || text : say(`cell.${kind}`);
  const name = (kind === "empty" && looks.length ? looks : [what, ...looks]).join(", ");
  return { kind, text, look, name };
}

/** @type {(node: HTMLElement, cell: Cell) => void} */
function fill(node, { kind, text, look }) {
  Object.assign(node.dataset, { kind, look });
  if (kind === "gap" || kind === "empty") return node.replaceChildren();
  const piece = node.querySelector("b") ?? node.appendChild(element("b"));
  if (piece.textContent !== text) piece.textContent = text;
  const { length } = [...text];
  piece.style.setProperty("--length", length > 2 ? `${length}` : "");
}

/**
 * Makes a grid's element, and gives it with the function that shows a position there.
 * @param {Cases} cases
 * @param {"grid" | "table"} role A grid is played on, and a table only read.
 */
export function gridDrawing(cases, role) {
  const whole = element("div", { className: "cells", dir: "ltr", role });
  whole.ariaLabel = Cocco.t("Board");
  /** @type {HTMLElement[][]} */
  let nodes = [];
  /** @type {Grid | undefined} */
  let shown;
  /** @type {string[][]} Each cell's place in words. */
  let places = [];

  /** @type {(rows: number, columns: number) => void} */
  function layOut(rows, columns) {
    nodes = Array.from({ length: rows }, (_, row) =>
      Array.from({ length: columns }, (_, column) => {
        const node = element("span", { role: role === "grid" ? "gridcell" : "cell" });
        if (role === "grid") node.dataset.cell = `${row},${column}`;
        return node;
      }),
    );
    places = nodes.map((line, row) =>
      line.map((_, column) => cases.say("page.place", { row: row + 1, column: column + 1 })),
    );
    whole.replaceChildren(...nodes.map((row) => element("div", { role: "row" }, ...row)));
    whole.style.cssText = `--rows: ${rows}; --columns: ${columns}`;
  }

  /**
   * @param {Grid} grid
   * @param {{step?: Step, isStill?: boolean}} motion The last step tells which piece went where.
   */
  function show(grid, { step, isStill }) {
    if (grid === shown) return;
    const isNew = grid.length !== nodes.length || grid[0].length !== nodes[0].length;
    if (isNew) layOut(grid.length, grid[0].length);
    const cells = grid.map((row) => row.map((raw) => cellOf(raw, cases)));
    const redraw = () =>
      nodes.forEach((line, row) =>
        line.forEach((node, column) => {
          node.ariaLabel = `${cells[row][column].name}, ${places[row][column]}`;
          fill(node, cells[row][column]);
        }),
      );
    const named = (step ? cellsOf(step) : []).flatMap(([, [row, at]]) => nodes[row]?.[at] ?? []);
    if (isNew || isStill) redraw();
    else slidePieces(nodes.flat(), named, redraw);
    if (role === "table") {
      for (const node of nodes.flat()) node.classList.toggle("moved", named.includes(node));
    }
    shown = grid;
  }

  return { element: whole, show };
}
