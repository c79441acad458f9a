// A solver's values: reads them from the form that the build gives them, and writes them as text.

const LONGEST_FRACTION = 10n ** 6n;

class Fraction {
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

/** @type {(fields: Record<string, any>, change: (value: any) => any) => Record<string, any>} */
export const mapped = (fields, change) =>
  Object.fromEntries(Object.entries(fields).map(([name, value]) => [name, change(value)]));

/** @type {(raw: any) => any} */
export function decode(raw) {
  if (typeof raw === "string") return /^(0|-?[1-9]\d*)$/.test(raw) ? BigInt(raw) : raw;
  if (Array.isArray(raw)) return raw.map(decode);
  if (raw?.record) return mapped(raw.record, decode);
  const [numerator, denominator] = raw?.fraction?.split("/").map(BigInt) ?? [];
  return denominator ? new Fraction(numerator, denominator) : raw;
}

/** @type {(raw: RawStep) => Step} */
export function stepOf({ kind, fields }) {
  const values = mapped(fields, decode);
  return { fields: values, ...values, kind };
}

/**
 * Gives those of a move's fields that are a row and a column of the grid, by name.
 * @type {(move: Step) => [string, number[]][]}
 */
export const cellsOf = ({ fields }) =>
  ["at", "source", "to"]
    .filter((name) => fields[name]?.length === 2 && typeof fields[name][0] === "bigint")
    .map((name) => [name, fields[name].map(Number)]);

/**
 * Rounds to four places past any leading zeros, as the build's tables do.
 * @param {number} value
 */
function roughly(value) {
  const places = Math.min(100, 4 + Math.max(0, Math.floor(-Math.log10(Math.abs(value)))));
  return Cocco.number(value, { minimumFractionDigits: places, maximumFractionDigits: places });
}

/**
 * Writes any value as the page's language does.
 * @param {any} value
 * @param {(key: string) => string} message Gives the puzzle's own word for a key, or "".
 * @returns {string}
 */
export function written(value, message) {
  const write = (/** @type {any} */ part) => written(part, message);
  if (value === null) return "—";
  if (value === true) return message("yes") || Cocco.t("Yes");
  if (value === false) return message("no") || Cocco.t("No");
  if (typeof value === "string") return message(value) || value;
  if (typeof value === "bigint") return Cocco.number(value);
  if (typeof value === "number") return Cocco.number(value, { maximumSignificantDigits: 12 });
  if (value instanceof Fraction) {
    if (value.denominator > LONGEST_FRACTION) return `≈ ${roughly(value.valueOf())}`;
    return `${write(value.numerator)}/${write(value.denominator)}`;
  }
  const isList = (/** @type {any} */ item) => [Array, Object].includes(item?.constructor);
  const texts = Object.values(value).map((v) => (isList(v) ? `(${write(v)})` : write(v)));
  return texts.join(texts.some((text) => /\d,\d/.test(text)) ? "; " : ", ") || "—";
}
