// A list from which the reader chooses a case.

/**
 * @param {HTMLElement} element
 * @param {{cases: Cases}} data
 */
export function mount(element, { cases }) {
  const list = /** @type {HTMLSelectElement} */ (element);
  let key = "";
  cases.watch((chosen) => (list.value = key = chosen.key));
  list.onchange = () => cases.choose(cases.caseOf(list.value));
  // After Back, the browser first puts the list as it was left.
  addEventListener("pageshow", () => setTimeout(() => (list.value = key)));
}
