// The worker's entry point. It follows chai and the runner's other scripts in one script.
{
  const send = self.postMessage.bind(self);
  self.addEventListener("unhandledrejection", (event) => event.preventDefault());
  self.onmessage = async ({ data }) => {
    if (data.runtime) {
      const starting = CoccoPython.start(data.runtime, HARNESS_MODULES);
      return starting.then(() => send({ ready: true }), reportError);
    }
    if (data.game) {
      send({ started: true });
      return send({ result: CoccoPython.play(data.game) });
    }
    const isPython = data.language === "py";
    try {
      if (isPython) CoccoPython.prepare(data);
      send({ started: true });
      const print = (/** @type {string} */ line) => send({ line });
      const result = await (isPython
        ? CoccoPython.run(data, print, (piece) => send({ piece }))
        : CoccoHints.run(data, print));
      send({ result });
    } catch (error) {
      reportError(error);
    }
  };
}
