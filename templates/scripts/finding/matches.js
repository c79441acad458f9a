// What a search gives for each text that it finds.

import { element } from "../shared/dom.js";
import { wordsOf } from "./words.js";

/**
 * @typedef {[slug: string, title: string, text: string, labels: string]} Text
 * @typedef {{slug: string, title: string, excerpt: () => (Node | string)[]}} Match
 */

const EXCERPT_BEFORE = 50;
const EXCERPT_AFTER = 110;

/**
 * Gives the fields that are searched.
 * @param {Text} text
 */
export function fieldsOf([slug, title, text, labels]) {
  // A folder of "1 to 100" would have every puzzle in it answer to those numbers.
  return { title, labels: `${slug} ${labels.replace(/(?<!\p{L})\d+/gu, "")}`, text };
}

/** @type {(text: Text, isHit: (word: string) => boolean) => Match} */
export const matchOf = ([slug, title, text], isHit) => ({
  slug,
  title,
  excerpt: () => excerpt(text, isHit),
});

/**
 * Puts first those that the query names: in a numbered collection, by the title's first number.
 * @param {Match[]} matches
 * @param {string[]} words
 */
export function namedFirst(matches, words) {
  const isNamed = (/** @type {Match} */ { title }) => words.includes(title.match(/\d+/)?.[0] ?? "");
  return [...matches.filter(isNamed), ...matches.filter((match) => !isNamed(match))];
}

/**
 * @param {string} text
 * @param {(word: string) => boolean} isHit
 * @returns {(Node | string)[]} Nothing, if only the title matched.
 */
function excerpt(text, isHit) {
  const starts = [];
  let [hit, to] = [{ word: "", at: 0 }, text.length];
  for (const { word, at } of wordsOf(text)) {
    if (!hit.word) {
      starts.push(at);
      if (isHit(word)) hit = { word, at };
    } else if (at >= hit.at + hit.word.length + EXCERPT_AFTER) {
      to = at;
      break;
    }
  }
  if (!hit.word) return [];
  const end = hit.at + hit.word.length;
  const from = starts.find((at) => at >= hit.at - EXCERPT_BEFORE) ?? 0;
  return [
    (from > 0 ? "…" : "") + text.slice(from, hit.at),
    element("mark", {}, hit.word),
    text.slice(end, to).trimEnd() + (to < text.length ? "…" : ""),
  ];
}
