// Asks before a step that would publish empty boxes or open findings.

import { find } from "../shared/dom.js";

/**
 * Tells whether the step is to be taken.
 * @type {(desk: HTMLElement, step: HTMLElement) => Promise<boolean>}
 */
export async function goesAhead(desk, step) {
  // The saves just made have renewed the button.
  const now = desk.querySelector(`[data-action="${step.dataset.action}"]`);
  const doubt = now?.getAttribute("data-doubt");
  if (!doubt) return true;
  const dialog = find("dialog", HTMLDialogElement, desk);
  dialog.querySelector("p")?.replaceChildren(doubt);
  dialog.querySelector("[value=ahead]")?.replaceChildren(now?.getAttribute("data-anyway") ?? "");
  dialog.returnValue = "";
  dialog.showModal();
  for (const button of dialog.querySelectorAll("button")) {
    button.onclick = () => dialog.close(button.value);
  }
  await new Promise((closed) => (dialog.onclose = closed));
  return dialog.returnValue === "ahead";
}
