// What the browser holds of a reader's work.

/** Lists the keys, with those that this page has failed to save. */
export function storedKeys() {
  try {
    return [...Object.keys(localStorage), ...Cocco.unsaved.keys()];
  } catch {
    return [...Cocco.unsaved.keys()];
  }
}
