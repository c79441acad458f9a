// Puts the caret back in its own box after a reload.

const KEY = `cocco-caret:${location.pathname}`;
/** @param {Element} box */
const nameOf = (box) => box.closest("[data-unit]")?.getAttribute("data-unit");
/** @param {unknown} unit */
const boxesOf = (unit) =>
  [...document.querySelectorAll("textarea")].filter((b) => nameOf(b) === unit);

export function storeCaret() {
  const box = document.activeElement;
  if (!(box instanceof HTMLTextAreaElement)) return;
  const place = [
    nameOf(box),
    boxesOf(nameOf(box)).indexOf(box),
    box.selectionStart,
    box.selectionEnd,
  ];
  try {
    sessionStorage.setItem(KEY, JSON.stringify(place));
  } catch {
    // Storage is blocked, which the first key has told.
  }
}

/** Puts it back, and tells whether it was in a box. If that one has gone, no other gets its keys. */
export function restoreCaret() {
  try {
    const [unit, index, start, end] = JSON.parse(sessionStorage.getItem(KEY) ?? "");
    sessionStorage.removeItem(KEY);
    const box = boxesOf(unit)[index];
    box?.focus();
    box?.setSelectionRange(start, end);
    return true;
  } catch {
    return false;
  }
}
