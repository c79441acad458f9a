// A puzzle's cases and messages, and the reader's choice of case, which lives in the address.

import { cellsOf, decode, mapped, stepOf, written } from "./values.js";

/** @type {(raw: RawCase) => Case} */
const decoded = (raw) => ({
  key: raw.key,
  n: raw.n,
  args: mapped(raw.arguments, decode),
  answer: decode(raw.answer),
  question: raw.question,
  steps: raw.trace.map(stepOf),
  positions: decode(raw.positions ?? []),
  halfway: raw.halfway ?? [],
  grids: raw.grids ?? [],
  game: raw.game,
});

/** @type {(candidate: Case) => [string, string][]} */
const queryOf = ({ n, args, key }) =>
  n === null
    ? Object.entries(args).map(([name, value]) => [name, value?.toString() ?? "none"])
    : [["n", key]];

/**
 * Makes what the parts of a page share, and what figures know as `CoccoCases`.
 * @param {PuzzleData} puzzle
 */
export function casesOf({ slug, words, cases, featured }) {
  const all = cases.map(decoded);
  /** @type {((chosen: Case) => void)[]} */
  const listeners = [];
  /** @param {string} key */
  const message = (key) => (Object.hasOwn(words, key) ? words[key] : "");
  /** @param {any} value */
  const write = (value) => written(value, message);
  /** @param {string | undefined} key */
  const caseOf = (key) => all.find((candidate) => candidate.key === key);
  const anchored = () => caseOf(location.hash.match(/^#trace-(.+)/)?.[1]);
  const asked = new URLSearchParams(location.search);
  let chosen =
    anchored() ??
    all.find((each) => queryOf(each).every(([name, text]) => asked.get(name) === text)) ??
    caseOf(featured) ??
    all[0];

  function updateLanguageLinks() {
    for (const link of document.querySelectorAll(".languages a")) {
      Object.assign(link, { search: location.search, hash: location.hash });
    }
  }

  /** @param {Case | undefined} next */
  function choose(next) {
    if (next && next !== chosen) {
      chosen = next;
      const address = new URL(location.href);
      for (const [name, text] of queryOf(next)) address.searchParams.set(name, text);
      if (anchored()) address.hash = `trace-${next.key}`;
      history.replaceState(null, "", address);
      for (const listener of listeners) listener(next);
    }
    updateLanguageLinks();
  }

  /**
   * Gives one of the puzzle's own messages, or "" if it has no such message.
   * @param {string} key
   * @param {Record<string, any>} [values] Beside those of the chosen case.
   */
  function say(key, values = {}) {
    const ofCase = chosen.n === null ? chosen.args : { n: chosen.n, ...chosen.args };
    const given = mapped(values, (value) => (typeof value === "string" ? value : write(value)));
    return Cocco.fill(message(key), { ...mapped(ofCase, write), ...given });
  }

  addEventListener("hashchange", () => choose(anchored()));
  updateLanguageLinks();

  return {
    slug,
    all,
    caseOf,
    choose,
    decode,
    say,
    stepOf,
    write,

    /** @param {(chosen: Case) => void} listener Called now, and at each new choice. */
    watch(listener) {
      listeners.push(listener);
      listener(chosen);
    },

    /**
     * Gives a step in words. Its cells are counted from 1, as readers count.
     * @type {(step: Step, use: "caption" | "label" | "choice") => string}
     */
    sayStep(step, use) {
      let values = mapped(step.fields, write);
      for (const [name, [row, column]] of chosen.grids.length ? cellsOf(step) : []) {
        const place = { row: write(row + 1), column: write(column + 1) };
        values = { ...place, ...values, [name]: say("page.place", place) };
      }
      return say(`${step.kind}.${use}`, values);
    },

    /**
     * Gives a message that may show a position, its fields and more values.
     * @type {(position: any, key?: string, more?: Record<string, any>) => string}
     */
    sayPosition(position, key = "page.position", more = {}) {
      const parts = typeof position === "object" ? { ...position } : {};
      return say(key, mapped({ position, ...parts, ...more }, write));
    },

    /** Marks the puzzle solved, if this case is the one that its story tells. */
    markSolved(solved = chosen) {
      if (solved.key === featured) Cocco.save("solved", slug, "1");
    },
  };
}
