// The beach, with the pile and its heaps, above a chart of who holds how much.
{
  const { box, dot, label, sprite } = CoccoStage;
  const { say } = CoccoCases;
  /** @type {[number, number]} */
  const PILE = [200, 66];
  const CHART_TOP = 186;
  const ROW = 22;
  const BAR_LEFT = 66;

  /** @type {(n: number, place: number) => [number, number]} */
  function heapAt(n, place) {
    const columns = n > 6 ? Math.ceil(n / 2) : n;
    const y = n > 6 ? 46 + 42 * Math.floor(place / columns) : 78;
    return [200 + 44 * ((place % columns) - (columns - 1) / 2), y];
  }

  /**
   * The symbol shows six nuts, so fewer than that are drawn one by one.
   * @type {(key: string, count: bigint, x: number, y: number, size: number) => Shape[]}
   */
  function heap(key, count, x, y, size) {
    if (count >= 6) return [sprite(key, "heap", x, y, size)];
    const [nut, bottom] = [size / 3, Math.min(Number(count), 3)];
    return Array.from({ length: Number(count) }, (_, index) => {
      const [row, place] = index < 3 ? [0, index - (bottom - 1) / 2] : [1, index - 3.5];
      return sprite(
        `${key} ${index}`,
        "nut",
        x + nut * place,
        y + nut * (0.7 - 0.85 * row),
        1.2 * nut,
      );
    });
  }

  /** @param {Moment} moment */
  function beach({ n, answer, index, step }) {
    const night = !step || step.kind === "Turn";
    const shapes = [
      box("sand", 0, 104, 400, 10, "sand"),
      dot("sky", night ? 24 : 376, 20, 13, "sun"),
      ...(night ? [dot("shadow", 31, 16, 11, "paper")] : []),
      sprite("monkey", "monkey", 370, 80, 48),
    ];
    if (!step)
      return [
        ...shapes,
        sprite("pile", "heap", ...PILE, 96),
        label("sum", 200, 132, answer ?? "?", "large strong"),
      ];
    if (step.kind !== "Turn" && step.kind !== "Morning") {
      return [
        ...shapes,
        sprite("holder", step.kind === "Total" ? "sailor" : "nut", 200, 72, 64),
        label("sum", 200, 132, step.total, "large strong"),
      ];
    }
    for (let place = 0; place < n; place++) {
      const [x, y] = heapAt(n, place);
      const hidden = night && place === 0;
      if (hidden) shapes.push(dot("taken", x, y, 23, "glow"));
      const nuts = heap(`heap ${index} ${place}`, step.hidden ?? step.share, x, y, 38);
      shapes.push(...nuts.map((part) => ({ ...part, from: PILE })));
    }
    if (night) {
      shapes.push(
        sprite("sailor", "sailor", 30, 80, 48),
        label("who", 30, 126, step.sailor, "strong"),
      );
      shapes.push({ ...sprite(`gift ${index}`, "nut", 370, 44, 18), from: PILE });
    }
    const sum = `${Cocco.number(step.found)} = ${n} × ${Cocco.number(step.hidden ?? step.share)}`;
    return [...shapes, label("sum", 200, 132, night ? `${sum} + 1` : sum, "strong")];
  }

  /** @param {Moment} moment */
  function chart({ n, steps, done, step }) {
    const turns = done.filter(({ kind }) => kind === "Turn");
    /** @type {bigint} */
    const share = done.find(({ kind }) => kind === "Morning")?.share ?? 0n;
    const most = steps[n + 1].total; // the first sailor does best
    const room = 390 - BAR_LEFT - 8 * Cocco.number(most).length;
    const width = (/** @type {bigint} */ count) => (room * Number(count)) / Number(most);
    const shapes = [
      box("night key", BAR_LEFT, 156, 10, 10, "accent"),
      label("night", BAR_LEFT + 15, 161, say("night"), "start soft"),
      box("morning key", 230, 156, 10, 10, "sea"),
      label("morning", 245, 161, say("morning"), "start soft"),
    ];
    for (let row = 0; row <= n; row++) {
      const y = CHART_TOP + ROW * row;
      const isMonkey = row === n;
      const night = isMonkey ? BigInt(turns.length) : (turns[row]?.hidden ?? 0n);
      const morning = isMonkey ? 0n : share;
      const whose = step?.sailor ?? step?.who;
      if (whose === (isMonkey ? "monkey" : BigInt(row + 1)))
        shapes.push(box("row", 0, y - 11, 400, ROW, "glow"));
      shapes.push(sprite(`face ${row}`, isMonkey ? "monkey" : "sailor", 12, y, 19));
      if (!isMonkey) shapes.push(label(`name ${row}`, 32, y, row + 1));
      const stash = heap(`stash ${row}`, night, 52, y, 19);
      shapes.push(...stash.map((part) => ({ ...part, from: heapAt(n, 0) })));
      shapes.push(
        box(`night ${row}`, BAR_LEFT, y - 6, night ? Math.max(1, width(night)) : 0, 12, "accent"),
        box(`morning ${row}`, BAR_LEFT + width(night), y - 6, width(morning), 12, "sea"),
        label(`total ${row}`, 396, y, night + morning, "end"),
      );
    }
    return shapes;
  }

  CoccoStage.figure = {
    draw(moment) {
      if (!moment.steps.length) return { height: 144, shapes: beach(moment) };
      const height = CHART_TOP + ROW * moment.n + 14;
      return { height, shapes: [...chart(moment), ...beach(moment)] };
    },

    replay(n, guess) {
      const sailors = BigInt(n);
      const lines = [];
      let found = guess;
      for (let turn = 1; turn <= n; turn++) {
        const [hidden, over] = [found / sailors, found % sailors];
        const values = {
          sailor: say(`sailor.${turn}`),
          found,
          over,
          hidden,
          left: hidden * (sailors - 1n),
        };
        const trouble = !hidden ? "replay.too-few" : over !== 1n ? "replay.wrong-remainder" : "";
        lines.push(say(trouble || "replay.turn", values));
        if (trouble) return { lines, works: false };
        found = values.left;
      }
      const [share, over] = [found / sailors, found % sailors];
      const trouble = !share ? "replay.empty-shares" : over ? "replay.uneven-morning" : "";
      lines.push(say(trouble || "replay.morning", { found, share, over }));
      return { lines, works: !trouble };
    },
  };
}
