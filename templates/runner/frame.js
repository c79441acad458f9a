// Inside the sandboxed frame: gives each job a worker of its own, and relays what the worker says.
{
  const MAX_MESSAGES = 500;
  const address = URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" }));
  /** @type {Worker | undefined} */
  let worker;

  // A job comes with a port for its replies. Anything else just stops the current job.
  addEventListener("message", ({ data, ports: [port], source }) => {
    // Outside its sandbox, this page would run code with the site's rights.
    if (source !== parent || origin !== "null") return;
    worker?.terminate();
    if (!port) return;
    const current = (worker = new Worker(address));
    let messages = 0;
    current.onmessage = (event) => {
      port.postMessage(event.data);
      if (event.data?.result || ++messages > MAX_MESSAGES) current.terminate();
    };
    current.onerror = (event) => {
      event.preventDefault();
      port.postMessage({ result: { status: "fail", message: event.message } });
    };
    current.postMessage(data);
  });
}
