// Runs a round of tests, the hints or the solver's cases, and gives its verdict.

/**
 * @typedef {object} Challenge As `model/challenge.py` describes it.
 * @property {"js" | "py"} language
 * @property {string} starter
 * @property {[string, string]} around
 * @property {Record<string, string>} hooks
 * @property {string[]} asked
 * @property {(string | null)[]} tests
 * @property {number[]} scripted
 * @property {string} function
 * @property {[string, any][]} cases Each one's arguments as source, and its answer.
 */

/** @typedef {(name: string) => HTMLElement} Parts Finds a part of the workbench. */

const CoccoRounds = (() => {
  const { element } = Cocco;
  const ENDINGS = ["timeout", "stopped", "crash"]; // after one, the rest would be a wait in vain
  const NOTICEABLE_MS = 250;
  let latest = 0;

  /**
   * @param {"hints" | "cases"} round
   * @param {Challenge} challenge
   * @returns {{title: Node, job: Partial<Job>}[]}
   */
  function testsOf(round, { language, tests, scripted, cases, function: name }) {
    if (round === "cases") {
      return cases.map(([n, answer]) => ({
        title: element("div", {}, element("code", {}, `${name}(${n})`)),
        job: { call: { name, n, answer } },
      }));
    }
    const sentences = document.querySelectorAll(".hints > li > .prose");
    return tests.flatMap((test, index) => {
      if (test === null) return [];
      const title = sentences[index]?.cloneNode(true) ?? element("code", {}, test);
      return { title, job: { test, testLanguage: scripted.includes(index) ? "js" : language } };
    });
  }

  /**
   * @param {"hints" | "cases"} round
   * @returns {(Node | string)[]}
   */
  function outOfTime(round) {
    const seconds = CoccoRunner.SECONDS;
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
   * @param {"hints" | "cases"} round
   * @param {Result[]} results
   * @param {number} total
   * @returns {(Node | string)[]}
   */
  function summary(round, results, total) {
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
   * Ends any round, and takes its verdict away. Its results stay, to be read while mending.
   * @param {Parts} part
   */
  function outdate(part) {
    latest += 1;
    CoccoRunner.stop();
    // A page that got shorter than the window's lower edge would slide under the pointer.
    document.body.style.minHeight = `${Math.floor(scrollY + innerHeight)}px`;
    part("verdict").className = "verdict";
    part("verdict").replaceChildren();
    part("results").classList.add("stale");
    part("stop").ariaDisabled = "true";
  }

  /** @param {Parts} part */
  function clear(part) {
    outdate(part);
    part("results").replaceChildren();
    part("results").classList.remove("stale");
    part("console").hidden = true;
  }

  /**
   * Says what the reader is waiting for.
   * @param {HTMLElement} verdict
   * @param {() => boolean} isCurrent
   */
  function stages(verdict, isCurrent) {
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

  /**
   * @param {"hints" | "cases"} round
   * @param {string} code
   * @param {Challenge} challenge
   * @param {Parts} part
   * @returns {Promise<boolean>} Whether every test passed.
   */
  async function play(round, code, challenge, part) {
    clear(part);
    const mine = latest;
    const { language, hooks, asked, around } = challenge;
    const tests = testsOf(round, challenge);
    const print = CoccoResults.printer(part("console"));
    const onStage = stages(part("verdict"), () => mine === latest);
    // The tests quote answers, and a reader who only tries the button has not asked for those.
    const isUntouched = code.trim() === challenge.starter.trim();
    /** @type {Result[]} */
    const results = [];
    part("stop").ariaDisabled = "false";
    for (const { title, job } of tests) {
      const goesOn = !results.some(({ status, cause }) => ENDINGS.includes(cause ?? status));
      const full = { ...job, code, language, hooks, asked, around, quietStart: results.length > 0 };
      const result = goesOn ? await CoccoRunner.run(full, print, onStage) : undefined;
      if (mine !== latest) return false;
      if (result) results.push(result);
      if (result?.status === "unloaded") break;
      if (!isUntouched && result?.status !== "syntax") {
        part("results").append(CoccoResults.row(title, result));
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

  return { play, clear, outdate };
})();
