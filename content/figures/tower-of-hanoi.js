// Three pegs and their discs.
{
  const { box, label, spot } = CoccoStage;
  /** @type {Record<string, number>} */
  const PEGS = { A: 70, B: 200, C: 330 };
  const COLOURS = ["accent", "gold", "leaf", "sea", "plum", "accent"];
  const GROUND = 160;
  const THICKNESS = 21;

  CoccoStage.figure = {
    draw({ n, done, step, held }) {
      /** @type {Record<string, number[]>} */
      const stacks = { A: Array.from({ length: n }, (_, index) => n - index), B: [], C: [] };
      for (const { source, target } of done) stacks[target].push(...stacks[source].splice(-1));

      const shapes = [box("ground", 0, GROUND, 400, 8, "soft")];
      for (const [peg, x] of Object.entries(PEGS)) {
        shapes.push(
          box(`peg ${peg}`, x - 3, 12, 6, GROUND - 8, "soft"),
          label(peg, x, GROUND + 24, peg, "large strong"),
          spot(peg, x - 64, 2, 128, GROUND + 36),
        );
      }
      for (let disc = 1; disc <= n; disc++) {
        const peg = Object.keys(PEGS).find((name) => stacks[name].includes(disc)) ?? "A";
        const width = 20 + (104 * disc) / Math.max(n, 3);
        const dragged = held.includes(peg) && stacks[peg].at(-1) === disc;
        const y = dragged ? 6 : GROUND - THICKNESS * (stacks[peg].indexOf(disc) + 1);
        const look = `${COLOURS[(disc - 1) % COLOURS.length]} ${Number(step?.disc) === disc ? "outlined" : ""}`;
        const parts = [
          box(`disc ${disc}`, PEGS[peg] - width / 2, y, width, THICKNESS - 2, look),
          label(`number ${disc}`, PEGS[peg], y + THICKNESS / 2 - 1, disc, "paper strong"),
        ];
        shapes.push(...parts.map((part) => ({ ...part, dragged })));
      }
      return { height: GROUND + 40, shapes };
    },

    spots: ({ source, target }) => [source, target],
  };
}
