// The two banks and the bridge. Everyone wears the minutes that they take.
{
  const { box, dot, label, shape, spot } = CoccoStage;
  const { say } = CoccoCases;
  const COLOURS = ["leaf", "sea", "plum", "accent"];
  const [BANK, DECK] = [116, 150];

  CoccoStage.figure = {
    draw({ position: { near, far, torch }, done, held }) {
      const everyone = [...near, ...far].map(Number).sort((one, other) => one - other);
      const minutes = done.reduce((sum, { cost }) => sum + cost, 0n);
      const span = 400 - 2 * BANK;
      const ropes = `M0 0q${span / 2} 30 ${span} 0M0-44v44M${span}-44v44M0-38q${span / 2} 44 ${span} 0`;
      const torchAt = torch === "near" ? BANK : 400 - BANK;
      const shapes = [
        box("river", BANK - 4, DECK + 44, span + 8, 26, "sea"),
        box("near bank", 0, 44, BANK, DECK + 26, "sand"),
        box("far bank", 400 - BANK, 44, BANK, DECK + 26, "sand"),
        shape("bridge", "path", BANK, DECK, { d: ropes, class: "line outlined" }),
        box("handle", torchAt - 3, 76, 6, 32, "soft"),
        shape("flame", "path", torchAt, 78, {
          d: "M0 0c-16-2-12-18 0-32 4 12 14 16 11 25Q9 0 0 0",
          class: "sun",
        }),
        label("clock", 200, 18, say("clock", { minutes }), "large strong"),
      ];
      everyone.forEach((person, index) => {
        const x = (far.includes(BigInt(person)) ? 400 - BANK + 10 : 0) + 27 + 52 * (index % 2);
        const y = 54 + 82 * Math.floor(index / 2);
        const parts = [
          dot(`head ${person}`, x, y + 16, 12, COLOURS[index]),
          box(`body ${person}`, x - 18, y + 31, 36, 38, COLOURS[index]),
          label(`minutes ${person}`, x, y + 50, person, "large paper strong"),
        ];
        shapes.push(
          ...parts.map((part) => ({ ...part, dragged: held.includes(`${person}`) })),
          spot(person, x - 25, y - 2, 50, 78),
        );
      });
      // The bridge and the bank beyond it are one place to go.
      shapes.push(spot("bridge", torch === "near" ? BANK + 4 : 2, 44, span + BANK - 6, DECK + 24));
      return { height: DECK + 72, shapes };
    },

    spots: ({ walkers }) => [...walkers, "bridge"],
  };
}
