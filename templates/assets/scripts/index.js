// The index: solved marks, the filter and the search box.
{
  const MAX_RESULTS = 60;
  const query = Cocco.find("#search", HTMLInputElement);
  const filter = Cocco.find("#filter", HTMLSelectElement);
  const [count, found, groups] = ["count", "found", "groups"].map((name) =>
    Cocco.find(`[data-${name}]`, HTMLElement),
  );
  const items = [...groups.querySelectorAll("li")];
  const cards = new Map(items.flatMap((li) => (li.dataset.slug ? [[li.dataset.slug, li]] : [])));

  const loadSearch = () =>
    Cocco.load(
      "vendor/search.js",
      `search/${document.documentElement.lang}.js`,
      "scripts/search.js",
    );

  function markAndFilter() {
    for (const [slug, card] of cards) {
      const solved = Cocco.saved("solved", slug) !== null;
      card.hidden = filter.value === (solved ? "unsolved" : "solved");
      if (solved && !card.querySelector(".solved")) {
        const mark = Cocco.element("span", { className: "solved" }, Cocco.t("Solved"));
        card.querySelector(".marks")?.append(mark);
      }
    }
    for (const group of groups.querySelectorAll("section")) {
      group.hidden = !group.querySelector(".card:not([hidden])");
    }
  }

  /** @param {string} words */
  function matchingCards(words) {
    const matches = CoccoSearch.find(words).filter(({ slug }) => cards.get(slug)?.hidden === false);
    const shown = matches.slice(0, MAX_RESULTS).map(({ slug, excerpt }) => {
      const card = /** @type {HTMLElement} */ (cards.get(slug)?.cloneNode(true));
      const parts = excerpt();
      if (parts.length) card.querySelector("p")?.replaceChildren(...parts);
      return card;
    });
    return { shown, total: matches.length };
  }

  async function update() {
    markAndFilter();
    const words = query.value.trim();
    try {
      if (words) await loadSearch();
    } catch {
      count.textContent = Cocco.t("This could not be loaded. Check the connection and try again.");
      return;
    }
    if (words !== query.value.trim()) return; // a later call has the newer words
    const visible = [...cards.values()].filter((card) => !card.hidden).length;
    const { shown, total } = words ? matchingCards(words) : { shown: [], total: visible };
    found.replaceChildren(...shown);
    groups.hidden = Boolean(words);
    if (!words && filter.value === "all") count.textContent = "";
    else if (!total) count.textContent = Cocco.t("No puzzle matches.");
    else if (words && total > shown.length) {
      count.textContent = Cocco.t("Puzzles found: %(total)s. These are the best %(shown)s.", {
        total,
        shown: shown.length,
      });
    } else count.textContent = Cocco.t("Puzzles found: %(total)s.", { total });
  }

  query.onfocus = () => loadSearch().catch(() => {}); // a failure is reported on typing
  query.oninput = filter.onchange = update;
  Cocco.find("form[data-finder]", HTMLFormElement).onsubmit = (event) => event.preventDefault();
  addEventListener("pageshow", update); // coming back from a puzzle, too
  addEventListener(
    "storage",
    ({ key }) => (key ?? "cocco:solved:").startsWith("cocco:solved:") && update(),
  );
}
