// One question's form, whoever asks it: it keeps what is typed, has it checked and gives a verdict.

import { element, find } from "../shared/dom.js";
import { savedAnswer, saveAnswer } from "../work/saved-answers.js";
import { choicesEntry } from "./choices.js";
import { gridEntry } from "./grid.js";
import { typedEntry } from "./typed.js";

// The guess stays a placeholder in a message until here, since it may be a formula.
export const UNFILLED = { guess: "%(guess)s" };

/**
 * Gives the verdict's sentence, with the guess in its place.
 * @param {Verdict} verdict
 */
function sentenceOf({ look, words, guess }) {
  const right = guess
    ? Cocco.t("Yes, %(guess)s is right!", UNFILLED)
    : Cocco.t("Yes, that is right!");
  const wrong = guess
    ? Cocco.t("Not %(guess)s. Have another go.", UNFILLED)
    : Cocco.t("Not quite. Have another go.");
  const [first, ...others] = (words || (look === "pass" ? right : wrong)).split(UNFILLED.guess);
  const shown = () =>
    element("bdi", {}, guess instanceof Node ? guess.cloneNode(true) : `${guess}`);
  return [first, ...others.flatMap((text) => [shown(), text])];
}

/** @param {Verdict} verdict */
function elementsOf(verdict) {
  const { look, replay, note } = verdict;
  const lines = (replay?.lines ?? []).map((line) => element("li", {}, line));
  lines.forEach((line, order) => line.style.setProperty("--order", `${order + 1}`));
  // The verdict goes first: on a phone, a replay's last line is off the screen.
  return [
    element("p", { className: `verdict ${look}` }, ...sentenceOf(verdict)),
    ...(lines.length
      ? [element("ol", { className: replay?.works ? "" : "failed" }, ...lines)]
      : []),
    ...(note ? [element("p", { className: "note" }, note)] : []),
  ];
}

/**
 * Gives `restore`, which the asker calls at first and whenever its question changes.
 * @param {HTMLElement} whole It is or holds the form, and holds the place for the verdict.
 * @param {Asker} asker
 */
export function mount(whole, asker) {
  const form = whole instanceof HTMLFormElement ? whole : find("form", HTMLFormElement, whole);
  const output = find("[data-replay]", HTMLElement, whole);
  const isGrid = form.querySelector("table.grid");
  const entry = (isGrid ? gridEntry : asker.question().right ? choicesEntry : typedEntry)(
    form,
    asker,
    tell,
  );
  const other = element(
    "button",
    { type: "button", className: "quiet" },
    Cocco.t("My other answer"),
  );
  const name = () => `${asker.slug}:${asker.question().name}`;
  /** @type {string | null} What this form last read from storage, or wrote there. */
  let known = null;
  let shownName = ""; // what is typed stays in the box for a new case, until that has its own

  /** @param {Verdict} verdict */
  function tell(verdict) {
    output.replaceChildren(...elementsOf(verdict));
    output.firstElementChild?.scrollIntoView({ block: "nearest" });
  }

  /** @param {Partial<SavedAnswer>} [more] */
  function keep(more) {
    saveAnswer(name(), { typed: entry.read(), other: savedAnswer(name())?.other, ...more });
    known = Cocco.saved("answer", name());
    asker.onSaved(more?.passed !== undefined);
  }

  function clear() {
    output.replaceChildren();
    entry.reset();
  }

  function restore() {
    const saved = savedAnswer(name());
    known = Cocco.saved("answer", name());
    if (saved || name() === shownName) entry.write(saved?.typed ?? []);
    shownName = name();
    clear();
    if (saved?.passed === asker.question().stamp) output.append(...elementsOf({ look: "pass" }));
    if (saved?.other) form.querySelector("[type=submit]")?.after(other);
    else other.remove();
  }

  /** @param {Verdict} verdict */
  function settle(verdict) {
    tell(verdict);
    keep({ passed: verdict.look === "pass" ? asker.question().stamp : undefined });
  }

  form.onsubmit = async (event) => {
    event.preventDefault();
    const verdict = await entry.check().catch(() => undefined);
    if (verdict) settle(asker.reword?.(verdict) ?? verdict);
    else tell({ look: "near", words: Cocco.loadFailure() });
  };
  form.oninput = ({ target }) => {
    if (!(target instanceof HTMLInputElement)) return;
    clear();
    keep();
  };
  other.onclick = () => {
    keep({ typed: savedAnswer(name())?.other ?? [], other: entry.read() });
    restore();
  };
  Cocco.onSaved(() => Cocco.saved("answer", name()) !== known && restore());
  return { restore, settle };
}
