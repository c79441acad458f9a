// Full-text search over one language's puzzles and pages.

const CoccoSearch = (() => {
  const EXCERPT_BEFORE = 50;
  const EXCERPT_AFTER = 110;
  const segmenter = new Intl.Segmenter(document.documentElement.lang, { granularity: "word" });
  const WORD = /[\p{L}\p{M}\p{N}]+/gu;
  const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/u;
  const NUMBER = /^\d+$/;
  const MAX_WORD_LENGTH = 40; // a longer one is data, with no ending and no slip to forgive

  /**
   * @param {string} text
   * @returns {{word: string, at: number}[]}
   */
  const wordsOf = (text) =>
    [...text.matchAll(WORD)].flatMap(({ 0: word, index: at }) =>
      UNSPACED.test(word)
        ? [...segmenter.segment(word)].map(({ segment, index }) => ({
            word: segment,
            at: at + index,
          }))
        : { word, at },
    );
  const split = (/** @type {string} */ text) =>
    UNSPACED.test(text) ? wordsOf(text).map(({ word }) => word) : (text.match(WORD) ?? []);

  /** @param {string} word */
  const bare = (word) =>
    word
      .normalize("NFD")
      .replace(/[\u0300-\u036f]/g, "")
      .normalize();

  /** @type {Map<string, string[]>} */
  const known = new Map();
  /** @param {string} typed Gives the word without accents, then its stem in the page's language. */
  function termsOf(typed) {
    let terms = known.get(typed);
    if (!terms) {
      const word = typed.toLowerCase();
      const hasStem = typeof VendorStemmer !== "undefined" && word.length <= MAX_WORD_LENGTH;
      const stem = hasStem && !NUMBER.test(word) ? VendorStemmer.stemmer(word) : "";
      known.set(typed, (terms = [...new Set([bare(word), bare(stem || word)])]));
    }
    return terms;
  }

  const index = new VendorSearch.MiniSearch({
    fields: ["title", "labels", "text"],
    tokenize: split,
    processTerm: termsOf,
    searchOptions: { boost: { title: 4, labels: 2 }, processTerm: (term) => term },
  });
  index.addAll(
    CoccoTexts.map(([slug, title, text, labels], id) => {
      // A folder of "1 to 100" would have every puzzle in it answer to those numbers.
      return { id, title, text, labels: `${slug} ${labels.replace(/(?<!\p{L})\d+/gu, "")}` };
    }),
  );

  /** @param {string} word Each way of swapping two neighbouring letters. */
  const swapped = (word) =>
    [...word.slice(1, MAX_WORD_LENGTH)].map(
      (_, at) => word.slice(0, at) + word[at + 1] + word[at] + word.slice(at + 2),
    );

  /**
   * The word as it is typed; failing that, with two letters swapped; failing that, any near it.
   * @param {string} typed
   * @returns {SearchQuery}
   */
  function queryFor(typed) {
    if (NUMBER.test(typed)) return typed;
    /** @type {(words: string[], prefix: boolean) => SearchQuery} */
    const anyOf = (words, prefix) => ({
      combineWith: "OR",
      queries: words.flatMap((word) => {
        const [whole, ...stem] = termsOf(word);
        return [{ queries: [whole], prefix }, ...stem];
      }),
    });
    /** @type {SearchQuery[]} */
    const tries = [anyOf([typed], true), anyOf(swapped(typed), false), anyOf(swapped(typed), true)];
    const near = { queries: termsOf(typed), fuzzy: 0.2 };
    return tries.find((query) => index.search(query).length) ?? near;
  }

  /**
   * @param {string} text
   * @param {string[]} terms
   * @returns {(Node | string)[]} Nothing, if only the title matched.
   */
  function excerpt(text, terms) {
    const words = wordsOf(text);
    const hit = words.find(({ word }) => termsOf(word).some((term) => terms.includes(term)));
    if (!hit) return [];
    const end = hit.at + hit.word.length;
    const from = words.find(({ at }) => at >= hit.at - EXCERPT_BEFORE)?.at ?? 0;
    const to = words.find(({ at }) => at >= end + EXCERPT_AFTER)?.at ?? text.length;
    return [
      (from > 0 ? "…" : "") + text.slice(from, hit.at),
      Cocco.element("mark", {}, hit.word),
      text.slice(end, to).trimEnd() + (to < text.length ? "…" : ""),
    ];
  }

  return {
    /** @param {string} typed */
    find(typed) {
      const words = split(typed.replace(/(?<=^|\s)(\p{L}{3,})(\d+)(?=\s|$)/gu, "$1 $2"));
      const results = index.search({ combineWith: "AND", queries: words.map(queryFor) });
      // In a numbered collection, the title's first number is the puzzle's name.
      const isNamed = (/** @type {{id: number}} */ { id }) =>
        Number(words.includes(CoccoTexts[id][1].match(/\d+/)?.[0] ?? ""));
      return results
        .sort((a, b) => isNamed(b) - isNamed(a))
        .map(({ id, terms }) => {
          const [slug, title, text] = CoccoTexts[id];
          return { slug, title, excerpt: () => excerpt(text, terms) };
        });
    },
  };
})();
