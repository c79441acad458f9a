// Checks the reader's answer to the chosen case.
{
  const MAX_LENGTH = 200;
  const form = Cocco.find("form[data-answer]", HTMLFormElement);
  const input = Cocco.find("input", HTMLInputElement, form);
  const output = Cocco.find("[data-replay]", HTMLElement);
  /** @type {Case} */
  let chosen;

  /**
   * Reads plain digits, or digits in threes with any one separator. "3.12" is not 312.
   * @param {string} typed
   */
  function wholeNumber(typed) {
    const text = typed
      .normalize("NFKC")
      .trim()
      .replace(/[٠-٩۰-۹]/g, (digit) => String(digit.charCodeAt(0) % 16));
    const isNumber = /^(\d+|[1-9]\d{0,2}([.,'’ ٬])\d{3}(\2\d{3})*)$/.test(text.replace(/^-/, ""));
    const signFits = !text.startsWith("-") || chosen.answer < 0n;
    if (!isNumber || !signFits || text.length > MAX_LENGTH) return null;
    return BigInt(text.replace(/[^\d-]/g, ""));
  }

  /**
   * @param {bigint} guess
   * @param {Replay | undefined} replay
   * @returns {[string, string]} The verdict's look and its words.
   */
  function judge(guess, replay) {
    const values = { n: chosen.n, guess };
    if (guess === chosen.answer) {
      return [
        "pass",
        CoccoCases.say("right", values) || Cocco.t("Yes, %(guess)s is right!", values),
      ];
    }
    if (replay?.works) {
      const plain = Cocco.t("%(guess)s works, but there is a better answer.", values);
      return ["near", CoccoCases.say("works", values) || plain];
    }
    return ["fail", Cocco.t("Not %(guess)s. Have another go.", values)];
  }

  form.onsubmit = (event) => {
    event.preventDefault();
    const guess = wholeNumber(input.value);
    input.ariaInvalid = String(guess === null);
    if (guess === null) {
      const help = Cocco.t("Type a whole number, such as 42 or %(example)s.", { example: 12500 });
      output.replaceChildren(Cocco.element("p", { className: "verdict near" }, help));
      return;
    }
    const replay = CoccoStage.figure.replay?.(chosen.n, guess, chosen.steps);
    const [look, words] = judge(guess, replay);
    const lines = (replay?.lines ?? []).map((line) => Cocco.element("li", {}, line));
    const verdict = Cocco.element("p", { className: `verdict ${look}` }, words);
    [...lines, verdict].forEach((line, order) => line.style.setProperty("--order", `${order}`));
    const list = Cocco.element("ol", { className: replay?.works ? "" : "failed" }, ...lines);
    output.replaceChildren(...(lines.length ? [list] : []), verdict);
    if (look === "pass" && !CoccoPuzzle.challenge) Cocco.save("solved", CoccoPuzzle.slug, "1");
  };

  CoccoCases.watch((now) => {
    chosen = now;
    output.replaceChildren();
  });
}
