// Shows that Python is on its way, over the foot of a live game's board.

import { element } from "../shared/dom.js";

/** @type {(table: Element) => import("./live.js").OnStage} */
export function progressOn(table) {
  const note = element("p", { className: "waking", role: "status", dir: "auto" });
  table.append(note);
  return (stage) => {
    if (stage === "done") return note.replaceChildren();
    const words =
      stage === "loading" ? Cocco.t("Loading the rules…") : Cocco.t("Setting up the game…");
    const value = ["loading", "starting", "running"].indexOf(stage) + 1;
    note.replaceChildren(words, element("progress", { value, max: 4, ariaLabel: words }));
  };
}
