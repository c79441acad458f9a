// What the preview adds to a page: it loads the page again, counts findings and shows errors.

import { replaceReload } from "./livereload.js";

/**
 * @param {HTMLElement} overlay
 * @param {{script: HTMLScriptElement}} data The script's attributes describe the page.
 */
export function mount(overlay, { script }) {
  const ask = async (/** @type {string} */ what) =>
    (await fetch(new URL(`../../${what}`, script.src))).text();

  /** Adds their number to the badge. Comparing may take a while, so the page does not wait. */
  async function countFindings() {
    const count = Number(await ask("findings"));
    const text = count ? ` · ${count} ${count === 1 ? "finding" : "findings"}` : "";
    overlay.querySelector(".cocco-badge [data-findings]")?.replaceChildren(text);
  }

  /** Loads the page again if it is stale. One that was shown ahead of its build may not be. */
  async function keepUp() {
    try {
      const page = encodeURIComponent(script.dataset.page ?? "");
      if ((await ask(`stamp?page=${page}`)) !== script.dataset.stamp) return location.reload();
      document.documentElement.dataset.preview = "live";
      await countFindings();
    } catch {
      // The preview has stopped, and livereload will connect again.
    }
  }

  replaceReload(keepUp);
  // A build may end between this page's request and its connection.
  document.addEventListener("LiveReloadConnect", keepUp);

  // A figure's script fails only here in the browser, where its author would not think to look.
  /** @type {Record<string, string>} Each script's file, by its name in the theme. */
  const files = JSON.parse(script.dataset.scripts ?? "{}");
  addEventListener("error", ({ error, filename, lineno, message }) => {
    const places = [...`${error?.stack}`.matchAll(/(http\S+?):(\d+):\d+/g)].map((at) =>
      at.slice(1),
    );
    const known = [...places, [filename, lineno]].flatMap(([address, line]) => {
      const name = Object.keys(files).find((each) => decodeURI(`${address}`).endsWith(`/${each}`));
      return name ? [{ name, line }] : [];
    });
    const place = known.find(({ name }) => name.startsWith("figures/")) ?? known[0];
    const box = overlay.querySelector("[data-script-error]");
    if (!place || !box?.hasAttribute("hidden")) return;
    box.querySelector("code")?.append(`${files[place.name]}:${place.line}`);
    box.querySelector("li")?.append(` ${message}`);
    box.removeAttribute("hidden");
  });
}
