// The button that shows the story and one panel across the whole screen.

/** @param {HTMLElement} button */
export function mount(button) {
  button.onclick = async () => (await Cocco.loadPart("presenting")).togglePresenting(button);
}
