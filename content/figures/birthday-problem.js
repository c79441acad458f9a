// A bar for each person who has come in: the chance so far. It changes colour past one half.
{
  const { box, label, shape } = CoccoStage;
  const { say, write } = CoccoCases;
  const [LEFT, WIDTH, TOP, HEIGHT] = [46, 346, 40, 180];
  const BASE = TOP + HEIGHT;

  CoccoStage.figure = {
    draw({ n, steps, done, step }) {
      if (!steps.length) return undefined; // empty axes are no use on a worksheet
      const bar = WIDTH / n;
      const heading = step ? `${say("chance")}: ${write(step.chance)}` : say("chance");
      const shapes = [
        label("heading", 200, 14, heading, "large strong"),
        label("axis", LEFT + WIDTH / 2, BASE + 38, say("n"), "soft"),
      ];
      for (const level of [0, 0.25, 0.5, 0.75, 1]) {
        const y = BASE - HEIGHT * level;
        shapes.push(
          level % 0.5
            ? box(`level ${level}`, LEFT, y, WIDTH, 1, "sand")
            : shape(`level ${level}`, "path", LEFT, y, { d: `M0 0h${WIDTH}`, class: "line" }),
          label(`mark ${level}`, LEFT - 8, y, level, "end soft"),
        );
      }
      const every = n > 30 ? 10 : n > 10 ? 5 : 1;
      for (let person = every; person <= n; person += every) {
        shapes.push(
          label(`tick ${person}`, LEFT + bar * (person - 0.5), BASE + 15, person, "soft"),
        );
      }
      done.forEach(({ chance }, index) => {
        const [x, height] = [LEFT + bar * (index + 0.1), Math.max(1, HEIGHT * chance)];
        const look = chance > 0.5 ? "accent" : "sea";
        shapes.push(box(`bar ${index}`, x, BASE - height, 0.8 * bar, height, look));
      });
      return { height: BASE + 50, shapes };
    },
  };
}
