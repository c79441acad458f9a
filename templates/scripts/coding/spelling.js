// Gives the names in the prose's `code` as the reader's programming language spells them.

/**
 * @param {HTMLElement} page
 * @param {Record<string, string>[]} names Each name of the starters, by language.
 * @param {"js" | "py"} language
 */
export function respellProse(page, names, language) {
  const WORD = /[\w$]+/g;
  const STRING_OR_WORD = /"[^"]*"|'[^']*'|[\w$]+/g;
  /** @type {Record<string, string>[]} */
  const twins = [
    ...names,
    { js: "true", py: "True" },
    { js: "false", py: "False" },
    { js: "null", py: "None" },
  ];

  /** @param {Element} code */
  function respelt(code) {
    /** @type {string[]} */
    const nearby = code.closest("p, li, td")?.textContent.match(WORD) ?? [];
    return code.textContent.replace(STRING_OR_WORD, (word) => {
      const twin = twins.find(({ js, py }) => word === js || word === py);
      // A sentence with both spellings tells them apart itself.
      const isExplained = twin && nearby.includes(twin.js) && nearby.includes(twin.py);
      return twin && !isExplained ? twin[language] : word;
    });
  }

  const codes = [...page.querySelectorAll(".prose :not(pre) > code")];
  const texts = codes.map(respelt); // all of them, before any paragraph changes
  codes.forEach((code, index) => {
    if (code.textContent !== texts[index]) code.textContent = texts[index];
  });
}
