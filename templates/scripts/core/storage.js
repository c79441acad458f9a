// Keeps a reader's work in the browser, and in memory whatever the browser refuses.

import { loadPart } from "./loading.js";

/** @type {Map<string, {value: string | null, over: string | null}>} By key, with what is stored. */
export const unsaved = new Map();
/** @type {unknown} */
let persisting;

/** @param {string} key */
function stored(key) {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

/**
 * Gives what the reader has saved for a puzzle, in any language, or has tried to on this page.
 * @param {Saved} kind
 * @param {string} slug
 */
export function saved(kind, slug) {
  const key = `cocco:${kind}:${slug}`;
  const [value, own] = [stored(key), unsaved.get(key)];
  return own && own.over === value ? own.value : value;
}

/**
 * Saves or removes a value. If storage is blocked or full, it tells the reader and gives false.
 * @param {Saved} kind
 * @param {string} slug
 * @param {string | null} value
 */
export function save(kind, slug, value) {
  const key = `cocco:${kind}:${slug}`;
  const wasInTrouble = unsaved.size > 0;
  try {
    if (value === null) localStorage.removeItem(key);
    else localStorage.setItem(key, value);
    unsaved.delete(key);
  } catch {
    unsaved.set(key, { value, over: stored(key) });
  }
  // Else a browser may clear it unasked, as Safari does after a week without a visit.
  // Firefox asks the reader's leave, which one key in a box is not worth.
  const isWorthAsking = value && kind !== "choice" && kind !== "answer";
  if (isWorthAsking) persisting ??= navigator.storage?.persist?.().catch(() => {});
  if (wasInTrouble || unsaved.size) loadPart("work").then((work) => work.warn());
  return !unsaved.has(key);
}

/** @param {() => void} update Runs whenever another page may have saved something. */
export function onSaved(update) {
  for (const name of ["storage", "pageshow", "focus"]) addEventListener(name, update);
}
