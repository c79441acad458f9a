// The row of pads, above a bar for each move so far: short for a step, tall for a jump.
{
  const { box, label, shape, sprite } = CoccoStage;
  const WATER = 84;

  CoccoStage.figure = {
    draw({ n, steps, done, step }) {
      const width = Math.min(72, 396 / (2 * n + 1));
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
        );
        if (pad !== n + 1) animals.push({ home: pad, pad, kind: pad <= n ? "frog" : "toad" });
      }
      const bar = Math.min(24, 390 / steps.length);
      done.forEach(({ source, target, animal, action }, index) => {
        const mover = animals.find(({ pad }) => pad === Number(source));
        if (mover) mover.pad = Number(target);
        const height = action === "jump" ? 30 : 14;
        const x = 200 + bar * (index - steps.length / 2);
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
      shapes.push(box("rule", 200 - (bar * steps.length) / 2, 162, bar * steps.length, 2, "sand"));
      for (const { home, pad, kind } of animals) {
        shapes.push(sprite(`${kind} ${home}`, kind, padAt(pad), WATER - width * 0.4, width));
      }
      return { height: 170, shapes };
    },
  };
}
