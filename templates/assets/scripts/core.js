// What every script of the site shares.

const Cocco = (() => {
  const assets = new URL("..", /** @type {HTMLScriptElement} */ (document.currentScript).src);
  /** @param {Intl.NumberFormatOptions} [rounding] */
  const plainly = (rounding) => Intl.NumberFormat("en", { ...rounding, useGrouping: false });
  const usual = plainly();
  /** @type {Map<string, Promise<unknown>>} */
  const loading = new Map();
  /** @type {Map<string, {value: string | null, over: string | null}>} What storage has refused. */
  const unsaved = new Map();
  /** @type {unknown} */
  let persisting;
  document.documentElement.classList.add("scripted");

  /**
   * With the build's symbols, since the browser's own differ in many languages.
   * @type {(value: number | bigint, rounding?: Intl.NumberFormatOptions) => string}
   */
  function number(value, rounding) {
    const { marks, groups, negative } = CoccoSymbols;
    const plain = (rounding ? plainly(rounding) : usual).format(value);
    const gaps = RegExp(`\\B(?=(\\d{${groups[1]}})*\\d{${groups[0]}}$)`, "g");
    const [whole, places] = plain.replace("-", "").split(".");
    const text = whole.replace(gaps, marks[","]) + (places ? marks["."] + places : "");
    return value < 0 ? negative.replace("1", text) : text;
  }

  /**
   * @param {string} text
   * @param {Values} values
   */
  function fill(text, values = {}) {
    return text.replace(/%\((\w+)\)[sd]|%%/g, (whole, name) => {
      const value = name ? (values[name] ?? whole) : "%";
      return typeof value === "string" ? value : number(value);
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

  /** @param {string} key */
  function stored(key) {
    try {
      return localStorage.getItem(key);
    } catch {
      return null;
    }
  }

  return {
    unsaved,
    assets,
    element,
    fill,
    number,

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
     * What the reader has saved for a puzzle, in any language, or has tried to on this page.
     * @param {Saved} kind
     * @param {string} slug
     */
    saved(kind, slug) {
      const key = `cocco:${kind}:${slug}`;
      const [value, own] = [stored(key), unsaved.get(key)];
      return own && own.over === value ? own.value : value;
    },

    /**
     * Storage may be blocked or full. Then the reader is told, and this gives false.
     * @param {Saved} kind
     * @param {string} slug
     * @param {string | null} value
     */
    save(kind, slug, value) {
      const key = `cocco:${kind}:${slug}`;
      const wasInTrouble = unsaved.size > 0;
      try {
        if (value === null) localStorage.removeItem(key);
        else localStorage.setItem(key, value);
        unsaved.delete(key);
      } catch {
        unsaved.set(key, { value, over: stored(key) });
      }
      // Else a browser may clear it unasked, as Safari does after a week without a visit.
      if (value && kind !== "choice") persisting ??= navigator.storage?.persist?.().catch(() => {});
      if (wasInTrouble || unsaved.size) Cocco.loadWork().then(() => CoccoWork.warn());
      return !unsaved.has(key);
    },

    /** @param {string} name It goes early, so that a site's own rules win. */
    addStyles(name) {
      const href = new URL(`styles/${name}.css`, assets).href;
      document
        .querySelector("[rel=stylesheet]")
        ?.after(element("link", { rel: "stylesheet", href }));
    },

    /** @returns {Promise<unknown>} */
    loadWork: () =>
      Cocco.load(
        Cocco.moreWords,
        ...["drafts", "saved-games", "work"].map((n) => `scripts/${n}.js`),
      ),
    /** The messages of the scripts that not every page needs. */
    moreWords: `words/${document.documentElement.lang}.more.js`,

    /** @param {() => void} update Runs whenever another page may have saved something. */
    onSaved(update) {
      for (const name of ["storage", "pageshow", "focus"]) addEventListener(name, update);
    },
  };
})();

for (const button of document.querySelectorAll("[data-work]")) {
  button.addEventListener("click", async () => {
    try {
      await Cocco.loadWork();
    } catch {
      const said = Cocco.t("This could not be loaded. Check the connection and try again.");
      return document.querySelector("[data-work-status]")?.replaceChildren(said);
    }
    CoccoWork[button.getAttribute("data-work") === "load" ? "load" : "download"]();
  });
}
