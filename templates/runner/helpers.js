// The `__helpers` that freeCodeCamp's tests use. `render/helper_check.py` lists their names.

const CoccoHelpers = (() => {
  const { parse, tokenizer, walk } = VendorTesting;

  /** @param {string} code */
  function removeJSComments(code) {
    /** @type {AcornComment[]} */
    const comments = [];
    try {
      [...tokenizer(code, { ecmaVersion: "latest", onComment: comments })];
    } catch {
      // Those before the mistake are still comments.
    }
    return comments.reduceRight((text, at) => text.slice(0, at.start) + text.slice(at.end), code);
  }

  /**
   * @param {string} code A program, or what `toString` gives for a function or a method.
   * @returns {[string, AcornFunction] | undefined}
   */
  function firstFunction(code) {
    for (const source of [code, `(${code}\n)`, `({${code}\n})`, `${code} {}`, `${code}\n}`]) {
      /** @type {AcornFunction[]} */
      const found = [];
      try {
        walk(parse(source, CoccoProgram.SYNTAX), { Function: (node) => found.push(node) });
      } catch {
        continue;
      }
      if (found.length) return [source, found.sort((a, b) => a.start - b.start)[0]];
    }
    return undefined;
  }

  /** @param {string} code */
  function getFunctionParams(code) {
    const [source = "", found] = firstFunction(code) ?? [];
    const text = (/** @type {any} */ node) => source.slice(node.start, node.end);
    /** @type {(node: any) => {name: string, defaultValue: string | undefined}[]} */
    const parameters = (node) => {
      const [target, value] = node.type === "AssignmentPattern" ? [node.left, node.right] : [node];
      if (target.type === "Property") return parameters(target.value);
      const parts = target.properties ?? target.elements;
      if (parts) return parts.filter(Boolean).flatMap(parameters);
      const defaultValue = value && text(value).replace(/^(["'`])(.*)\1$/s, "$2");
      return [{ name: text(target), defaultValue }];
    };
    return found?.params.flatMap(parameters) ?? [];
  }

  /** @type {(owner: any, method: string) => Function} */
  function spyOn(owner, method) {
    const original = owner[method];
    /** @type {unknown[][]} */
    const calls = [];
    /** @type {unknown[]} */
    const returns = [];
    /** @type {(this: unknown, ...values: unknown[]) => unknown} */
    function spy(...values) {
      calls.push(values);
      returns.push(original.apply(this, values));
      return returns.at(-1);
    }
    const restore = () => void (owner[method] = original);
    return (owner[method] = Object.assign(spy, { calls, returns, restore }));
  }

  /** Makes `Math.random` give the sequence that the tests' expected values were taken from. */
  class RandomMocker {
    #original = Math.random;

    mock() {
      let state = 42;
      Math.random = () => (state = (1_664_525 * state + 1_013_904_223) % 2 ** 32) / 2 ** 32;
    }

    restore() {
      Math.random = this.#original;
    }
  }

  /** @type {(pattern: RegExp, replacement?: string) => (text: string) => string} */
  const replacing =
    (pattern, replacement = "") =>
    (text) =>
      text.replace(pattern, replacement);

  return {
    /** @param {(string | RegExp)[]} parts */
    concatRegex: (...parts) => new RegExp(parts.map((part) => RegExp(part).source).join("")),
    escapeRegExp: replacing(/[\\^$.*+?()[\]{}|]/g, "\\$&"),
    getFunctionParams,
    RandomMocker,
    removeCssComments: replacing(/\/\*.*?\*\//gs),
    removeHtmlComments: replacing(/<!--.*?(?:-->|$)/gs),
    removeJSComments,
    removeWhiteSpace: replacing(/\s/g),
    spyOn,
  };
})();
