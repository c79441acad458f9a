// A translator's desk: typing in its rows, trying a text out, and saving it.

import { element, partsOf } from "../shared/dom.js";
import { watchSecondLanguage } from "./beside.js";
import { restoreCaret, storeCaret } from "./caret.js";
import * as direction from "./direction.js";
import { goesAhead } from "./doubts.js";
import { watchKeys } from "./keys.js";
import { routeThrough } from "./route.js";
import { renewRows } from "./renewal.js";
import {
  areSame,
  boxesOf,
  insert,
  nameOf,
  onDisk,
  put,
  rowAround,
  rowsOf,
  textIn,
} from "./rows.js";
import { typingOn } from "./typing.js";
import { fill, showStrays } from "./unsaved.js";

const PAUSE_MS = 300;

/**
 * @param {HTMLElement} desk
 * @param {{session: import("./session.js").Session}} data
 */
export function mount(desk, { session }) {
  const { act, renew } = session;
  const [list, strays] = ["rows", "strays"].map(partsOf(desk));
  const typing = typingOn(list.dataset.shelf ?? "", session.say);
  const route = routeThrough(list);
  const rows = () => rowsOf(list);
  /** @param {EventTarget | null | undefined} target */
  const rowOf = (target) => rowAround(list, target);
  /** @param {HTMLElement} row */
  const show = (row) => fill(row, typing, { overwrite, discard });
  /** @type {Set<string>} The names of the rows that were saved on this page. */
  const reviewed = new Set();
  /** @type {HTMLTextAreaElement | undefined} */
  let lastBox;
  let timer = 0;

  function showTyping() {
    showStrays(list, strays, typing);
    rows().forEach(show);
  }

  /** @param {HTMLElement} row */
  function typedIn(row) {
    const seen = typing.all.get(nameOf(row))?.seen ?? onDisk(row);
    typing.set(nameOf(row), { text: textIn(row), seen });
    show(row);
    if (row.matches(".gone")) showStrays(list, strays, typing);
    clearTimeout(timer);
    timer = setTimeout(() => tryOut(row), PAUSE_MS);
  }

  /** @param {HTMLElement} row */
  async function tryOut(row) {
    const [place, text] = [row.querySelector("[data-part=outcome]"), textIn(row)];
    if (!place) return;
    if (!typing.all.has(nameOf(row))) return void session.refresh();
    const { html, said, status } = await session.post({
      action: "try",
      unit: nameOf(row),
      text,
    });
    if (!areSame(text, typing.all.get(nameOf(row))?.text ?? [])) return;
    const outcome = element("div", { innerHTML: html });
    if (status !== 200 && text.some(Boolean))
      outcome.append(element("p", { className: "said trouble" }, said));
    renew(place, outcome);
  }

  /** @param {HTMLElement} row */
  function save(row) {
    let [unit, text] = [nameOf(row), textIn(row)];
    const request = () => {
      [unit, text] = [nameOf(row), textIn(row)];
      return { action: "save", unit, text, seen: typing.all.get(unit)?.seen ?? onDisk(row) };
    };
    return act(request, ({ status, html }) => {
      if (status !== 200) return;
      reviewed.add(unit);
      if (areSame(text, textIn(row))) return typing.set(unit, undefined);
      // The translator has typed on, from what was just saved.
      const saved = new DOMParser()
        .parseFromString(html, "text/html")
        .querySelector(`[data-unit="${unit}"]`);
      typing.set(unit, { text: textIn(row), seen: saved ? onDisk(saved) : text });
    });
  }

  /** @param {HTMLElement} row */
  function discard(row) {
    boxesOf(row).forEach((box, index) => put(box, onDisk(row)[index]));
    typedIn(row);
  }

  /** @param {HTMLElement} row */
  function overwrite(row) {
    typing.set(nameOf(row), { text: textIn(row), seen: onDisk(row) });
    boxesOf(row)[0].focus();
    return save(row);
  }

  /**
   * Finishes or accepts, once all that was typed is saved.
   * @param {HTMLElement} step Its button.
   */
  async function takeStep(step) {
    await session.refresh(); // a save may still be on its way
    for (const row of rows().filter((each) => each.matches(".dirty"))) {
      if (!(await save(row))) return boxesOf(row)[0].focus();
    }
    const unread = rows().filter((r) => r.matches("[data-changed]") && !reviewed.has(nameOf(r)));
    if (!(await goesAhead(desk, step, unread.length))) {
      const mover = desk.querySelector("[data-action=move-choices]");
      return mover instanceof HTMLElement ? mover.focus() : route.toFirst(unread);
    }
    await act(() => ({ action: step.dataset.action, seen: [step.dataset.seen ?? ""] }));
  }

  direction.keepInOrder(list);
  list.addEventListener("input", ({ target }) => typedIn(rowOf(target) ?? list));
  list.addEventListener("focusout", () => setTimeout(() => rows().forEach(show)));
  list.addEventListener("focusin", ({ target }) => {
    if (target instanceof HTMLTextAreaElement) lastBox = target;
  });

  desk.addEventListener("click", ({ target }) => {
    const pressed = target instanceof Element ? target.closest("button") : null;
    const [data, row] = [pressed?.dataset ?? {}, rowOf(pressed)];
    if ("next" in data) route.step(rowOf(lastBox), 1);
    if (pressed && data.action) takeStep(pressed);
    if (data.finding) {
      const [unit, seen] = [row ? nameOf(row) : "", [data.finding, data.stamp]];
      act(() => ({ action: "silence" in data ? "silence" : "unsilence", unit, seen }));
    }
    if (!row) return;
    const box = lastBox && row.contains(lastBox) ? lastBox : boxesOf(row)[0];
    if (data.insert) insert(box, data.insert, data.closing);
    if (data.fill) put(box, data.fill);
    if ("copy" in data) put(box, box.dataset.source ?? "");
    if ("remove" in data) put(box, "");
    if ("save" in data || "remove" in data) save(row);
    if ("remove" in data) route.leave(row);
    if ("discard" in data) discard(row);
  });

  watchKeys(list, { route, save });
  watchSecondLanguage(desk, session);
  addEventListener("pagehide", storeCaret);
  session.onPage((page) => {
    renewRows(list, page, { session, typing });
    showTyping();
  });
  showTyping();
  const unsaved = rows().filter((each) => each.matches(".dirty"));
  unsaved.forEach(tryOut);
  if (unsaved.length) session.say("What you typed is back, and not saved yet.", true);
  if (location.hash === "#first") {
    history.replaceState(null, "", location.pathname + location.search);
    route.toFirst();
  } else if (!restoreCaret() && unsaved.length) boxesOf(unsaved[0])[0].focus();
}
