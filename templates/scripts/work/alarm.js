// Warns the reader while the browser won't keep their work.

import { element, keepingInPlace } from "../shared/dom.js";
import { download } from "./file.js";

/**
 * Makes a change above the page's content, and keeps that content where it is.
 * @param {() => void} change
 */
const steadily = (change) =>
  keepingInPlace(document.querySelector("main") ?? document.body, change);

/** @param {BeforeUnloadEvent} event */
function askBeforeLosingCode(event) {
  const keys = [...Cocco.unsaved].flatMap(([key, { value }]) => (value ? [key] : []));
  if (keys.some((key) => key.startsWith("cocco:code:"))) event.preventDefault();
}

function makeAlarm() {
  /** @type {(label: string, onclick: () => void) => HTMLElement} */
  const button = (label, onclick) => element("button", { className: "quiet", onclick }, label);
  /** @type {HTMLElement} */
  const alarm = element(
    "div",
    { className: "alarm", role: "alert" },
    Cocco.t("Your work could not be saved: this browser's storage is full or blocked."),
    " ",
    button(Cocco.t("Download my work"), download),
    button(Cocco.t("Close"), () => steadily(() => (alarm.hidden = true))),
  );
  return alarm;
}

/** Shows the warning, or takes it away once all is saved. */
export function warn() {
  const alarm = document.querySelector("body > .alarm");
  if (alarm && !Cocco.unsaved.size) steadily(() => alarm.remove());
  if (!alarm && Cocco.unsaved.size) steadily(() => document.body.prepend(makeAlarm()));
  addEventListener("beforeunload", askBeforeLosingCode);
}
