// Runs one test against some code. The browser's worker and `cocco verify` share this script.

/**
 * @typedef {object} Job
 * @property {string} code The reader's, or a reference solution.
 * @property {Record<string, string>} hooks
 * @property {string} [test] A hint's assertions.
 * @property {{name: string, n: string, answer: any}} [call] Or else one of the solver's cases.
 * @property {boolean} [quietStart] Drops what the code logs before the test begins.
 *
 * @typedef {object} Result
 * @property {"pass" | "fail" | "syntax" | "timeout" | "stopped"} status
 * @property {string} [message]
 * @property {string} [expected]
 * @property {string} [actual]
 * @property {boolean} [bigint] A BigInt came where an ordinary number was due.
 * @property {number} [line]
 */

const CoccoHints = (() => {
  const { chai, parse, walk } = VendorTesting;
  const MAX_LINES = 100;
  const MAX_LINE_LENGTH = 500;
  const TOLERANCE = 1e-9;
  /** @type {Parameters<typeof parse>[1]} */
  const SYNTAX = { ecmaVersion: "latest", allowAwaitOutsideFunction: true };
  const AsyncFunction = /** @type {FunctionConstructor} */ ((async () => {}).constructor);
  const helpers = { removeWhiteSpace: (/** @type {string} */ text) => text.replace(/\s/g, "") };

  /** @param {string} text */
  const capped = (text) =>
    text.length > MAX_LINE_LENGTH ? `${text.slice(0, MAX_LINE_LENGTH)}…` : text;

  /** @param {unknown} value */
  function show(value) {
    // chai shows a Map of one entry as empty.
    if (value instanceof Map) return capped(`Map ${chai.util.inspect([...value], false, 4)}`);
    const text = capped(chai.util.inspect(value, false, 4));
    return typeof value === "string" ? text : text.replace(/(?<=^|[[:,] )\+0\b/g, "0"); // chai signs it
  }

  /**
   * `assert(a === b)` tells chai only "false". As `assert.strictEqual(a, b)`, it has both values.
   * @param {string} test
   */
  function withValues(test) {
    /** @type {[number, number, string][]} */
    const edits = [];
    walk(parse(test, { ...SYNTAX, preserveParens: true, allowReturnOutsideFunction: true }), {
      CallExpression({ callee, arguments: [check] }) {
        if (callee.type !== "Identifier" || callee.name !== "assert") return;
        if (check?.type !== "BinaryExpression" || !["===", "=="].includes(check.operator)) return;
        edits.push([callee.end, callee.end, check.operator === "===" ? ".strictEqual" : ".equal"]);
        edits.push([check.left.end, check.right.start, ", "]);
      },
    });
    return edits
      .sort((a, b) => b[0] - a[0])
      .reduce((text, [from, to, put]) => text.slice(0, from) + put + text.slice(to), test);
  }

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

  /** @param {Job} job */
  function program({ code, hooks, test, call }) {
    /** @param {string[]} names */
    const hook = (...names) => names.map((name) => `${hooks[name] ?? ""}\n;`).join("");
    const check = call
      ? `__cocco.checkCase(await ${call.name}(${call.n}), ${JSON.stringify(call.answer)})`
      : withValues(test ?? "");
    // The code has a scope of its own, and the test one inside that, where `code` is ours again.
    return `${hook("before-all", "before-each", "before-user-code")}
      return (async () => {${code}\n;${hook("after-user-code")}
        __cocco.begin();
        try { await (async (code) => {{${check}\n}})(__cocco.code); }
        finally { ${hook("after-each", "after-all")} }
      })();`;
  }

  /**
   * @param {any} error
   * @returns {Result}
   */
  function failure(error) {
    if (!(error instanceof chai.AssertionError)) {
      return { status: "fail", message: error instanceof Error ? capped(`${error}`) : show(error) };
    }
    const { message, actual, expected } = /** @type {any} */ (error);
    if (expected === undefined) return { status: "fail", message: capped(message) };
    const bigint = typeof actual === "bigint" && typeof expected === "number";
    return { status: "fail", expected: show(expected), actual: show(actual), bigint };
  }

  /**
   * @param {Job} job
   * @param {(line: string) => void} print
   * @returns {Promise<Result>}
   */
  async function run(job, print) {
    try {
      parse(job.code, SYNTAX);
    } catch (/** @type {any} */ error) {
      const message = error.message.replace(/ \(\d+:\d+\)$/, "");
      return { status: "syntax", message, line: error.loc?.line };
    }
    let quiet = job.quietStart;
    let lines = 0;
    /** @param {unknown[]} values */
    const log = (...values) => {
      if (quiet || ++lines > MAX_LINES + 1) return;
      const texts = values.map((value) => (typeof value === "string" ? value : show(value)));
      print(lines > MAX_LINES ? "…" : capped(texts.join(" ")));
    };
    const scope = {
      chai,
      assert: chai.assert,
      expect: chai.expect,
      code: job.code,
      console: new Proxy({}, { get: () => log }),
      __helpers: helpers,
      __cocco: { code: job.code, checkCase, begin: () => (quiet = false) },
    };
    try {
      // The braces let a hook declare a name of the scope again.
      await AsyncFunction(...Object.keys(scope), `{${program(job)}}`)(...Object.values(scope));
      return { status: "pass" };
    } catch (error) {
      return failure(error);
    }
  }

  return { run };
})();
