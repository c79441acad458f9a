// Runs a round of tests, the hints or the solver's cases, and shows how it went.

import { element } from "../shared/dom.js";
import { printer, row } from "./results.js";
import { createRunner } from "./runner.js";
import { stages, summary } from "./verdicts.js";

const ENDINGS = ["timeout", "stopped", "crash"]; // after one, the rest would be a wait in vain

/**
 * @param {Round} round
 * @param {Challenge} challenge
 * @param {HTMLElement} page
 * @returns {{title: Node, job: Partial<Job>}[]}
 */
function testsOf(round, { language, tests, scripted, cases, function: name }, page) {
  if (round === "cases") {
    return cases.map(([n, answer]) => ({
      title: element("div", {}, element("code", {}, `${name}(${n})`)),
      job: { call: { name, n, answer } },
    }));
  }
  const sentences = page.querySelectorAll(".hints > li > .prose");
  return tests.flatMap((test, index) => {
    if (test === null) return [];
    const title = sentences[index]?.cloneNode(true) ?? element("code", {}, test);
    return { title, job: { test, testLanguage: scripted.includes(index) ? "js" : language } };
  });
}

/**
 * @param {Parts} part Of the workbench.
 * @param {HTMLElement} page It holds the hints' sentences.
 */
export function createRounds(part, page) {
  const runner = createRunner();
  let latest = 0;

  /** Ends any round, and takes its verdict away. Its results stay, to be read while mending. */
  function outdate() {
    latest += 1;
    runner.stop();
    // A page that got shorter than the window's lower edge would slide under the pointer.
    document.body.style.minHeight = `${Math.floor(scrollY + innerHeight)}px`;
    part("verdict").className = "verdict";
    part("verdict").replaceChildren();
    part("results").classList.add("stale");
    part("stop").ariaDisabled = "true";
  }

  function clear() {
    outdate();
    part("results").replaceChildren();
    part("results").classList.remove("stale");
    part("console").hidden = true;
  }

  /**
   * @param {Round} round
   * @param {string} code
   * @param {Challenge} challenge
   * @returns {Promise<boolean>} Whether every test passed.
   */
  async function play(round, code, challenge) {
    clear();
    const mine = latest;
    const { language, hooks, asked, around } = challenge;
    const tests = testsOf(round, challenge, page);
    const print = printer(part("console"));
    const onStage = stages(part("verdict"), () => mine === latest);
    // The tests quote answers, and a reader who only tries the button has not asked for those.
    const isUntouched = code.trim() === challenge.starter.trim();
    /** @type {Result[]} */
    const results = [];
    part("stop").ariaDisabled = "false";
    for (const { title, job } of tests) {
      const goesOn = !results.some(({ status, cause }) => ENDINGS.includes(cause ?? status));
      const full = { ...job, code, language, hooks, asked, around, quietStart: results.length > 0 };
      const result = goesOn ? await runner.run(full, print, onStage) : undefined;
      if (mine !== latest) return false;
      if (result) results.push(result);
      if (result?.status === "unloaded") break;
      if (!isUntouched && result?.status !== "syntax") {
        part("results").append(row(title, result));
      }
    }
    latest += 1;
    const passed = results.every(({ status }) => status === "pass");
    part("stop").ariaDisabled = "true";
    part("verdict").className = `verdict ${passed ? "pass" : "fail"}`;
    part("verdict").replaceChildren(...summary(round, results, tests.length));
    if (isUntouched && results.some(({ status }) => status === "fail")) {
      part("verdict").append(" ", Cocco.t("This is only the starter code: now write your own."));
    }
    return passed;
  }

  return { play, clear, outdate, stop: runner.stop };
}
