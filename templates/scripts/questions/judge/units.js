// Tells whether two texts name one unit. The browser knows the names of the common ones.

import { folded } from "./words.js";

const CURRENCIES = ["EUR", "GBP", "USD"];

/**
 * Gives a unit in a form that is the same for "cm²", "cm^2" and "CM2".
 * @param {string} unit
 */
const foldedUnit = (unit) => folded(unit).replace(/[\s^]/g, "");

/**
 * Gives the singular and the plural that each of these formats writes beside a number.
 * @type {(formats: Intl.NumberFormatOptions[], language: string) => string[]}
 */
const namesBy = (formats, language) =>
  (language === "en" ? ["en", "en-GB"] : [language])
    .flatMap((code) => formats.map((format) => new Intl.NumberFormat(code, format)))
    .flatMap((format) => [...format.formatToParts(1), ...format.formatToParts(5)])
    .filter(({ type }) => type === "unit" || type === "currency")
    .map(({ value }) => foldedUnit(value));

/** @type {(unit: string, language: string) => string[]} */
function namesOfUnit(unit, language) {
  const lengths = /** @type {const} */ (["long", "short", "narrow"]);
  const formats = lengths.map((unitDisplay) => ({
    style: /** @type {const} */ ("unit"),
    unit,
    unitDisplay,
  }));
  // At their narrowest, minutes and months are "m" too.
  return namesBy(formats, language).filter((name) => name !== "m" || unit === "meter");
}

/** @type {(currency: string, language: string) => string[]} */
function namesOfCurrency(currency, language) {
  const looks = /** @type {const} */ (["name", "narrowSymbol", "code"]);
  const whole = { style: /** @type {const} */ ("currency"), currency, maximumFractionDigits: 0 };
  return namesBy(
    looks.map((currencyDisplay) => ({ ...whole, currencyDisplay })),
    language,
  );
}

/** @type {Map<string, string[][]>} By language, each unit's names. */
const known = new Map();

/** @type {(one: string, other: string, language: string) => boolean} */
export function areSameUnit(one, other, language) {
  const pair = [one, other].map(foldedUnit);
  if (pair[0] === pair[1] || pair.includes("")) return pair[0] === pair[1];
  const names = known.get(language) ?? [
    ...Intl.supportedValuesOf("unit").map((unit) => namesOfUnit(unit, language)),
    ...CURRENCIES.map((currency) => namesOfCurrency(currency, language)),
  ];
  known.set(language, names);
  return names.some((own) => pair.every((name) => own.includes(name)));
}
