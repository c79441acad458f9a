// Full-text search over one language's puzzles.

const CoccoSearch = (() => {
  const EXCERPT_BEFORE = 50;
  const EXCERPT_AFTER = 110;
  const segmenter = new Intl.Segmenter(document.documentElement.lang, { granularity: "word" });
  const WORD = /[\p{L}\p{M}\p{N}]+/gu;
  const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/u;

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

  /**
   * Drops accents, and the endings that mark number and gender in many languages.
   * @param {string} word
   */
  function stem(word) {
    const bare = word
      .toLowerCase()
      .normalize("NFD")
      .replace(/[\u0300-\u036f]/g, "");
    return bare.replace(/(?<=\p{L}{3})[aeiouy]*s?$/u, "").replace(/(?<=\p{L}{2}[cg])h$/u, "");
  }

  const index = new VendorSearch.MiniSearch({
    fields: ["title", "text"],
    tokenize: (text) => wordsOf(text).map(({ word }) => word),
    processTerm: stem,
    searchOptions: {
      boost: { title: 4 },
      combineWith: "AND",
      prefix: (term) => !/^\d+$/.test(term),
    },
  });
  index.addAll(CoccoTexts.map(([, title, text], id) => ({ id, title, text })));

  /**
   * @param {string} text
   * @param {string[]} terms
   * @returns {(Node | string)[]} Nothing, if only the title matched.
   */
  function excerpt(text, terms) {
    const words = wordsOf(text);
    const hit = words.find(({ word }) => terms.includes(stem(word)));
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
    /** @param {string} words */
    find(words) {
      const exact = index.search(words);
      const results = exact.length ? exact : index.search(words, { fuzzy: 0.2 });
      return results.map(({ id, terms }) => {
        const [slug, , text] = CoccoTexts[id];
        return { slug, excerpt: () => excerpt(text, terms) };
      });
    },
  };
})();
