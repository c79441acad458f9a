// What a reader has typed or picked for one question, under `<slug>:<question's name>`.

/** @type {(texts: unknown) => boolean} */
const areTexts = (texts) => Array.isArray(texts) && texts.every((text) => typeof text === "string");

/** @type {(json: string | null) => SavedAnswer | undefined} */
function answerIn(json) {
  try {
    const saved = JSON.parse(json ?? "");
    return areTexts(saved.typed) && areTexts(saved.other ?? []) ? saved : undefined;
  } catch {
    return undefined;
  }
}

/** @param {string} name */
export const savedAnswer = (name) => answerIn(Cocco.saved("answer", name));

/** @type {(name: string, answer: SavedAnswer) => void} */
export function saveAnswer(name, answer) {
  const isEmpty = !answer.typed.some(Boolean) && !answer.other && !answer.passed;
  Cocco.save("answer", name, isEmpty ? null : JSON.stringify({ ...answer, time: Date.now() }));
}

/**
 * Joins two saves, as from two browsers. One that passed stands, or else the newer; the other is kept.
 * @param {(string | null)[]} saves As JSON.
 * @returns {string | null}
 */
export function mergeAnswers(...saves) {
  const all = saves.flatMap((json) => answerIn(json) ?? []);
  const [best] = all.sort((a, b) => +!a.passed - +!b.passed || (b.time ?? 0) - (a.time ?? 0));
  if (!best) return null;
  const others = [...all.map(({ typed }) => typed), ...all.map(({ other }) => other)];
  const other = others.find(
    (typed) => typed && JSON.stringify(typed) !== JSON.stringify(best.typed),
  );
  return JSON.stringify({ ...best, other });
}
