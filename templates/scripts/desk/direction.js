// In a right-to-left box, the browser would scramble `$n - 1$`. Each formula, name and placeholder
// is shown between unseen marks that keep it left to right, and those never reach the file.

const PIECE = /\$\$?[^$]+\$\$?|`[^`]+`|\{\{.*?\}\}|%\(\w+\)s|\(https?:[^\s)]*\)/g;
// A word joiner tells our marks from any that the text has of its own.
const [OPEN, CLOSE] = ["\u2066\u2060", "\u2060\u2069"];
const OURS = /\u2066\u2060|\u2060\u2069/g;
const HALVES = /[\u2060\u2066\u2069]/g; // Backspace takes one of a pair

/** @type {(box: HTMLTextAreaElement, text: string) => string} */
export const shown = (box, text) =>
  box.dir === "rtl" ? text.replace(PIECE, `${OPEN}$&${CLOSE}`) : text;

/** @type {(box: HTMLTextAreaElement, onDisk: string) => string} */
export const typed = (box, onDisk) =>
  box.dir === "rtl" ? box.value.replace(onDisk.match(HALVES) ? OURS : HALVES, "") : box.value;
