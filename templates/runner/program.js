// Joins the hooks, the reader's JavaScript and a test into one program. They share a scope, as on
// freeCodeCamp, so a hook sees the reader's functions. No edit here moves a line.

/** @typedef {[from: number, to: number, text: string]} Edit */

const CoccoProgram = (() => {
  const { parse, walk, walkAll } = VendorTesting;
  /** @type {AcornOptions} */
  const SYNTAX = {
    ecmaVersion: "latest",
    allowAwaitOutsideFunction: true,
    allowImportExportEverywhere: true,
  };
  const OURS = { ...SYNTAX, allowReturnOutsideFunction: true, preserveParens: true };
  const SET_APART = "$cocco"; // ends a name that had to be changed
  const IS_FALSE = "This is false: ";
  const GIVEN = ["chai", "assert", "expect", "code", "editableContents", "__helpers"];
  const BEFORE = ["before-all", "before-each", "before-user-code"];

  /** @type {(source: string, edits: Edit[]) => string} */
  const edited = (source, edits) =>
    edits
      .sort((a, b) => b[0] - a[0])
      .reduce((text, [from, to, put]) => text.slice(0, from) + put + text.slice(to), source);

  /**
   * The code as a script: what it exports is simply declared. Throws acorn's error, with its `loc`.
   * @param {string} code
   */
  function asScript(code) {
    /** @type {Edit[]} */
    const edits = [];
    for (const node of /** @type {any[]} */ (parse(code, { ...SYNTAX, locations: true }).body)) {
      if (node.source) {
        throw Object.assign(new SyntaxError("Cannot import a module here"), {
          loc: node.loc.start,
        });
      }
      if (!node.type.startsWith("Export")) continue;
      const { declaration } = node;
      const isNameless = node.type === "ExportDefaultDeclaration" && !declaration.id;
      const head = code.slice(node.start, declaration?.start ?? node.end);
      const rest = declaration
        ? head.replace(/\b(?:export|default)\b/g, "")
        : head.replace(/./g, "");
      edits.push([node.start, node.start + head.length, (isNameless ? ";0," : ";") + rest]);
      if (isNameless) edits.push([node.end, node.end, ";"]);
    }
    return edited(code, edits);
  }

  /** @type {(pattern: any) => string[]} */
  function boundBy(pattern) {
    if (!pattern || pattern.type === "Identifier") return pattern ? [pattern.name] : [];
    const inner = pattern.id ?? pattern.left ?? pattern.argument ?? pattern.value;
    return (pattern.declarations ?? pattern.properties ?? pattern.elements ?? [inner]).flatMap(
      boundBy,
    );
  }

  /** @param {string} source */
  function declaredIn(source) {
    const declarations = parse(source, OURS).body.filter(({ type }) => /Declaration$/.test(type));
    /** @type {any[]} */
    const blockVariables = [];
    const outsideFunctions = { ...VendorTesting.base, Function() {} };
    walk(
      parse(source, OURS),
      { VariableDeclaration: (node) => node.kind === "var" && blockVariables.push(node) },
      outsideFunctions,
    );
    return [...declarations, ...blockVariables].flatMap(boundBy);
  }

  /**
   * Renames variables, so that no other part of the program sees them.
   * @type {(source: string, names: string[]) => string}
   */
  function setApart(source, names) {
    if (!names.length) return source;
    /** @type {Map<number, Edit>} */
    const edits = new Map();
    /** @type {(node: any, key: string) => void} */
    const rename = ({ start, end, name }, key) => {
      if (names.includes(name)) edits.set(start, [start, end, key + name + SET_APART]);
    };
    walkAll(parse(source, OURS), (/** @type {any} */ node) => {
      if (node.type === "Identifier") rename(node, "");
      for (const { shorthand, key } of node.properties ?? []) {
        if (shorthand) rename(key, `${key.name}: `); // it comes after its parts, so this edit stands
      }
    });
    return edited(source, [...edits.values()]);
  }

  /**
   * `assert(a === b)` tells chai only "false". As `assert.strictEqual(a, b)`, it has both values,
   * and any other condition gets its own text as its message.
   * @param {string} test
   */
  function withValues(test) {
    /** @type {Edit[]} */
    const edits = [];
    walk(parse(test, OURS), {
      CallExpression({ callee, arguments: [check, message] }) {
        if (callee.type !== "Identifier" || callee.name !== "assert" || !check) return;
        if (check.type === "BinaryExpression" && ["===", "=="].includes(check.operator)) {
          const method = check.operator === "===" ? ".strictEqual" : ".equal";
          edits.push([callee.end, callee.end, method], [check.left.end, check.right.start, ", "]);
        } else if (!message) {
          const text = IS_FALSE + test.slice(check.start, check.end).replace(/\s+/g, " ");
          edits.push([check.end, check.end, `, ${JSON.stringify(text)}`]);
        }
      },
    });
    return edited(test, edits);
  }

  /**
   * Where the reader declares a name that a hook has too, each keeps its own. Tests see the hook's,
   * unless the puzzle asks the reader for that name.
   * @param {string} script From `asScript`.
   * @param {string} check The test's statements.
   * @param {Job} job
   * @returns {{source: string, firstLine: number}} The body of an async function of `GIVEN`, and
   * the line on which the reader's code starts.
   */
  function assemble(script, check, { hooks, asked = [] }) {
    /** @param {string[]} names */
    const hook = (...names) =>
      names.map((name) => (hooks[name] ? `${hooks[name]}\n;` : "")).join("");
    const [before, after] = [hook(...BEFORE), hook("after-user-code")];
    const [readers, earlier, later] = [script, before, after].map(declaredIn);
    const taken = [...GIVEN, ...earlier, ...later];
    const clashing = readers.filter((name) => taken.includes(name) && !asked.includes(name));
    const replaced = [...readers.filter((name) => asked.includes(name)), ...later];
    const opening = setApart(
      before,
      earlier.filter((name) => replaced.includes(name)),
    );
    const source = `return (async () => {${opening}${setApart(script, clashing)}\n;${after}
      __cocco.begin();
      try { await (async (code) => {{${check}\n}})(__cocco.code); }
      finally { ${hook("after-each", "after-all")} }
    })();`;
    return { source, firstLine: linesIn(opening) };
  }

  const linesIn = (/** @type {string} */ text) => text.split(/\r\n?|[\n\u2028\u2029]/).length;

  return { SYNTAX, SET_APART, IS_FALSE, asScript, withValues, assemble, linesIn };
})();
