// Back, next and play, through the trace of the chosen case.

import { draw } from "../cases/stage.js";
import { element, find } from "../shared/dom.js";

const STEP_MILLISECONDS = 1800;
const LONGEST_PLAY_MILLISECONDS = 50_000;

/**
 * @param {HTMLElement} traces It holds the stepper, and the table of each case's steps.
 * @param {{cases: Cases, figure: Figure, place: Place}} data
 */
export function mount(traces, { cases, figure, place }) {
  const stepper = find("[data-stepper]", HTMLElement, traces);
  const [back, next, play] = ["back", "next", "play"].map((name) =>
    find(`[data-${name}]`, HTMLButtonElement, stepper),
  );
  const position = find("[data-position]", HTMLInputElement, stepper);
  const caption = find(".caption", HTMLElement, stepper);
  const stage = stepper.querySelector("svg[data-stage]");
  /** @type {Case} */
  let chosen;
  let index = 0;
  let timer = 0;
  let shownKey = "";
  /** @type {ReturnType<typeof import("../grid/drawing.js").gridDrawing> | undefined} */
  let drawing;
  /** @type {() => Record<string, number>} The step that each case was left at. */
  const stepsLeftAt = () => ({ ...place.get("steps") });

  /** @param {Element | null} row */
  function describe(row) {
    const { answer, steps } = chosen;
    if (!steps.length && answer === null) return cases.say("none") || Cocco.t("No solution");
    if (!index) {
      const start = cases.say("page.start", { answer: cases.write(answer) });
      return start || Cocco.t("Before the first step.");
    }
    const headings = row?.closest("table")?.rows[0].cells;
    const plain = [...(row instanceof HTMLTableRowElement ? row.cells : [])].map(
      (c) => `${headings?.[c.cellIndex].textContent}: ${c.textContent}`,
    );
    const told = steps.slice(index - (chosen.halfway.includes(index - 1) ? 2 : 1), index);
    const captions = told.map((step) => cases.sayStep(step, "caption"));
    return captions.join(" ").trim() || plain.join(" · ");
  }

  /** @param {number} wanted */
  function go(wanted) {
    const total = chosen.steps.length;
    if (chosen.halfway.includes(wanted)) wanted += wanted < index ? -1 : 1;
    index = Math.max(0, Math.min(wanted, total));
    traces.querySelector("[aria-current]")?.removeAttribute("aria-current");
    const row = traces.querySelector(`[id="trace-${chosen.key}"] [data-step="${index}"]`);
    row?.setAttribute("aria-current", "step");

    const count = Cocco.t("Step %(step)s of %(total)s", { step: index, total });
    caption.replaceChildren(element("span", { className: "eyebrow" }, count), " ", describe(row));
    Object.assign(position, { max: total, value: index, ariaValueText: count });
    position.hidden = !total;
    play.ariaDisabled = String(!total);
    place.set("steps", { ...stepsLeftAt(), [chosen.key]: index });
    // Not `disabled`, which would drop the keyboard's focus.
    back.ariaDisabled = String(index === 0);
    next.ariaDisabled = String(index === total);

    const done = chosen.steps.slice(0, index);
    const now = { index, done, step: done.at(-1), position: chosen.positions[index], held: [] };
    const picture = figure.draw?.({ ...chosen, ...now });
    if (picture && stage instanceof SVGSVGElement) draw(stage, picture);
    else if (chosen.grids.length) drawing?.show(chosen.grids[index], { step: now.step });
    else if (chosen.positions.length) {
      caption.append(element("b", {}, cases.sayPosition(now.position)));
    }
    if (index === total) pause();
  }

  function pause() {
    clearInterval(timer);
    timer = 0;
    play.textContent = Cocco.t("Play");
  }

  function start() {
    const total = chosen.steps.length;
    const pace = Math.max(500, Math.min(STEP_MILLISECONDS, LONGEST_PLAY_MILLISECONDS / total));
    timer = setInterval(() => go(index + 1), pace);
    play.textContent = Cocco.t("Pause");
    go(index === total ? 0 : index + 1);
  }

  /** @param {number} wanted */
  function jump(wanted) {
    pause();
    go(wanted);
  }

  function resume() {
    const step = stepsLeftAt()[chosen.key] ?? (shownKey === chosen.key ? index : 0);
    shownKey = chosen.key;
    jump(step);
  }

  async function addGrid() {
    drawing = (await Cocco.loadPart("play")).gridDrawing(cases, "table");
    caption.after(drawing.element);
    go(index);
  }

  back.onclick = () => jump(index - 1);
  next.onclick = () => jump(index + 1);
  position.oninput = () => jump(position.valueAsNumber);
  play.onclick = () => (timer ? pause() : start());
  stepper.closest("details")?.addEventListener("toggle", pause);
  cases.watch((now) => {
    chosen = now;
    for (const trace of traces.querySelectorAll(".trace")) {
      trace.toggleAttribute("hidden", trace.id !== `trace-${now.key}`);
    }
    resume();
  });
  if (cases.all[0].grids.length && !figure.draw) addGrid().catch(() => {}); // the board reports it
  // After Back, the browser puts the slider where it was, and tells no one.
  addEventListener("pageshow", () => setTimeout(() => timer || resume()));
}
