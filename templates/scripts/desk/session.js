// A review page's line to the preview. The page is never reloaded under a translator's hands:
// after each action and each build, only the parts that have changed are replaced.

import { replaceReload } from "../preview/livereload.js";

const CHECKING_MS = 800;

/** @typedef {{said: string, status: number, html: string, address?: string}} Answer */

/** @typedef {ReturnType<typeof connect>} Session */

/** Connects the page to the preview, and gives the means to ask things of it. */
export function connect() {
  const token = document.querySelector("[name=cocco-token]")?.getAttribute("content") ?? "";
  const STOPPED = "the preview is not running. Start it again; what you typed is kept";
  /** @type {((page: Document) => void)[]} */
  const listeners = [];
  /** @type {WeakMap<Element, string>} Each part as the preview last sent it. */
  const sent = new WeakMap();
  /** @type {Promise<boolean>} Answers must come in order, or an older page could be the last. */
  let queue = Promise.resolve(true);
  let timer = 0;

  /** @type {(text: string, isTrouble?: boolean) => void} */
  function say(text, isTrouble = false) {
    const place = document.querySelector("[data-said]");
    place?.classList.toggle("trouble", isTrouble);
    place?.replaceChildren(text);
  }

  /** @type {(old: Element | null, fresh: Element) => void} */
  function renew(old, fresh) {
    if (!old || sent.get(old) === fresh.innerHTML) return;
    const FOCUSABLE = "a, button, select, summary";
    const place = [...old.querySelectorAll(FOCUSABLE)].findIndex(
      (e) => e === document.activeElement,
    );
    const wasOpen = old.querySelector("details")?.open;
    sent.set(old, fresh.innerHTML);
    old.replaceChildren(...fresh.cloneNode(true).childNodes);
    old.querySelector("details")?.toggleAttribute("open", Boolean(wasOpen));
    if (place < 0) return;
    const now = [...old.querySelectorAll(FOCUSABLE)];
    const heir = now[place] ?? now.at(-1) ?? old.closest("[data-unit]")?.querySelector("textarea");
    if (heir instanceof HTMLElement) heir.focus({ preventScroll: true });
  }

  /** @param {string} html */
  function show(html) {
    const page = new DOMParser().parseFromString(html, "text/html");
    for (const fresh of page.querySelectorAll("[data-fresh]")) {
      renew(document.querySelector(`[data-fresh=${fresh.getAttribute("data-fresh")}]`), fresh);
    }
    for (const listener of listeners) listener(page);
    lookAgainWhileChecking(page);
  }

  /** @param {Document} page */
  function lookAgainWhileChecking(page) {
    clearTimeout(timer);
    if (page.body.hasAttribute("data-checking")) timer = setTimeout(refresh, CHECKING_MS);
  }

  /**
   * @param {object} request
   * @returns {Promise<Answer>}
   */
  async function post(request) {
    const headers = { "Content-Type": "application/json", "Cocco-Token": token };
    try {
      const body = JSON.stringify(request);
      const response = await fetch(location.href, { method: "POST", headers, body });
      if (response.status === 403) location.reload(); // the preview has another token now
      if (response.ok) return await response.json();
      return { said: "the preview refused it; try again", status: response.status, html: "" };
    } catch {
      return { said: STOPPED, status: 0, html: "" };
    }
  }

  /**
   * Sends a request in its turn, and shows the page that comes back.
   * @param {() => object} request Made when its turn comes.
   * @param {(answer: Answer) => void} [before] Runs before the page is renewed.
   * @returns {Promise<boolean>} Whether it was done.
   */
  function act(request, before) {
    return (queue = queue.then(async () => {
      const answer = await post(request());
      before?.(answer);
      if (answer.address) location.assign(answer.address);
      if (answer.html) show(answer.html);
      if (answer.status !== 200) say(`Not done: ${answer.said}.`, true);
      else if (answer.said || document.querySelector("[data-said]")?.textContent.includes(STOPPED))
        say(answer.said);
      return answer.status === 200;
    }));
  }

  const refresh = () => act(() => ({ action: "show" }));
  for (const part of document.querySelectorAll("[data-fresh], [data-part]")) {
    sent.set(part, part.innerHTML);
  }
  replaceReload(refresh);
  document.addEventListener("LiveReloadConnect", async () => {
    await refresh();
    document.documentElement.dataset.preview = "live";
  });
  addEventListener("pageshow", ({ persisted }) => persisted && refresh());
  lookAgainWhileChecking(document);

  return {
    act,
    post,
    refresh,
    renew,
    say,
    onPage: (/** @type {(page: Document) => void} */ f) => listeners.push(f),
  };
}
