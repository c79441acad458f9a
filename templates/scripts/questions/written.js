// The questions that a puzzle's file asks. The puzzle is solved when all of them are right.

import { savedAnswer } from "../work/saved-answers.js";
import * as questionForm from "./question.js";

/**
 * @param {HTMLElement} panel It holds a form for each question.
 * @param {{slug: string, questions: Question[]}} data
 */
export function mount(panel, { slug, questions }) {
  const progress = panel.querySelector("[data-progress]");

  function update() {
    const passed = questions.filter((q) => savedAnswer(`${slug}:${q.name}`)?.passed === q.stamp);
    const counts = { right: passed.length, total: questions.length };
    const isSolved = counts.right === counts.total;
    if (isSolved && Cocco.saved("solved", slug) === null) Cocco.save("solved", slug, "1");
    const begun = counts.right ? Cocco.t("Right so far: %(right)s of %(total)s.", counts) : "";
    const words = isSolved ? Cocco.t("Every part is right. Solved!") : begun;
    // A screen reader would say it again at each key, if it were written again.
    if (progress?.textContent !== words) progress?.replaceChildren(words);
    progress?.classList.toggle("solved", isSolved);
  }

  for (const question of questions) {
    const form = panel.querySelector(`form[data-answer="${question.name}"]`);
    if (!(form instanceof HTMLElement)) continue;
    questionForm.mount(form, { slug, question: () => question, onSaved: update }).restore();
  }
  Cocco.onSaved(update);
  update();
}
