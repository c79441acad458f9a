// The page's end of the sandbox: sends a job to the frame, and keeps the time.

const CoccoRunner = (() => {
  const SECONDS = 5;
  const START_SECONDS = 30; // loading the frame and its worker is not the reader's time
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
  function run(job, print) {
    stop();
    return new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel();
      /** @type {Window | null} */
      let sandbox = null;
      let timer = 0;
      let started = false;
      /** @param {Result} result */
      const finish = (result) => {
        clearTimeout(timer);
        port1.close();
        sandbox?.postMessage("stop", "*");
        finishCurrent = undefined;
        resolve(result);
      };
      /** @param {number} seconds */
      const allow = (seconds) => {
        clearTimeout(timer);
        timer = setTimeout(() => finish({ status: "timeout" }), seconds * 1000);
      };
      finishCurrent = finish;
      allow(START_SECONDS);
      port1.onmessage = ({ data }) => {
        if (data?.result) finish(data.result);
        else if (typeof data?.line === "string") print(data.line);
        else if (!started) {
          started = true;
          allow(SECONDS);
        }
      };
      frame().then(({ contentWindow }) => {
        if (finishCurrent !== finish) return; // stopped while the frame was loading
        sandbox = contentWindow;
        sandbox?.postMessage(job, "*", [port2]);
      });
    });
  }

  return { run, stop, SECONDS };
})();
