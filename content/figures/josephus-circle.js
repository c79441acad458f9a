// The ring. Those who have left step inside it, and fade.
{
  const { dot, label, shape } = CoccoStage;
  const { say } = CoccoCases;
  const [X, Y] = [200, 190];

  CoccoStage.figure = {
    draw({ n, done, step }) {
      const size = n > 12 ? 11.5 : 20;
      const radius = n > 12 ? 172 : 160;
      const gone = new Set(done.map(({ leaves }) => Number(leaves)));
      const shapes = [shape("ring", "circle", X, Y, { r: radius, class: "line" })];
      for (let person = 1; person <= n; person++) {
        const angle = (2 * Math.PI * (person - 1)) / n;
        const distance = gone.has(person) ? radius - 2.6 * size : radius;
        const [x, y] = [X + distance * Math.sin(angle), Y - distance * Math.cos(angle)];
        const plays = (/** @type {string} */ role) => Number(step?.[role]) === person;
        const isPast = gone.has(person) && !plays("leaves");
        const colour = plays("stays")
          ? "leaf"
          : plays("leaves")
            ? "accent"
            : plays("starter")
              ? "gold"
              : "sea";
        shapes.push(
          dot(`person ${person}`, x, y, isPast ? 0.8 * size : size, isPast ? "sand" : colour),
          label(
            `number ${person}`,
            x,
            y,
            person,
            isPast ? "soft small" : `paper strong ${n > 12 ? "" : "large"}`,
          ),
        );
      }
      shapes.push(
        label("count", X, Y - 10, n - done.filter(({ leaves }) => leaves).length, "large strong"),
      );
      shapes.push(label("count's name", X, Y + 12, say("remaining"), "soft"));
      return { height: 2 * Y, shapes };
    },

    replay(n, guess, steps) {
      const exit = steps.find(({ leaves }) => leaves === guess);
      if (exit)
        return {
          lines: [say("replay.leaves", { guess, round: exit.round, rounds: n - 1 })],
          works: false,
        };
      const isPlace = guess >= 1 && guess <= n;
      return { lines: isPlace ? [] : [say("replay.no-place", { n })], works: isPlace };
    },
  };
}
