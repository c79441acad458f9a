// The ring. Those who have left step inside it, and fade.
{
  const { box, dot, label, shape } = CoccoStage;
  const { say } = CoccoCases;
  const [X, Y] = [200, 190];

  CoccoStage.figure = {
    draw({ n, done, step }) {
      const size = n > 12 ? 13 : 20;
      const radius = n > 12 ? 176 : 160;
      const gone = new Set(done.map(({ leaves }) => Number(leaves)));
      const shapes = [shape("ring", "circle", X, Y, { r: radius, class: "line" })];
      for (let person = 1; person <= n; person++) {
        const angle = (2 * Math.PI * (person - 1)) / n;
        const distance = gone.has(person) ? radius - 2.2 * size : radius;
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
          dot(`person ${person}`, x, y, isPast ? 0.85 * size : size, isPast ? "sand" : colour),
          label(
            `number ${person}`,
            x,
            y,
            person,
            isPast ? "" : `paper strong ${n > 12 ? "" : "large"}`,
          ),
        );
      }
      shapes.push(
        label("count", X, Y - 10, n - done.filter(({ leaves }) => leaves).length, "large strong"),
      );
      shapes.push(label("count's name", X, Y + 12, say("remaining"), "soft"));
      const legend = { starter: "gold", leaves: "accent", stays: "leaf" };
      Object.entries(legend).forEach(([role, look], index) =>
        shapes.push(
          box(`key ${role}`, 24 + 112 * index, 2 * Y + 11, 14, 14, look),
          label(`name ${role}`, 44 + 112 * index, 2 * Y + 18, say(role), "start"),
        ),
      );
      return { height: 2 * Y + 32, shapes };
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
