// All of a reader's work as one file, and the warning when the browser won't keep it.

const CoccoWork = (() => {
  const { element } = Cocco;
  Cocco.addStyles("alarm");
  const FORMAT = 1;
  const MAX_BYTES = 20_000_000;
  const KEY = /^cocco:(code|edited|earlier|passed|solved|game|choice):(.+)$/s;
  /** @type {HTMLElement | undefined} */
  let alarm;

  /** @type {(key: string) => [Saved, string] | undefined} */
  function partsOf(key) {
    const [, kind, name] = key.match(KEY) ?? [];
    return name ? [/** @type {Saved} */ (kind), name] : undefined;
  }

  /** @param {string} text */
  const say = (text) => document.querySelector("[data-work-status]")?.replaceChildren(text);

  function storedKeys() {
    try {
      return Object.keys(localStorage);
    } catch {
      return [];
    }
  }

  function download() {
    const entries = [...storedKeys(), ...Cocco.unsaved.keys()].sort().flatMap((key) => {
      const parts = partsOf(key);
      const value = parts ? Cocco.saved(...parts) : null;
      return value === null ? [] : [[key, value]];
    });
    const text = JSON.stringify({ format: FORMAT, work: Object.fromEntries(entries) }, null, 2);
    const href = URL.createObjectURL(new Blob([`${text}\n`], { type: "application/json" }));
    const day = new Date().toLocaleDateString("sv"); // as 2030-01-31
    element("a", { href, download: `cocco-${day}.json` }).click();
  }

  /** @param {Record<string, string>} work */
  function merge(work) {
    const drafts = new Set();
    for (const [key, value] of Object.entries(work)) {
      const [kind, name] = partsOf(key) ?? [];
      if (!kind || !name) continue;
      if (kind === "game") Cocco.save(kind, name, mergeCoccoGames(Cocco.saved(kind, name), value));
      else if (!["solved", "choice"].includes(kind)) drafts.add(name);
      else if (Cocco.saved(kind, name) === null) Cocco.save(kind, name, value);
    }
    for (const name of drafts) new CoccoDraft(name).merge((kind) => work[`cocco:${kind}:${name}`]);
    dispatchEvent(new StorageEvent("storage")); // the browser tells only other pages
  }

  /**
   * @param {File} file
   * @returns {Promise<string>} What to tell the reader.
   */
  async function take(file) {
    /** @type {any} */
    let data;
    try {
      if (file.size <= MAX_BYTES) data = JSON.parse(await file.text());
    } catch {
      // Said below.
    }
    if (data?.format > FORMAT) {
      return Cocco.t("This file comes from a newer version of the site. Nothing was changed.");
    }
    const isWork = data?.format === FORMAT && typeof data.work === "object" && data.work;
    if (!isWork || Object.values(data.work).some((value) => typeof value !== "string")) {
      return Cocco.t("This is not a file of saved work, or it is damaged. Nothing was changed.");
    }
    merge(data.work);
    if (Cocco.unsaved.size) return Cocco.t("Some of this work could not be saved. Keep the file.");
    return Cocco.t(
      "Your work is loaded. Where there were two versions, you have the newer one, and can restore the other.",
    );
  }

  function load() {
    const input = document.createElement("input");
    Object.assign(input, { type: "file", accept: ".json,application/json" });
    input.addEventListener("change", () => {
      for (const file of input.files ?? []) take(file).then(say);
    });
    input.click();
  }

  /** @param {() => void} change One above the page's content, which is to stay where it is. */
  function steadily(change) {
    const main = document.querySelector("main") ?? document.body;
    const { top } = main.getBoundingClientRect();
    change();
    scrollBy(0, main.getBoundingClientRect().top - top);
  }

  function warn() {
    if (!Cocco.unsaved.size) {
      if (alarm) steadily(() => alarm?.remove());
      alarm = undefined;
    } else if (!alarm) {
      /** @type {(label: string, onclick: () => void) => HTMLElement} */
      const button = (label, onclick) => element("button", { className: "quiet", onclick }, label);
      alarm = element(
        "div",
        { className: "alarm", role: "alert" },
        Cocco.t("Your work could not be saved: this browser's storage is full or blocked."),
        " ",
        button(Cocco.t("Download my work"), download),
        button(Cocco.t("Close"), () => steadily(() => alarm?.remove())),
      );
      steadily(() => document.body.prepend(alarm ?? ""));
    }
  }

  addEventListener("beforeunload", (event) => {
    const keys = [...Cocco.unsaved].flatMap(([key, { value }]) => (value ? [key] : []));
    if (keys.some((key) => key.startsWith("cocco:code:"))) event.preventDefault();
  });

  return { download, load, warn };
})();
