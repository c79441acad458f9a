// The index's filters and its search box. The reader's choices live in the address.

import { element, find, partsOf } from "../shared/dom.js";
import { lazySearch } from "./lazy-search.js";
import { isSolved, onSolved } from "./marks.js";

/** @typedef {import("./matches.js").Match} Match */

const FIELD_IDS = {
  q: "search",
  show: "filter",
  difficulty: "difficulty",
  kind: "activity-filter",
  tag: "tag",
};
const MAX_RESULTS = 60;
const IN_SIGHT = 9;
const PAUSE_MILLISECONDS = 400;

/** @param {HTMLElement} index It holds the form, the groups of cards, and the place for results. */
export function mount(index) {
  const form = find("form[data-finder]", HTMLFormElement, index);
  const query = find("#search", HTMLInputElement, form);
  const [count, found, groups] = ["count", "found", "groups"].map(partsOf(index));
  const items = [...groups.querySelectorAll("li")];
  const cards = new Map(items.flatMap((li) => (li.dataset.slug ? [[li.dataset.slug, li]] : [])));
  /** Those that the page has, by their names in the address. */
  const fields = Object.entries(FIELD_IDS).flatMap(([name, id]) => {
    const field = form.querySelector(`#${id}`);
    const isField = field instanceof HTMLInputElement || field instanceof HTMLSelectElement;
    return isField ? [{ name, field, blank: name === "show" ? "all" : "" }] : [];
  });

  const search = lazySearch(document.documentElement.lang);

  function choices() {
    const chosen = new URLSearchParams();
    for (const { name, field, blank } of fields) {
      if (field.value.trim() !== blank) chosen.set(name, field.value);
    }
    return chosen;
  }

  /** @param {URLSearchParams} chosen */
  function filter(chosen) {
    const { show, difficulty, kind, tag } = Object.fromEntries(chosen);
    for (const card of cards.values()) {
      card.hidden =
        show === (isSolved(card) ? "unsolved" : "solved") ||
        Boolean(difficulty && difficulty !== card.dataset.difficulty) ||
        Boolean(kind && !card.dataset.activities?.split(" ").includes(kind)) ||
        Boolean(tag && !JSON.parse(card.dataset.tags ?? "[]").includes(tag));
    }
    for (const group of groups.querySelectorAll("section")) {
      group.hidden = !group.querySelector(".card:not([hidden])");
    }
    for (const link of groups.querySelectorAll(".contents a")) {
      const id = link.getAttribute("href")?.slice(1) ?? "";
      const group = document.getElementById(id) ?? document.getElementById(decodeURIComponent(id));
      link.parentElement?.toggleAttribute("hidden", Boolean(group?.hidden));
    }
  }

  /** @param {Match} match */
  function cardOf({ slug, title, excerpt }) {
    const link = () => element("a", { href: `${encodeURIComponent(slug)}/index.html` }, title);
    const card = /** @type {HTMLElement} */ (
      cards.get(slug)?.cloneNode(true) ??
        element("li", { className: "card page" }, link(), element("p"))
    );
    const parts = excerpt();
    if (parts.length) card.querySelector("p")?.replaceChildren(...parts);
    return card;
  }

  /** @type {(total: number, shown: number) => string} */
  function countOf(total, shown) {
    if (!total) return Cocco.t("No puzzle matches.");
    return total > shown
      ? Cocco.t("Puzzles found: %(total)s. These are the best %(shown)s.", { total, shown })
      : Cocco.t("Puzzles found: %(total)s.", { total });
  }

  /** @type {Match[]} The results that are still to be drawn. */
  let waiting = [];
  /** While keys follow one another, only what is in sight keeps up with them. */
  let pauseTimer = 0;

  function catchUp() {
    clearTimeout(pauseTimer);
    pauseTimer = 0;
    found.append(...waiting.splice(0).map(cardOf));
    const address = Object.assign(new URL(location.href), { search: `${choices()}` });
    if (address.href !== location.href) history.replaceState(null, "", address);
  }

  async function showResults() {
    const chosen = choices();
    for (const link of document.querySelectorAll(".languages a")) {
      Object.assign(link, { search: `${chosen}` });
    }
    // What stands above the form stays, or the box would jump from under the reader's keys.
    index.querySelector("form ~ [data-featured]")?.toggleAttribute("hidden", chosen.size > 0);
    const words = query.value.trim();
    const isCurrent = () => `${chosen}` === `${choices()}`; // else a later call has the newer ones
    try {
      const atOnce = words && pauseTimer ? await search.forNow(words) : [];
      if (atOnce.length && isCurrent()) draw(atOnce, chosen);
      const matches = words ? await search.find(words) : [];
      if (isCurrent()) draw(matches, chosen);
    } catch {
      count.textContent = Cocco.loadFailure();
    }
  }

  /** @type {(all: Match[], chosen: URLSearchParams) => void} */
  function draw(all, chosen) {
    const isSearch = chosen.has("q");
    const matches = all.filter(({ slug }) =>
      cards.has(slug) ? !cards.get(slug)?.hidden : chosen.size === 1,
    );
    const total = isSearch
      ? matches.filter(({ slug }) => cards.has(slug)).length
      : [...cards.values()].filter((card) => !card.hidden).length;
    waiting = matches.slice(0, MAX_RESULTS);
    found.replaceChildren(...waiting.splice(0, pauseTimer ? IN_SIGHT : MAX_RESULTS).map(cardOf));
    groups.hidden = isSearch;
    count.textContent = chosen.size ? countOf(total, isSearch ? MAX_RESULTS : total) : "";
  }

  function update() {
    filter(choices());
    return showResults();
  }

  function readAddress() {
    const asked = new URLSearchParams(location.search);
    for (const { name, field, blank } of fields) {
      field.value = asked.get(name) ?? blank;
      if (!field.value) field.value = blank; // the list has no such choice
    }
    return update();
  }

  form.oninput = ({ target }) => {
    if (target !== query || !pauseTimer) catchUp();
    return target === query ? showResults() : update();
  };
  query.onkeydown = () => {
    clearTimeout(pauseTimer);
    pauseTimer = setTimeout(catchUp, PAUSE_MILLISECONDS);
  };
  query.onblur = catchUp;
  form.onsubmit = (event) => event.preventDefault();
  form.autocomplete = "off"; // the address restores it
  query.onfocus = () => search.prepare().catch(() => {}); // a failure is reported on typing
  if (query.value) {
    // It was typed before this script came, and the address would wipe it.
    const address = new URL(location.href);
    address.searchParams.set("q", query.value);
    history.replaceState(null, "", address);
  }
  readAddress();
  addEventListener("popstate", readAddress);
  onSolved(update);
}
