// Asks before a step that would publish empty boxes, open findings or texts left as they were.

import { find } from "../shared/dom.js";

/**
 * Tells whether the step is to be taken.
 * @param {HTMLElement} desk
 * @param {HTMLElement} step Its button.
 * @param {number} unread How many rows have a changed source, and were not saved here.
 */
export async function goesAhead(desk, step, unread) {
  // The saves just made have renewed the button.
  const now = desk.querySelector(`[data-action="${step.dataset.action}"]`);
  if (!now?.hasAttribute("data-doubt")) return true;
  const texts = unread === 1 ? "1 text" : `${unread} texts`;
  const changed = unread
    ? `The source has changed for ${texts} that you have not saved here. `
    : "";
  const doubt = changed + now.getAttribute("data-doubt");
  if (!doubt) return true;
  const dialog = find("dialog", HTMLDialogElement, desk);
  dialog.querySelector("p")?.replaceChildren(doubt);
  dialog.querySelector("[value=ahead]")?.replaceChildren(now.getAttribute("data-anyway") ?? "");
  dialog.returnValue = "";
  dialog.showModal();
  for (const button of dialog.querySelectorAll("button")) {
    button.onclick = () => dialog.close(button.value);
  }
  await new Promise((closed) => (dialog.onclose = closed));
  return dialog.returnValue === "ahead";
}
