// The overview's filters, which live in its address, and its form for a new language.

import { find } from "../shared/dom.js";

/**
 * @param {HTMLElement} overview
 * @param {{session: import("./session.js").Session}} data
 */
export function mount(overview, { session }) {
  const form = find("[data-filters]", HTMLFormElement, overview);
  const start = find("[data-start]", HTMLFormElement, overview);

  function filter() {
    const chosen = new URLSearchParams(location.search);
    const [words, language, state, kind] = ["words", "language", "state", "kind"].map((name) => {
      const field = /** @type {HTMLInputElement} */ (form.elements.namedItem(name));
      const value = chosen.get(name) ?? "";
      if (field.value !== value) field.value = value;
      return field.value;
    });
    /** @type {(list: string | undefined, word: string) => boolean} */
    const has = (list = "", word) => !word || list.split(" ").includes(word);
    let count = 0;
    for (const section of overview.querySelectorAll("section")) {
      section.hidden = !has(section.dataset.language, language);
      for (const item of /** @type {NodeListOf<HTMLElement>} */ (
        section.querySelectorAll("[data-slug]")
      )) {
        const text = `${item.querySelector("a")?.text} ${item.dataset.slug}`.toLowerCase();
        const fits = text.includes(words.trim().toLowerCase());
        item.hidden = !(fits && has(item.dataset.state, state) && has(item.dataset.kind, kind));
        count += Number(!item.hidden && !section.hidden);
      }
    }
    const said = words || state || kind ? `Matching: ${count}` : "";
    overview.querySelector("[data-count]")?.replaceChildren(said);
  }

  form.oninput = () => {
    const filled = [...new FormData(form)].flatMap(([name, value]) =>
      value ? [[name, `${value}`]] : [],
    );
    history.replaceState(null, "", `?${new URLSearchParams(filled)}`);
    filter();
  };
  form.onsubmit = (event) => event.preventDefault();
  start.onsubmit = async (event) => {
    event.preventDefault();
    const text = [start.querySelector("input")?.value];
    if (await session.act(() => ({ action: "start", text }))) start.reset();
  };
  session.onPage(filter);
  filter();
}
