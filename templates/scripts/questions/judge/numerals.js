// Reads one numeral: in the way of the page's language if it can be, and else in another's.

import Fraction from "fraction.js";

const IDEOGRAPHS = "〇一二三四五六七八九";
/** @type {Record<string, string>} */
const OTHER_FORMS = {
  零: "〇",
  两: "二",
  兩: "二",
  萬: "万",
  亿: "億",
  십: "十",
  백: "百",
  천: "千",
  만: "万",
  억: "億",
};
/** @type {Record<string, number>} */
const MULTIPLIERS = { 十: 10, 百: 100, 千: 1000, 万: 1e4, 億: 1e8 };
const EASTERN = `[${IDEOGRAPHS}${Object.keys({ ...OTHER_FORMS, ...MULTIPLIERS }).join("")}]`;
const DIGITS = String.raw`(?:\d+(?:(?:[.,٫'’]| (?=\d{3}(?!\d)))\d+)*|[.,٫]\d+)`;
export const NUMERAL = String.raw`(?:${DIGITS}?${EASTERN} ?)+${DIGITS}?|${DIGITS}(?:e[-+]?\d{1,4}(?!\d))?`;

/**
 * @typedef {object} Numeral
 * @property {Fraction} value
 * @property {Fraction} place One unit of the last digit that was typed.
 * @property {string} whole The digits before the point.
 * @property {string} places Those after it.
 * @property {string} exponent Of ten, as in 1e6; or empty.
 */

/**
 * Cuts a numeral at one decimal mark, if its groups of digits are right. "3.12" is not 312.
 * @param {string} text
 * @param {string} point
 * @param {string} separators Any one of which may part the groups: in threes, or as in India.
 */
function cut(text, point, separators) {
  const mark = `(?<mark>[${separators}'’ ])`;
  const groups = String.raw`[1-9]\d{0,2}${mark}(?:(?:\d{3}\k<mark>)*|(?:\d\d\k<mark>)+)\d{3}`;
  const form = RegExp(String.raw`^(?<whole>\d*|${groups})(?:[${point}٫](?<places>\d+))?$`);
  const { whole, places = "" } = text.match(form)?.groups ?? {};
  return whole === undefined ? undefined : [whole.replace(/\D/g, "") || "0", places];
}

/** @type {(text: string, notation: Notation) => Numeral | undefined} */
function readDigits(text, { point, group, isWhole }) {
  const [digits, exponent = ""] = text.toLowerCase().split("e");
  const other = point === "," ? "." : ",";
  const [whole, places] =
    (isWhole ? cut(digits, "", ".,") : undefined) ??
    cut(digits, point, group) ??
    cut(digits, other, point) ??
    cut(digits, point, other) ??
    [];
  if (!whole) return undefined;
  const place = new Fraction(10).pow(Number(exponent) - places.length);
  return { value: place.mul(BigInt(whole + places)), place, whole, places, exponent };
}

/**
 * Reads a numeral of China, Japan or Korea, such as 十八 or 5万7500.
 * @type {(text: string, notation: Notation) => Numeral | undefined}
 */
function readEastern(text, notation) {
  const plain = text
    .replace(/./g, (sign) => OTHER_FORMS[sign] ?? sign)
    .replace(RegExp(`[${IDEOGRAPHS}]`, "g"), (digit) => `${IDEOGRAPHS.indexOf(digit)}`);
  /** @type {Fraction[]} Each smaller than the one before it. */
  const terms = [];
  for (const part of plain.match(/[\d.,]+|\S/g) ?? []) {
    const multiplier = MULTIPLIERS[part];
    let term = multiplier ? new Fraction(0) : readDigits(part, notation)?.value;
    if (!term) return undefined;
    if (multiplier) {
      while (terms.at(-1)?.lt(multiplier)) term = term.add(terms.pop() ?? 0);
      term = term.n ? term.mul(multiplier) : new Fraction(multiplier);
    }
    terms.push(term);
  }
  const total = terms.reduce((sum, term) => sum.add(term));
  return readDigits(total.toString(), { ...notation, point: ".", group: ",", isWhole: false });
}

/** @type {(text: string, notation: Notation) => Numeral | undefined} */
export const readNumeral = (text, notation) =>
  (RegExp(EASTERN).test(text) ? readEastern : readDigits)(text, notation);
