// Runs a round of tests, the hints or the solver's cases, and shows how each one went.

/** @typedef {(name: string) => HTMLElement} Parts Finds a part of the workbench. */

const CoccoRounds = (() => {
  const MAX_CONSOLE_LINES = 200;
  const { element } = Cocco;
  let latest = 0;

  /**
   * @param {"hints" | "cases"} round
   * @param {Challenge} challenge
   * @returns {{title: Node, job: Partial<Job>}[]}
   */
  function testsOf(round, { tests, cases, function: name }) {
    if (round === "cases") {
      return cases.map(([n, answer]) => ({
        title: element("div", {}, element("code", {}, `${name}(${n})`)),
        job: { call: { name, n, answer } },
      }));
    }
    const sentences = document.querySelectorAll(".hints > li > .prose");
    return tests.map((test, index) => ({
      title: sentences[index]?.cloneNode(true) ?? element("code", {}, test),
      job: { test },
    }));
  }

  /** @param {Result} result */
  function details({ status, message, expected, actual, bigint }) {
    const code = (/** @type {unknown} */ text) => element("code", { dir: "ltr" }, `${text}`);
    if (status !== "fail") return [];
    if (expected === undefined) return [element("p", {}, code(message))];
    const values = element(
      "dl",
      {},
      element("dt", {}, Cocco.t("Expected")),
      element("dd", {}, code(expected)),
      element("dt", {}, Cocco.t("Actual")),
      element("dd", {}, code(actual)),
    );
    const advice = Cocco.t(
      "You returned a BigInt, but this test wants an ordinary number. Convert it with Number(…).",
    );
    return bigint ? [values, element("p", {}, advice)] : [values];
  }

  /**
   * @param {Node} title
   * @param {Result | undefined} result
   */
  function row(title, result) {
    const status = result?.status ?? "stopped";
    const names = {
      pass: Cocco.t("Passed"),
      fail: Cocco.t("Failed"),
      timeout: Cocco.t("Out of time"),
      stopped: Cocco.t("Not run"),
      syntax: Cocco.t("Not run"),
    };
    const badge = element("span", { className: "eyebrow" }, names[status]);
    const body = element("div", {}, title, ...(result ? details(result) : []));
    return element("li", { className: status }, badge, body);
  }

  /**
   * @param {"hints" | "cases"} round
   * @param {Result[]} results
   * @param {number} total
   * @returns {(Node | string)[]}
   */
  function summary(round, results, total) {
    const { status, line = 1, message = "" } = results[results.length - 1];
    const seconds = CoccoRunner.SECONDS;
    if (status === "syntax")
      return [Cocco.t("Syntax error on line %(line)s: %(message)s", { line, message })];
    if (status === "stopped") return [Cocco.t("Stopped.")];
    if (status === "timeout" && round === "hints") {
      return [
        Cocco.t("Out of time after %(seconds)s seconds. Is there a loop that never ends?", {
          seconds,
        }),
      ];
    }
    if (status === "timeout") {
      const advice = Cocco.t(
        "Out of time after %(seconds)s seconds. The big cases call for a shortcut.",
        { seconds },
      );
      const link = element("a", { href: "#explanation" }, Cocco.t("The explanation shows one."));
      return document.getElementById("explanation") ? [advice, " ", link] : [advice];
    }
    const passed = results.filter((result) => result.status === "pass").length;
    const count = Cocco.t("Tests passed: %(passed)s of %(total)s.", { passed, total });
    return passed === total ? [count, " ", Cocco.t("Well done!")] : [count];
  }

  /** @param {Parts} part */
  function clear(part) {
    latest += 1;
    CoccoRunner.stop();
    part("results").replaceChildren();
    part("verdict").className = "verdict";
    part("console").hidden = part("stop").hidden = true;
    return latest;
  }

  /** @param {Parts} part */
  function printer(part) {
    const output = Cocco.find("pre", HTMLElement, part("console"));
    output.replaceChildren();
    output.tabIndex = 0;
    return (/** @type {string} */ line) => {
      const count = output.childNodes.length;
      if (count <= MAX_CONSOLE_LINES) output.append(count < MAX_CONSOLE_LINES ? `${line}\n` : "…");
      part("console").hidden = false;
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
    const mine = clear(part);
    const tests = testsOf(round, challenge);
    const print = printer(part);
    // The tests quote answers, and a reader who only tries the button has not asked for those.
    const isUntouched = code.trim() === challenge.starter.trim();
    /** @type {Result[]} */
    const results = [];
    part("verdict").textContent = Cocco.t("Running…");
    part("stop").hidden = false;
    for (const { title, job } of tests) {
      // After one timeout, the rest would only keep the reader waiting.
      const goesOn = results.every(({ status }) => status === "pass" || status === "fail");
      const full = { ...job, code, hooks: challenge.hooks, quietStart: results.length > 0 };
      const result = goesOn ? await CoccoRunner.run(full, print) : undefined;
      if (mine !== latest) return false;
      if (result) results.push(result);
      if (result?.status === "syntax") break;
      if (!isUntouched) part("results").append(row(title, result));
    }
    const passed = results.every(({ status }) => status === "pass");
    if (document.activeElement === part("stop")) part("run").focus();
    part("stop").hidden = true;
    part("verdict").className = `verdict ${passed ? "pass" : "fail"}`;
    part("verdict").replaceChildren(...summary(round, results, tests.length));
    if (isUntouched && !passed) {
      part("verdict").append(" ", Cocco.t("This is only the starter code: now write your own."));
    }
    return passed;
  }

  return { play, clear };
})();
