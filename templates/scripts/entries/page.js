// A puzzle's page: mounts each part that the page has.

import { casesOf } from "../cases/cases.js";
import * as chooser from "../cases/chooser.js";
import * as shapes from "../cases/shapes.js";
import * as start from "../cases/start.js";
import * as challenge from "../coding/challenge.js";
import * as bookmark from "../page/bookmark.js";
import * as fitting from "../page/fitting.js";
import * as folds from "../page/folds.js";
import * as fullScreen from "../page/full-screen.js";
import * as paper from "../page/paper.js";
import { placeIn } from "../page/place.js";
import * as scrolling from "../page/scrolling.js";
import * as computed from "../questions/computed.js";
import * as written from "../questions/written.js";
import { around, find, mountAll } from "../shared/dom.js";
import * as stepper from "../stepper/stepper.js";

/** @type {PuzzleData} */
const puzzle = JSON.parse(find("script[data-puzzle]", HTMLScriptElement, document).text);
const [page, place] = [document.body, placeIn(puzzle.slug)];

folds.mount(page, { place });
bookmark.mount(page, { place });
paper.mount(page, puzzle);
for (const part of [scrolling, fitting]) part.mount(page);
mountAll("[data-full-screen]", fullScreen.mount);
mountAll("[data-challenge]", (bench) => challenge.mount(bench, { ...puzzle, page }));
mountAll("[data-questions]", (panel) => written.mount(panel, puzzle));

if (puzzle.cases.length) {
  const cases = casesOf(puzzle);
  Object.assign(globalThis, { CoccoCases: cases, CoccoStage: { ...shapes, figure: {} } });
  const data = () => ({ cases, place, figure: CoccoStage.figure });

  const story = cases.caseOf(puzzle.featured) ?? cases.all[0];
  mountAll("[data-start]", (frame) => {
    const show = () => start.mount(frame, { ...data(), story });
    if (frame.closest("[data-sealed]")) show();
    else addEventListener("beforeprint", show, { once: true });
  });
  mountAll("[data-other-case]", (note) => cases.watch((now) => (note.hidden = now === story)));
  mountAll("select[data-case]", (list) => chooser.mount(list, data()));
  mountAll("form[data-answer='']", (form) => computed.mount(around(form, "[data-replay]"), data()));
  mountAll("[data-stepper]", (controls) => stepper.mount(around(controls, ".trace"), data()));
  mountAll("[data-board]", async (board) => {
    const play = await Cocco.loadPart("play").catch(() => undefined);
    if (play) play.mount(board, data());
    else board.querySelector("[data-status]")?.replaceChildren(Cocco.loadFailure());
  });
}
