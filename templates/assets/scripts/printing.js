// Sets a puzzle's page up as a worksheet or as its solution for the length of one printing.

/** @param {string} kind "sheet", "task" or "solution" */
async function printCoccoPuzzle(kind) {
  const folds = [...document.querySelectorAll("details")].filter((fold) => fold.matches(".fold"));
  const wereOpen = folds.map((fold) => fold.open);
  const has = (/** @type {string} */ id) => folds.some((fold) => fold.id === id);
  const wanted = ["answers", "explanation"];
  if (!has("explanation") || document.getElementById("play")) wanted.push("traces");
  if (!wanted.some(has)) wanted.push("hints", "solutions");
  for (const fold of folds) fold.open = kind === "solution" && wanted.includes(fold.id);
  document.documentElement.dataset.print = kind;

  const restore = () => {
    folds.forEach((fold, index) => (fold.open = wereOpen[index]));
    delete document.documentElement.dataset.print;
  };
  addEventListener("afterprint", restore, { once: true });
  await new Promise(requestAnimationFrame); // the formulae that have come into view ask for a font
  await document.fonts.ready;
  print();
}
