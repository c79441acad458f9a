// The page's end of the sandbox: sends a job to the frame, and keeps the time.

const CoccoRunner = (() => {
  const SECONDS = 5;
  /** @type {Promise<HTMLIFrameElement> | undefined} */
  let loaded;
  /** @type {((result: Result) => void) | undefined} */
  let finishCurrent;

  const frame = () =>
    (loaded ??= new Promise((resolve) => {
      const src = new URL("runner.html", Cocco.assets).href;
      const made = Cocco.element("iframe", { src, hidden: true, title: Cocco.t("Your code") });
      made.sandbox.add("allow-scripts"); // and no more: an origin of its own, with no storage
      made.onload = () => resolve(made);
      document.body.append(made);
    }));

  const stop = () => finishCurrent?.({ status: "stopped" });

  /**
   * @param {Job} job
   * @param {(line: string) => void} print
   * @returns {Promise<Result>}
   */
  async function run(job, print) {
    const sandbox = (await frame()).contentWindow;
    stop();
    return new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel();
      const timeOut = () => setTimeout(() => finish({ status: "timeout" }), SECONDS * 1000);
      let timer = timeOut();
      let started = false;
      /** @param {Result} result */
      const finish = (result) => {
        clearTimeout(timer);
        port1.close();
        sandbox?.postMessage("stop", "*");
        finishCurrent = undefined;
        resolve(result);
      };
      finishCurrent = finish;
      port1.onmessage = ({ data }) => {
        if (data?.result) finish(data.result);
        else if (typeof data?.line === "string") print(data.line);
        else if (!started) {
          started = true; // the time that the worker took to start is not the reader's
          clearTimeout(timer);
          timer = timeOut();
        }
      };
      sandbox?.postMessage(job, "*", [port2]);
    });
  }

  return { run, stop, SECONDS };
})();
