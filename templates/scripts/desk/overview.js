// The overview's filter, which lives in its address, and its form for a new language.

import { find } from "../shared/dom.js";

const PAUSE_MS = 120;

/**
 * @param {HTMLElement} overview
 * @param {{session: import("./session.js").Session}} data
 */
export function mount(overview, { session }) {
  const form = find("[data-filters]", HTMLFormElement, overview);
  const start = find("[data-start]", HTMLFormElement, overview);
  let timer = 0;

  form.oninput = () => {
    const filled = [...new FormData(form)].flatMap(([name, value]) =>
      value ? [[name, `${value}`]] : [],
    );
    history.replaceState(null, "", `?${new URLSearchParams(filled)}`);
    clearTimeout(timer);
    timer = setTimeout(session.refresh, PAUSE_MS);
  };
  form.onsubmit = (event) => event.preventDefault();
  start.onsubmit = async (event) => {
    event.preventDefault();
    const text = [start.querySelector("input")?.value];
    if (await session.act(() => ({ action: "start", text }))) start.reset();
  };
  // The preview takes a second to list them, so it is asked only when they are wanted.
  start.addEventListener("focusin", listLanguages, { once: true });

  async function listLanguages() {
    const { html } = await session.post({ action: "list-languages" });
    find("datalist", HTMLDataListElement, overview).innerHTML = html;
  }
}
