// Shows how one test went, and what the code logged.

import { element, find } from "../shared/dom.js";

const MAX_CONSOLE_LINES = 200;
const SHORT_LINE = 200;

/** @param {(Node | string)[]} text */
const code = (...text) => element("code", { dir: "ltr" }, ...text);
/** @param {(Node | string)[]} text */
const note = (...text) => element("p", { className: "note" }, ...text);

/** @type {(expected: Node | undefined, actual: Node) => HTMLElement} */
function values(expected, actual) {
  const wanted = expected
    ? [element("dt", {}, Cocco.t("Expected")), element("dd", {}, expected)]
    : [];
  const given = [element("dt", {}, Cocco.t("Actual")), element("dd", {}, actual)];
  return element("dl", {}, ...wanted, ...given);
}

/** @param {Result} result */
function comparison({ expected = "", actual = "", difference }) {
  const whole = values(code(expected), code(actual));
  if (!difference) return [whole];
  const { path, common } = difference;
  /** @param {string} rest */
  const marked = (rest) =>
    common + rest ? code(common, element("mark", {}, rest)) : element("em", {}, Cocco.t("nothing"));
  for (const value of whole.querySelectorAll("dd")) value.tabIndex = 0; // it may scroll
  const summary = element("summary", { className: "note" }, Cocco.t("Show the whole values"));
  return [
    note(Cocco.t("First difference:"), ...(path ? [" ", code(path)] : [])),
    values(marked(difference.expected), marked(difference.actual)),
    element("details", {}, summary, whole),
  ];
}

/** @param {Result} result */
function error({ message, line, traceback, cause }) {
  const where = line ? [Cocco.t("Line %(line)s:", { line: `${line}` }), " "] : [];
  /** @type {Record<string, string>} */
  const said = {
    input: Cocco.t(
      "input() has no one to ask here. Remove it: the tests pass their values to your function.",
    ),
    crash: Cocco.t("Python ran out of room, or was shut down. Does a recursion go too deep?"),
  };
  const text =
    (cause && said[cause]) || (message ? code(message) : Cocco.t("A check of this test failed."));
  const frames = traceback ? [element("pre", { dir: "ltr", tabIndex: 0 }, traceback)] : [];
  const advice =
    cause === "module"
      ? [note(Cocco.t("Only Python's standard library is here, without graphics."))]
      : [];
  return [element("p", {}, ...where, text), ...advice, ...frames];
}

/** @param {Result} result */
function details(result) {
  const { status, expected, actual, condition, message, cause } = result;
  if (status !== "fail") return [];
  if (condition) {
    return [
      ...(message ? [element("p", {}, message)] : []),
      note(Cocco.t("This should be true:"), " ", code(condition)),
      ...(actual ? [values(undefined, code(actual))] : []),
    ];
  }
  if (expected === undefined) return error(result);
  const advice = Cocco.t(
    "You returned a BigInt, but this test wants an ordinary number. Convert it with Number(…).",
  );
  return [
    ...(message ? [element("p", {}, message)] : []),
    ...comparison(result),
    ...(cause === "bigint" ? [element("p", {}, advice)] : []),
  ];
}

/**
 * Makes the item that shows one test's result.
 * @param {Node} title
 * @param {Result | undefined} result
 */
export function row(title, result) {
  const status = result?.status ?? "stopped";
  /** @type {Partial<Record<Result["status"], string>>} */
  const names = {
    pass: Cocco.t("Passed"),
    fail: Cocco.t("Failed"),
    timeout: Cocco.t("Out of time"),
  };
  const badge = element("span", { className: "eyebrow" }, names[status] ?? Cocco.t("Not run"));
  const body = element("div", {}, title, ...(result ? details(result) : []));
  return element("li", { className: status }, badge, body);
}

/** @param {string} line */
function logged(line) {
  if (line.length <= SHORT_LINE) return `${line}\n`;
  const more = element("button", { className: "quiet" }, Cocco.t("Show the whole line"));
  const shown = element("span", {}, `${line.slice(0, SHORT_LINE)}…`, more, "\n");
  more.onclick = () => {
    shown.parentElement?.focus({ preventScroll: true });
    shown.replaceChildren(`${line}\n`);
  };
  return shown;
}

/**
 * Empties the console, and gives the function that adds a line to it.
 * @param {HTMLElement} console
 */
export function printer(console) {
  const output = find("pre", HTMLElement, console);
  output.replaceChildren();
  output.tabIndex = 0;
  return (/** @type {string} */ line) => {
    const count = output.childNodes.length;
    if (count <= MAX_CONSOLE_LINES) output.append(count < MAX_CONSOLE_LINES ? logged(line) : "…");
    console.hidden = false;
  };
}
