// A row of matches for each heap. Those that were taken leave a trace.
{
  const { box, dot, label, spot } = CoccoStage;
  const [LEFT, STEP, ROW] = [44, 50, 76];
  const HEAPS = ["A", "B", "C"];

  CoccoStage.figure = {
    draw({ args, position: [heaps] }) {
      const sizes = Object.values(args).map(Number);
      const margin = (400 - LEFT - STEP * Math.max(...sizes)) / 2;
      const shapes = HEAPS.flatMap((heap, row) => {
        const y = 4 + ROW * row;
        const parts = [label(heap, margin + 18, y + ROW / 2, heap, "large strong")];
        for (let place = 0; place < sizes[row]; place++) {
          const [x, name] = [margin + LEFT + STEP * (place + 0.5), `${heap}${place}`];
          const isThere = place < heaps[row];
          parts.push(
            box(`stick ${name}`, x - 3.5, y + 14, 7, ROW - 22, isThere ? "sun" : "sand"),
            dot(`head ${name}`, x, y + 14, 7, isThere ? "accent" : "sand"),
            ...(isThere ? [spot(name, x - STEP / 2, y, STEP, ROW - 2)] : []),
          );
        }
        return parts;
      });
      return { height: ROW * HEAPS.length + 6, shapes };
    },

    spots: ({ heap, matches }, { position: [heaps] }) =>
      heap ? [`${heap}${heaps[HEAPS.indexOf(heap)] - matches}`] : [],
  };
}
