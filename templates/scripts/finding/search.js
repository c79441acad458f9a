// Full-text search over one language's puzzles and pages.

import MiniSearch from "minisearch";
import { fieldsOf, matchOf, namedFirst } from "./matches.js";
import { NUMBER, split, wordsAsked } from "./words.js";

/** @typedef {import("minisearch").Query} SearchQuery */

const MAX_WORD_LENGTH = 40; // a longer one is data, with no ending and no slip to forgive
const TEXTS_AT_A_TIME = 8; // keys are answered in between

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
 * @param {import("./matches.js").Text[]} texts
 * @param {(word: string) => string} [stemmer]
 */
export async function searchIn(texts, stemmer) {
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
  await index.addAllAsync(
    texts.map((text, id) => ({ id, ...fieldsOf(text) })),
    { chunkSize: TEXTS_AT_A_TIME },
  );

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

  /** @param {string} typed */
  return (typed) => {
    const words = wordsAsked(typed);
    const exact = index.search({ combineWith: "AND", queries: words.map(asTyped) });
    const results = exact.length
      ? exact
      : index.search({ combineWith: "AND", queries: words.map(forgiving) });
    const matches = results.map(({ id, terms }) =>
      matchOf(texts[id], (word) => termsOf(word).some((term) => terms.includes(term))),
    );
    return namedFirst(matches, words);
  };
}
