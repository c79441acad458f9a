// Reads a typed number with its unit, and compares it with the right one.

import Fraction from "fraction.js";
import { SURE_DIGITS, TooLarge, workOut } from "./arithmetic.js";
import { formOf, parse, term as termOf } from "./expressions.js";
import { tidied } from "./text.js";
import { areSameUnit } from "./units.js";

const LEAST_DIGITS = 3;
const SHORT_DIGITS = 6; // a decimal that ends within so many must be typed in full
const CALCULATOR_DIGITS = 15; // any more that a calculator shows may be wrong
const CURRENCY = /^\p{Sc}$/u;
const NAMED_VALUE = /^(?:(\p{L}) ?)?= ?/u; // as in "x = 3"
const FULL_STOP = /[.。]{1,3}$/;
const PREFIXED = /^(-?)([\p{Sc}%]?) ?(.*)/su; // as in "$12", or in Turkish "%40"

/** @type {(text: string, unit: string) => boolean} */
const endsInUnit = (text, unit) =>
  text.endsWith(unit) && /[\d )]/.test(text.at(-unit.length - 1) ?? "");

/** @param {string} text */
export const nameIn = (text) => text.match(NAMED_VALUE)?.[1];

/** @typedef {{term: Term, unit: string}} TypedAmount */

/**
 * @param {string} text Tidied.
 * @param {string[]} units Those that the question has, which are never taken for arithmetic.
 * @param {Notation} notation
 * @returns {TypedAmount | undefined}
 */
export function readAmount(text, units, notation) {
  const [, minus, prefix, body] =
    text.replace(NAMED_VALUE, "").replace(FULL_STOP, "").match(PREFIXED) ?? [];
  const ending = units.map(tidied).find((own) => own && endsInUnit(body, own)) ?? "";
  const number = minus + body.slice(0, body.length - ending.length).trim();
  const { term, rest = "" } = parse(prefix === "%" ? `${number}%` : number, notation) ?? {};
  if (term && !ending && areSameUnit(rest, "%", notation.language)) {
    return { term: termOf("%", term), unit: "" };
  }
  const unit = ending || prefix.replace("%", "");
  const isUnit = /^(?:[\p{L}\p{Sc}°](?:\^-?\d|[^\d+=])*[23]?)?$/u.test(rest);
  return term && isUnit ? { term, unit: `${rest} ${unit}`.trim() } : undefined;
}

/** @param {Fraction} value */
function hasShortForm({ n, d }) {
  const shifted = n * 10n ** BigInt(`${d}`.length + SHORT_DIGITS);
  return !(shifted % d) && `${shifted / d}`.replace(/(?<=^\d{6})0+$/, "").length <= SHORT_DIGITS;
}

/** @type {(guess: Fraction, value: Fraction, digits: number) => boolean} */
function agreesTo(guess, value, digits) {
  const scale = value.n ? value.abs() : new Fraction(1);
  return guess
    .sub(value)
    .abs()
    .mul(10n ** BigInt(digits))
    .lte(scale);
}

/** @type {(guess: import("./arithmetic.js").Result, value: Fraction, sureDigits?: number) => boolean} */
function isEqual(guess, value, sureDigits) {
  if (sureDigits) return agreesTo(guess.value, value, sureDigits);
  if (guess.isExact) return guess.value.equals(value);
  // However large the value is, being off by a whole number is never a rounding error.
  return (
    agreesTo(guess.value, value, SURE_DIGITS) && guess.value.sub(value).abs().lt("1/1000000000")
  );
}

/**
 * Gives one unit of the last digit that was typed.
 * @type {(term: Term) => Fraction}
 */
const placeOf = ({ sign, operands, numeral }) =>
  numeral?.place ?? placeOf(operands[0]).div(sign === "%" ? 100 : 1);

/** @type {(term: Term) => boolean} */
const isPercentage = ({ sign, operands }) =>
  sign === "%" || (sign === "minus" && isPercentage(operands[0]));

/**
 * Gives the place to which a whole number may have been rounded: 100 for 31400.
 * @type {(guess: Fraction, unit: Fraction) => Fraction}
 */
function lastSignificantPlace(guess, unit) {
  const zeros = `${guess.div(unit).n}`.slice(LEAST_DIGITS).match(/(?<!0)0*$/)?.[0].length ?? 0;
  return unit.mul(10n ** BigInt(zeros));
}

/**
 * Judges a whole number or a decimal that is not the value, but may be it rounded or cut.
 * @type {(term: Term, guess: Fraction, value: Fraction) => Outcome}
 */
function judgeRounded(term, guess, value) {
  const [isDecimal, isLong] = [formOf(term) === "decimal", !hasShortForm(value)];
  const place = isLong && !isDecimal ? lastSignificantPlace(guess, placeOf(term)) : placeOf(term);
  // From here on, all is counted in units of that place: 0.667 is 667, and 2/3 is 666.6…
  const [typed, exact] = [guess.div(place), value.div(place)];
  const [cut, gap, typedDigits] = [exact.n / exact.d, typed.sub(exact).abs(), `${typed.n}`.length];
  const mayStandFor = isDecimal && isLong;
  const isFromCalculator =
    typedDigits > CALCULATOR_DIGITS && agreesTo(guess, value, CALCULATOR_DIGITS);
  if (mayStandFor && isFromCalculator) return "right";
  const isCutOrRounded = typed.equals(exact.s * cut) || gap.lte(0.5);
  if (!typed.n || !isCutOrRounded) return "wrong";
  if (place.gte(1) && value.abs().lt(0.9)) return "wrong"; // 1 is no attempt at 0.507
  // 1.00 has three digits of 0.9996, but only two of 0.9991.
  const rightDigits = gap.lte(0.05) ? typedDigits : `${cut}`.length;
  if (mayStandFor && rightDigits >= LEAST_DIGITS) return "right";
  return typedDigits < LEAST_DIGITS && isLong ? "vague" : "short";
}

/** @type {(term: Term, answer: RightAmount) => Outcome} */
function judgeValue(term, { value: exact, margin, isExpression, sureDigits }) {
  const [guess, value, form] = [workOut(term), new Fraction(exact), formOf(term)];
  if (margin) return guess.value.sub(value).abs().lte(margin) ? "right" : "wrong";
  if (isEqual(guess, value, sureDigits)) {
    const isUnworked = form === "expression" || (form === "fraction" && value.d === 1n);
    const isPlain = !isExpression && (!sureDigits || hasShortForm(value));
    return isPlain && isUnworked ? "unworked" : "right";
  }
  const mayBeRounded = value.d !== 1n && (form === "whole" || form === "decimal");
  return mayBeRounded ? judgeRounded(term, guess.value, value) : "wrong";
}

/**
 * Judges a wrong number again, as if it had a % sign more or less.
 * @type {(term: Term, answer: RightAmount) => Outcome}
 */
function judgePercentSlip(term, answer) {
  /** @type {(term: Term) => Term} */
  const bare = ({ sign, operands: [inner] }) => (sign === "%" ? inner : termOf(sign, bare(inner)));
  if (formOf(term) === "expression") return "wrong";
  if (isPercentage(term)) {
    const isSlip = !answer.isPercentage && judgeValue(bare(term), answer) === "right";
    return isSlip ? "spare-percent" : "wrong";
  }
  const mayBeShare = answer.isPercentage || new Fraction(answer.value).abs().lt(1);
  return mayBeShare && judgeValue(termOf("%", term), answer) === "right" ? "no-percent" : "wrong";
}

/**
 * @param {TypedAmount} typed
 * @param {RightAmount} answer
 * @param {string} boxUnit The unit that stands beside the box, which a bare number has.
 * @param {Notation} notation
 * @returns {Outcome}
 */
export function judgeAmount({ term, unit }, answer, boxUnit, { language }) {
  const [own, right] = [unit || boxUnit, answer.unit ?? boxUnit];
  const isIdle = !own || (!right && CURRENCY.test(own));
  if (!isIdle && !areSameUnit(own, right, language)) return "unit";
  try {
    const outcome = judgeValue(term, answer);
    return outcome === "wrong" ? judgePercentSlip(term, answer) : outcome;
  } catch (error) {
    return error instanceof TooLarge ? "too-large" : "no-value";
  }
}
