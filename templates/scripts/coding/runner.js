// The page's end of the sandbox: sends a job to the frame, and keeps the time.

import { element } from "../shared/dom.js";

export const SECONDS = 5;
// None of these is the reader's time.
const LOAD_SECONDS = 30;
const ANSWER_SECONDS = 5; // a frame that shows an error page loads too, but never answers
const START_SECONDS = 120;

function makeSandbox() {
  const src = new URL("runner.html", Cocco.assets).href;
  const frame = element("iframe", { src, hidden: true, title: Cocco.t("Your code") });
  frame.sandbox.add("allow-scripts"); // and no more: an origin of its own, with no storage
  const loaded = new Promise((resolve) => (frame.onload = resolve));
  document.body.append(frame);
  return { frame, loaded, hasPython: false };
}

/** Makes a runner with a sandbox of its own, which runs one job at a time. */
export function createRunner() {
  /** @type {{frame: HTMLIFrameElement, loaded: Promise<unknown>, hasPython: boolean} | undefined} */
  let sandbox;
  /** @type {((result: Result) => void) | undefined} */
  let finishCurrent;

  const stop = () => finishCurrent?.({ status: "stopped" });

  /**
   * @param {Job | LiveJob} job
   * @param {(line: string) => void} print
   * @param {(stage: "loading" | "starting" | "running") => void} onStage
   * @returns {Promise<Result>}
   */
  function run(job, print, onStage = () => {}) {
    stop();
    return new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel();
      const current = (sandbox ??= makeSandbox());
      let timer = 0;
      let hasStarted = false;
      let unfinished = ""; // a line that has been begun
      /** @param {Result} result */
      const finish = (result) => {
        if (finishCurrent !== finish) return;
        clearTimeout(timer);
        port1.close();
        if (unfinished) print(unfinished);
        current.frame.contentWindow?.postMessage("stop", "*");
        if (result.status === "unloaded") {
          current.frame.remove(); // so that the next try starts afresh
          sandbox = undefined;
        }
        finishCurrent = undefined;
        resolve(result);
      };
      /** @type {(seconds: number, status: Result["status"]) => void} */
      const allow = (seconds, status) => {
        clearTimeout(timer);
        timer = setTimeout(() => finish({ status }), seconds * 1000);
      };
      finishCurrent = finish;
      port1.onmessage = ({ data }) => {
        if (data?.result) finish(data.result);
        else if (typeof data?.unfinished === "string") unfinished = data.unfinished;
        else if (typeof data?.line === "string") {
          unfinished = "";
          print(data.line);
        } else if (hasStarted) return;
        else if (data?.received) {
          if (job.language === "py") onStage("starting");
          allow(START_SECONDS, "unloaded");
        } else {
          hasStarted = true;
          onStage("running");
          allow("game" in job ? job.seconds : SECONDS, "timeout");
        }
      };

      async function send() {
        const lacksPython = job.language === "py" && !current.hasPython;
        if (lacksPython) onStage("loading");
        const runtime = lacksPython && (await Cocco.load("vendor/python.js"));
        if (finishCurrent === finish) allow(LOAD_SECONDS, "unloaded");
        await current.loaded;
        if (finishCurrent !== finish) return; // stopped meanwhile
        const message = lacksPython ? { ...job, runtime } : job;
        current.frame.contentWindow?.postMessage(message, "*", [port2]);
        current.hasPython ||= lacksPython;
        allow(ANSWER_SECONDS, "unloaded");
      }
      send().catch(() => finish({ status: "unloaded" }));
    });
  }

  return { run, stop };
}
