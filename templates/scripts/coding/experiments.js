// Tells code that only prints, to try things out, from an attempt at the task.

const IDLE_LINE = /^\s*(?:console\.\w+\s*\(|print\s*\(|\/\/|#|pass\s*$|$)/;

/** @param {string} code */
const working = (code) =>
  code
    .split("\n")
    .filter((line) => !IDLE_LINE.test(line))
    .map((line) => line.trim())
    .join("\n");

/**
 * Tells whether the code leaves the task as it was: but for what it prints it is the starter,
 * or it has none of the starter's names.
 * @type {(code: string, challenge: Challenge) => boolean}
 */
export function isExperiment(code, { starter, asked }) {
  const names = new Set(code.match(/[\w$]+/g));
  const lacksNames = asked.length > 0 && !asked.some((name) => names.has(name));
  return lacksNames || working(code) === working(starter);
}
