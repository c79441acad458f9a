// Runs one test against some Python, in Pyodide. The worker and `cocco verify` share this script.

const CoccoPython = (() => {
  const MAX_MEMORY = 256 * 2 ** 20; // WebAssembly never gives memory back
  const MAX_GAME_MEMORY = 2 * MAX_MEMORY; // a hint may keep a large search
  const MAX_UNFINISHED_LINE = 20_000;
  const MAX_PIECES = 25_000;
  const COLOUR_CODE = /\x1b\[[\d;]*m/g;
  /** @type {Pyodide} */
  let pyodide;
  /** @type {(request: string) => string} */
  let harness;
  /** @type {Uint8Array} The interpreter's memory, untouched by any reader's code. */
  let pristine;
  /** @type {(text: string) => void} */
  let write = () => {};

  /** @returns {Uint8Array} */
  const memory = () => /** @type {any} */ (pyodide)._module.HEAPU8;
  /**
   * Only strings cross over, since a reference to a Python object would not outlive `pristine`.
   * @type {(action: string, argument?: unknown) => any}
   */
  const ask = (action, argument) => JSON.parse(harness(JSON.stringify([action, argument ?? null])));

  /**
   * @param {string} runtime The source in vendor/python.js.
   * @param {Record<string, string>} modules Those of harness/, by file name.
   */
  async function start(runtime, modules) {
    pyodide = await Function(`${runtime}; return VendorPyodide.start();`)();
    const folder = `${pyodide.runPython("__import__('site').getsitepackages()[0]")}/cocco_harness`;
    pyodide.FS.mkdirTree(folder);
    for (const [name, source] of Object.entries(modules)) {
      pyodide.FS.writeFile(`${folder}/${name}`, source);
    }
    pyodide.runPython("__import__('importlib').invalidate_caches()");
    const serve = pyodide.runPython("__import__('cocco_harness').serve");
    harness = serve((/** @type {string} */ text) => write(text));
    Object.assign(start, { serve }); // collecting it would free its object in a later memory
    pristine = memory().slice();
  }

  /**
   * Puts the interpreter back as it was, with the modules that the job imports loaded for good.
   * @param {Job} job
   */
  function prepare(job) {
    memory().set(pristine);
    if (ask("preload", job)) pristine = memory().slice();
  }

  /** @type {(reply: any) => Result} */
  function resultOf({ fork, ...result }) {
    for (const key of ["message", "actual", "traceback"]) {
      result[key] &&= CoccoValues.capped(result[key]);
    }
    if (!fork) return result;
    return {
      ...CoccoValues.mismatch(result.expected, result.whole, fork),
      message: result.message,
      cause: result.cause,
    };
  }

  class Failed extends Error {
    /** @param {Result} result */
    constructor(result) {
      super(result.message || "AssertionError");
      this.result = result;
    }
  }

  /** @type {(action: string, argument?: unknown) => any} */
  function step(action, argument) {
    const { failure, value } = ask(action, argument);
    if (failure) throw new Failed(resultOf(failure));
    return value;
  }

  /**
   * freeCodeCamp's form: JavaScript that calls `runPython`, at once or in the `test` that it gives.
   * @param {Job} job
   * @param {() => void} load Runs the reader's code, the first time.
   */
  async function testInJavaScript(job, load) {
    /** @param {string} source */
    const runPython = (source) => {
      load();
      const value = step("evaluate", source) ?? undefined;
      // There, a list or a dict comes as a proxy that tests convert.
      return value instanceof Object
        ? Object.defineProperty(value, "toJs", { value: () => value })
        : value;
    };
    const scope = {
      ...CoccoHints.scopeOf(job),
      runPython,
      pyodide: { FS: pyodide.FS, runPython },
      __userGlobals: { get: (/** @type {string} */ name) => runPython(`globals().get("${name}")`) },
    };
    const test = CoccoProgram.withValues(job.test ?? "");
    const source =
      /\bawait\b/.test(test) && !/\btest\s*:/.test(test) ? `(async () => {${test}\n})()` : test;
    // Only `eval` gives the value of a last statement.
    const evaluate = Function(...Object.keys(scope), "__source", "return eval(__source)");
    const given = await evaluate(...Object.values(scope), source);
    if (typeof given?.test !== "function") return;
    load();
    await given.test();
  }

  /**
   * @param {Job} job A prepared one.
   * @param {(line: string) => void} print
   * @param {(piece: string) => void} [begin] Gets a line as it grows, as the run may be killed.
   * @returns {Promise<Result>}
   */
  async function run(job, print, begin) {
    const output = CoccoValues.logOf(print, job.quietStart);
    let [unfinished, pieces] = ["", 0];
    const flush = () => unfinished && write("\n");
    write = (text) => {
      const lines = (unfinished + text).split("\n");
      const known = lines.length > 1 ? 0 : unfinished.length;
      unfinished = lines.pop()?.slice(0, MAX_UNFINISHED_LINE + 1) ?? "";
      for (const line of lines) output.add(() => line.replace(COLOUR_CODE, ""));
      const piece = unfinished.slice(known).replace(COLOUR_CODE, "");
      if (piece && output.isOpen() && ++pieces <= MAX_PIECES) begin?.(piece);
    };
    let isLoaded = false;
    const load = () => {
      if (isLoaded) return;
      isLoaded = true;
      step("load", job);
      flush();
      output.begin();
    };
    /** @type {Result} */
    let result = { status: "pass" };
    try {
      if (job.testLanguage === "js") await testInJavaScript(job, load);
      else {
        load();
        step(job.call ? "check_case" : "evaluate", job.call ?? job.test);
      }
      if (isLoaded) step("finish");
    } catch (/** @type {any} */ error) {
      result = error instanceof Failed ? error.result : CoccoHints.failure(error);
      if (error?.pyodide_fatal_error || error?.name === "Exit") {
        return { status: "fail", cause: "crash", spent: true };
      }
    }
    flush();
    return { ...output.explain(result), spent: memory().length > MAX_MEMORY };
  }

  /**
   * Asks the rules of a live game. Its sandbox runs nothing else, so the memory is left as it is.
   * @type {(request: LiveRequest) => Result}
   */
  function play(request) {
    try {
      return { ...ask("play", request), spent: memory().length > MAX_GAME_MEMORY };
    } catch {
      return { status: "fail", cause: "crash", spent: true };
    }
  }

  return { start, prepare, run, play };
})();
