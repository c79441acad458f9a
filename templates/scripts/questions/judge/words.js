// Compares typed words with the right ones, past the differences that nobody means.

import { tidied } from "./text.js";

const ACCENTS = /[\u0300-\u036f\u0591-\u05bd\u064b-\u0652]/g;
const OUTER_MARKS = /^["'“”«»¿¡ ]+|["'“”«».。!? ]{1,9}$/g;
// Any but one between two words, or between two numbers.
const IDLE_SPACE = /(?<!\p{L}) (?!\d)|(?<!\d) (?!\p{L})/gu;
const CLOCK = /^(\d\d?)[:.h](\d\d)(am|pm)?$/;
/** @type {Record<string, RegExp>} */
const ARTICLES = {
  en: /^(?:an?|the) (?=\p{L}{3})/u,
  it: /^(?:(?:il?|l[aeo]|gli|un[ao]?) |(?:l|un)')(?=\p{L}{3})/u,
};

/**
 * Gives words in a form that is the same whatever their case, accents and outer punctuation.
 * @param {string} words
 */
export function folded(words) {
  const plain = tidied(words)
    .toUpperCase()
    .toLowerCase()
    .normalize("NFD")
    .replace(ACCENTS, "")
    .replace(/[łøđ]/g, (letter) => ({ ł: "l", ø: "o", đ: "d" })[letter] ?? letter)
    .replace(/[’‘]/g, "'")
    .replace(/(?<=\p{L})-(?=\p{L})/gu, " ")
    .replace(/(?<=\p{L})\./gu, "")
    .replace(/—/g, "-")
    .replace(IDLE_SPACE, "");
  return plain.replace(OUTER_MARKS, "") || plain;
}

/** @type {(one: string, other: string) => boolean} */
function areSameTime(one, other) {
  const [a, b] = [one.match(CLOCK), other.match(CLOCK)];
  if (!a || !b || a[2] !== b[2]) return false;
  /** @param {RegExpMatchArray} time */
  const hourOf = ([, hour, , half]) => (half ? (+hour % 12) + (half === "pm" ? 12 : 0) : +hour);
  return hourOf(a) === hourOf(b) || (+a[1] === +b[1] && !(a[3] && b[3]));
}

/** @type {(typed: string, right: string, language: string) => boolean} */
export function areSameWords(typed, right, language) {
  const article = ARTICLES[language.split("-")[0]];
  const [one, other] = [typed, right].map((words) => folded(words).replace(article ?? "", ""));
  return one === other || (other.includes(":") && areSameTime(one, other));
}
