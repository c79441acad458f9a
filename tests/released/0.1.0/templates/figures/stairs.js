{
  const { box, dot, label, shape, sprite } = CoccoStage;

  CoccoStage.figure = {
    draw({ n, answer, steps, index, done, step }) {
      const stairs = done.filter(({ kind }) => kind === "Stair");
      const total = stairs.reduce((sum, { ways }) => sum + ways, 0n);
      return {
        height: 120,
        shapes: [
          ...stairs.map(({ stair }) => box(`stair ${stair}`, 18 * Number(stair), 80, 16, 9, "sea")),
          dot("sun", 380, 20, 10, "sun"),
          shape("floor", "path", 0, 100, { d: "M0 0h400", class: "line" }),
          { ...sprite("cat", "cat", 18 * index, 60, 20), from: [0, 0] },
          label("words", 200, 20, `${n + 1} ${answer + 1n} ${index}/${steps.length} ${step?.parity}`),
          label("total", 200, 40, total, "strong"),
        ],
      };
    },

    replay: (n, guess, steps) => ({
      lines: [CoccoCases.say("replay.line", { guess }), Cocco.number(BigInt(n) * 1000n)],
      works: steps.some(({ ways }) => ways === guess),
    }),
  };
}
