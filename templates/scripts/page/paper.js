// The Print buttons, and the address that a printed page shows.

/**
 * @param {HTMLElement} page
 * @param {{featured: string}} data
 */
export function mount(page, { featured }) {
  const address = page.querySelector("[data-address]");
  if (location.host && !address?.textContent.includes("://")) {
    address?.replaceChildren(location.origin + location.pathname);
  }
  for (const button of page.querySelectorAll("[data-print-as]")) {
    button.addEventListener("click", async () => {
      const { printAs } = await Cocco.loadPart("printing");
      printAs(button.getAttribute("data-print-as") ?? "", featured);
    });
  }
}
