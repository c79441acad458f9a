// Reads what a reader has typed, and compares it with an answer. It loads at the first guess.

const MAX_LENGTH = 20_000;
const LEAST_DIGITS = 3;
const SHORT_DIGITS = 6; // a decimal that ends within so many must be typed in full
// Plain digits; or in threes, or in India's twos, with any one separator. "3.12" is not 312.
const WHOLE = String.raw`\d+|[1-9]\d{0,2}(?<a>[.,'’ ٬])\d{3}(?:\k<a>\d{3})*|[1-9]\d?(?<b>[, ])(?:\d\d\k<b>)+\d{3}`;
const AS_WHOLE = new RegExp(`^(?:${WHOLE})$`);
const AS_DECIMAL = new RegExp(`^(?<whole>${WHOLE}|)(?<mark>[.,٫])(?<places>\\d+)$`);

/**
 * @typedef {object} Reading One way to understand a number: `over` divided by `under`.
 * @property {bigint} over
 * @property {bigint} under
 * @property {"whole" | "decimal" | "fraction"} form
 * @typedef {"right" | "short" | "vague" | "wrong" | "unreadable"} Judgement A close guess is
 *   vague with under three significant digits, and short if it needs still more.
 */

/**
 * Gives the Latin digit for one of any script. Unicode keeps each script's in order, from 0.
 * @param {string} digit
 */
function latin(digit) {
  let run = 0;
  while (/\p{Nd}/u.test(String.fromCodePoint((digit.codePointAt(0) ?? 0) - run - 1))) run += 1;
  return String(run % 10);
}

/** @param {string} typed */
const tidied = (typed) =>
  typed
    .replace(/(?<=\d)(?=[¼-¾⅐-⅞])/g, "+")
    .normalize("NFKC")
    .replace(/[\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069≈]/g, "")
    .replace(/\p{Nd}/gu, latin)
    .replace(/[−–]/g, "-")
    .replace(/⁄/g, "/")
    .replace(/\s+/g, " ")
    .trim();

/** @param {string} text */
const digitsOf = (text) => text.replace(/\D/g, "");

/**
 * Gives each way to read a number: "1,500" may be 1500 or 1.5, by any country's marks.
 * @param {string} text
 * @returns {Reading[]}
 */
function readings(text) {
  const [, minus, before, body, after] = text.match(/^(-?) ?([%٪]?) ?(.*?) ?([%٪]?)$/) ?? [];
  /** @type {(digits: string, under: bigint, form: Reading["form"]) => Reading} */
  const reading = (digits, under, form) => ({
    over: BigInt(minus + digits),
    under: before || after ? under * 100n : under,
    form,
  });
  const parts = body.split(/ ?\/ ?/);
  if (parts.length === 2 && parts.every((part) => AS_WHOLE.test(part))) {
    const under = BigInt(digitsOf(parts[1]));
    return under ? [reading(digitsOf(parts[0]), under, "fraction")] : [];
  }
  const found = AS_WHOLE.test(body) ? [reading(digitsOf(body), 1n, "whole")] : [];
  const { whole, mark, places } = body.match(AS_DECIMAL)?.groups ?? {};
  if (mark && !whole.includes(mark)) {
    found.push(reading(digitsOf(body), 10n ** BigInt(places.length), "decimal"));
  }
  return found;
}

/** @type {(answer: bigint | number | Ratio) => [bigint, bigint]} */
function ratioOf(answer) {
  if (typeof answer === "bigint") return [answer, 1n];
  if (typeof answer !== "number") return [answer.numerator, answer.denominator];
  const [mantissa, exponent] = answer.toExponential(11).split("e");
  const [digits, power] = [BigInt(mantissa.replace(".", "")), BigInt(exponent) - 11n];
  return power < 0n ? [digits, 10n ** -power] : [digits * 10n ** power, 1n];
}

/** @param {bigint} value */
const size = (value) => (value < 0n ? -value : value);

/** @type {(top: bigint, bottom: bigint) => boolean} */
function hasShortForm(top, bottom) {
  const shifted = size(top) * 10n ** BigInt(`${bottom}`.length + SHORT_DIGITS);
  return !(shifted % bottom) && `${shifted / bottom}`.replace(/0+$/, "").length <= SHORT_DIGITS;
}

/** @type {(reading: Reading, answer: bigint | number | Ratio) => Judgement} */
function compare({ over, under, form }, answer) {
  const [top, bottom] = ratioOf(answer);
  const gap = size(over * bottom - top * under); // `bottom` is one unit of the last place typed
  const isFloatsEqual = typeof answer === "number" && gap * 10n ** 11n <= size(top) * under;
  if (!gap || isFloatsEqual) return "right";
  const cut = (top * under) / bottom;
  const isClose = over && (over === cut || 2n * gap <= bottom);
  if (!isClose || form === "fraction" || !(top % bottom)) return "wrong";
  if (under === 1n && 10n * size(top) < 9n * bottom) return "wrong"; // 1 is no attempt at 0.507
  // 1.00 has three digits of 0.9996, but only two of 0.9991.
  const digits = `${size(20n * gap <= bottom ? over : cut)}`.length;
  if (digits >= LEAST_DIGITS && form === "decimal" && !hasShortForm(top, bottom)) return "right";
  return `${size(over)}`.length < LEAST_DIGITS ? "vague" : "short";
}

/** @param {string} text */
const folded = (text) =>
  tidied(text)
    .toLocaleLowerCase()
    .normalize("NFD")
    .replace(/[\u0300-\u036f]/g, "");
/** @type {(judgements: Judgement[]) => Judgement} */
const kindest = (judgements) =>
  /** @type {const} */ (["right", "short", "vague", "wrong"]).find((one) =>
    judgements.includes(one),
  ) ?? "unreadable";

/** @type {(text: string, answer: any, cases: Cases) => Judgement} */
function judgeTidy(text, answer, cases) {
  if (Array.isArray(answer)) {
    const items = answer.flat(9);
    const and = new Intl.ListFormat(document.documentElement.lang).formatToParts(["x", "x"]);
    const conjunction = and.find(({ type }) => type === "literal")?.value ?? ", ";
    const listed = text.replace(`,${conjunction}`, ", ").replace(conjunction, ", ");
    const bare = listed.replace(/[()[\]]/g, "").trim();
    const ways = [/ ?; ?/, / ?; ?|, /, / ?[;,] ?/, /[;, ]+/, / /].map((mark) => bare.split(mark));
    const fits = (/** @type {string[]} */ parts) =>
      parts.length === items.length &&
      parts.every((p, i) => judgeTidy(p, items[i], cases) === "right");
    return ways.some(fits) || (!items.length && /^[—-]?$/.test(bare)) ? "right" : "wrong";
  }
  if (answer === null || ["string", "boolean"].includes(typeof answer)) {
    const none = cases.say("none") || Cocco.t("No solution");
    const spellings = answer === null ? [none, "none", "—"] : [cases.write(answer), `${answer}`];
    return spellings.map(folded).includes(folded(text)) ? "right" : "wrong";
  }
  return kindest(readings(text).map((reading) => compare(reading, answer)));
}

/** @type {(typed: string, answer: any, cases: Cases) => Judgement} */
export const judge = (typed, answer, cases) =>
  typed.trim() && typed.length <= MAX_LENGTH
    ? judgeTidy(tidied(typed), answer, cases)
    : "unreadable";

/**
 * Reads a whole number, or gives null.
 * @param {string} typed
 */
export function wholeNumber(typed) {
  const text = tidied(typed);
  const isWhole = text.length <= MAX_LENGTH && AS_WHOLE.test(text.replace(/^-/, ""));
  return isWhole ? BigInt(text.replace(/[^\d-]/g, "")) : null;
}
