// Ticks off, on each card, what the reader has played, answered and coded.

import { savedGame } from "../play/saves.js";
import { storedKeys } from "../work/keys.js";
import { savedAnswer } from "../work/saved-answers.js";

/** @type {Record<string, (name: string) => string | false>} By the kind of save, what it shows. */
const DONE = {
  game: (name) => savedGame(name).moves.length > 0 && "play",
  answer: (name) => Boolean(savedAnswer(name)?.passed) && "answer",
  passed: () => "code",
};

/** @param {HTMLElement} groups */
export function mount(groups) {
  function tick() {
    for (const key of storedKeys()) {
      const [, kind, name, slug] = key.match(/^cocco:(game|answer|passed):(([^:]+).*)$/s) ?? [];
      const activity = kind && DONE[kind](name);
      if (!activity) continue;
      const selector = `[data-slug="${CSS.escape(slug)}"] [data-activity="${activity}"]`;
      const badge = groups.querySelector(selector);
      badge?.classList.add("done");
      badge?.replaceChildren(badge.getAttribute("data-done") ?? "");
    }
  }

  tick();
  Cocco.onSaved(tick);
}
