// A box in which the reader types a number, a list or words.

import { element, find } from "../shared/dom.js";

/** The way that the page's language writes numbers. */
export const pageNotation = () => ({
  language: document.documentElement.lang,
  point: Cocco.symbols.marks["."],
  group: Cocco.symbols.marks[","],
});

/**
 * @param {HTMLFormElement} form
 * @param {Asker} asker
 * @returns {Entry}
 */
export function typedEntry(form, asker) {
  const input = find("input", HTMLInputElement, form);
  const reading = element("div", { className: "reading" });
  const notation = { ...pageNotation(), isWhole: asker.isWhole };
  input.closest(".controls")?.after(reading);

  async function showReading() {
    const judge = input.value ? await Cocco.loadPart("judge").catch(() => undefined) : undefined;
    const amounts = judge?.readingOf(input.value, asker.question(), notation) ?? [];
    if (!judge || !amounts.length) return reading.replaceChildren();
    const label = element("span", { className: "note" }, Cocco.t("Read as"));
    reading.replaceChildren(label, element("div", {}, judge.formulaOf(amounts)));
  }

  return {
    read: () => [input.value],
    write: ([typed = ""]) => void (input.value = typed),
    reset() {
      input.ariaInvalid = "false";
      showReading();
    },
    async check() {
      const [{ judge, adviceOn }, question] = [await Cocco.loadPart("judge"), asker.question()];
      const { outcome, whole } = judge(input.value, question, notation);
      const guess =
        whole === undefined
          ? input.value.trim().replace(/(?<=\p{L})[.!?]$/u, "")
          : Cocco.number(whole);
      input.ariaInvalid = `${["unreadable", "empty"].includes(outcome)}`;
      const look = outcome === "right" ? "pass" : outcome === "wrong" ? "fail" : "near";
      const words = look === "near" ? adviceOn(outcome, question) : undefined;
      const wantsList = question.answers?.some((answer) => "items" in answer);
      const note =
        look === "fail" && wantsList && !/[,;]/.test(input.value)
          ? Cocco.t("Type your answer; for a list, put commas between its items.")
          : "";
      return { look, words, note, guess, whole, outcome };
    },
  };
}
