// Runs only in the preview, before livereload's script.
{
  const script = /** @type {HTMLScriptElement} */ (document.currentScript);

  // A build may end between this page's request and its connection; its reload was then missed.
  document.addEventListener("LiveReloadConnect", async () => {
    const stamp = await (await fetch(new URL("../stamp", script.src))).text();
    if (stamp === script.dataset.stamp) document.documentElement.dataset.preview = "live";
    else location.reload();
  });

  // Comparing translations may take a while, and the page need not wait for that.
  fetch(new URL("../findings", script.src)).then(
    async (response) => {
      const count = Number(await response.text());
      const noun = count === 1 ? "finding" : "findings";
      if (count) document.querySelector(".cocco-badge")?.append(` · ${count} ${noun}`);
    },
    () => {}, // the preview has stopped
  );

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
    const box = document.querySelector("[data-script-error]");
    if (!place || !box?.hasAttribute("hidden")) return;
    box.querySelector("code")?.append(`${files[place.name]}:${place.line}`);
    box.querySelector("li")?.append(` ${message}`);
    box.removeAttribute("hidden");
  });
}
