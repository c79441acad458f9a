// The board: shows a game, takes the reader's moves, and coaches.
{
  const { say, sayStep, sayPosition } = CoccoCases;
  const board = Cocco.find("[data-board]", HTMLElement);
  const part = (/** @type {string} */ name) => Cocco.find(`[data-${name}]`, HTMLElement, board);
  const { draw, spots } = CoccoStage.figure;
  const stage = draw && Cocco.find("[data-board-stage]", SVGSVGElement, board);
  const other = Cocco.element("button", { type: "button", hidden: true }, Cocco.t("My other game"));
  part("restart").after(other);
  /** @type {CoccoGame} */
  let game;
  /** @type {string[]} */
  let held = [];

  /** @returns {Moment} */
  function moment() {
    const done = game.turns.flat();
    const { position } = game;
    return {
      ...game.case,
      steps: done,
      index: done.length,
      done,
      step: done.at(-1),
      position,
      held,
    };
  }

  function spotsOfMoves() {
    const now = moment();
    return game.moves.map((move) => (spots?.(move, now) ?? []).map(String));
  }

  /** @param {string[]} [advised] Spots to point out. */
  function drawPosition(advised = []) {
    part("where").textContent = sayPosition(game.position);
    if (!draw || !stage) return;
    CoccoStage.draw(stage, draw(moment()));
    for (const node of stage.querySelectorAll("[data-spot]")) {
      const name = node.getAttribute("data-spot") ?? "";
      node.classList.toggle("held", held.includes(name));
      node.classList.toggle("advised", advised.includes(name));
    }
  }

  function listMoves() {
    const list = part("moves");
    const focused = [...list.children].findIndex((button) => button === document.activeElement);
    const buttons = game.moves.map((move, index) =>
      Cocco.element(
        "button",
        { type: "button", onclick: () => play(index) },
        sayStep(move, "label"),
      ),
    );
    list.replaceChildren(...buttons);
    const onward = part("onward").hidden ? part("undo") : part("onward");
    if (focused >= 0) (buttons[focused] ?? buttons.at(-1) ?? onward).focus();
  }

  /** @type {(words: string, look?: string) => void} */
  function tell(words, look = "") {
    Object.assign(part("status"), { textContent: words, className: `coach ${look}` });
  }

  /** @returns {[string, string] | undefined} The words and the look for a game that is over. */
  function ending() {
    const cost = game.exactCost;
    if (game.isWon && game.isBest) {
      return [
        say("play.best", { cost }) || Cocco.t("Solved, and it can't be done better!"),
        "pass",
      ];
    }
    if (game.isWon) {
      const usual = game.isSolved
        ? Cocco.t("Solved! It can be done better, though. Another go?")
        : Cocco.t("You got there! It can be done better, though: find the best way to solve it.");
      return [say("play.won", { cost }) || usual, "near"];
    }
    if (game.moves.length) return undefined;
    return [say("play.lost") || Cocco.t("No move is left. Undo, or start again."), "fail"];
  }

  const nextCase = () =>
    CoccoCases.all.slice(CoccoCases.all.indexOf(game.case) + 1).find((c) => c.opening);

  /** @param {string} [news] What has just happened. */
  function show(news = "") {
    held = [];
    const { made, exactCost: cost } = game;
    const hasCosts =
      game.case.opening?.some(({ fields }) => "cost" in fields) || game.cost !== made;
    const usual = hasCosts
      ? Cocco.t("Cost: %(cost)s", { cost: CoccoCases.write(cost) })
      : Cocco.t("Moves: %(count)s", { count: made });
    part("count").textContent = say("play.cost", { cost }) || usual;
    // Not `disabled`, which would drop the keyboard's focus.
    part("undo").ariaDisabled = part("restart").ariaDisabled = String(!made);
    part("redo").ariaDisabled = String(!game.canRedo);
    part("nudge").ariaDisabled = String(game.isWon);
    other.hidden = !game.hasOthers;
    part("onward").hidden = !(game.isWon && nextCase());
    drawPosition();
    listMoves();
    const [end, look] = ending() ?? [made ? "" : say("play.goal"), ""];
    tell([news, end].filter(Boolean).join("\n"), look);
  }

  const lastTurn = () => (game.turns.at(-1) ?? []).map((s) => sayStep(s, "caption")).join(" ");

  /** @param {(loaded: CoccoGame) => void} action Dropped if the reader has moved on meanwhile. */
  async function whenLoaded(action) {
    const [asked, made] = [game, game.made];
    try {
      await asked.load();
    } catch {
      return tell(Cocco.t("This could not be loaded. Check the connection and try again."), "fail");
    }
    if (asked === game && made === game.made) action(asked);
  }

  /** @param {number} index */
  const play = (index) =>
    whenLoaded((loaded) => {
      loaded.play(index);
      if (loaded.isSolved) CoccoCases.markSolved();
      show(lastTurn());
    });

  function nudge() {
    const { move, back } = game.advice;
    held = [];
    drawPosition(move === null ? [] : spotsOfMoves()[move]);
    if (move !== null) {
      const button = part("moves").children[move];
      button.classList.add("advised");
      if (button instanceof HTMLElement) part("moves").scrollTop = button.offsetTop;
      tell(
        Cocco.t("A best move from here is “%(move)s”.", { move: button.textContent ?? "" }),
        "near",
      );
    } else if (back === null) {
      tell(Cocco.t("No way leads to the goal, not even from the start."), "near");
    } else if (back === 1) tell(Cocco.t("This is a dead end. Undo your last move."), "near");
    else tell(Cocco.t("This is a dead end. Moves to undo: %(count)s.", { count: back }), "near");
  }

  /** @type {(name: string, action: () => void) => void} */
  function onPress(name, action) {
    part(name).onclick = () => part(name).ariaDisabled !== "true" && action();
  }

  /** @type {(made: number, news: () => string) => void} */
  function goTo(made, news) {
    game.goTo(made);
    show(news());
  }

  onPress("undo", () => goTo(game.made - 1, () => Cocco.t("Move undone.")));
  onPress("redo", () => goTo(game.made + 1, lastTurn));
  onPress("restart", () => goTo(0, () => ""));
  other.onclick = () => game.switchToOther().then(() => show());
  onPress("nudge", () => whenLoaded(nudge));
  onPress("onward", () => {
    CoccoCases.choose(nextCase());
    part("moves").querySelector("button")?.focus({ preventScroll: true });
  });

  /** @param {Case} chosen */
  async function open(chosen) {
    const opened = (game = new CoccoGame(chosen));
    part("game").hidden = !chosen.opening;
    part("too-large").hidden = Boolean(chosen.opening);
    if (!chosen.opening) return;
    show();
    await opened.restore().catch(() => {}); // the next move reports a failure to load
    if (opened === game && (opened.made || opened.canRedo || opened.isWon || opened.hasOthers))
      show();
  }

  board.classList.toggle("drawn", Boolean(stage));
  if (stage && spots) {
    board.classList.add("touchable");
    watchCoccoGestures(stage, {
      spotsOfMoves,
      play,
      held: () => held,
      hold(picks) {
        held = picks;
        drawPosition();
      },
      refuse(wasHolding) {
        held = [];
        drawPosition();
        if (ending()) return;
        const reason = wasHolding
          ? say("play.illegal") || Cocco.t("The rules don't allow that move.")
          : say("play.unmovable") || Cocco.t("No move starts there just now.");
        tell(reason, "near");
      },
    });
  }
  CoccoCases.watch(open);
  addEventListener("pageshow", ({ persisted }) => persisted && open(game.case));
  addEventListener(
    "storage",
    ({ key }) => [null, `cocco:game:${game.name}`].includes(key) && open(game.case),
  );
}
