// The solver's cases and values, and the reader's choice of case, which lives in the address.

class CoccoFraction {
  /** @param {bigint} numerator @param {bigint} denominator */
  constructor(numerator, denominator) {
    this.numerator = numerator;
    this.denominator = denominator;
  }

  valueOf() {
    return Number((this.numerator << 128n) / this.denominator) / 2 ** 128;
  }

  toString() {
    return `${this.numerator}/${this.denominator}`;
  }
}

const CoccoCases = (() => {
  const LONGEST_FRACTION = 10n ** 6n;

  /** @type {(fields: Record<string, any>, change: (value: any) => any) => Record<string, any>} */
  const mapped = (fields, change) =>
    Object.fromEntries(Object.entries(fields).map(([name, value]) => [name, change(value)]));

  /** @type {(raw: any) => any} */
  function decode(raw) {
    if (typeof raw === "string") return /^(0|-?[1-9]\d*)$/.test(raw) ? BigInt(raw) : raw;
    if (Array.isArray(raw)) return raw.map(decode);
    if (raw?.record) return mapped(raw.record, decode);
    const [numerator, denominator] = raw?.fraction?.split("/").map(BigInt) ?? [];
    return denominator ? new CoccoFraction(numerator, denominator) : raw;
  }

  /** @type {(raw: RawStep) => Step} */
  function stepOf({ kind, fields }) {
    const values = mapped(fields, decode);
    return { fields: values, ...values, kind };
  }

  /** @param {string} key */
  const message = (key) => (Object.hasOwn(CoccoPuzzle.words, key) ? CoccoPuzzle.words[key] : "");

  /** @param {number} value To four places past any leading zeros, as in the build's tables. */
  function roughly(value) {
    const places = Math.min(100, 4 + Math.max(0, Math.floor(-Math.log10(Math.abs(value)))));
    return Cocco.number(value, { minimumFractionDigits: places, maximumFractionDigits: places });
  }

  /** @type {(value: any) => string} Any value, as the page's language writes it. */
  function write(value) {
    if (value === null) return "—";
    if (value === true) return message("yes") || Cocco.t("Yes");
    if (value === false) return message("no") || Cocco.t("No");
    if (typeof value === "string") return message(value) || value;
    if (typeof value === "bigint") return Cocco.number(value);
    if (typeof value === "number") return Cocco.number(value, { maximumSignificantDigits: 12 });
    if (value instanceof CoccoFraction) {
      if (value.denominator > LONGEST_FRACTION) return `≈ ${roughly(value.valueOf())}`;
      return `${write(value.numerator)}/${write(value.denominator)}`;
    }
    const isList = (/** @type {any} */ item) => [Array, Object].includes(item?.constructor);
    const texts = Object.values(value).map((v) => (isList(v) ? `(${write(v)})` : write(v)));
    return texts.join(texts.some((text) => /\d,\d/.test(text)) ? "; " : ", ") || "—";
  }

  /** @type {Case[]} */
  const all = CoccoPuzzle.cases.map((raw) => ({
    n: raw.n,
    key: raw.key,
    args: mapped(raw.arguments, decode),
    answer: decode(raw.answer),
    steps: raw.trace.map(stepOf),
    positions: decode(raw.positions ?? []),
    halfway: raw.halfway ?? [],
    opening: raw.opening,
  }));
  const choosers = [...document.querySelectorAll("select")].filter((s) => "case" in s.dataset);
  /** @type {((chosen: Case) => void)[]} */
  const listeners = [];

  /** @type {(candidate: Case) => [string, string][]} */
  const queryOf = ({ n, args }) =>
    typeof n === "number"
      ? [["n", `${n}`]]
      : Object.entries(args).map(([name, value]) => [name, value?.toString() ?? "none"]);
  /** @param {string | undefined} key */
  const caseOf = (key) => all.find((candidate) => candidate.key === key);
  const anchored = () => caseOf(location.hash.match(/^#trace-(.+)/)?.[1]);
  const asked = new URLSearchParams(location.search);
  let chosen =
    anchored() ??
    all.find((each) => queryOf(each).every(([name, text]) => asked.get(name) === text)) ??
    caseOf(CoccoPuzzle.featured) ??
    all[0];

  function show() {
    for (const chooser of choosers) chooser.value = chosen.key;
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
    show();
  }

  /**
   * One of the puzzle's own messages, or "" if it has no such message.
   * @param {string} key
   * @param {Record<string, any>} [values] Beside those of the chosen case.
   */
  function say(key, values = {}) {
    const ofCase = typeof chosen.n === "number" ? { n: chosen.n, ...chosen.args } : chosen.args;
    const given = mapped(values, (value) => (typeof value === "string" ? value : write(value)));
    return Cocco.fill(message(key), { ...mapped(ofCase, write), ...given });
  }

  for (const chooser of choosers) chooser.onchange = () => choose(caseOf(chooser.value));
  addEventListener("hashchange", () => choose(anchored()));
  addEventListener("pageshow", () => setTimeout(show)); // after the browser restores the controls
  show();

  return {
    all,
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

    /** @type {(step: Step, use: "caption" | "label") => string} */
    sayStep: (step, use) => say(`${step.kind}.${use}`, mapped(step.fields, write)),

    /** @param {any} position */
    sayPosition(position) {
      const parts = typeof position === "object" ? { ...position } : {};
      return say("page.position", mapped({ position, ...parts }, write));
    },

    /** A puzzle counts as solved only for the case that its story tells. */
    markSolved() {
      if (chosen.key === CoccoPuzzle.featured) Cocco.save("solved", CoccoPuzzle.slug, "1");
    },
  };
})();
