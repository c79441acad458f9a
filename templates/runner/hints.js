// Runs one test against some JavaScript. The browser's worker and `cocco verify` share this script.

/**
 * @typedef {object} Job
 * @property {string} code The reader's, or a reference solution.
 * @property {"js" | "py"} language The code's.
 * @property {Record<string, string>} hooks
 * @property {string[]} [asked] The names that are the reader's to declare, even if a hook has them.
 * @property {[string, string]} [around] The starter before and after its editable region.
 * @property {string} [test] A hint's assertions.
 * @property {string} [testLanguage] Python code may have a test in JavaScript.
 * @property {{name: string, n: string, answer: any}} [call] Or else one of the solver's cases.
 * @property {boolean} [quietStart] Drops what the code logs before the test begins.
 * @property {Plan} [plan] If it has been made beforehand, in another engine.
 *
 * @typedef {{source: string, firstLine: number, lines: number} | Result} Program Or why there is none.
 * @typedef {{whole: Program, alone?: Program}} Plan `alone` is the test without the code.
 *
 * @typedef {"printed" | "nothing" | "input" | "prompt" | "page" | PythonCause | NumberCause} Cause
 * @typedef {"module" | "crash"} PythonCause
 * @typedef {"bigint" | "number" | "inexact" | "mixed" | "float"} NumberCause
 *
 * @typedef {object} Result
 * @property {"pass" | "fail" | "syntax" | "timeout" | "stopped" | "unloaded"} status
 * @property {string} [message]
 * @property {string} [condition] The part of the test that was false.
 * @property {string} [expected]
 * @property {string} [actual]
 * @property {Difference} [difference]
 * @property {Cause} [cause] One that the page has advice for.
 * @property {number} [line] In the code.
 * @property {string} [traceback]
 * @property {any} [value] What the rules of a live game answer.
 * @property {boolean} [spent] Python must be started anew.
 */

const CoccoHints = (() => {
  const { chai } = VendorTesting;
  const { capped, show } = CoccoValues;
  const TOLERANCE = 1e-9;
  const FILE = "cocco-program.js";
  const NOT_EQUALITY = /to (?:be (?:above|below|at least|at most)|have) /;
  /** @type {[Cause, RegExp][]} By the messages of Chromium, Firefox and Safari. */
  const SLIPS = [
    ["prompt", /^ReferenceError: (Can't find variable: )?(prompt|confirm|input|readline)\b/],
    ["page", /^ReferenceError: (Can't find variable: )?(alert|print|document|window)\b/],
    ["mixed", /^TypeError: .*(mix (of )?BigInt|convert .*BigInt|to BigInt|'BigInt' to)/],
  ];

  /**
   * A case's answer, from the form in which the build encodes it.
   * @param {any} answer
   * @returns {any}
   */
  function expectedOf(answer) {
    if (Array.isArray(answer)) return answer.map(expectedOf);
    if (answer?.fraction) {
      const [over, under] = answer.fraction.split("/").map(BigInt);
      return Number((over << 128n) / under) / 2 ** 128;
    }
    if (typeof answer !== "string" || !/^(0|-?[1-9]\d*)$/.test(answer)) return answer;
    return Number.isSafeInteger(Number(answer)) ? Number(answer) : BigInt(answer);
  }

  /**
   * A whole number may come as a BigInt, and any other may be a little off.
   * @param {any} actual
   * @param {any} expected
   * @returns {boolean}
   */
  function agrees(actual, expected) {
    if (Array.isArray(expected)) {
      const fits = Array.isArray(actual) && actual.length === expected.length;
      return fits && expected.every((item, index) => agrees(actual[index], item));
    }
    if (typeof expected !== "number" && typeof expected !== "bigint") return actual === expected;
    const isWhole = (/** @type {any} */ n) => typeof n === "bigint" || Number.isInteger(n);
    if (isWhole(actual) && isWhole(expected)) return BigInt(actual) === BigInt(expected);
    if (typeof actual !== "number" || typeof expected !== "number") return false;
    return Math.abs(actual - expected) <= TOLERANCE * Math.abs(expected);
  }

  /** @type {(actual: any, answer: any) => void} */
  function checkCase(actual, answer) {
    const expected = expectedOf(answer);
    const isBig = typeof actual === "bigint" && Number.isInteger(expected);
    if (!agrees(actual, expected)) {
      chai.assert.fail(actual, isBig ? BigInt(expected) : expected, "wrong answer");
    }
  }

  /**
   * @param {any} error
   * @returns {Result}
   */
  function failure(error) {
    if (!(error instanceof chai.AssertionError)) {
      const text = error instanceof Error ? `${error}` : show(error);
      const message = capped(text.replaceAll(CoccoProgram.SET_APART, ""));
      return { status: "fail", message, cause: SLIPS.find(([, sign]) => sign.test(message))?.[0] };
    }
    const { message, actual, expected } = /** @type {any} */ (error);
    if (message.startsWith(CoccoProgram.IS_FALSE)) {
      return { status: "fail", condition: capped(message.slice(CoccoProgram.IS_FALSE.length)) };
    }
    if (message === "Unspecified AssertionError") return { status: "fail" };
    const [wanted, given] = [show(expected), show(actual)];
    if (expected === undefined || wanted === given || NOT_EQUALITY.test(message)) {
      return { status: "fail", message: capped(message) };
    }
    const result = CoccoValues.mismatch(wanted, given, CoccoValues.forkOf(expected, actual));
    return { ...result, cause: numberCause(expected, actual) };
  }

  /** @type {(expected: unknown, actual: unknown) => NumberCause | undefined} */
  function numberCause(expected, actual) {
    if (typeof actual === "bigint") return typeof expected === "number" ? "bigint" : undefined;
    if (typeof actual !== "number" || typeof expected !== "bigint") return undefined;
    return Number.isSafeInteger(Number(expected)) ? "number" : "inexact";
  }

  /** @param {ReturnType<typeof CoccoValues.logOf>} output */
  function consoleOn(output) {
    /** @param {unknown[]} values */
    const log = (...values) =>
      output.add(() => values.map((v) => (typeof v === "string" ? v : show(v))).join(" "));
    /** @type {Record<string | symbol, Function>} */
    const methods = { log, info: log, warn: log, error: log, debug: log, table: log };
    /** @type {(holds: unknown, ...values: unknown[]) => unknown} */
    methods.assert = (holds, ...values) => holds || log("Assertion failed:", ...values);
    return new Proxy(methods, { get: (own, name) => own[name] ?? log });
  }

  /**
   * What a test in JavaScript is given.
   * @param {Job} job
   */
  function scopeOf({ code, around: [before, after] = ["", ""] }) {
    const rest = code.startsWith(before) ? code.slice(before.length) : code;
    const editableContents =
      rest.trimEnd().endsWith(after) && after ? rest.slice(0, rest.lastIndexOf(after)) : rest;
    const { assert, expect } = chai;
    return { chai, assert, expect, code, editableContents, __helpers: CoccoHelpers };
  }

  /** @type {(script: string, job: Job) => Program} */
  function programOf(script, job) {
    const { call, test = "" } = job;
    try {
      const check = call
        ? `__cocco.checkCase(await ${call.name}(${call.n}), ${JSON.stringify(call.answer)})`
        : CoccoProgram.withValues(test);
      const lines = script ? CoccoProgram.linesIn(script) : 0;
      return { ...CoccoProgram.assemble(script, check, job), lines };
    } catch (error) {
      return failure(error);
    }
  }

  /**
   * Does all the parsing, and runs none of the job's code.
   * @param {Job} job
   * @returns {Plan}
   */
  function plan(job) {
    // A test of the code's text can pass though the code does not run.
    const readsCode = /\b(?:code|editableContents)\b/.test(
      [job.test, ...Object.values(job.hooks)].join(),
    );
    const alone = job.test && readsCode ? programOf("", job) : undefined;
    try {
      return { whole: programOf(CoccoProgram.asScript(job.code), job), alone };
    } catch (/** @type {any} */ error) {
      const message = error.message.replace(/ \(\d+:\d+\)$/, "");
      return { whole: { status: "syntax", message, line: error.loc?.line }, alone };
    }
  }

  /**
   * @param {Program} program
   * @param {Job} job
   * @param {() => void} begin Called once the code has run, and the test is about to.
   * @returns {Promise<Result>}
   */
  async function attempt(program, job, begin) {
    if ("status" in program) return program;
    const scope = { ...scopeOf(job), __cocco: { code: job.code, checkCase, begin } };
    try {
      const source = `(${Object.keys(scope)}) => {${program.source}}\n//# sourceURL=${FILE}`;
      await (0, eval)(source)(...Object.values(scope));
      return { status: "pass" };
    } catch (/** @type {any} */ error) {
      const frames = [...`${error?.stack}`.matchAll(new RegExp(`${FILE}:(\\d+):\\d+\\)?$`, "gm"))];
      const lines = frames.map(([, line]) => Number(line) - program.firstLine + 1);
      return { ...failure(error), line: lines.find((line) => line >= 1 && line <= program.lines) };
    }
  }

  /**
   * @param {Job} job
   * @param {(line: string) => void} print
   * @returns {Promise<Result>}
   */
  async function run(job, print) {
    const output = CoccoValues.logOf(print, job.quietStart);
    Object.assign(globalThis, { console: consoleOn(output) });
    let hasBegun = false;
    const begin = () => {
      hasBegun = true;
      output.begin();
    };
    const programs = job.plan ?? plan(job);
    const result = await attempt(programs.whole, job, begin);
    if (hasBegun || !programs.alone) return output.explain(result);
    const alone = await attempt(programs.alone, job, begin);
    if (alone.status === "pass" && result.message) output.add(() => result.message ?? "");
    return alone.status === "pass" ? alone : result;
  }

  return { plan, run, scopeOf, failure };
})();
