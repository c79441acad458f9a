// The row of pads, above a bar for each move so far: short for a step, tall for a jump.
{
  const { box, label, shape, spot, sprite } = CoccoStage;
  const { say } = CoccoCases;
  const WATER = 84;

  CoccoStage.figure = {
    draw({ steps, n, answer, done, step, held }) {
      const width = Math.min(72, 400 / (2 * n + 1));
      const padAt = (/** @type {number} */ pad) => 200 + width * (pad - n - 1);
      const shapes = [];
      /** @type {{home: number, pad: number, kind: string}[]} */
      const animals = [];
      for (let pad = 1; pad <= 2 * n + 1; pad++) {
        const look = Number(step?.target) === pad ? "sun" : "sea";
        shapes.push(
          shape(`pad ${pad}`, "ellipse", padAt(pad), WATER, {
            rx: width * 0.47,
            ry: width * 0.12,
            class: look,
          }),
          label(`number ${pad}`, padAt(pad), WATER + 22, pad, "soft"),
          spot(pad, padAt(pad) - width / 2, 2, width, WATER + 32),
        );
        if (pad !== n + 1) animals.push({ home: pad, pad, kind: pad <= n ? "frog" : "toad" });
      }
      const total = Number(answer);
      const bar = Math.min(24, 390 / total);
      done.forEach(({ source, target, animal }, index) => {
        const mover = animals.find(({ pad }) => pad === Number(source));
        if (mover) mover.pad = Number(target);
        const height = Math.abs(Number(target - source)) === 2 ? 30 : 14;
        const x = 200 + bar * (index - total / 2);
        shapes.push(
          box(
            `move ${index}`,
            x,
            160 - height,
            bar - 2,
            height,
            animal === "frog" ? "leaf" : "accent",
          ),
        );
      });
      shapes.push(box("rule", 200 - (bar * total) / 2, 162, bar * total, 2, "soft"));
      /** @type {[string, string, number][]} */
      const legend = [
        ["frog", "leaf", 12],
        ["toad", "accent", 12],
        ["step", "soft", 9],
        ["jump", "soft", 20],
      ];
      // On a worksheet there are no moves to chart.
      legend
        .slice(0, steps.length ? 4 : 0)
        .forEach(([name, look, height], index) =>
          shapes.push(
            box(`key ${name}`, 36 + 90 * index, 186 - height / 2, 12, height, look),
            label(`name ${name}`, 54 + 90 * index, 186, say(name), "start"),
          ),
        );
      for (const { home, pad, kind } of animals) {
        const animal = sprite(`${kind} ${home}`, kind, padAt(pad), WATER - width * 0.4, width);
        shapes.push({ ...animal, dragged: held.includes(`${pad}`) });
      }
      return { height: steps.length ? 200 : WATER + 50, shapes };
    },

    spots: ({ source, target }) => [source, target],
    oneTap: true,
  };
}
