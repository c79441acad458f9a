// Suggests the browser's language, and leaves the choice to the reader.

/** @param {HTMLElement} cards One for each language. */
export function mount(cards) {
  const links = [...cards.querySelectorAll("a")].filter((link) => link.hreflang);
  /** @param {string} code */
  const likely = (code) => {
    const { language, script } = new Intl.Locale(code).maximize();
    return `${language}-${script}`;
  };
  /** @param {string} wanted */
  const linkFor = (wanted) =>
    links.find((link) => link.hreflang.toLowerCase() === wanted.toLowerCase()) ??
    links.find((link) => likely(link.hreflang) === likely(wanted));

  const codes = navigator.languages.filter((code) => /^[a-z]{2,3}(-[a-z0-9]+)*$/i.test(code));
  const card = codes.map(linkFor).find(Boolean)?.closest(".card");
  card?.classList.add("suggested");
  card?.querySelector(".suggestion")?.removeAttribute("hidden");
}
