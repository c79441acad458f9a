// Turns what code gives or logs into text for its author, in either language.

/**
 * Where two long values part ways. A side that has ended there is empty.
 * @typedef {{path: string, common: string, expected: string, actual: string}} Difference
 * @typedef {[path: string, expected: string, actual: string]} Fork The innermost unequal parts.
 */

const CoccoValues = (() => {
  const { chai } = VendorTesting;
  const MAX_LINES = 100;
  const MAX_LENGTH = 20_000;
  const GLANCE = 40; // characters that can be compared by eye
  const MAX_DEPTH = 20;
  chai.config.truncateThreshold = 0;

  /** @type {(text: string, most?: number) => string} */
  const capped = (text, most = MAX_LENGTH) =>
    text.length > most ? `${text.slice(0, most)}…` : text;

  /** @param {unknown} value */
  function show(value) {
    // chai shows a Map of one entry as empty.
    if (value instanceof Map) return `Map ${chai.util.inspect([...value], false, MAX_DEPTH)}`;
    const text = chai.util.inspect(value, false, MAX_DEPTH);
    return text.replace(/('(?:[^'\\]|\\.)*')|(?<=^|[[:,] )\+(0)\b/g, "$1$2"); // chai signs a zero
  }

  /** @type {(expected: any, actual: any, path?: string, depth?: number) => Fork} */
  function forkOf(expected, actual, path = "", depth = 0) {
    const isNested = (/** @type {any} */ value) => typeof value === "object" && value !== null;
    const areAlike = isNested(expected) && isNested(actual) && depth < MAX_DEPTH;
    if (areAlike && Array.isArray(expected) === Array.isArray(actual)) {
      for (const key of new Set([...Object.keys(expected), ...Object.keys(actual)])) {
        const inner = `${path}[${Array.isArray(expected) ? key : show(key)}]`;
        if (!(key in actual)) return [inner, show(expected[key]), ""];
        if (!(key in expected)) return [inner, "", show(actual[key])];
        if (!(/** @type {any} */ (chai.util).eql(expected[key], actual[key]))) {
          return forkOf(expected[key], actual[key], inner, depth + 1);
        }
      }
    }
    return [path, show(expected), show(actual)];
  }

  /** @type {(fork: Fork) => Difference} */
  function differenceAt([path, expected, actual]) {
    let at = 0;
    if (Math.max(expected.length, actual.length) > GLANCE) {
      while (at < expected.length && expected[at] === actual[at]) at += 1;
      if (/[\udc00-\udfff]/.test(expected[at])) at -= 1; // within an emoji
    }
    const from = Math.max(0, at - GLANCE / 2);
    return {
      path: capped(path, 2 * GLANCE),
      common: (from ? "…" : "") + expected.slice(from, at),
      expected: capped(expected.slice(at), GLANCE),
      actual: capped(actual.slice(at), GLANCE),
    };
  }

  /** @type {(expected: string, actual: string, fork: Fork) => Result} */
  function mismatch(expected, actual, fork) {
    const isLong = Math.max(expected.length, actual.length) > GLANCE;
    const difference = isLong ? differenceAt(fork) : undefined;
    return { status: "fail", expected: capped(expected), actual: capped(actual), difference };
  }

  /**
   * Passes on a job's first lines. `isQuiet` drops what is logged before the test begins.
   * @param {(line: string) => void} print
   * @param {boolean | undefined} isQuiet
   */
  function logOf(print, isQuiet) {
    let lines = 0;
    /** @type {string[] | undefined} What the test's own calls have printed. */
    let ofTest;
    return {
      isOpen: () => !isQuiet && lines < MAX_LINES,
      begin() {
        isQuiet = false;
        ofTest ??= [];
      },
      /** @param {() => string} text Called only if the line is wanted. */
      add(text) {
        if (isQuiet || ++lines > MAX_LINES + 1) return;
        const line = lines > MAX_LINES ? "…" : capped(text());
        ofTest?.push(line);
        print(line);
      },
      /**
       * Names the cause of a failure, if a function has printed its result, or returned none.
       * @type {(result: Result) => Result}
       */
      explain(result) {
        const { actual = "", expected, cause } = result;
        const isNothing = ["undefined", "None"].includes(actual);
        const isPrinted = (/** @type {string} */ line) =>
          isNothing || [line, `'${line}'`].includes(expected ?? "");
        if (cause) return result;
        if (ofTest?.some(isPrinted)) return { ...result, cause: "printed" };
        return isNothing ? { ...result, cause: "nothing" } : result;
      },
    };
  }

  return { capped, show, forkOf, mismatch, logOf };
})();
