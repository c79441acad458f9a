// In a right-to-left box, the browser would scramble `$n - 1$`. Each formula, name and placeholder
// stands between two unseen marks that keep it left to right, and those never reach the file.

// Any but the letters and the punctuation of a right-to-left script.
const LEFTWARD = String.raw`\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc`;
const IN_TEX = String.raw`(?:\\text\w*\{[^{}]*\}|\\\$|[^$\n${LEFTWARD}])`;
const CLOSED = [
  String.raw`\$\$${IN_TEX}+\$\$|\$${IN_TEX}+\$|\\\(.*?\\\)|\\\[.*?\\\]`,
  "`[^`\\n]+`",
  String.raw`\{\{.*?\}\}|%\(\w+\)[sd]|<\/?[a-z][^<>\n]*>|\[\^[^\]\s]+\]|(?<=\])\([^\s()]+\)`,
].join("|");
// While one is being typed. Within a formula on several lines, each line needs its own marks.
const UNCLOSED = String.raw`(?:\$\$?|\{\{|%\(|\x60|^(?=.*\\))[^$\n${LEFTWARD}]*[^$\s${LEFTWARD}]\$* *`;
const PIECE = new RegExp(`(${CLOSED})|${UNCLOSED}`, "gm");
// A word joiner tells our marks from any that the text has of its own.
const [OPEN, CLOSE] = ["\u2066\u2060", "\u2060\u2069"];
const OURS = new RegExp(`${OPEN}|${CLOSE}`, "g");

/** @type {(box: HTMLTextAreaElement, text: string) => string} */
export const shown = (box, text) =>
  box.dir === "rtl" ? text.replace(PIECE, `${OPEN}$&${CLOSE}`) : text;

/** @type {(box: HTMLTextAreaElement) => string} */
export const typed = (box) => box.value.replace(OURS, "");

/** @type {(box: HTMLTextAreaElement, at: number) => number} Counts the typed characters before it. */
const typedBefore = (box, at) =>
  at - [...box.value.matchAll(OURS)].reduce((sum, { index }) => sum + clamp(at - index), 0);
const clamp = (/** @type {number} */ count) => Math.max(0, Math.min(OPEN.length, count));

/**
 * Finds the place in the box after so many typed characters: within a piece only until it is closed.
 * @type {(box: HTMLTextAreaElement, count: number) => number}
 */
function placeAfter(box, count) {
  const pieces = box.dir === "rtl" ? [...typed(box).matchAll(PIECE)] : [];
  const passed = pieces.flatMap(({ 0: piece, 1: closed, index }) => [
    count > index,
    count > index + piece.length || (count === index + piece.length && Boolean(closed)),
  ]);
  return count + OPEN.length * passed.filter(Boolean).length;
}

/** @type {(box: HTMLTextAreaElement, count: number) => void} Moves the caret over typed characters. */
export function stepBack(box, count) {
  const place = placeAfter(box, typedBefore(box, box.selectionEnd) - count);
  box.setSelectionRange(place, place);
}

/** Puts the marks where they belong, by the smallest edit, so that Undo still works. */
export function mendMarks(/** @type {HTMLTextAreaElement} */ box) {
  const [old, caret, wanted] = [box.value, box.selectionEnd, shown(box, typed(box))];
  const count = typedBefore(box, caret);
  if (old !== wanted) {
    let [start, rest] = [0, 0];
    while (old[start] === wanted[start]) start++;
    const most = Math.min(old.length, wanted.length) - start;
    while (rest < most && old.at(-1 - rest) === wanted.at(-1 - rest)) rest++;
    const middle = wanted.slice(start, wanted.length - rest);
    box.setSelectionRange(start, old.length - rest);
    document.execCommand(middle ? "insertText" : "delete", false, middle);
  }
  // A browser refuses one command within another, whose caller then mends the marks.
  const place = box.value === wanted ? placeAfter(box, count) : caret;
  box.setSelectionRange(place, place);
}

/** Moves the caret off the marks, so that the next key takes a character and splits no mark. */
function stepOverMarks(/** @type {HTMLTextAreaElement} */ box, /** @type {string} */ inputType) {
  const marks = [...box.value.matchAll(OURS)].map(({ index }) => index);
  const whole = (/** @type {number} */ at) => (marks.includes(at - 1) ? at + 1 : at);
  let [start, end] = [box.selectionStart, box.selectionEnd].map(whole);
  if (start === end && /^delete.*Backward$/.test(inputType)) {
    while (marks.includes(start - OPEN.length)) start = end = start - OPEN.length;
  } else if (start === end && /^delete.*Forward$/.test(inputType)) {
    while (marks.includes(start)) start = end = start + OPEN.length;
  }
  box.setSelectionRange(start, end);
}

/** Keeps the pieces in order as they are typed, in each right-to-left box within `list`. */
export function keepInOrder(/** @type {HTMLElement} */ list) {
  /** @type {(event: Event) => HTMLTextAreaElement | undefined} */
  const boxOf = (event) => {
    const { target, isComposing, inputType = "" } = /** @type {InputEvent} */ (event);
    const isTyping = !isComposing && !inputType.startsWith("history");
    return isTyping && target instanceof HTMLTextAreaElement && target.dir === "rtl"
      ? target
      : undefined;
  };
  list.addEventListener("beforeinput", (event) => {
    const box = boxOf(event);
    if (box) stepOverMarks(box, event.inputType);
  });
  for (const name of ["input", "compositionend"]) {
    list.addEventListener(name, (event) => {
      const box = boxOf(event);
      if (box) mendMarks(box);
    });
  }
}
