// Moves what a reader has saved under a puzzle's earlier slug to today's.

import { MERGES } from "./merges.js";

/** @param {Record<string, string>} slugs Today's for each earlier one. */
export function followRenames(slugs) {
  /** @type {(kind: string, name: string, value: string) => void} */
  function take(kind, name, value) {
    const [key, earlier] = [`cocco:${kind}:${name}`, `cocco:earlier:${name}`];
    const own = localStorage.getItem(key);
    if (own === null) return localStorage.setItem(key, value);
    const merged = MERGES.get(kind);
    if (merged) return localStorage.setItem(key, merged(own, value) ?? own);
    if (own === value || !["code", "passed", "earlier"].includes(kind)) return;
    // There is work under both names, so the old name's is set aside.
    const versions = kind === "code" ? { code: value, time: 0 } : JSON.parse(value);
    const kept = JSON.parse(localStorage.getItem(earlier) ?? "[]");
    localStorage.setItem(earlier, JSON.stringify([versions, kept].flat()));
  }

  function follow() {
    try {
      for (const key of Object.keys(localStorage)) {
        const [cocco, kind, slug, ...rest] = key.split(":");
        if (cocco !== "cocco" || kind === "choice" || !Object.hasOwn(slugs, slug)) continue;
        take(kind, [slugs[slug], ...rest].join(":"), localStorage[key]);
        localStorage.removeItem(key);
      }
    } catch {
      // Storage is blocked or full. The work stays under its old name until the next visit.
    }
  }

  follow();
  addEventListener("storage", follow);
}
