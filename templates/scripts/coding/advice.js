// What to do about the slips that the runner knows.

/** @type {(cause: Cause, language: "js" | "py") => string} */
export function adviceOn(cause, language) {
  /** @type {Record<Cause, string>} */
  const advice = {
    printed: Cocco.t(
      "Your function prints its result, but the tests look at what it returns. Write return in place of %(call)s.",
      { call: language === "py" ? "print(…)" : "console.log(…)" },
    ),
    nothing: Cocco.t(
      "A test got nothing back. Make sure that your function ends by giving its result with return.",
    ),
    input: Cocco.t(
      "input() has no one to ask here. Remove it: the tests pass their values to your function.",
    ),
    prompt: Cocco.t(
      "prompt() has no one to ask here. Remove it: the tests pass their values to your function.",
    ),
    page: Cocco.t(
      "Your code can't show anything on the page or in a dialog. To see a value, write console.log(…).",
    ),
    module: Cocco.t("Only Python's standard library is here, without graphics."),
    crash: Cocco.t("Python ran out of room, or was shut down. Does a recursion go too deep?"),
    bigint: Cocco.t(
      "You returned a BigInt, but this test wants an ordinary number. Convert it with Number(…).",
    ),
    number: Cocco.t(
      "You returned an ordinary number, but this test wants a BigInt. Convert it with BigInt(…).",
    ),
    inexact: Cocco.t(
      "This answer is too large for an ordinary number, which loses digits after about the 15th. Work with BigInt from the start, as in BigInt(n) and 2n.",
    ),
    mixed: Cocco.t(
      "A BigInt can't be mixed with an ordinary number. Write 1n for 1, and convert a variable with BigInt(…).",
    ),
    float: Cocco.t(
      "This answer is too large for a float, which loses digits after about the 15th. Keep to whole numbers, and divide with // in place of /.",
    ),
  };
  return advice[cause];
}
