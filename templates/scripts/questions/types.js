// The types of questions and of their judging. This is no module, so they are global.

/**
 * @typedef {object} Question
 * @property {string} name A part's letter, or `case-` and a case's key.
 * @property {string} stamp It changes when what is right does.
 * @property {string[]} [right] The keys of the right choices.
 * @property {RightAnswer[]} [answers] Any of which may be typed. A grid is the list of its blanks.
 * @property {string} [unit] The one that stands beside the box.
 *
 * @typedef {RightAmount | RightList | {words: string[]}} RightAnswer
 * @typedef {{items: RightAnswer[], isOrdered: boolean}} RightList
 * @typedef {object} RightAmount
 * @property {string} value A whole number or a fraction.
 * @property {number} [sureDigits] How many digits of the value are right, unless it is exact.
 * @property {string} [margin]
 * @property {string} [name] As in "x = 3". By it, a list's items may come in another order.
 * @property {string} [unit]
 * @property {boolean} [isExpression] So any expression of its value is right.
 * @property {boolean} [isPercentage]
 */

/**
 * @typedef {object} Notation
 * @property {string} language
 * @property {string} point The decimal mark.
 * @property {string} group The mark between thousands.
 * @property {boolean} [isWhole] The reader knows that the answer is whole, so 3.121 is 3121.
 *
 * @typedef {import("./judge/expressions.js").Term} Term
 * @typedef {"right" | "wrong" | "empty" | "unreadable" | "unworked" | "vague" | "short" | "unit" | "marks" | "no-percent" | "spare-percent" | "too-large" | "no-value"} Outcome
 *   All but the first two ask for a change, which `judge/advice.js` puts into words.
 * @typedef {{outcome: Outcome, whole?: bigint}} Judgement With the guess, if it is a whole number.
 */

/**
 * @typedef {object} Verdict
 * @property {"pass" | "near" | "fail"} look
 * @property {string} [words] In place of the usual ones. They may hold `%(guess)s`.
 * @property {string | Node} [guess]
 * @property {string} [note]
 * @property {Replay} [replay]
 * @property {Outcome} [outcome]
 * @property {bigint} [whole]
 *
 * @typedef {object} Entry The box, the choices or the grid of a question's form.
 * @property {() => string[]} read
 * @property {(typed: string[]) => void} write
 * @property {() => void} reset Takes back what a check has shown, after any change.
 * @property {() => Promise<Verdict>} check
 *
 * @typedef {object} Asker A puzzle's file, or its solver.
 * @property {string} slug
 * @property {() => Question} question
 * @property {(isRight: boolean) => unknown} onSaved
 * @property {(verdict: Verdict) => Verdict} [reword]
 * @property {boolean} [isWhole]
 *
 * @typedef {object} SavedAnswer
 * @property {string[]} typed Each box's text, or the keys of the choices.
 * @property {string} [passed] The question's stamp, if this was found right.
 * @property {string[]} [other] What it displaced, when work was loaded from a file.
 * @property {number} [time]
 */
