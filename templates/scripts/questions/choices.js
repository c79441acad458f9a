// Choices to pick from. After a try, each one that was picked shows its feedback.

/**
 * @param {HTMLFormElement} form
 * @param {Asker} asker
 * @returns {Entry}
 */
export function choicesEntry(form, asker) {
  const inputs = [...form.querySelectorAll("input")];
  const read = () => inputs.filter(({ checked }) => checked).map(({ value }) => value);

  /** @param {string[]} keys */
  function showFeedback(keys) {
    for (const feedback of form.querySelectorAll("[data-feedback]")) {
      feedback.toggleAttribute(
        "hidden",
        !keys.includes(feedback.getAttribute("data-feedback") ?? ""),
      );
    }
  }

  return {
    read,
    write: (keys) => inputs.forEach((input) => (input.checked = keys.includes(input.value))),
    reset: () => showFeedback([]),
    async check() {
      const [picked, { right = [] }] = [read(), asker.question()];
      if (!picked.length) return { look: "near", words: Cocco.t("Choose an answer.") };
      showFeedback(picked);
      const isRight = picked.length === right.length && picked.every((key) => right.includes(key));
      return { look: isRight ? "pass" : "fail" };
    },
  };
}
