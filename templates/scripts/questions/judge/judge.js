// Judges what a reader has typed. It knows nothing of the page, and loads at the first key.

import { judgeAmount, nameIn, readAmount } from "./amounts.js";
import { workOut } from "./arithmetic.js";
import { formOf } from "./expressions.js";
import { tidied } from "./text.js";
import { areSameWords } from "./words.js";

const MAX_LENGTH = 20_000;
/** @type {Outcome[]} Of a question's several answers, the first of these that one gives counts. */
const KINDEST_FIRST = [
  "right",
  "unworked",
  "short",
  "vague",
  "no-percent",
  "spare-percent",
  "too-large",
  "wrong",
  "unit",
  "no-value",
  "unreadable",
];

/** @typedef {import("./amounts.js").TypedAmount} TypedAmount */

/** @type {(answer: RightAnswer) => RightAnswer[]} */
const itemsOf = (answer) => ("items" in answer ? answer.items : [answer]);

/** @type {(text: string, question: Question, notation: Notation) => TypedAmount | undefined} */
function amountIn(text, { answers = [] }, notation) {
  const units = answers.flatMap(itemsOf).map((item) => ("value" in item && item.unit) || "");
  return readAmount(text, units, notation);
}

/**
 * Cuts a list into its items, by the plainest of its marks that gives as many as are wanted.
 * @type {(text: string, count: number, question: Question, notation: Notation) => string[]}
 */
function listed(text, count, question, { language }) {
  const hasSums = question.answers?.flatMap(itemsOf).some((a) => "value" in a && a.isExpression);
  // Brackets only group the items, unless they may belong to a sum.
  const bare = hasSums
    ? text.replace(/^\{(.*)\}$|^\[(.*)\]$|^\(((?:[^()]|\([^()]*\))*)\)$/, "$1$2$3")
    : text.replace(/[()[\]{}]/g, "");
  const whole = bare.replace(/[.,;]$/, "").trim();
  const and = new Intl.ListFormat(language).formatToParts(["x", "x"])[1]?.value ?? ", ";
  const joined = whole.replace(`,${and}`, ", ").replace(and, ", ");
  const marks = [/ ?; ?/, / ?[;,] /, / ?[;,] ?/, / (?!\p{L})/u, /[;, ]+/];
  // An "and" parts the last two items, unless it is within one, as in "salt and pepper, oil".
  const ways = marks.flatMap((mark) => [joined.split(mark), whole.split(mark)]);
  return ways.find((way) => way.length === count) ?? ways.find((way) => way.length > 1) ?? [whole];
}

/** @type {(text: string, answer: RightAnswer, question: Question, notation: Notation) => Outcome} */
function judgeOne(text, answer, question, notation) {
  if ("words" in answer) {
    const isRight = answer.words.some((words) => areSameWords(text, words, notation.language));
    return isRight ? "right" : "wrong";
  }
  if ("items" in answer) return judgeList(text, answer, question, notation);
  const typed = amountIn(text, question, notation);
  return typed ? judgeAmount(typed, answer, question.unit ?? "", notation) : "unreadable";
}

/** @type {(outcomes: Outcome[]) => Outcome} */
const kindest = (outcomes) => KINDEST_FIRST.find((one) => outcomes.includes(one)) ?? "unreadable";

/** @type {(text: string, list: RightList, question: Question, notation: Notation) => Outcome} */
function judgeList(text, { items, isOrdered }, question, notation) {
  const [typed, left] = [listed(text, items.length, question, notation), [...items]];
  if (typed.length !== items.length) return "wrong";
  const outcomes = typed.map((part) => {
    const named = left.filter((item) => "name" in item && item.name === nameIn(part));
    const rivals = named.length ? named : isOrdered ? left.slice(0, 1) : left;
    const each = rivals.map((item) => judgeOne(part, item, question, notation));
    left.splice(left.indexOf(rivals[each.indexOf(kindest(each))]), 1);
    return kindest(each);
  });
  if (outcomes.includes("wrong") || outcomes.includes("unreadable")) return "wrong";
  return outcomes.find((outcome) => outcome !== "right") ?? "right";
}

/**
 * Gives the numbers that a text is understood as; none if it is words, or can't be read yet.
 * @type {(typed: string, question: Question, notation: Notation) => TypedAmount[]}
 */
export function readingOf(typed, question, notation) {
  const text = typed.length <= MAX_LENGTH ? tidied(typed) : "";
  const answers = (question.answers ?? []).filter((one) => itemsOf(one).some((i) => "value" in i));
  const readings = answers.map((answer) => {
    const parts =
      "items" in answer ? listed(text, answer.items.length, question, notation) : [text];
    return parts.map((part) => amountIn(part, question, notation));
  });
  return readings.find((parts) => parts.every((part) => part !== undefined)) ?? [];
}

/**
 * Gives the number that was typed, if it is one whole number in figures.
 * @type {(reading: TypedAmount[]) => bigint | undefined}
 */
function wholeIn([first, ...others]) {
  const isInFigures = first && ["whole", "decimal"].includes(formOf(first.term));
  if (!isInFigures || others.length) return undefined;
  const { s, n, d } = workOut(first.term).value;
  return d === 1n ? s * n : undefined;
}

/** @type {(typed: string, question: Question, notation: Notation) => Judgement} */
export function judge(typed, question, notation) {
  if (typed.length > MAX_LENGTH) return { outcome: "too-large" };
  const [text, { answers = [] }] = [tidied(typed), question];
  if (!text) return { outcome: "empty" };
  /** @param {Notation} way */
  const judgedBy = (way) => kindest(answers.map((one) => judgeOne(text, one, question, way)));
  const outcome = judgedBy(notation);
  const [point, group] = notation.point === "," ? ".," : ",.";
  const isOtherNotation =
    outcome === "wrong" && judgedBy({ ...notation, point, group }) === "right";
  const whole = wholeIn(readingOf(typed, question, notation));
  return { outcome: isOtherNotation ? "marks" : outcome, whole };
}

/**
 * Lists the places of the wrong cells, against whichever of a question's grids has the fewest.
 * @type {(cells: string[], question: Question, notation: Notation) => number[]}
 */
export function mistakesIn(cells, { answers = [] }, notation) {
  const mistakes = answers.map((grid) =>
    itemsOf(grid).flatMap((answer, place) => {
      const { outcome } = judge(cells[place], { name: "", stamp: "", answers: [answer] }, notation);
      return ["right", "empty"].includes(outcome) ? [] : [place];
    }),
  );
  return mistakes.reduce((fewest, other) => (other.length < fewest.length ? other : fewest));
}
