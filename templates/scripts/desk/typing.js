// What a translator has typed and not saved. It is stored at each key, so nothing can lose it.

/**
 * @typedef {object} Typed
 * @property {string[]} text
 * @property {string[]} seen What the file held when the typing began.
 */

/** @typedef {ReturnType<typeof typingOn>} Typing */

/**
 * Reads back what was typed on one desk, and gives the means to store more.
 * @param {string} shelf Names the site and the desk.
 * @param {(text: string, isTrouble: boolean) => void} say
 */
export function typingOn(shelf, say) {
  const prefix = `cocco-desk:${shelf}:`;
  /** @type {Map<string, Typed>} By unit. */
  const all = new Map();
  let isStored = true;

  // The tab's own copy outlasts another tab's typing in the same box; the other outlasts the tab.
  const stores = () => [localStorage, sessionStorage];
  try {
    for (const store of stores()) {
      for (const key of Object.keys(store).filter((key) => key.startsWith(prefix))) {
        all.set(key.slice(prefix.length), JSON.parse(store[key]));
      }
    }
  } catch {
    // Storage is blocked, which the first key will tell.
  }

  /** @type {(unit: string, typed: Typed | undefined) => void} */
  function set(unit, typed) {
    const [key, before] = [prefix + unit, JSON.stringify(all.get(unit))];
    if (typed) all.set(unit, typed);
    else all.delete(unit);
    try {
      for (const store of stores()) {
        if (typed) store.setItem(key, JSON.stringify(typed));
        else if (store.getItem(key) === before) store.removeItem(key);
      }
    } catch {
      isStored = false;
      if (typed) say("This browser won't store what you type, so save often.", true);
    }
  }

  addEventListener("storage", ({ key, oldValue, newValue }) => {
    const unit = key?.startsWith(prefix) ? key.slice(prefix.length) : "";
    const own = all.get(unit);
    if (own && !newValue && oldValue !== JSON.stringify(own)) set(unit, own);
  });
  addEventListener("beforeunload", (event) => all.size && !isStored && event.preventDefault());

  /** @type {(from: string, to: string) => void} */
  function move(from, to) {
    set(to, all.get(from));
    set(from, undefined);
  }

  return { all, set, move };
}
