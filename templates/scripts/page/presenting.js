// Shows only the story and one panel, as large as the screen allows: for a projector.

/** @type {(() => void) | undefined} */
let leave;
Cocco.addStyles("presenting");

/** @param {HTMLElement} button It stands in the panel to show. */
export function togglePresenting(button) {
  if (leave) return leave();
  const [root, panel] = [document.documentElement, button.closest(".panel") ?? button];
  const [label, shown] = [button.textContent, new AbortController()];
  const until = { signal: shown.signal };

  leave = () => {
    leave = undefined;
    shown.abort();
    root.classList.remove("presenting");
    panel.classList.remove("presented");
    button.textContent = label;
    const left = document.fullscreenElement ? document.exitFullscreen() : Promise.resolve();
    left.then(() => panel.scrollIntoView());
  };

  root.classList.add("presenting");
  panel.classList.add("presented");
  button.textContent = Cocco.t("Leave full screen");
  // Where a browser refuses, as on an iPhone, the view still fills its window.
  Promise.allSettled([root.requestFullscreen?.()]).then(() => {
    scrollTo({ top: 0, behavior: "instant" });
    // A phone has no room for the story too, and there the panel is what was asked for.
    if (panel.getBoundingClientRect().top > innerHeight / 2) panel.scrollIntoView();
  });
  addEventListener("fullscreenchange", () => document.fullscreenElement || leave?.(), until);
  addEventListener("keydown", (e) => e.key === "Escape" && !e.defaultPrevented && leave?.(), until);
}
