// What every script of the site shares.

/** @typedef {Record<string, string | number | bigint>} Values */
/** @typedef {"code" | "solved" | "game"} Saved */

const Cocco = (() => {
  const assets = new URL("..", /** @type {HTMLScriptElement} */ (document.currentScript).src);
  // Grouped even at four digits and in Latin figures, to match the numbers that the build wrote.
  const numbers = new Intl.NumberFormat(document.documentElement.lang, {
    useGrouping: "always",
    numberingSystem: "latn",
  });
  /** @type {Map<string, Promise<unknown>>} */
  const loading = new Map();
  document.documentElement.classList.add("scripted");

  /**
   * @param {string} text
   * @param {Values} values
   */
  function fill(text, values = {}) {
    return text.replace(/%\((\w+)\)[sd]|%%/g, (whole, name) => {
      const value = name ? (values[name] ?? whole) : "%";
      return typeof value === "string" ? value : numbers.format(value);
    });
  }

  /**
   * Makes an element. Strings among the children are text, never markup.
   * @template {keyof HTMLElementTagNameMap} Tag
   * @param {Tag} tag
   * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
   * @param {(Node | string)[]} children
   */
  function element(tag, properties = {}, ...children) {
    const made = Object.assign(document.createElement(tag), properties);
    made.append(...children);
    return made;
  }

  return {
    assets,
    element,
    fill,
    number: (/** @type {number | bigint} */ value) => numbers.format(value),

    /**
     * A message from messages.po. The build finds these calls, so `text` must be a literal.
     * @param {string} text
     * @param {Values} [values]
     */
    t: (text, values) => fill(CoccoWords[text] ?? text, values),

    /**
     * @template {Element} Kind
     * @param {string} selector
     * @param {new () => Kind} kind
     * @param {ParentNode} within
     */
    find(selector, kind, within = document) {
      const found = within.querySelector(selector);
      if (found instanceof kind) return found;
      throw new Error(`The page has no ${kind.name} at ${selector}`);
    },

    /**
     * Loads scripts from assets/ on first use.
     * @param {string[]} names
     */
    load(...names) {
      const start = (/** @type {string} */ name) =>
        new Promise((onload, reject) => {
          const onerror = () => {
            loading.delete(name); // so that the reader can try again
            reject(new Error(name));
          };
          const src = new URL(name, assets).href;
          document.head.append(element("script", { src, async: false, onload, onerror }));
        });
      for (const name of names) if (!loading.has(name)) loading.set(name, start(name));
      return Promise.all(names.map((name) => loading.get(name)));
    },

    /**
     * What the reader has saved for a puzzle, in any language. Storage may be blocked or full.
     * @param {Saved} kind
     * @param {string} slug
     */
    saved(kind, slug) {
      try {
        return localStorage.getItem(`cocco:${kind}:${slug}`);
      } catch {
        return null;
      }
    },

    /**
     * @param {Saved} kind
     * @param {string} slug
     * @param {string | null} value
     */
    save(kind, slug, value) {
      try {
        if (value === null) localStorage.removeItem(`cocco:${kind}:${slug}`);
        else localStorage.setItem(`cocco:${kind}:${slug}`, value);
      } catch {
        // All else works without it.
      }
    },
  };
})();
