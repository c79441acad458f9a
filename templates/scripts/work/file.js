// All of a reader's work as one file.

import { element } from "../shared/dom.js";
import { Draft } from "./drafts.js";
import { storedKeys } from "./keys.js";
import { MERGES } from "./merges.js";

const FORMAT = 1;
const MAX_BYTES = 20_000_000;
const KEY = /^cocco:(code|edited|earlier|passed|solved|game|answer|choice):(.+)$/s;

/** @type {(key: string) => [Saved, string] | undefined} */
function partsOf(key) {
  const [, kind, name] = key.match(KEY) ?? [];
  return name ? [/** @type {Saved} */ (kind), name] : undefined;
}

export function download() {
  const entries = storedKeys()
    .sort()
    .flatMap((key) => {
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
    const merged = MERGES.get(kind);
    if (merged) Cocco.save(kind, name, merged(Cocco.saved(kind, name), value));
    else if (!["solved", "choice"].includes(kind)) drafts.add(name);
    else if (Cocco.saved(kind, name) === null) Cocco.save(kind, name, value);
  }
  for (const name of drafts) new Draft(name).merge((kind) => work[`cocco:${kind}:${name}`]);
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

/**
 * Asks for a file, and merges its work into this browser's.
 * @param {(outcome: string) => void} say
 */
export function load(say) {
  const input = document.createElement("input");
  Object.assign(input, { type: "file", accept: ".json,application/json" });
  input.addEventListener("change", () => {
    for (const file of input.files ?? []) take(file).then(say);
  });
  input.click();
}
