// What a translator has typed and not saved. It is stored at each key, so nothing can lose it.

/**
 * @typedef {object} Typed
 * @property {string[]} text
 * @property {string[]} seen What the file held when the typing began.
 */

const CoccoTyping = (() => {
  const prefix = `cocco-desk:${document.querySelector("[data-shelf]")?.getAttribute("data-shelf")}:`;
  /** @type {Map<string, Typed>} By unit. */
  const all = new Map();
  let isStored = true;

  try {
    for (const key of Object.keys(localStorage).filter((key) => key.startsWith(prefix))) {
      all.set(key.slice(prefix.length), JSON.parse(localStorage[key]));
    }
  } catch {
    // Storage is blocked, which the first key will tell.
  }

  /** @type {(unit: string, typed: Typed | undefined) => void} */
  function set(unit, typed) {
    const before = JSON.stringify(all.get(unit));
    if (typed) all.set(unit, typed);
    else all.delete(unit);
    try {
      if (typed) localStorage.setItem(prefix + unit, JSON.stringify(typed));
      // Unless another tab has typed over it since.
      else if (localStorage.getItem(prefix + unit) === before)
        localStorage.removeItem(prefix + unit);
    } catch {
      isStored = false;
      if (typed) CoccoSession.say("This browser won't store what you type, so save often.", true);
    }
  }

  addEventListener("beforeunload", (event) => all.size && !isStored && event.preventDefault());
  return { all, set };
})();
