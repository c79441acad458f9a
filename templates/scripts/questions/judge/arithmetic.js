// Works out a term's value: exactly, unless it is irrational. It throws if there is none.

import { Decimal } from "decimal.js";
import Fraction from "fraction.js";
import { formOf } from "./expressions.js";

const MAX_DIGITS = 3000; // 1000! has 2,568
const WORKING_DIGITS = 60;
export const SURE_DIGITS = 40;
const Real = Decimal.clone({ precision: WORKING_DIGITS });

/** @typedef {{value: Fraction, isExact: boolean}} Result */

export class TooLarge extends Error {}

/** @param {number} digits */
function requireFew(digits) {
  if (digits > MAX_DIGITS) throw new TooLarge();
}

/** @param {Fraction} value */
const realOf = ({ s, n, d }) => new Real(`${s * n}`).div(`${d}`);

/** @param {Fraction} value */
function digitsOf({ n, d }) {
  const digits = `${n > d ? n : d}`;
  return digits.length + Math.log10(Number(`0.${digits.slice(0, 15)}`));
}

/** @type {(value: Fraction) => Result} */
const exact = (value) => ({ value, isExact: true });

/** @type {(real: Decimal) => Result} */
function rounded(real) {
  if (!real.isFinite()) throw new RangeError();
  return { value: new Fraction(real.toFixed()), isExact: false };
}

/** @type {(value: Fraction, degree: bigint) => Fraction | undefined} */
function exactRoot(value, degree) {
  if (degree === 1n) return value;
  if (degree > WORKING_DIGITS) return undefined;
  /** @param {bigint} whole */
  const nearest = (whole) =>
    BigInt(
      realOf(new Fraction(whole))
        .pow(Real.div(1, `${degree}`))
        .toFixed(0),
    );
  const root = new Fraction(value.s * nearest(value.n), nearest(value.d));
  return root.pow(degree).equals(value) ? root : undefined;
}

/** @type {(base: Result, exponent: Result) => Result} */
function power({ value: base, isExact }, exponent) {
  const { s, n, d } = exponent.value;
  const root = isExact && exponent.isExact ? exactRoot(base, d) : undefined;
  if (root) {
    const isSmall = root.n <= 1n && root.d === 1n; // 0, 1 and -1 stay so, whatever the exponent
    if (!isSmall) requireFew(Number(n) * digitsOf(root));
    return exact(root.pow(isSmall && n ? s * (2n - (n % 2n)) : s * n));
  }
  const isOddRoot = base.s < 0n && exponent.isExact && d % 2n === 1n;
  const [size, times] = [realOf(isOddRoot ? base.neg() : base), realOf(exponent.value)];
  if (size.gt(0)) requireFew(size.log().mul(times).abs().toNumber());
  return rounded(size.pow(times).mul(isOddRoot && n % 2n ? -1 : 1));
}

/** @param {Fraction} value */
function factorial({ s, n, d }) {
  if (s < 0n || d !== 1n) throw new RangeError();
  requireFew(Number(n));
  let product = 1n;
  for (let factor = 2n; factor <= n; factor++) product *= factor;
  return new Fraction(product);
}

/** @type {Record<string, (first: Result, second: Result) => Result>} */
const OPERATIONS = {
  "+": (a, b) => exact(a.value.add(b.value)),
  mixed: (a, b) => exact(a.value.add(b.value)),
  "-": (a, b) => exact(a.value.sub(b.value)),
  "*": (a, b) => exact(a.value.mul(b.value)),
  "/": (a, b) => exact(a.value.div(b.value)),
  minus: (a) => exact(a.value.neg()),
  "%": (a) => exact(a.value.div(100)),
  "!": (a) => exact(factorial(a.value)),
  "^": power,
  "√": (a) => power(a, exact(new Fraction(1, 2))),
  "∛": (a) => power(a, exact(new Fraction(1, 3))),
  ln: (a) => rounded(realOf(a.value).ln()),
  π: () => rounded(Real.acos(-1)),
  e: () => rounded(Real.exp(1)),
};

/** @type {(term: Term, isLimited?: boolean) => Result} */
export function workOut(term, isLimited = formOf(term) === "expression") {
  const operands = term.operands.map((operand) => workOut(operand, isLimited));
  const [first, second] = operands;
  const own = term.numeral ? exact(term.numeral.value) : OPERATIONS[term.sign](first, second);
  if (isLimited) requireFew(digitsOf(own.value));
  return { value: own.value, isExact: [own, ...operands].every(({ isExact }) => isExact) };
}
