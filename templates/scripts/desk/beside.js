// The choice of a second language beside the source. A cookie tells it to the preview, for all desks.

const A_YEAR = 365 * 24 * 60 * 60;

/** @type {(desk: HTMLElement, session: import("./session.js").Session) => void} */
export function watchSecondLanguage(desk, session) {
  desk.addEventListener("change", ({ target }) => {
    if (!(target instanceof HTMLSelectElement) || target.id !== "beside") return;
    const path = location.pathname.split("/").slice(0, 3).join("/");
    document.cookie = `cocco-beside=${target.value}; path=${path}; max-age=${A_YEAR}; samesite=strict`;
    session.refresh();
  });
}
