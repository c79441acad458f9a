// Brings what a reader has typed into one form, whatever the keyboard.

/**
 * Gives the Latin digit for one of any script. Unicode keeps each script's in order, from 0.
 * @param {string} digit
 */
function latin(digit) {
  let run = 0;
  while (/\p{Nd}/u.test(String.fromCodePoint((digit.codePointAt(0) ?? 0) - run - 1))) run += 1;
  return String(run % 10);
}

/**
 * Gives the text with Latin digits, and with one form of each sign and of each space.
 * @param {string} typed
 */
export const tidied = (typed) =>
  typed
    .replace(/[\u061c\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069\ufeff≈]/g, "")
    .replace(/\p{Nd}/gu, latin)
    .replace(/(?<=\d)[\xa0\u2009\u202f٬](?=\d{3}(?!\d))/g, "’")
    .replace(/[¼-¾⅐-⅞]/g, " $&")
    .replace(/⁻?[⁰¹²³⁴-⁹]+/g, "^$&")
    .replace(/(?<=\d)º/g, "°")
    .normalize("NFKC")
    .replace(/[−–]/g, "-")
    .replace(/[⁄∕÷]/g, "/")
    .replace(/[×·⋅∗]/g, "*")
    .replace(/٪/g, "%")
    .replace(/[、،]/g, ", ")
    .replace(/\s+/g, " ")
    .trim();
