// For `cocco verify`: the ordinary globals of a browser's worker that bare V8 lacks.
{
  const started = Date.now();
  const randomByte = () => Math.floor(Math.random() * 256);
  /** @type {Set<object>} */
  const intervals = new Set();

  Object.assign(globalThis, {
    self: globalThis,
    performance: { now: () => Date.now() - started, timeOrigin: started },
    queueMicrotask: (/** @type {() => void} */ task) => void Promise.resolve().then(task),
    crypto: {
      /** @param {ArrayBufferView} view */
      getRandomValues(view) {
        const bytes = new Uint8Array(view.buffer, view.byteOffset, view.byteLength);
        bytes.set(bytes.map(randomByte));
        return view;
      },
      randomUUID: () =>
        "xxxxxxxx-xxxx-4xxx-8xxx-xxxxxxxxxxxx".replace(/x/g, () =>
          (randomByte() % 16).toString(16),
        ),
    },
    /** @type {(task: Function, delay?: number, ...values: unknown[]) => object} */
    setInterval(task, delay, ...values) {
      const interval = {};
      const tick = () => {
        if (!intervals.has(interval)) return;
        setTimeout(tick, delay);
        task(...values);
      };
      intervals.add(interval);
      setTimeout(tick, delay);
      return interval;
    },
    clearInterval: (/** @type {object} */ interval) => void intervals.delete(interval),
  });

  // Every test has a new V8, and few need these, so their bundle runs on first use.
  const BUNDLED =
    "atob btoa DOMException structuredClone TextDecoder TextEncoder URL URLSearchParams";
  for (const name of BUNDLED.split(" ")) {
    const install = () => {
      for (const other of BUNDLED.split(" ")) Reflect.deleteProperty(globalThis, other);
      (0, eval)(GLOBALS_SOURCE);
    };
    Object.defineProperty(globalThis, name, {
      configurable: true,
      get() {
        install();
        return Reflect.get(globalThis, name);
      },
      set(value) {
        install();
        Reflect.set(globalThis, name, value);
      },
    });
  }
}
