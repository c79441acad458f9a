// Runs a round of tests, the hints or the solver's cases, and shows how it went.

import { element } from "../shared/dom.js";
import { adviceOn } from "./advice.js";
import { isExperiment } from "./experiments.js";
import { asking, printer, row } from "./results.js";
import { createRunner } from "./runner.js";
import { tellsAnswer } from "./spoilers.js";
import { stages, summary } from "./verdicts.js";

const ENDINGS = ["timeout", "stopped", "crash"]; // after one, the rest would be a wait in vain

/** @typedef {{title: Node, job: Partial<Job>}} Test */

/** @type {(results: Result[]) => boolean} Whether the code itself met with no trouble. */
const ranWell = (results) =>
  results.every(({ status, line, cause }) => ["pass", "fail"].includes(status) && !line && !cause);

/**
 * @param {Round} round
 * @param {Challenge} challenge
 * @param {HTMLElement} page
 * @returns {Test[]}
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
 * @param {{page: HTMLElement, slug: string}} data The page holds the hints' sentences.
 */
export function createRounds(part, { page, slug }) {
  const runner = createRunner();
  let latest = 0;
  let hasAskedForAnswer = false;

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
    part("results").hidden = false;
    part("console").hidden = true;
  }

  /**
   * Adds a test's row. A slip's advice comes only with the first test to show it.
   * @param {Test} test
   * @param {Result | undefined} result
   * @param {Result[]} earlier
   * @param {Challenge} challenge
   */
  function addRow({ title, job }, result, earlier, { language, story }) {
    const cause = result?.cause;
    const isNew = cause && !earlier.some((other) => other.cause === cause);
    const shown = {
      sentence: title.textContent ?? "",
      test: job.test ?? "",
      expected: result?.expected ?? result?.condition ?? "",
    };
    const isKnown = hasAskedForAnswer || Cocco.saved("solved", slug) !== null;
    const isSecret = result?.status !== "pass" && !isKnown && tellsAnswer(shown, story);
    const name = story.call ? element("code", {}, story.call) : Cocco.t("The story's own case");
    const secret = { title: element("div", {}, name), onAsked: () => (hasAskedForAnswer = true) };
    const advice = isNew ? adviceOn(cause, language) : "";
    part("results").append(row(title, result, { advice, secret: isSecret ? secret : undefined }));
  }

  /** Tells one who only prints where the output is, and leaves the failed tests for later. */
  function foldResults() {
    const show = asking(Cocco.t("Show the tests"), () => {
      show.remove();
      return Object.assign(part("results"), { hidden: false });
    });
    const said = Cocco.t("Your code ran, and the console has its output. The task is still to do.");
    part("results").hidden = true;
    part("verdict").className = "verdict";
    part("verdict").replaceChildren(said, " ", show);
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
    for (const test of tests) {
      const goesOn = !results.some(({ status, cause }) => ENDINGS.includes(cause ?? status));
      const full = {
        ...test.job,
        code,
        language,
        hooks,
        asked,
        around,
        quietStart: results.length > 0,
      };
      const result = goesOn ? await runner.run(full, print, onStage) : undefined;
      if (mine !== latest) return false;
      const hasRow = !isUntouched && !["syntax", "unloaded"].includes(result?.status ?? "");
      if (hasRow) addRow(test, result, results, challenge);
      if (result) results.push(result);
      if (result?.status === "unloaded") break;
    }
    latest += 1;
    const passed = results.every(({ status }) => status === "pass");
    part("stop").ariaDisabled = "true";
    part("verdict").className = `verdict ${passed ? "pass" : "fail"}`;
    part("verdict").replaceChildren(...summary(round, results, tests.length));
    if (isUntouched && results.some(({ status }) => status === "fail")) {
      part("verdict").append(" ", Cocco.t("This is only the starter code: now write your own."));
    } else if (
      !passed &&
      !part("console").hidden &&
      ranWell(results) &&
      isExperiment(code, challenge)
    ) {
      foldResults();
    }
    return passed;
  }

  return { play, clear, outdate, stop: runner.stop };
}
