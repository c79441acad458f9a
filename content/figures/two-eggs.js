// The floors, from the bottom up, coloured by what is known of each, above the drops made so far.
{
  const { box, label, spot, sprite } = CoccoStage;
  const { say } = CoccoCases;
  const TOP = 34;

  CoccoStage.figure = {
    draw({ n, done, step }) {
      const drops = done.filter(({ result }) => result);
      const floors = (/** @type {string} */ result) =>
        drops.filter((drop) => drop.result === result).map(({ floor }) => Number(floor));
      const safe = Math.max(0, ...floors("holds"));
      const fatal = Math.min(n + 1, ...floors("breaks"));
      const columns = n > 36 ? 10 : n > 12 ? 6 : n > 6 ? 2 : 1;
      const [width, height] = [Math.min(90, 396 / columns), n > 36 ? 36 : 42];
      const ground = TOP + height * Math.ceil(n / columns);
      /** @type {(floor: number) => [number, number]} */
      const cornerOf = (floor) => [
        200 + width * (((floor - 1) % columns) - columns / 2),
        ground - height * Math.ceil(floor / columns),
      ];

      const shapes = [box("ground", 0, ground + 1, 400, 5, "soft")];
      for (let floor = 1; floor <= n; floor++) {
        const [x, y] = cornerOf(floor);
        const look = floor <= safe ? "leaf" : floor >= fatal ? "accent" : "pale";
        const outline = floor === Number(step?.floor ?? step?.highest_safe) ? "outlined" : "";
        const ink = look === "pale" ? "" : "paper strong";
        shapes.push(
          box(`floor ${floor}`, x + 2, y + 2, width - 4, height - 4, `${look} ${outline}`),
          label(`number ${floor}`, x + width / 2, y + height / 2, floor, ink),
          spot(floor, x, y, width, height),
        );
      }
      Object.entries({ safe: "leaf", doubt: "pale", fatal: "accent" }).forEach(([name, look], i) =>
        shapes.push(
          box(`key ${name}`, 20 + 128 * i, 5, 14, 14, look),
          label(`name ${name}`, 40 + 128 * i, 12, say(`legend.${name}`), "start"),
        ),
      );
      drops.slice(-14).forEach(({ result, floor }, index) => {
        const [x, from] = [18 + 28 * index, cornerOf(Number(floor))];
        shapes.push(
          { ...sprite(`egg ${floor}`, result, x, ground + 28, 27), from },
          label(`from ${floor}`, x, ground + 52, floor),
        );
      });
      return { height: ground + 64, shapes };
    },

    spots: ({ floor }) => [floor],
  };
}
