// Writes messages and numbers in the page's language.

/** @param {Intl.NumberFormatOptions} [rounding] */
const plainly = (rounding) => Intl.NumberFormat("en", { ...rounding, useGrouping: false });
const usual = plainly();

/**
 * Writes a number with the build's symbols, since the browser's own differ in many languages.
 * @type {(value: number | bigint, rounding?: Intl.NumberFormatOptions) => string}
 */
export function number(value, rounding) {
  const { marks, groups, negative } = Cocco.symbols;
  const plain = (rounding ? plainly(rounding) : usual).format(value);
  const gaps = RegExp(`\\B(?=(\\d{${groups[1]}})*\\d{${groups[0]}}$)`, "g");
  const [whole, places] = plain.replace("-", "").split(".");
  const text = whole.replace(gaps, marks[","]) + (places ? marks["."] + places : "");
  return value < 0 ? negative.replace("1", text) : text;
}

/**
 * Fills in each `%(name)s`.
 * @param {string} text
 * @param {Values} values
 */
export function fill(text, values = {}) {
  return text.replace(/%\((\w+)\)[sd]|%%/g, (whole, name) => {
    const value = name ? (values[name] ?? whole) : "%";
    return typeof value === "string" ? value : number(value);
  });
}

/**
 * Gives a message of messages.po. The build finds these calls, so `text` must be a literal.
 * @type {(text: string, values?: Values) => string}
 */
export const t = (text, values) => fill(Cocco.words[text] ?? text, values);

export const loadFailure = () =>
  Cocco.t("This could not be loaded. Check the connection and try again.");
