// Where the reader is in a puzzle. It lasts as long as the tab, through any language.

/** @param {string} slug */
export const placeIn = (slug) => ({
  /** @param {string} name */
  get(name) {
    try {
      return JSON.parse(sessionStorage.getItem(`cocco:${name}:${slug}`) ?? "null");
    } catch {
      return null;
    }
  },

  /** @type {(name: string, value: unknown) => void} */
  set(name, value) {
    try {
      sessionStorage.setItem(`cocco:${name}:${slug}`, JSON.stringify(value));
    } catch {
      // With storage blocked, a reload starts afresh.
    }
  },
});
