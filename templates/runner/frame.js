// Inside the sandboxed frame: gives each job a worker, and relays what the worker says.
// JavaScript gets a new one each time. Python's is slow to start, so it lasts until it is killed.
{
  const MAX_MESSAGES = 500;
  const GATHERING_MS = 50;
  const address = URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" }));
  let runtime = "";
  /** @type {Promise<Worker> | undefined} */
  let python;
  let stopCurrent = () => {};

  /** @returns {Promise<Worker>} */
  const startPython = () =>
    new Promise((resolve, reject) => {
      const worker = new Worker(address);
      worker.onmessage = () => resolve(worker);
      worker.onerror = (event) => {
        event.preventDefault();
        worker.terminate();
        reject(event);
      };
      worker.postMessage({ runtime });
    });

  /**
   * @param {Job} job
   * @param {Worker} worker
   * @param {MessagePort} port
   */
  function give(job, worker, port) {
    let messages = 0;
    let hasStarted = false;
    let [unfinished, timer] = ["", 0];
    /** @param {string} piece Of a line. There may be thousands, so they go on together. */
    const gather = (piece) => {
      unfinished += piece;
      timer ||= setTimeout(() => {
        timer = 0;
        port.postMessage({ unfinished });
      }, GATHERING_MS);
    };
    /** @param {boolean} isSpent */
    const release = (isSpent) => {
      stopCurrent = () => {};
      worker.onmessage = null;
      if (isSpent || job.language !== "py") worker.terminate();
      if (isSpent && job.language === "py") python = startPython();
    };
    stopCurrent = () => release(true);
    worker.onmessage = ({ data }) => {
      hasStarted = true;
      if (job.language === "py" && data?.piece) return gather(data.piece);
      unfinished = "";
      port.postMessage(data);
      if (data?.result) release(Boolean(data.result.spent));
      else if (++messages > MAX_MESSAGES) release(true);
    };
    worker.onerror = (event) => {
      event.preventDefault();
      if (!worker.onmessage) return;
      port.postMessage({
        result: { status: hasStarted ? "fail" : "unloaded", message: event.message },
      });
      release(true);
    };
    worker.postMessage(job);
  }

  // A job comes with a port for its replies. Anything else just stops the current job.
  addEventListener("message", async ({ data, ports: [port], source }) => {
    // Outside its sandbox, this page would run code with the site's rights.
    if (source !== parent || origin !== "null") return;
    stopCurrent();
    if (!port) return;
    const { runtime: sent, ...job } = data;
    runtime = sent ?? runtime;
    port.postMessage({ received: true });
    let isWanted = true;
    stopCurrent = () => (isWanted = false);
    try {
      const worker = job.language === "py" ? await (python ??= startPython()) : new Worker(address);
      if (isWanted) give(job, worker, port);
    } catch {
      port.postMessage({ result: { status: "unloaded" } });
    }
  });
}
