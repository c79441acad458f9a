// A button that downloads the reader's work, or loads it from a file.

import { around } from "../shared/dom.js";

/** @param {HTMLElement} button */
export function mount(button) {
  const status = around(button, "[data-work-status]").querySelector("[data-work-status]");
  const say = (/** @type {string} */ text) => status?.replaceChildren(text);

  button.addEventListener("click", async () => {
    const work = await Cocco.loadPart("work").catch(() => void say(Cocco.loadFailure()));
    if (button.dataset.work === "load") work?.load(say);
    else work?.download();
  });
}
