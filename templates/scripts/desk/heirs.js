// A row is named after its source text. When that changes, this finds the row that it has become.

const LEAST_LIKENESS = 0.4;

/** @type {(row: Element, name: string) => string} */
const data = (row, name) => row.getAttribute(`data-${name}`) ?? "";
/** @param {Element} row */
const sourceOf = (row) => row.querySelector(".source .original")?.textContent.trim() ?? "";
/** @type {(row: Element) => string} Names a row's kind. Only one of that kind can replace it. */
const kindOf = (row) =>
  [data(row, "unit").split("-")[0], row.querySelectorAll("textarea").length, !sourceOf(row)].join();

/** @type {(text: string) => Set<string>} Gives its pairs of characters: not all scripts have words. */
const pairsIn = (text) => new Set(Array.from(text, (_, index) => text.slice(index, index + 2)));

/** @type {(old: Element, fresh: Element) => number} */
function likeness(old, fresh) {
  const names = (/** @type {Element} */ row) => [data(row, "unit"), data(row, "former")];
  const hasSameRecord = names(old).some((name) => name && names(fresh).includes(name));
  const text = data(old, "text");
  const hasSameText = text === data(fresh, "text") && JSON.parse(text).some(Boolean);
  const [before, after] = [old, fresh].map((row) => pairsIn(sourceOf(row)));
  const shared = [...before].filter((pair) => after.has(pair)).length;
  return (
    Number(hasSameRecord) + Number(hasSameText) + shared / Math.max(before.size, after.size, 1)
  );
}

/**
 * Finds, for each fresh row, the one on the page that goes on as it.
 * @template {Element} Row
 * @param {Row[]} shown
 * @param {Element[]} fresh
 * @returns {Map<Element, Row>}
 */
export function matchHeirs(shown, fresh) {
  const key = (/** @type {Element} */ row) => `${data(row, "unit")} ${kindOf(row)}`;
  const left = new Map(shown.map((row) => [key(row), row]));
  const found = new Map();
  /** @type {(row: Element, old: Row | undefined) => void} */
  const take = (row, old) =>
    void (old && !found.has(row) && left.delete(key(old)) && found.set(row, old));
  for (const row of fresh) take(row, left.get(key(row)));

  const candidates = fresh
    .filter((row) => !found.has(row))
    .flatMap((row) => [...left.values()].map((old) => ({ row, old })))
    .filter(({ row, old }) => kindOf(row) === kindOf(old));
  const scored = candidates.map((pair) => ({ ...pair, score: likeness(pair.old, pair.row) }));
  for (const { row, old, score } of scored.sort((a, b) => b.score - a.score)) {
    if (score >= LEAST_LIKENESS) take(row, old);
  }
  // A paragraph that was written anew still has its place.
  for (const { row, old } of candidates) {
    if (found.get(fresh[fresh.indexOf(row) - 1]) === shown[shown.indexOf(old) - 1]) take(row, old);
  }
  return found;
}
