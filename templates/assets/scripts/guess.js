// Reads what a reader has typed, and compares it with an answer. It loads at the first guess.

const CoccoGuess = (() => {
  const MAX_LENGTH = 20_000;
  const LEAST_DIGITS = 3;
  // Plain digits; or in threes, or in India's twos, with any one separator. "3.12" is not 312.
  const WHOLE = String.raw`\d+|[1-9]\d{0,2}(?<a>[.,'’ ٬])\d{3}(?:\k<a>\d{3})*|[1-9]\d?(?<b>[, ])(?:\d\d\k<b>)+\d{3}`;
  const AS_WHOLE = new RegExp(`^(?:${WHOLE})$`);
  const AS_DECIMAL = new RegExp(`^(?<whole>${WHOLE}|)(?<mark>[.,٫])(?<places>\\d+)$`);

  /**
   * @typedef {object} Reading One way to understand a number: `over` divided by `under`.
   * @property {bigint} over
   * @property {bigint} under
   * @property {number} digits How many are significant; 0 for a fraction, which is exact.
   * @typedef {"right" | "vague" | "wrong" | "unreadable"} Judgement
   */

  /** @param {string} digit Of any script. Unicode keeps each script's digits in order, from 0. */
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
   * "1,500" may be 1500 or 1.5, and a reader may use another country's marks: both are tried.
   * @param {string} text
   * @returns {Reading[]}
   */
  function readings(text) {
    const [, minus, before, body, after] = text.match(/^(-?) ?([%٪]?) ?(.*?) ?([%٪]?)$/) ?? [];
    /** @type {(digits: string, under: bigint, isExact?: boolean) => Reading} */
    const reading = (digits, under, isExact) => ({
      over: BigInt(minus + digits),
      under: before || after ? under * 100n : under,
      digits: isExact ? 0 : digits.replace(/^0+/, "").length,
    });
    const parts = body.split(/ ?\/ ?/);
    if (parts.length === 2 && parts.every((part) => AS_WHOLE.test(part))) {
      const under = BigInt(digitsOf(parts[1]));
      return under ? [reading(digitsOf(parts[0]), under, true)] : [];
    }
    const found = AS_WHOLE.test(body) ? [reading(digitsOf(body), 1n)] : [];
    const { whole, mark, places } = body.match(AS_DECIMAL)?.groups ?? {};
    if (mark && !whole.includes(mark)) {
      found.push(reading(digitsOf(body), 10n ** BigInt(places.length)));
    }
    return found;
  }

  /** @type {(answer: bigint | number | CoccoFraction) => [bigint, bigint]} */
  function ratioOf(answer) {
    if (typeof answer === "bigint") return [answer, 1n];
    if (typeof answer !== "number") return [answer.numerator, answer.denominator];
    const [mantissa, exponent] = answer.toExponential(11).split("e");
    const [digits, power] = [BigInt(mantissa.replace(".", "")), BigInt(exponent) - 11n];
    return power < 0n ? [digits, 10n ** -power] : [digits * 10n ** power, 1n];
  }

  /** @type {(reading: Reading, answer: bigint | number | CoccoFraction) => Judgement} */
  function compare({ over, under, digits }, answer) {
    const [top, bottom] = ratioOf(answer);
    const signed = over * bottom - top * under;
    const gap = signed < 0n ? -signed : signed;
    const isFloatsEqual =
      typeof answer === "number" && (gap * 10n ** 11n) ** 2n <= (top * under) ** 2n;
    if (!gap || isFloatsEqual) return "right";
    if (!digits || typeof answer === "bigint" || 2n * gap > bottom) return "wrong";
    if (digits >= LEAST_DIGITS) return "right";
    return under > 1n ? "vague" : "wrong"; // 1 is no attempt at 0.507
  }

  /** @param {string} text */
  const folded = (text) =>
    tidied(text)
      .toLocaleLowerCase()
      .normalize("NFD")
      .replace(/[\u0300-\u036f]/g, "");
  /** @type {(judgements: Judgement[]) => Judgement} */
  const kindest = (judgements) =>
    /** @type {const} */ (["right", "vague", "wrong"]).find((one) => judgements.includes(one)) ??
    "unreadable";

  /** @type {(text: string, answer: any) => Judgement} */
  function judgeTidy(text, answer) {
    if (Array.isArray(answer)) {
      const items = answer.flat(9);
      const and = new Intl.ListFormat(document.documentElement.lang).formatToParts(["x", "x"]);
      const conjunction = and.find(({ type }) => type === "literal")?.value ?? ", ";
      const listed = text.replace(`,${conjunction}`, ", ").replace(conjunction, ", ");
      const bare = listed.replace(/[()[\]]/g, "").trim();
      const ways = [/ ?; ?/, / ?; ?|, /, / ?[;,] ?/, /[;, ]+/, / /].map((mark) => bare.split(mark));
      const fits = (/** @type {string[]} */ parts) =>
        parts.length === items.length && parts.every((p, i) => judgeTidy(p, items[i]) === "right");
      return ways.some(fits) || (!items.length && /^[—-]?$/.test(bare)) ? "right" : "wrong";
    }
    if (answer === null || ["string", "boolean"].includes(typeof answer)) {
      const none = CoccoCases.say("none") || Cocco.t("No solution");
      const spellings =
        answer === null ? [none, "none", "—"] : [CoccoCases.write(answer), `${answer}`];
      return spellings.map(folded).includes(folded(text)) ? "right" : "wrong";
    }
    return kindest(readings(text).map((reading) => compare(reading, answer)));
  }

  return {
    /** @type {(typed: string, answer: any) => Judgement} */
    judge: (typed, answer) =>
      typed.trim() && typed.length <= MAX_LENGTH ? judgeTidy(tidied(typed), answer) : "unreadable",

    /** @param {string} typed */
    wholeNumber(typed) {
      const text = tidied(typed);
      const isWhole = text.length <= MAX_LENGTH && AS_WHOLE.test(text.replace(/^-/, ""));
      return isWhole ? BigInt(text.replace(/[^\d-]/g, "")) : null;
    },
  };
})();
