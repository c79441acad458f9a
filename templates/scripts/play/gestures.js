// Follows the pointer on a surface: a press, perhaps a drag, and a release.

/**
 * @param {Surface} surface
 * @param {import("./picking.js").Picker} picker
 * @param {() => boolean} isEcho Tells whether this press is the second half of a double tap.
 */
export function watchGestures({ element, spotName, carry }, picker, isEcho) {
  /** @type {{spot: string, x: number, y: number} | undefined} */
  let press;

  /** @param {PointerEvent} event */
  function spotAt({ clientX, clientY }) {
    const under = document.elementsFromPoint(clientX, clientY);
    const found = under.find((each) => each.hasAttribute(spotName) && element.contains(each));
    return found?.getAttribute(spotName) ?? undefined;
  }

  element.onpointerdown = (event) => {
    const spot = event.isPrimary && !event.button ? spotAt(event) : undefined;
    if (spot === undefined) return;
    press = { spot, x: event.clientX, y: event.clientY };
    element.setPointerCapture(event.pointerId);
    picker.press(spot);
  };

  // A finger that has picked something up drags it; anywhere else it scrolls the page.
  const isCarrying = () => press !== undefined && picker.held.includes(press.spot);
  element.addEventListener("touchstart", (event) => isCarrying() && event.preventDefault(), {
    passive: false,
  });

  // A tap may put a button under the finger, which the browser's own click would then press.
  element.addEventListener("touchend", (event) => event.cancelable && event.preventDefault());

  element.onpointermove = ({ clientX, clientY }) => {
    if (press && isCarrying()) carry(clientX - press.x, clientY - press.y);
  };

  element.onpointerup = (event) => {
    if (!press) return;
    const [from, spot] = [press.spot, spotAt(event)];
    press = undefined;
    carry(0, 0);
    if (spot === from && isEcho()) picker.putDown();
    else picker.release(from, spot);
  };

  element.onpointercancel = () => {
    press = undefined;
    carry(0, 0);
  };
}
