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
  const text = message ? code(message) : Cocco.t("A check of this test failed.");
  const frames = traceback ? [element("pre", { dir: "ltr", tabIndex: 0 }, traceback)] : [];
  return cause && !message ? frames : [element("p", {}, ...where, text), ...frames];
}

/** @param {Result} result */
function details(result) {
  const { status, expected, actual, condition, message } = result;
  if (status !== "fail") return [];
  if (expected === undefined && !condition) return error(result);
  const said = message ? [element("p", {}, message)] : [];
  if (!condition) return [...said, ...comparison(result)];
  const given = actual ? [values(undefined, code(actual))] : [];
  return [...said, note(Cocco.t("This should be true:"), " ", code(condition)), ...given];
}

/**
 * Gives what a test may show before the reader asks for its answer: only what their code did.
 * @param {Result | undefined} result
 */
function ownDetails(result) {
  if (result?.actual) return [values(undefined, code(result.actual))];
  return result?.line ? error(result) : [];
}

/**
 * Makes a button that gives way to what it shows, and hands that the focus.
 * @type {(label: string, show: () => HTMLElement) => HTMLElement}
 */
export function asking(label, show) {
  const button = element("button", { type: "button", className: "quiet" }, label);
  button.onclick = () => Object.assign(show(), { tabIndex: -1 }).focus({ preventScroll: true });
  return button;
}

/**
 * Makes the item that shows one test's result.
 * @param {Node} title
 * @param {Result | undefined} result
 * @param {{advice: string, secret?: {title: Node, onAsked: () => void}}} more With `secret`, the
 * title and the expected value wait until the reader asks.
 */
export function row(title, result, { advice, secret }) {
  const status = result?.status ?? "stopped";
  /** @type {Partial<Record<Result["status"], string>>} */
  const names = {
    pass: Cocco.t("Passed"),
    fail: Cocco.t("Failed"),
    timeout: Cocco.t("Out of time"),
  };
  const badge = element("span", { className: "eyebrow" }, names[status] ?? Cocco.t("Not run"));
  const advised = advice ? [element("p", { className: "advice" }, advice)] : [];
  const body = element("div");

  function showWhole() {
    body.replaceChildren(title, ...(result ? details(result) : []), ...advised);
    return body;
  }

  if (secret) {
    const ask = asking(Cocco.t("Show the expected value (it is the puzzle's answer)"), () => {
      secret.onAsked();
      return showWhole();
    });
    body.append(secret.title, ...ownDetails(result), ...advised, ask);
  } else showWhole();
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
