// Leads to this page as readers get it on a day, or back to the preview of everything.

import { find } from "../shared/dom.js";

/** @param {HTMLElement} chooser Its `data-days` is what a day's addresses start with. */
export function mount(chooser) {
  const start = chooser.dataset.days ?? "";
  find("form", HTMLFormElement, chooser).onsubmit = (event) => {
    event.preventDefault();
    const pressed = event.submitter?.getAttribute("value");
    const day = pressed ?? find("input", HTMLInputElement, chooser).value;
    const page = location.pathname.replace(RegExp(`^${start}[^/]+`), "");
    chooser.removeAttribute("open"); // for the way back
    location.assign(location.origin + (day && start + day) + page + location.search);
  };
}
