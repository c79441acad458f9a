// The rows of a translator's desk: typing, trying, saving, and going on to the next.
{
  const PAUSE_MS = 300;
  const { act, renew } = CoccoSession;
  const list = /** @type {HTMLElement} */ (document.querySelector("[data-rows]"));
  const rows = () => /** @type {HTMLElement[]} */ ([...list.children]);
  const nameOf = (/** @type {Element} */ row) => row.getAttribute("data-unit") ?? "";
  const boxesOf = (/** @type {Element} */ row) => [...row.querySelectorAll("textarea")];
  const textIn = (/** @type {Element} */ row) =>
    boxesOf(row).map((box) => CoccoDirection.typed(box, onDisk(row).join()));
  /** @type {(row: Element) => string[]} */
  const onDisk = (row) => JSON.parse(row.getAttribute("data-text") ?? "[]");
  /** @type {(one: string[], other: string[]) => boolean} */
  const areSame = (one, other) => JSON.stringify(one) === JSON.stringify(other);
  /** @type {(tag: string, properties: object, ...children: (Node | string)[]) => HTMLElement} */
  const element = (tag, properties, ...children) => {
    const made = Object.assign(document.createElement(tag), properties);
    made.append(...children);
    return made;
  };
  /** @type {(label: string, onclick: () => unknown) => HTMLElement} */
  const button = (label, onclick) => element("button", { type: "button", onclick }, label);
  /** @type {HTMLTextAreaElement | undefined} */
  let lastBox;
  let timer = 0;

  /** @param {HTMLElement} row Shows what was typed in it, or else what its file holds. */
  function fill(row) {
    if (areSame(CoccoTyping.all.get(nameOf(row))?.text ?? [], onDisk(row))) {
      CoccoTyping.set(nameOf(row), undefined);
    }
    const typed = CoccoTyping.all.get(nameOf(row));
    boxesOf(row).forEach((box, index) => {
      const text = (typed?.text ?? onDisk(row))[index] ?? "";
      const isBeingTyped = box === document.activeElement && textIn(row)[index] === text;
      const shown = CoccoDirection.shown(box, text);
      if (!isBeingTyped && box.value !== shown) box.value = shown;
    });
    row.classList.toggle("dirty", Boolean(typed));
    if (typed && row instanceof HTMLDetailsElement) row.open = true;
    showConflict(row, typed && !areSame(typed.seen, onDisk(row)));
  }

  /** @type {(row: HTMLElement, hasOne: boolean | undefined) => void} */
  function showConflict(row, hasOne) {
    const place = /** @type {HTMLElement} */ (row.querySelector("[data-conflict]"));
    const theirs = onDisk(row).join("\n");
    const isShown = !place.hidden && place.querySelector(".typed")?.textContent === theirs;
    place.hidden = !hasOne;
    if (!hasOne || isShown) return;
    const overwrite = () => {
      CoccoTyping.set(nameOf(row), { text: textIn(row), seen: onDisk(row) });
      boxesOf(row)[0].focus();
      return save(row);
    };
    place.replaceChildren(
      element("b", {}, "While you typed, the file changed. It now says:"),
      element("p", { className: "typed", dir: "auto" }, theirs),
      button("Save mine over it", overwrite),
      button("Keep the file's", () => discard(row)),
    );
  }

  /** Typed text whose paragraph has gone is shown until the translator lets it go. */
  function showStrays() {
    const names = rows()
      .filter((row) => !row.matches(".gone"))
      .map(nameOf);
    for (const row of rows()) {
      const former = row.dataset.former ?? "";
      const typed = CoccoTyping.all.get(former);
      if (!typed || names.includes(former) || CoccoTyping.all.has(nameOf(row))) continue;
      CoccoTyping.set(nameOf(row), typed);
      CoccoTyping.set(former, undefined);
    }
    const strays = [...CoccoTyping.all].filter(([name]) => !names.includes(name));
    const boxes = strays.map(([name, { text }]) =>
      element(
        "div",
        { className: "conflict", role: "alert" },
        element(
          "b",
          {},
          "You typed this for a text that has changed or can't be shown. It is not saved:",
        ),
        element("p", { className: "typed", dir: "auto" }, text.join("\n")),
        button("Discard it", () => {
          CoccoTyping.set(name, undefined);
          showStrays();
        }),
      ),
    );
    document.querySelector("[data-strays]")?.replaceChildren(...boxes);
  }

  /**
   * The row in hand stays even if its text has gone, so that no key is lost. It may come back.
   * @param {Document} page
   */
  function showRows(page) {
    const [shown, fresh] = [rows(), [...page.querySelectorAll("[data-unit]")]];
    const heirs = CoccoHeirs.match(shown, fresh);
    const wanted = fresh.map((next) => renewed(heirs.get(next) ?? copyOf(next), next));
    for (const row of shown.filter((each) => !wanted.includes(each))) {
      row.classList.add("gone");
      if (row === rowOf(document.activeElement)) wanted.splice(shown.indexOf(row), 0, row);
      else row.remove();
    }
    arrange(wanted);
    showTyping();
  }

  /** @param {Element} row */
  const copyOf = (row) => /** @type {HTMLElement} */ (row.cloneNode(true));

  /** @type {(row: HTMLElement, next: Element) => HTMLElement} Its boxes stay as they are. */
  function renewed(row, next) {
    const typed = CoccoTyping.all.get(nameOf(row));
    if (typed && nameOf(row) !== nameOf(next)) {
      CoccoTyping.set(nameOf(next), typed);
      CoccoTyping.set(nameOf(row), undefined);
    }
    row.classList.remove("gone");
    for (const flag of ["data-work", "data-to-do"])
      row.toggleAttribute(flag, next.hasAttribute(flag));
    for (const name of ["data-unit", "data-text", "data-former"])
      row.setAttribute(name, next.getAttribute(name) ?? "");
    boxesOf(next).forEach(({ id, ariaLabel }, i) =>
      Object.assign(boxesOf(row)[i], { id, ariaLabel }),
    );
    if (next.hasAttribute("open")) row.setAttribute("open", "");
    for (const part of next.querySelectorAll("[data-part]")) {
      const name = part.getAttribute("data-part");
      const isOnTrial = name === "outcome" && CoccoTyping.all.has(nameOf(row));
      if (!isOnTrial) renew(row.querySelector(`[data-part=${name}]`), part);
    }
    return row;
  }

  /** @param {HTMLElement[]} wanted The row in hand is never moved, or it would lose the caret. */
  function arrange(wanted) {
    wanted.forEach((row, index) => {
      while (list.children[index] !== row) {
        if (row.contains(document.activeElement)) list.append(list.children[index]);
        else list.insertBefore(row, list.children[index] ?? null);
      }
    });
  }

  function showTyping() {
    showStrays();
    rows().forEach(fill);
  }

  /** @param {HTMLElement} row */
  function typedIn(row) {
    const seen = CoccoTyping.all.get(nameOf(row))?.seen ?? onDisk(row);
    CoccoTyping.set(nameOf(row), { text: textIn(row), seen });
    fill(row);
    if (row.matches(".gone")) showStrays();
    clearTimeout(timer);
    timer = setTimeout(() => tryOut(row), PAUSE_MS);
  }

  /** @param {HTMLElement} row */
  async function tryOut(row) {
    const [place, text] = [row.querySelector("[data-part=outcome]"), textIn(row)];
    if (!place) return;
    if (!CoccoTyping.all.has(nameOf(row))) return void act(() => ({ action: "show" }));
    const { html, said, status } = await CoccoSession.post({
      action: "try",
      unit: nameOf(row),
      text,
    });
    if (!areSame(text, CoccoTyping.all.get(nameOf(row))?.text ?? [])) return;
    const outcome = element("div", { innerHTML: html });
    if (status !== 200 && text.some(Boolean))
      outcome.append(element("p", { className: "said trouble" }, said));
    renew(place, outcome);
  }

  /** @param {HTMLElement} row */
  function save(row) {
    let [unit, text] = [nameOf(row), textIn(row)];
    const request = () => {
      [unit, text] = [nameOf(row), textIn(row)];
      return { action: "save", unit, text, seen: CoccoTyping.all.get(unit)?.seen ?? onDisk(row) };
    };
    return act(request, ({ status, html }) => {
      if (status !== 200) return;
      if (areSame(text, textIn(row))) return CoccoTyping.set(unit, undefined);
      // The translator has typed on, from what was just saved.
      const saved = new DOMParser()
        .parseFromString(html, "text/html")
        .querySelector(`[data-unit="${unit}"]`);
      CoccoTyping.set(unit, { text: textIn(row), seen: saved ? onDisk(saved) : text });
    });
  }

  /** @param {HTMLElement} row */
  function discard(row) {
    boxesOf(row).forEach((box, index) => put(box, onDisk(row)[index], true));
    typedIn(row);
  }

  /**
   * As if it were typed, so that Undo takes it back.
   * @type {(box: HTMLTextAreaElement, text: string, isWhole: boolean) => void}
   */
  function put(box, text, isWhole) {
    box.focus();
    if (isWhole) box.select();
    const words = box.value.slice(box.selectionStart, box.selectionEnd);
    const isLink = !isWhole && text.startsWith("[](");
    const inserted = isLink ? `[${words}${text.slice(1)}` : CoccoDirection.shown(box, text);
    document.execCommand("insertText", false, inserted);
  }

  /** @type {(from: HTMLElement | null | undefined, way: 1 | -1) => void} */
  function goOn(from, way) {
    const all = way > 0 ? rows() : rows().reverse();
    const row = all
      .slice(from ? all.indexOf(from) + 1 : 0)
      .find((r) => r.matches("[data-work], .dirty"));
    const next = row ? boxesOf(row)[0] : way > 0 && document.querySelector("[data-step] > *");
    if (next instanceof HTMLElement) next.focus({ preventScroll: true });
    row?.scrollIntoView({ block: "center" });
  }

  /** @param {HTMLElement} step Finishes or accepts, once all that was typed is saved. */
  async function takeStep(step) {
    for (const row of rows().filter((each) => each.matches(".dirty"))) {
      if (!(await save(row))) return boxesOf(row)[0].focus();
    }
    await act(() => ({ action: step.dataset.action, seen: [step.dataset.seen ?? ""] }));
  }

  /** @param {EventTarget | null | undefined} target */
  const rowOf = (target) => rows().find((row) => target instanceof Node && row.contains(target));

  list.addEventListener("input", ({ target }) => typedIn(rowOf(target) ?? list));
  list.addEventListener("focusout", () => setTimeout(() => rows().forEach(fill)));
  list.addEventListener("focusin", ({ target }) => {
    if (target instanceof HTMLTextAreaElement) lastBox = target;
  });

  document.addEventListener("click", ({ target }) => {
    const pressed = target instanceof Element ? target.closest("button") : null;
    const [data, row] = [pressed?.dataset ?? {}, rowOf(pressed)];
    if ("next" in data) goOn(rowOf(lastBox), 1);
    if (pressed && data.action) takeStep(pressed);
    if (!row) return;
    const box = lastBox && row.contains(lastBox) ? lastBox : boxesOf(row)[0];
    if (data.insert) put(box, data.insert, false);
    if (data.fill) put(box, data.fill, true);
    if ("remove" in data) put(box, "", true);
    if ("save" in data || "remove" in data) save(row);
    if ("discard" in data) discard(row);
    if (data.silence) act(() => ({ action: "silence", unit: nameOf(row), seen: [data.silence] }));
  });

  document.addEventListener("keydown", async (event) => {
    const [row, isCommand] = [rowOf(event.target), event.ctrlKey || event.metaKey];
    if (event.isComposing) return;
    // One press too many must not finish or accept.
    if (isCommand && event.key === "Enter" && event.target instanceof HTMLButtonElement)
      event.preventDefault();
    if (event.altKey && ["ArrowDown", "ArrowUp"].includes(event.key)) {
      event.preventDefault();
      goOn(row, event.key === "ArrowDown" ? 1 : -1);
    } else if (
      row &&
      isCommand &&
      !event.altKey &&
      (event.key === "Enter" ||
        event.key === "s" ||
        (event.code === "KeyS" && !/^[a-z]$/.test(event.key)))
    ) {
      event.preventDefault();
      const boxes = boxesOf(row);
      const blank = boxes
        .slice(boxes.findIndex((box) => box === event.target) + 1)
        .find((box) => !box.value);
      if (event.key === "Enter" && blank) return blank.focus();
      // The next keys belong to the next row, however long the save takes.
      const isToSave = row.matches(".dirty") || textIn(row).some(Boolean);
      const saving = isToSave && save(row);
      if (event.key === "Enter") goOn(row, 1);
      const isAtEnd = !rowOf(document.activeElement);
      if (isToSave && !(await saving) && isAtEnd) boxes[0].focus();
    }
  });

  CoccoSession.onPage(showRows);
  showTyping();
  const unsaved = rows().filter((each) => each.matches(".dirty"));
  unsaved.forEach(tryOut);
  if (unsaved.length) CoccoSession.say("What you typed is back, and not saved yet.", true);
  if (!CoccoCaret.restore() && unsaved.length) boxesOf(unsaved[0])[0].focus();
}
