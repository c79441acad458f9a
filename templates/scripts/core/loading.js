// Loads what a page needs only later. A page on file:// can neither fetch nor import, so each
// such file is a classic script that leaves a value on its own element, as `exported`.

import { element } from "../shared/dom.js";

/**
 * @typedef {object} LateParts The bundles of entries/late/.
 * @property {typeof import("../entries/late/judge.js")} judge
 * @property {typeof import("../entries/late/play.js")} play
 * @property {typeof import("../entries/late/presenting.js")} presenting
 * @property {typeof import("../entries/late/printing.js")} printing
 * @property {typeof import("../entries/late/search.js")} search
 * @property {typeof import("../entries/late/spelling.js")} spelling
 * @property {typeof import("../entries/late/work.js")} work
 * @property {typeof import("../entries/late/workbench.js")} workbench
 */

export const assets = new URL("..", /** @type {HTMLScriptElement} */ (document.currentScript).src);
/** @type {Map<string, Promise<any>>} */
const loading = new Map();

/**
 * Runs a script of assets/, the first time, and gives what it exports.
 * @param {string} name
 */
export function load(name) {
  const loaded =
    loading.get(name) ??
    new Promise((resolve, reject) => {
      const script = element("script", { src: new URL(name, assets).href });
      script.onload = () => resolve(Reflect.get(script, "exported"));
      script.onerror = () => {
        loading.delete(name); // so that the reader can try again
        reject(new Error(name));
      };
      document.head.append(script);
    });
  loading.set(name, loaded);
  return loaded;
}

/**
 * Loads a late bundle with its messages, and gives its exports.
 * @type {<Name extends keyof LateParts>(name: Name) => Promise<LateParts[Name]>}
 */
export async function loadPart(name) {
  const words = load(`words/${document.documentElement.lang}.more.js`);
  const [part] = await Promise.all([load(`scripts/late/${name}.js`), words]);
  return part;
}

/**
 * Adds one of Cocco's style sheets. It goes early, so that a site's own rules win.
 * @param {string} name
 */
export function addStyles(name) {
  const href = new URL(`styles/${name}.css`, assets).href;
  document.querySelector("[rel=stylesheet]")?.after(element("link", { rel: "stylesheet", href }));
}
