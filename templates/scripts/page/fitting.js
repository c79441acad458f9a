// Fits wide things to the paper, which can't scroll. A sum goes on in lines, and all else shrinks.

import { element } from "../shared/dom.js";
import { BOXES } from "./scrolling.js";

/**
 * Cuts a formula before each sign that may start a line.
 * @param {Element} math
 */
function termsOf(math) {
  /** @type {Element[][]} */
  const terms = [[]];
  for (const part of math.children) {
    if (part.matches("mo") && /^[+−=<>≤≥≈±×·⋅,]$/.test(part.textContent)) terms.push([]);
    terms.at(-1)?.push(part);
  }
  return terms.filter((term) => term.length);
}

/** @type {(math: Element, terms: Element[][]) => void} */
function addLines(math, terms) {
  const lines = element("span", { className: "in-lines" });
  for (const term of terms) {
    const copy = document.createElementNS(math.namespaceURI, "math");
    copy.setAttribute("displaystyle", `${math.matches("[display=block]")}`);
    copy.innerHTML = `<mi></mi>${term.map((part) => part.outerHTML).join("")}<mi></mi>`;
    lines.append(copy, element("wbr"));
  }
  math.after(lines);
}

/** @param {Element[]} parts */
function widthOf(parts) {
  const edges = parts.map((part) => part.getBoundingClientRect());
  return (edges.at(-1)?.right ?? 0) - edges[0].left;
}

/** @param {HTMLElement} page */
function fit(page) {
  const [root, scrolled] = [document.documentElement, scrollY];
  for (const lines of page.querySelectorAll(".in-lines")) lines.remove();
  const sheets = document.querySelectorAll("link[media=print]");
  for (const sheet of sheets) sheet.setAttribute("media", "all");
  root.classList.add("measuring");
  const wide = [...page.querySelectorAll(BOXES)]
    .filter((box) => box.scrollWidth > box.clientWidth + 1)
    .map((box) => {
      const math = box.querySelector(":scope > math");
      const terms = math ? termsOf(math) : [];
      const width = terms[1] ? Math.max(...terms.map(widthOf)) : box.scrollWidth;
      return { box, math, terms, scale: Math.min(1, (0.96 * box.clientWidth) / width) };
    });
  root.classList.remove("measuring");
  for (const sheet of sheets) sheet.setAttribute("media", "print");
  for (const { box, math, terms, scale } of wide) {
    if (box instanceof HTMLElement) box.style.setProperty("--fit", `${scale}`);
    if (math && terms[1]) addLines(math, terms);
  }
  scrollTo({ top: scrolled, behavior: "instant" });
}

/** @param {HTMLElement} page */
export const mount = (page) => addEventListener("beforeprint", () => fit(page));
