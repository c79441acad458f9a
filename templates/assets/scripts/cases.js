// The solver's cases, and the one that the reader has chosen. The choice lives in the address.

/**
 * @typedef {Record<string, any> & {kind: string}} Step
 *   The name of the solver's dataclass, and its fields. Whole numbers are BigInts.
 * @typedef {{n: number, answer: bigint, steps: Step[]}} Case
 */

const CoccoCases = (() => {
  /** @param {[string, string]} field */
  const typed = ([name, text]) => [name, /^(0|-?[1-9]\d*)$/.test(text) ? BigInt(text) : text];
  /** @type {Case[]} */
  const all = CoccoPuzzle.cases.map(({ n, answer, trace }) => ({
    n,
    answer: BigInt(answer),
    steps: trace.map(({ kind, fields }) => ({
      ...Object.fromEntries(Object.entries(fields).map(typed)),
      kind,
    })),
  }));
  const choosers = [...document.querySelectorAll("select")].filter((s) => "case" in s.dataset);
  /** @type {((chosen: Case) => void)[]} */
  const listeners = [];

  /** @param {string | null | undefined} n */
  const caseOf = (n) => all.find((candidate) => String(candidate.n) === n);
  const anchored = () => caseOf(location.hash.match(/^#trace-(.+)/)?.[1]);
  let chosen =
    anchored() ??
    caseOf(new URLSearchParams(location.search).get("n")) ??
    caseOf(choosers[0]?.value) ??
    all[0];

  function show() {
    for (const chooser of choosers) chooser.value = String(chosen.n);
    for (const link of document.querySelectorAll(".languages a")) {
      Object.assign(link, { search: location.search, hash: location.hash });
    }
  }

  /** @param {Case | undefined} next */
  function choose(next) {
    if (next && next !== chosen) {
      chosen = next;
      const address = new URL(location.href);
      address.searchParams.set("n", String(next.n));
      if (anchored()) address.hash = `trace-${next.n}`;
      history.replaceState(null, "", address);
      for (const listener of listeners) listener(next);
    }
    show();
  }

  for (const chooser of choosers) chooser.onchange = () => choose(caseOf(chooser.value));
  addEventListener("hashchange", () => choose(anchored()));
  show();

  return {
    /** @param {(chosen: Case) => void} listener Called now, and at each new choice. */
    watch(listener) {
      listeners.push(listener);
      listener(chosen);
    },

    /**
     * One of the puzzle's own messages, or "" if it has no such message.
     * @param {string} key
     * @param {Values} [values]
     */
    say: (key, values) =>
      Object.hasOwn(CoccoPuzzle.words, key) ? Cocco.fill(CoccoPuzzle.words[key], values) : "",
  };
})();
