// The question that a solver asks of the chosen case, in the puzzle's own words.

import { element } from "../shared/dom.js";
import { mount as mountForm, UNFILLED } from "./question.js";

/**
 * @param {HTMLElement} whole It is or holds the form, and holds the place for the verdict.
 * @param {{cases: Cases, figure: Figure}} data
 */
export function mount(whole, { cases, figure }) {
  // What may be typed depends on all the cases, so that it tells nothing of this one.
  const answers = cases.all.map(({ answer }) => answer).filter((answer) => answer !== null);
  const isWhole = answers.every((answer) => typeof answer === "bigint");
  const mayBeNegative = isWhole && answers.some((answer) => answer < 0n);
  /** @type {Case} */
  let chosen;
  cases.watch((now) => (chosen = now));

  /** @returns {Verdict} */
  const verdictOnNone = () =>
    chosen.answer === null
      ? { look: "pass", words: Cocco.t("Right: this case has no solution.") }
      : { look: "fail", words: Cocco.t("There is a solution. Keep looking.") };

  /** @param {Verdict} verdict */
  function isNoWholeNumber({ outcome, whole: typed }) {
    if (!isWhole || !outcome || ["right", "unworked", "too-large"].includes(outcome)) return false;
    return outcome === "unit" || typed === undefined || (typed < 0n && !mayBeNegative);
  }

  /** @type {(verdict: Verdict) => Verdict} */
  function reword(verdict) {
    const picked = whole.querySelector("input:checked");
    if (picked?.getAttribute("value") === "none" && chosen.answer === null) return verdictOnNone();
    if (isNoWholeNumber(verdict)) {
      const words = Cocco.t("Type a whole number, such as 42 or %(example)s.", { example: 12500 });
      return { look: "near", words };
    }
    if (verdict.look === "near") return verdict;
    const guess = verdict.guess ?? labelOf(picked);
    const typed = isWhole ? verdict.whole : undefined;
    const replay = typed === undefined ? undefined : figure.replay?.(chosen.n, typed, chosen.steps);
    if (verdict.look === "pass")
      return { look: "pass", words: cases.say("page.right", UNFILLED), guess, replay };
    if (!replay?.works) return { ...verdict, guess, replay };
    const usual = Cocco.t("%(guess)s works, but there is a better answer.", UNFILLED);
    return { look: "near", words: cases.say("page.works", UNFILLED) || usual, guess, replay };
  }

  const form = mountForm(whole, {
    slug: cases.slug,
    isWhole,
    question: () => chosen.question,
    reword,
    onSaved: (isRight) => isRight && cases.markSolved(),
  });
  cases.watch(form.restore);
  whole.querySelector("[data-none]")?.addEventListener("click", () => form.settle(verdictOnNone()));
}

/**
 * Copies what a choice's label shows, which may be a formula.
 * @param {Element | null} input
 */
function labelOf(input) {
  const shown = [...(input?.parentElement?.childNodes ?? [])].filter((node) => node !== input);
  const words = shown.flatMap((node) => (node instanceof Element ? [...node.childNodes] : node));
  return element("span", {}, ...words.map((node) => node.cloneNode(true)));
}
