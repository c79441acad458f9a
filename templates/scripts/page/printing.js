// Sets a puzzle's page up as a worksheet or as its solution for the length of one printing.

/**
 * @param {string} kind "sheet", "task" or "solution"
 * @param {string} featured The key of the story's case. Paper has that, whichever is on the screen.
 */
export async function printAs(kind, featured) {
  const folds = [...document.querySelectorAll("details")].filter((fold) =>
    fold.matches(".fold, .prose details:not(.fold *, [data-unfolded])"),
  );
  const wereOpen = folds.map((fold) => fold.open);
  const has = (/** @type {string} */ id) => folds.some((fold) => fold.id === id);
  const wanted = ["answer", "answers", "explanation"];
  if (!has("explanation") || document.getElementById("play")) wanted.push("traces");
  if (!wanted.some(has)) wanted.push("hints", "solutions");
  for (const fold of folds) fold.open = kind === "solution" && wanted.includes(fold.id);
  const traces = [...document.querySelectorAll(".trace")];
  const wereHidden = traces.map((trace) => trace.hasAttribute("hidden"));
  for (const trace of traces) trace.toggleAttribute("hidden", trace.id !== `trace-${featured}`);
  document.documentElement.dataset.print = kind;

  await new Promise(requestAnimationFrame); // the formulae that have come into view ask for a font
  await document.fonts.ready;

  const waiting = new AbortController();
  const until = { signal: waiting.signal, capture: true };
  const restore = () => {
    waiting.abort();
    folds.forEach((fold, index) => (fold.open = wereOpen[index]));
    traces.forEach((trace, index) => trace.toggleAttribute("hidden", wereHidden[index]));
    delete document.documentElement.dataset.print;
  };
  // Safari fires `afterprint` before it lays the page out, so there the reader's next act counts.
  // Firefox has printed from a copy by then, and never shows this page the paper's styles.
  let isLaidOut = CSS.supports("-moz-appearance", "none");
  const paper = matchMedia("print");
  paper.addEventListener("change", () => (isLaidOut = true), until);
  addEventListener("afterprint", () => isLaidOut && restore(), until);
  for (const act of ["click", "keydown", "wheel", "pagehide"])
    addEventListener(act, restore, until);
  print();
}
