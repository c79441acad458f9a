// Tells the reader what to change in a guess that is neither right nor wrong.

/** @type {(outcome: Outcome, question: Question) => string} */
export function adviceOn(outcome, { unit }) {
  const decimal = Cocco.number(0.125);
  switch (outcome) {
    case "empty":
      return Cocco.t("Type your answer first.");
    case "unworked":
      return Cocco.t("Nearly there! Now work it out, and type the result.");
    case "vague":
      return Cocco.t("Close! Now give at least three significant digits.");
    case "short":
      return Cocco.t("Close! Now give more digits.");
    case "no-percent":
      return Cocco.t("If that is a percentage, add the %% sign.");
    case "spare-percent":
      return Cocco.t("Type the number without the %% sign.");
    case "marks":
      return Cocco.t("Check your points and commas. On this page, one eighth is %(decimal)s.", {
        decimal,
      });
    case "unit":
      return unit
        ? Cocco.t("Check the unit: give your answer in %(unit)s.", { unit })
        : Cocco.t("Type only the number, with no unit or words.");
    case "too-large":
      return Cocco.t("That is too large to work out.");
    case "no-value":
      return Cocco.t("That has no value. Look for a division by zero, or the root of a negative.");
    default:
      return [
        Cocco.t("Type a number, such as 1/8, %(decimal)s or 25%%.", { decimal }),
        Cocco.t("For roots, powers and π, type sqrt(2), 2^10 and pi."),
      ].join(" ");
  }
}
