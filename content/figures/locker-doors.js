// The lockers, in rows. The ones that this pupil touched are outlined.
{
  const { box, label } = CoccoStage;
  const { say } = CoccoCases;

  CoccoStage.figure = {
    draw({ n, done, step }) {
      const columns = n > 12 ? 10 : Math.min(n, 6);
      const [width, height] = n > 12 ? [39, 36] : [64, 96];
      const left = 202 - (columns * width) / 2;
      const shapes = [];
      for (let locker = 1; locker <= n; locker++) {
        const x = left + width * ((locker - 1) % columns);
        const y = 3 + height * Math.floor((locker - 1) / columns);
        const touches = (/** @type {Step} */ { pupil }) => locker % Number(pupil) === 0;
        const isOpen = done.filter(touches).length % 2 === 1;
        shapes.push(
          box(
            `inside ${locker}`,
            x,
            y,
            width - 5,
            height - 5,
            step && touches(step) ? "paper outlined" : "line",
          ),
          box(`door ${locker}`, x, y, isOpen ? 5 : width - 5, height - 5, "sea"),
          label(
            `number ${locker}`,
            x + width / 2 - (isOpen ? 0 : 2.5),
            y + height / 2 - 2,
            locker,
            isOpen ? "strong" : "paper strong",
          ),
        );
      }
      const y = height * Math.ceil(n / columns) + 14;
      const legend = { open: "line", closed: "sea", touched: "paper outlined" };
      Object.entries(legend).forEach(([name, look], index) =>
        shapes.push(
          box(`key ${name}`, 30 + 110 * index, y - 7, 14, 14, look),
          label(`name ${name}`, 50 + 110 * index, y, say(`legend.${name}`), "start"),
        ),
      );
      return { height: y + 12, shapes };
    },
  };
}
