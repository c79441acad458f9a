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
const MOST_MARKS_IN_A_ROW = 9;

const hasMarks = (/** @type {Element} */ box) => box.matches("[dir=rtl], [data-leftward]");

/** @type {(box: HTMLTextAreaElement, text: string) => string} */
export const shown = (box, text) =>
  hasMarks(box) ? text.replace(PIECE, `${OPEN}$&${CLOSE}`) : text;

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
  const pieces = hasMarks(box) ? [...typed(box).matchAll(PIECE)] : [];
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

/** Makes an arrow key pass over one typed character, however many marks lie before it. */
function moveOverMarks(/** @type {HTMLTextAreaElement} */ box, /** @type {KeyboardEvent} */ event) {
  const way = { ArrowLeft: "left", ArrowRight: "right" }[event.key];
  if (!way || event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
  const ends = () => [box.selectionStart, box.selectionEnd];
  const typedEnds = () => `${ends().map((at) => typedBefore(box, at))}`;
  const start = typedEnds();
  for (let marks = 0; marks < MOST_MARKS_IN_A_ROW && typedEnds() === start; marks++) {
    const before = `${ends()}`;
    getSelection()?.modify(event.shiftKey ? "extend" : "move", way, "character");
    if (`${ends()}` === before) return;
    event.preventDefault();
  }
}

/** Copies or cuts only what was typed. */
function copyTyped(/** @type {HTMLTextAreaElement} */ box, /** @type {ClipboardEvent} */ event) {
  const [start, end] = [box.selectionStart, box.selectionEnd].map((at) => typedBefore(box, at));
  if (start === end) return;
  event.clipboardData?.setData("text/plain", typed(box).slice(start, end));
  event.preventDefault();
  if (event.type !== "cut") return;
  stepOverMarks(box, "deleteByCut");
  document.execCommand("delete");
  mendMarks(box);
}

/** Keeps the pieces in order as they are typed, in each right-to-left box within `list`. */
export function keepInOrder(/** @type {HTMLElement} */ list) {
  /**
   * @template {keyof HTMLElementEventMap} Name
   * @param {Name} name
   * @param {(box: HTMLTextAreaElement, event: HTMLElementEventMap[Name]) => unknown} listener
   */
  function on(name, listener) {
    list.addEventListener(name, (event) => {
      const box = event.target;
      if (box instanceof HTMLTextAreaElement && hasMarks(box)) listener(box, event);
    });
  }
  /** @type {(event: Event) => boolean} */
  const isTyping = (event) =>
    event instanceof InputEvent && !event.isComposing && !event.inputType.startsWith("history");

  on("beforeinput", (box, event) => isTyping(event) && stepOverMarks(box, event.inputType));
  on("input", (box, event) => isTyping(event) && mendMarks(box));
  on("compositionend", mendMarks);
  on("keydown", moveOverMarks);
  on("copy", copyTyped);
  on("cut", copyTyped);
}
