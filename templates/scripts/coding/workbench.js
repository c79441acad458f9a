// Ties the editor to the reader's saved code, and to the rounds of tests.

import { partsOf } from "../shared/dom.js";
import { Draft } from "../work/drafts.js";
import { createEditor } from "./editor.js";
import { createRounds } from "./rounds.js";

export class Workbench {
  #slug;
  #rounds;
  #bench;
  #part;
  #onSolved;
  #editor;
  /** @type {Map<Challenge, Draft>} */
  #drafts = new Map();
  /** @type {Challenge | undefined} */
  #challenge;
  #draft = new Draft("");

  /**
   * @param {HTMLElement} bench
   * @param {{slug: string, page: HTMLElement, onSolved: () => void}} data
   */
  constructor(bench, { slug, page, onSolved }) {
    const part = partsOf(bench);
    this.#slug = slug;
    this.#rounds = createRounds(part, { page, slug });
    this.#bench = bench;
    this.#part = part;
    this.#onSolved = onSolved;
    this.#editor = createEditor(part("editor"), {
      onChange: (code) => this.#typed(code),
      onRun: () => this.run("hints", true),
    });
    bench.classList.add("editing");
    part("run").classList.add("primary");
    part("edit").hidden = true;
    Cocco.onSaved(() => this.#catchUp());
    // A page that was frozen has missed its events, and a key must land in the newest code.
    bench.addEventListener("keydown", () => this.#catchUp(), { capture: true });
  }

  /**
   * @param {Challenge} challenge
   * @param {string} name Under which its code is saved.
   */
  show(challenge, name) {
    if (challenge !== this.#challenge) {
      this.#challenge = challenge;
      this.#draft = this.#drafts.get(challenge) ?? new Draft(name, challenge.starter);
      this.#drafts.set(challenge, this.#draft);
      this.#editor.open(this.#draft.code, challenge.language);
      this.#rounds.clear();
    }
    this.#catchUp();
    return this;
  }

  focus() {
    this.#editor.focus();
  }

  /**
   * @param {Round} round
   * @param {boolean} byKeyboard Then the page may scroll, as no pointer is on a button.
   */
  async run(round, byKeyboard = false) {
    const [challenge, draft, code] = [this.#challenge, this.#draft, this.#editor.code()];
    if (!challenge) return;
    const reveal = () => this.#part("verdict").scrollIntoView({ block: "nearest" });
    const playing = this.#rounds.play(round, code, challenge);
    if (byKeyboard) reveal();
    const passed = await playing;
    const hasNoPointer = byKeyboard || matchMedia("(hover: none)").matches;
    const isWatching = code === this.#editor.code() && this.#bench.contains(document.activeElement);
    if (hasNoPointer && isWatching) reveal();
    if (!passed) return;
    if (round === "hints") Cocco.save("solved", this.#slug, "1");
    draft.pass(code);
    this.#onSolved();
    this.#showButtons();
  }

  stop() {
    this.#rounds.stop();
  }

  reset() {
    const said = Cocco.t("The starter code is back. “Restore earlier code” returns yours.");
    this.#replace(this.#challenge?.starter ?? "", "first", said);
  }

  /**
   * Brings back stored code. Each press of "earlier" goes on to another version.
   * @param {"earlier" | "passed"} which
   */
  restore(which) {
    const version = which === "passed" ? this.#draft.passed : this.#draft.earlier[0];
    if (!version) return;
    const style = /** @type {const} */ ({ dateStyle: "long", timeStyle: "short" });
    const time = new Date(version.time).toLocaleString(document.documentElement.lang, style);
    const said = version.time
      ? Cocco.t("Restored: your code from %(time)s.", { time })
      : Cocco.t("Your code is restored.");
    this.#replace(version.code, which === "passed" ? "first" : "last", said);
  }

  /** @type {(code: string, place: "first" | "last", said: string) => void} */
  #replace(code, place, said) {
    const isReplaced = this.#draft.replace(code, place);
    if (isReplaced) this.#editor.replace(code);
    this.#rounds.clear();
    this.#part("verdict").textContent = isReplaced
      ? said
      : Cocco.t("There is no room to keep a copy of your code, so it stays as it is.");
    this.#showButtons();
  }

  /** @param {string} code */
  #typed(code) {
    const [before, lines] = [this.#draft.code, code].map((text) => text.split("\n").length);
    this.#draft.edit(code);
    this.#rounds.outdate();
    const rows = Number(this.#bench.style.getPropertyValue("--rows"));
    this.#bench.style.setProperty(
      "--rows",
      `${Math.max(rows, Math.min(lines + 1, rows + lines - before))}`,
    );
    this.#showButtons();
  }

  #catchUp() {
    if (this.#draft.refresh() && this.#challenge) {
      this.#editor.open(this.#draft.code, this.#challenge.language);
      this.#rounds.outdate();
    }
    this.#showButtons();
  }

  #showButtons() {
    const { code, earlier, passed } = this.#draft;
    this.#part("reset").ariaDisabled = `${code === this.#challenge?.starter}`;
    this.#part("restore-earlier").ariaDisabled = `${!earlier.length}`;
    this.#part("restore-passed").ariaDisabled = `${!passed || passed.code === code}`;
  }
}
