// The worker's entry point. It follows chai and hints.js in one script.
{
  const send = self.postMessage.bind(self);
  self.addEventListener("unhandledrejection", (event) => event.preventDefault());
  self.onmessage = async ({ data }) => {
    send({ started: true });
    send({ result: await CoccoHints.run(data, (line) => send({ line })) });
  };
}
