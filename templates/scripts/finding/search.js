// Full-text search over one language's puzzles and pages.

import MiniSearch from "minisearch";
import { element } from "../shared/dom.js";

/** @typedef {import("minisearch").Query} SearchQuery */

const EXCERPT_BEFORE = 50;
const EXCERPT_AFTER = 110;
const segmenter = new Intl.Segmenter(document.documentElement.lang, { granularity: "word" });
const WORD = /[\p{L}\p{M}\p{N}]+/gu;
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/u;
const NUMBER = /^\d+$/;
const MAX_WORD_LENGTH = 40; // a longer one is data, with no ending and no slip to forgive

/**
 * @param {string} text
 * @returns {Generator<{word: string, at: number}>}
 */
function* wordsOf(text) {
  for (const { 0: word, index: at } of text.matchAll(WORD)) {
    if (!UNSPACED.test(word)) yield { word, at };
    else
      for (const part of segmenter.segment(word)) yield { word: part.segment, at: at + part.index };
  }
}
const split = (/** @type {string} */ text) =>
  UNSPACED.test(text) ? Array.from(wordsOf(text), ({ word }) => word) : (text.match(WORD) ?? []);

/** @param {string} word */
const bare = (word) =>
  word
    .normalize("NFD")
    .replace(/[\u0300-\u036f]/g, "")
    .normalize();

/** @type {(word: string) => string[]} Each way of swapping two neighbouring letters. */
const swapped = (word) =>
  [...word.slice(1, MAX_WORD_LENGTH)].map(
    (_, at) => word.slice(0, at) + word[at + 1] + word[at] + word.slice(at + 2),
  );

/**
 * Indexes the texts, and gives the function that searches them.
 * @param {[slug: string, title: string, text: string, labels: string][]} texts
 * @param {(word: string) => string} [stemmer]
 */
export function searchIn(texts, stemmer) {
  /** @type {Map<string, string[]>} */
  const known = new Map();
  /** @type {(typed: string) => string[]} The word without accents, then its stem. */
  function termsOf(typed) {
    let terms = known.get(typed);
    if (!terms) {
      const word = typed.toLowerCase();
      const hasStem = stemmer && word.length <= MAX_WORD_LENGTH;
      const stem = hasStem && !NUMBER.test(word) ? stemmer(word) : "";
      known.set(typed, (terms = [...new Set([bare(word), bare(stem || word)])]));
    }
    return terms;
  }

  const index = new MiniSearch({
    fields: ["title", "labels", "text"],
    tokenize: split,
    processTerm: termsOf,
    searchOptions: { boost: { title: 4, labels: 2 }, processTerm: (term) => term },
  });
  index.addAll(
    texts.map(([slug, title, text, labels], id) => {
      // A folder of "1 to 100" would have every puzzle in it answer to those numbers.
      return { id, title, text, labels: `${slug} ${labels.replace(/(?<!\p{L})\d+/gu, "")}` };
    }),
  );

  // In a numbered collection, the title's first number is the puzzle's name.
  const firstNumbers = texts.map(([, title]) => title.match(/\d+/)?.[0] ?? "");

  /** @type {(words: string[], prefix: boolean) => SearchQuery} */
  const anyOf = (words, prefix) => ({
    combineWith: "OR",
    queries: words.flatMap((word) => {
      const [whole, ...stem] = termsOf(word);
      return [{ queries: [whole], prefix }, ...stem];
    }),
  });

  /** @type {(word: string) => SearchQuery} */
  const asTyped = (word) => (NUMBER.test(word) ? word : anyOf([word], true));

  /**
   * The word as it is typed; failing that, with two letters swapped; failing that, any near it.
   * @param {string} word
   * @returns {SearchQuery}
   */
  function forgiving(word) {
    if (NUMBER.test(word)) return word;
    /** @type {SearchQuery[]} */
    const tries = [asTyped(word), anyOf(swapped(word), false), anyOf(swapped(word), true)];
    const near = { queries: termsOf(word), fuzzy: 0.2 };
    return tries.find((query) => index.search(query).length) ?? near;
  }

  /**
   * @param {string} text
   * @param {string[]} terms
   * @returns {(Node | string)[]} Nothing, if only the title matched.
   */
  function excerpt(text, terms) {
    const starts = [];
    let [hit, to] = [{ word: "", at: 0 }, text.length];
    for (const { word, at } of wordsOf(text)) {
      if (!hit.word) {
        starts.push(at);
        if (termsOf(word).some((term) => terms.includes(term))) hit = { word, at };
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

  /** @param {string} typed */
  return (typed) => {
    const words = split(typed.replace(/(?<=^|\s)(\p{L}{3,})(\d+)(?=\s|$)/gu, "$1 $2"));
    const exact = index.search({ combineWith: "AND", queries: words.map(asTyped) });
    const results = exact.length
      ? exact
      : index.search({ combineWith: "AND", queries: words.map(forgiving) });
    const isNamed = (/** @type {{id: number}} */ { id }) => words.includes(firstNumbers[id]);
    return [...results.filter(isNamed), ...results.filter((result) => !isNamed(result))].map(
      ({ id, terms }) => {
        const [slug, title, text] = texts[id];
        return { slug, title, excerpt: () => excerpt(text, terms) };
      },
    );
  };
}
