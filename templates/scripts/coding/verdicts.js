// What the workbench says while a round of tests runs, and when it ends.

import { element } from "../shared/dom.js";
import { SECONDS } from "./runner.js";

const NOTICEABLE_MS = 250;

/**
 * @param {Round} round
 * @returns {(Node | string)[]}
 */
function outOfTime(round) {
  const seconds = SECONDS;
  if (round === "hints") {
    return [
      Cocco.t("Out of time after %(seconds)s seconds. Is there a loop that never ends?", {
        seconds,
      }),
    ];
  }
  const advice = Cocco.t(
    "Out of time after %(seconds)s seconds. The big cases call for a shortcut.",
    { seconds },
  );
  const link = element("a", { href: "#explanation" }, Cocco.t("The explanation shows one."));
  return document.getElementById("explanation") ? [advice, " ", link] : [advice];
}

/**
 * @param {Round} round
 * @param {Result[]} results
 * @param {number} total
 * @returns {(Node | string)[]}
 */
export function summary(round, results, total) {
  const first = (/** @type {string} */ status) => results.find((r) => r.status === status);
  if (first("stopped")) return [Cocco.t("Stopped.")];
  if (first("unloaded")) {
    return [Cocco.t("The test runner could not be loaded. Check the connection and run again.")];
  }
  const { line = 1, message } = first("syntax") ?? {};
  if (message) {
    return [
      Cocco.t("Syntax error on line %(line)s: %(message)s", { line: `${line ?? 1}`, message }),
    ];
  }
  const passed = results.filter((result) => result.status === "pass").length;
  const count = Cocco.t("Tests passed: %(passed)s of %(total)s.", { passed, total });
  if (!first("timeout")) return passed === total ? [count, " ", Cocco.t("Well done!")] : [count];
  if (round === "hints" || !first("fail")) return outOfTime(round);
  return [count, " ", Cocco.t("There is a wrong answer: fix that before you think of speed.")];
}

/**
 * Says what the reader is waiting for.
 * @param {HTMLElement} verdict
 * @param {() => boolean} isCurrent
 */
export function stages(verdict, isCurrent) {
  const running = Cocco.t("Running…");
  const waits = {
    loading: Cocco.t("Loading Python. The first time can take a while…"),
    starting: Cocco.t("Starting Python…"),
  };
  let timer = 0;
  verdict.textContent = running;
  return (/** @type {"loading" | "starting" | "running"} */ stage) => {
    clearTimeout(timer);
    if (stage === "running") {
      if (verdict.textContent !== running) verdict.textContent = running;
      return;
    }
    const progress = element("progress", { ariaLabel: waits[stage] });
    const show = () => isCurrent() && verdict.replaceChildren(waits[stage], progress);
    if (stage === "loading") show();
    else timer = setTimeout(show, NOTICEABLE_MS);
  };
}
