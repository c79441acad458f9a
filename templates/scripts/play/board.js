// The board: joins a session to its table, its buttons and its coach.

import { element, partsOf } from "../shared/dom.js";
import { adviceOn, countOf, endingOf, excuseFor, reasonFor, reportOn } from "./coach.js";
import { graphBackend } from "./graph.js";
import { liveBackend } from "./live.js";
import { progressOn } from "./progress.js";
import { Session } from "./session.js";
import { tableOf } from "./table.js";

/**
 * @param {HTMLElement} board
 * @param {{cases: Cases, figure: Figure}} data
 */
export function mount(board, data) {
  const { cases } = data;
  const part = partsOf(board);
  const played = /** @type {PlayedCase[]} */ (cases.all.filter(({ game }) => game));
  const backend = played[0].game.isLive
    ? liveBackend(cases.slug, progressOn(part("where").parentElement ?? board))
    : graphBackend(cases.slug);
  const nudge = board.querySelector("[data-nudge]");
  const impossible = element("button", { type: "button" }, Cocco.t("It can't be done"));
  // One for each case, since a move may still be waiting for the rules when its case comes back.
  const sessions = played.map((each) => new Session(each, cases, backend));
  let [session] = sessions;
  /** @type {Case} */
  let chosen;
  let pondered = ""; // the line that the coach is thinking about

  const table = tableOf(board, data, {
    session: () => session,
    play: (move) => change((own) => own.play(move)),
    onPick: prepare,
    onChoice: () => tell(Cocco.t("Choose one of the moves below.")),
    refuse(refusal) {
      if (!endingOf(session, cases))
        tell(reasonFor(refusal, cases), refusal === "unpicked" ? "" : "near");
    },
  });

  function prepare() {
    backend.prepare(session.case).catch(() => {}); // the next move will report it
  }

  /** @type {(words: string, look?: string) => void} */
  function tell(words, look = "") {
    Object.assign(part("status"), { textContent: words, className: `coach ${look}` });
  }

  const nextCase = () => played[played.indexOf(session.case) + 1];

  /** @param {string} [news] What has just happened, if that is not the last turn. */
  function show(news) {
    const { made, isWon, isCalledImpossible } = session;
    part("count").textContent = countOf(session, cases);
    // Not `disabled`, which would drop the keyboard's focus.
    part("undo").ariaDisabled = part("restart").ariaDisabled = String(!made);
    part("redo").ariaDisabled = String(!session.canRedo);
    for (const button of [nudge, impossible]) button?.setAttribute("aria-disabled", `${isWon}`);
    impossible.hidden = session.case.game.isSolvable === null;
    part("other-game").hidden = !session.hasOthers;
    part("onward").hidden = !((isWon || isCalledImpossible) && nextCase());
    board.classList.toggle("won", isWon);
    table.show();
    tell(...reportOn(session, cases, news));
  }

  /**
   * Changes the game and shows it, unless the reader has gone on to another case meanwhile.
   * @type {(action: (own: Session) => unknown, news?: string) => Promise<void>}
   */
  async function change(action, news) {
    const own = session;
    try {
      await action(own);
      if (own.isSolved) cases.markSolved(own.case);
      if (own === session) show(news);
    } catch (error) {
      const excuse = excuseFor(error);
      if (own !== session) return;
      show();
      tell(excuse, "fail");
    }
  }

  async function advise() {
    const [own, { line }] = [session, session];
    if (own.case.game.isLive) tell(Cocco.t("Thinking… You can play on meanwhile."));
    if (pondered === line) return;
    pondered = line;
    prepare(); // for the move that follows
    const isStillWanted = () => session.line === line;
    try {
      const advice = await own.advice();
      if (!isStillWanted()) return;
      table.show(advice.move);
      tell(adviceOn(advice, session, cases), "near");
    } catch (error) {
      const excuse = excuseFor(error, true);
      if (isStillWanted()) tell(excuse, "fail");
    } finally {
      if (pondered === line) pondered = "";
    }
  }

  /** @type {(button: Element | null, action: () => void) => void} */
  function onPress(button, action) {
    button?.addEventListener("click", () => button.ariaDisabled !== "true" && action());
  }

  onPress(part("undo"), () => change((own) => own.undo(), Cocco.t("Move undone.")));
  onPress(part("redo"), () => change((own) => own.redo()));
  onPress(part("restart"), () => change((own) => own.restart()));
  onPress(part("other-game"), () => change((own) => own.switchToOther()));
  onPress(nudge, advise);
  onPress(impossible, () => {
    if (session.isImpossible) change((own) => own.callImpossible());
    else tell(Cocco.t("There is a solution. Keep looking."), "fail");
  });
  onPress(part("onward"), () => {
    cases.choose(nextCase());
    table.focus();
  });

  function open() {
    const own = sessions.find((each) => each.case === chosen);
    part("game").hidden = !own;
    part("too-large").hidden = Boolean(own);
    if (!own) return;
    session = own;
    session.refresh();
    show();
    if (session.isBehind) change((each) => each.catchUp());
  }

  // Every case has the button or none has, so that it gives nothing away.
  impossible.dataset.impossible = "";
  if (played.some(({ game }) => game.isSolvable === false)) part("count").before(impossible);
  cases.watch((now) => {
    chosen = now;
    open();
  });
  addEventListener("pageshow", ({ persisted }) => persisted && open());
  addEventListener(
    "storage",
    ({ key }) => [null, `cocco:game:${session.name}`].includes(key) && open(),
  );
}
