// The two jugs, between the tap and the drain. Dashes mark the level to reach.
{
  const { box, label, shape, spot } = CoccoStage;
  const { say } = CoccoCases;
  const [GROUND, TALLEST, WIDTH] = [190, 160, 78];
  const JUGS = { A: 110, B: 212 };
  const DESTINATIONS = { Fill: "tap", Empty: "drain" };

  /** @type {(key: string, x: number, y: number, d: string, look: string) => Shape} */
  const path = (key, x, y, d, look) => shape(key, "path", x, y, { d, class: look });

  CoccoStage.figure = {
    draw({ args, position, held }) {
      const capacities = [Number(args.first), Number(args.second)];
      const litre = TALLEST / Math.max(...capacities);
      const shapes = [
        box("ground", 0, GROUND + 2, 400, 6, "sand"),
        path("tap", 4, 60, "M0 14h22V6h-9V0h28v6h-9v8h8q22 0 22 24v8H46v-6q0-10-10-10H0z", "soft"),
        path("drop", 58, 114, "M0 0q7 10 7 14a7 7 0 0 1-14 0q0-4 7-14z", "sea"),
        path("drain", 322, GROUND - 32, "M0 0h68L42 24v10H26V24z", "soft"),
        label("tap's name", 46, GROUND + 24, say("tap"), "soft"),
        label("drain's name", 356, GROUND + 24, say("drain"), "soft"),
      ];
      Object.entries(JUGS).forEach(([jug, x], index) => {
        const [height, depth] = [litre * capacities[index], litre * Number(position[index])];
        const [middle, top] = [x + WIDTH / 2, GROUND - height];
        const look = position[index] === args.target ? "leaf" : "sea";
        const outline = `M-6-8l6 8v${height}h${WIDTH}V-8M${WIDTH} 4q14 0 14 14t-14 14`;
        const mark = `M0 0${"h7m5 0".repeat(7)}`;
        const parts = [
          box(`water ${jug}`, x + 1, GROUND - depth, WIDTH - 2, depth, look),
          path(`jug ${jug}`, x, top, outline, "line outlined"),
          label(
            `litres ${jug}`,
            middle,
            top - 16,
            `${position[index]} / ${capacities[index]}`,
            "large strong",
          ),
        ];
        if (args.target <= capacities[index]) {
          parts.push(path(`mark ${jug}`, x, GROUND - litre * Number(args.target), mark, "line"));
        }
        shapes.push(
          ...parts.map((part) => ({ ...part, dragged: held.includes(jug) })),
          label(jug, middle, GROUND + 24, jug, "large strong"),
          spot(jug, x - 9, 2, WIDTH + 22, GROUND + 36),
        );
      });
      shapes.push(spot("tap", 2, 2, 94, GROUND + 36), spot("drain", 308, 2, 90, GROUND + 36));
      return { height: GROUND + 40, shapes };
    },

    spots: ({ kind, jug, other }) => [jug, other ?? Reflect.get(DESTINATIONS, kind)],
  };
}
