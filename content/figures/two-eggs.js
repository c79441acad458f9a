// The building, coloured by what is known of each floor, beside the drops made so far.
{
  const { box, label, sprite } = CoccoStage;
  const { say } = CoccoCases;
  const [LEFT, WIDTH, TOP, GROUND] = [16, 84, 16, 316];

  CoccoStage.figure = {
    draw({ n, done, step }) {
      const drops = done.filter(({ kind }) => kind === "Drop");
      const floors = (/** @type {string} */ result) =>
        drops.filter((drop) => drop.result === result).map(({ floor }) => Number(floor));
      const safe = Math.max(0, ...floors("holds"));
      const fatal = Math.min(n + 1, ...floors("breaks"));
      const storey = (GROUND - TOP) / n;

      const shapes = [box("ground", 0, GROUND + 1, 170, 6, "soft")];
      for (let floor = 1; floor <= n; floor++) {
        const look = floor <= safe ? "leaf" : floor >= fatal ? "accent" : "sand";
        shapes.push(
          box(`floor ${floor}`, LEFT, GROUND - floor * storey, WIDTH, storey * 0.85, look),
        );
      }
      const floor = step?.floor ?? step?.highest_safe;
      if (floor) {
        const y = GROUND - (Number(floor) - 0.45) * storey;
        shapes.push(
          box("ledge", LEFT + WIDTH, y - 1, 16, 2, "soft"),
          label("height", LEFT + WIDTH + 20, y, floor, "start strong"),
        );
      }

      /** @type {[string, string, number][]} */
      const legend = [
        ["fatal", "accent", n + 1 - fatal],
        ["doubt", "sand", fatal - safe - 1],
        ["safe", "leaf", safe],
      ];
      legend.forEach(([name, look, count], row) => {
        const y = TOP + 10 + 24 * row;
        shapes.push(
          box(`key ${name}`, 190, y - 7, 14, 14, look),
          label(`name ${name}`, 212, y, say(`legend.${name}`), "start"),
          label(`count ${name}`, 385, y, count, "end strong"),
        );
      });
      drops.forEach(({ result, floor }, index) => {
        const [x, y] = [206 + 42 * (index % 5), 130 + 66 * Math.floor(index / 5)];
        /** @type {[number, number]} */
        const from = [LEFT + WIDTH, GROUND - Number(floor) * storey - 17];
        shapes.push(
          { ...sprite(`egg ${index} ${result}`, result, x, y, 34), from },
          label(`from ${index}`, x, y + 28, floor),
        );
      });
      return { height: GROUND + 12, shapes };
    },
  };
}
