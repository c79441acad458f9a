// Checks the reader's answer to the chosen case.

import { element, find } from "../shared/dom.js";

/** @typedef {typeof import("./guess.js")} Judge */

/**
 * @param {HTMLElement} question It holds the form, and the place for the verdict.
 * @param {{cases: Cases, figure: Figure}} data
 */
export function mount(question, { cases, figure }) {
  const form = find("form[data-answer]", HTMLFormElement, question);
  const input = find("input", HTMLInputElement, form);
  const output = find("[data-replay]", HTMLElement, question);
  // What may be typed depends on all the cases, so that it tells nothing of this one.
  const answers = cases.all.map(({ answer }) => answer).filter((answer) => answer !== null);
  const areWhole = answers.every((answer) => typeof answer === "bigint");
  /** @type {Case} */
  let chosen;

  /**
   * @param {"pass" | "near" | "fail"} look
   * @param {string} words
   * @param {Replay} [replay]
   */
  function tell(look, words, replay) {
    const verdict = element("p", { className: `verdict ${look}` }, words);
    const lines = (replay?.lines ?? []).map((line) => element("li", {}, line));
    lines.forEach((line, order) => line.style.setProperty("--order", `${order + 1}`));
    const list = element("ol", { className: replay?.works ? "" : "failed" }, ...lines);
    // The verdict goes first: on a phone, a replay's last line is off the screen.
    output.replaceChildren(verdict, ...(lines.length ? [list] : []));
    verdict.scrollIntoView({ block: "nearest" });
  }

  /** @type {(isRight: boolean, guess: string, replay?: Replay) => void} */
  function decide(isRight, guess, replay) {
    if (isRight) {
      const usual = Cocco.t("Yes, %(guess)s is right!", { guess });
      tell("pass", cases.say("page.right", { guess }) || usual, replay);
      cases.markSolved();
    } else if (replay?.works) {
      const usual = Cocco.t("%(guess)s works, but there is a better answer.", { guess });
      tell("near", cases.say("page.works", { guess }) || usual, replay);
    } else tell("fail", Cocco.t("Not %(guess)s. Have another go.", { guess }), replay);
  }

  function checkNone() {
    if (chosen.answer !== null) return tell("fail", Cocco.t("There is a solution. Keep looking."));
    tell("pass", Cocco.t("Right: this case has no solution."));
    cases.markSolved();
  }

  function checkChoice() {
    const choice = form.querySelector("input:checked");
    if (!(choice instanceof HTMLInputElement)) return tell("near", Cocco.t("Choose an answer."));
    if (choice.value === "none" && chosen.answer === null) return checkNone();
    const key = typeof chosen.answer === "boolean" ? (chosen.answer ? "yes" : "no") : chosen.answer;
    decide(choice.value === `${key}`, choice.labels?.[0].textContent?.trim() ?? "");
  }

  /** @param {string} help */
  function refuse(help) {
    input.ariaInvalid = "true";
    tell("near", help);
  }

  /** @param {Judge} judge */
  function checkWholeNumber({ wholeNumber }) {
    const guess = wholeNumber(input.value);
    if (guess === null || (guess < 0n && answers.every((answer) => answer >= 0n))) {
      return refuse(Cocco.t("Type a whole number, such as 42 or %(example)s.", { example: 12500 }));
    }
    const replay = figure.replay?.(chosen.n, guess, chosen.steps);
    decide(guess === chosen.answer, Cocco.number(guess), replay);
  }

  /** @param {Judge} judge */
  function checkText({ judge }) {
    const judgement = judge(input.value, chosen.answer, cases);
    const listHelp = Cocco.t("Type your answer; for a list, put commas between its items.");
    if (judgement === "vague") {
      tell("near", Cocco.t("Close! Now give at least three significant digits."));
    } else if (judgement === "short") tell("near", Cocco.t("Close! Now give more digits."));
    else if (judgement !== "unreadable") decide(judgement === "right", input.value.trim());
    else if (answers.some((answer) => Array.isArray(answer) || typeof answer === "string")) {
      refuse(listHelp);
    } else {
      const decimal = cases.write(0.125);
      refuse(Cocco.t("Type a number, such as 1/8, %(decimal)s or 25%%.", { decimal }));
    }
    if (judgement === "wrong" && answers.some(Array.isArray)) {
      output.append(element("p", { className: "note" }, listHelp));
    }
  }

  form.onsubmit = async (event) => {
    event.preventDefault();
    input.ariaInvalid = "false";
    if (input.type === "radio") return checkChoice();
    const judge = await Cocco.loadPart("guess").catch(() => undefined);
    if (!judge) tell("near", Cocco.loadFailure());
    else if (areWhole) checkWholeNumber(judge);
    else checkText(judge);
  };
  form.oninput = () => output.replaceChildren();
  form.querySelector("[data-none]")?.addEventListener("click", checkNone);

  cases.watch((now) => {
    chosen = now;
    output.replaceChildren();
  });
}
