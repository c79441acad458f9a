// Runs only in the preview, before livereload's script.
{
  const script = /** @type {HTMLScriptElement} */ (document.currentScript);

  // A build may end between this page's request and its connection; its reload was then missed.
  document.addEventListener("LiveReloadConnect", async () => {
    const stamp = await (await fetch(new URL("../stamp", script.src))).text();
    if (stamp === script.dataset.stamp) document.documentElement.dataset.preview = "live";
    else location.reload();
  });

  // Whoever edits an explanation wants to see it again after each save.
  const key = `cocco:preview:${location.pathname}`;
  const folds = [...document.querySelectorAll("details")].filter((fold) => fold.id);
  try {
    const open = JSON.parse(sessionStorage.getItem(key) ?? "[]");
    for (const fold of folds) fold.open ||= open.includes(fold.id);
    addEventListener("pagehide", () => {
      sessionStorage.setItem(key, JSON.stringify(folds.filter((f) => f.open).map((f) => f.id)));
    });
  } catch {
    // With storage blocked, the folds just close.
  }
}
