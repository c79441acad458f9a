// A language's search, which loads when it is first needed.

/** @typedef {(typed: string) => import("./matches.js").Match[]} Search */

const nextFrame = () => new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));

/** @param {string} code */
export function lazySearch(code) {
  /** @type {Promise<Search> | undefined} */
  let indexing;
  let isIndexed = false;

  const loadTexts = () => Promise.all([Cocco.loadPart("search"), Cocco.load(`search/${code}.js`)]);

  /** Gives the search of the index. After a failure to load, it tries again. */
  async function prepare() {
    const [{ searchIn }, texts] = await loadTexts();
    await (indexing ?? nextFrame()); // which shows what a first key has found
    const stems = await Cocco.load(`search/${code}.stemmer.js`);
    const search = await (indexing ??= searchIn(texts, stems?.stemmer));
    isIndexed = true;
    return search;
  }

  return {
    prepare,
    /** @param {string} typed */
    find: async (typed) => (await prepare())(typed),
    /** @param {string} typed It is sought without the index; and not at all, once that is there. */
    async forNow(typed) {
      const [{ scan }, texts] = await loadTexts();
      return isIndexed ? [] : scan(texts, typed);
    },
  };
}
