// A box that scrolls must be reachable by keyboard; one that fits should not be a stop.
{
  const ROUNDING = 1;
  const boxes = new ResizeObserver((entries) => {
    for (const { target } of entries) {
      if (target.scrollWidth > target.clientWidth + ROUNDING) {
        target.setAttribute("tabindex", "0");
      } else if (!target.closest(".console")) {
        target.removeAttribute("tabindex");
      }
    }
  });
  const watchBoxes = () => {
    boxes.disconnect();
    for (const box of document.querySelectorAll(".scroll, .prose, .prose div")) boxes.observe(box);
  };
  watchBoxes();
  document.fonts.addEventListener("loadingdone", watchBoxes);
}
