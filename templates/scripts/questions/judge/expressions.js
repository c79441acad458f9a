// Parses a reader's arithmetic into terms. Nothing in it is run as code.

import { NUMERAL, readNumeral } from "./numerals.js";

const MAX_TOKENS = 200;
const MIXED = /^ ?(\d+) ([1-9]\d*) ?\/ ?(\d+)(?![\d.,’^]| \d{3})/;
const TOKEN = RegExp(
  String.raw`^ ?(?:(?<numeral>${NUMERAL})|(?<name>sqrt|cbrt|ln|pi|e)(?!(?!π)\p{L})` +
    String.raw`|(?<sign>\*\*|x(?= ?[\d(√π])|[-+*/^(){}!%√∛π]))`,
  "iu",
);
/** @type {Record<string, string>} */
const SPELLINGS = { "**": "^", x: "*", "{": "(", "}": ")", sqrt: "√", cbrt: "∛", pi: "π" };
const [CONSTANTS, FUNCTIONS] = [
  ["π", "e"],
  ["√", "∛", "ln"],
];
const FACTOR_STARTS = ["(", ...CONSTANTS, ...FUNCTIONS]; // those that need no sign before them

/**
 * @typedef {object} Term
 * @property {string} sign "number", "mixed" for a whole and a fraction, "minus" for a negative,
 *   or the sign that was typed.
 * @property {Term[]} operands
 * @property {import("./numerals.js").Numeral} [numeral] A number's.
 */

/** @type {(sign: string, ...operands: Term[]) => Term} */
export const term = (sign, ...operands) => ({ sign, operands });

/**
 * Gives the token that a text starts with, and its length.
 * @type {(text: string, notation: Notation) => [Term, number] | undefined}
 */
function firstToken(text, notation) {
  /** @param {string} digits */
  function number(digits) {
    const numeral = readNumeral(digits.trim(), notation);
    return { ...term(numeral ? "number" : "unreadable"), numeral };
  }
  const [mixed, whole, over, under] = text.match(MIXED) ?? [];
  if (mixed && BigInt(over) < BigInt(under)) {
    return [term("mixed", number(whole), term("/", number(over), number(under))), mixed.length];
  }
  const token = text.match(TOKEN);
  if (!token) return undefined;
  const typed = token[0].trim().toLowerCase();
  return [token.groups?.numeral ? number(typed) : term(SPELLINGS[typed] ?? typed), token[0].length];
}

/**
 * Parses by recursive descent, and throws if the tokens are no expression.
 * @param {Term[]} tokens
 */
function parsed(tokens) {
  /** @type {(...signs: string[]) => string | undefined} */
  const take = (...signs) => (signs.includes(tokens[0]?.sign) ? tokens.shift()?.sign : undefined);

  /** @returns {Term} */
  function sum() {
    let left = product();
    for (let sign; (sign = take("+", "-"));) left = term(sign, left, product());
    return left;
  }

  function product() {
    let left = signed();
    for (let sign; (sign = take("*", "/")) || FACTOR_STARTS.includes(tokens[0]?.sign);) {
      left = term(sign ?? "*", left, signed());
    }
    return left;
  }

  /** @returns {Term} */
  function signed() {
    const sign = take("+", "-");
    if (sign) return sign === "-" ? term("minus", signed()) : signed();
    const [bare, ending] = [atom(), take("!", "%")];
    const base = ending ? term(ending, bare) : bare;
    return take("^") ? term("^", base, signed()) : base;
  }

  /** @returns {Term} */
  function atom() {
    const token = tokens.shift() ?? term("");
    if (["number", "mixed", ...CONSTANTS].includes(token.sign)) return token;
    if (FUNCTIONS.includes(token.sign)) return term(token.sign, atom());
    const inside = token.sign === "(" && sum();
    if (!inside || !take(")")) throw new SyntaxError();
    return inside;
  }

  const whole = sum();
  if (tokens.length) throw new SyntaxError();
  return whole;
}

/**
 * Reads the expression that a tidied text starts with, and gives the rest of the text too.
 * @type {(text: string, notation: Notation) => {term: Term, rest: string} | undefined}
 */
export function parse(text, notation) {
  const tokens = [];
  for (let token; (token = firstToken(text, notation)); text = text.slice(token[1])) {
    if (tokens.push(token[0]) > MAX_TOKENS) return undefined;
  }
  try {
    return { term: parsed(tokens), rest: text.trim() };
  } catch {
    return undefined;
  }
}

/**
 * Tells how a value was typed. A percentage has the form of its number.
 * @type {(term: Term) => "whole" | "decimal" | "fraction" | "expression"}
 */
export function formOf({ sign, operands, numeral }) {
  if (numeral) return numeral.places || numeral.place.lt(1) ? "decimal" : "whole";
  const [first, second] = operands.map(formOf);
  if (sign === "minus" || sign === "%") return first;
  const isFraction = sign === "mixed" || (sign === "/" && first === "whole" && second === "whole");
  return isFraction ? "fraction" : "expression";
}
