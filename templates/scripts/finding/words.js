// Cuts a text into words, also in the languages that put no space between them.

const segmenter = new Intl.Segmenter(document.documentElement.lang, { granularity: "word" });
const WORD = /[\p{L}\p{M}\p{N}]+/gu;
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/u;
export const NUMBER = /^\d+$/;

/**
 * @param {string} text
 * @returns {Generator<{word: string, at: number}>}
 */
export function* wordsOf(text) {
  for (const { 0: word, index: at } of text.matchAll(WORD)) {
    if (!UNSPACED.test(word)) yield { word, at };
    else
      for (const part of segmenter.segment(word)) yield { word: part.segment, at: at + part.index };
  }
}
export const split = (/** @type {string} */ text) =>
  UNSPACED.test(text) ? Array.from(wordsOf(text), ({ word }) => word) : (text.match(WORD) ?? []);

/** @param {string} typed A query, in which "euler25" is two words. */
export const wordsAsked = (typed) =>
  split(typed.replace(/(?<=^|\s)(\p{L}{3,})(\d+)(?=\s|$)/gu, "$1 $2"));
