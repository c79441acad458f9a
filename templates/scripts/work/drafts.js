// A reader's code for one puzzle in one language, with the versions that it has displaced.

/** @typedef {{code: string, time: number}} Version */

export class Draft {
  static MAX_EARLIER = 20;
  static WORTH_KEEPING = 40; // characters
  #name;
  #starter;
  /** @type {string | null} What this page last read or wrote; null stands for the starter. */
  #known;
  #isUnsaved = false;

  /**
   * @param {string} name The slug, with ":py" for Python.
   * @param {string} starter
   */
  constructor(name, starter = "") {
    this.#name = name;
    this.#starter = starter;
    this.#known = Cocco.saved("code", name);
  }

  /**
   * Reads stored versions, and drops any that is damaged.
   * @param {string | null | undefined} json One version or a list, from storage or from a file.
   * @returns {Version[]}
   */
  static versionsIn(json) {
    try {
      const all = [JSON.parse(json ?? "[]")].flat();
      return all.filter((one) => typeof one?.code === "string" && typeof one.time === "number");
    } catch {
      return [];
    }
  }

  get code() {
    return this.#known ?? this.#starter;
  }

  /** When the code last changed. Code that was stored with no time counts as the oldest. */
  get edited() {
    return Number(Cocco.saved("edited", this.#name)) || 0;
  }

  /** The versions that were set aside, the next to restore first. */
  get earlier() {
    const all = Draft.versionsIn(Cocco.saved("earlier", this.#name));
    return all.filter(({ code }) => code !== this.code);
  }

  /** @returns {Version | undefined} */
  get passed() {
    return Draft.versionsIn(Cocco.saved("passed", this.#name))[0];
  }

  /** Takes up what another page has saved, and tells whether there was any. */
  refresh() {
    const [mine, theirs] = [this.code, Cocco.saved("code", this.#name)];
    if (theirs === this.#known) return false;
    this.#known = theirs;
    if (this.#isUnsaved || theirs === null) this.#keep([{ code: mine, time: Date.now() }], "first");
    this.#isUnsaved = false;
    return true;
  }

  /** @type {(code: string, time?: number) => void} */
  write(code, time = Date.now()) {
    const unseen = Cocco.saved("code", this.#name);
    const isOvertaken = unseen !== null && unseen !== this.#known;
    this.#known = code === this.#starter ? null : code;
    if (isOvertaken) this.#keep([{ code: unseen, time: this.edited }], "first");
    this.#isUnsaved = !Cocco.save("code", this.#name, this.#known);
    if (!this.#isUnsaved) Cocco.save("edited", this.#name, `${time}`);
  }

  /**
   * Saves an edit. One that wipes out most of the code sets it aside, as Reset does.
   * @param {string} code
   */
  edit(code) {
    const isWiped = this.code.length > 2 * code.length + Draft.WORTH_KEEPING;
    if (isWiped && this.code !== this.passed?.code && !this.#isUnsaved) {
      this.#keep([{ code: this.code, time: this.edited }], "first");
    }
    this.write(code);
  }

  /**
   * Puts other code in place, unless that would destroy the only stored copy of today's.
   * @param {string} code
   * @param {"first" | "last"} place Where today's code goes among the earlier versions.
   */
  replace(code, place) {
    const current = { code: this.code, time: this.edited || Date.now() };
    const isKept = current.code === this.passed?.code && code !== this.#starter;
    const isStored = Cocco.unsaved.get(`cocco:code:${this.#name}`)?.over !== null;
    if (!isKept && !this.#keep([current], place) && isStored) return false;
    this.write(code);
    return true;
  }

  /** @param {string} code */
  pass(code) {
    Cocco.save("passed", this.#name, JSON.stringify({ code, time: Date.now() }));
  }

  /**
   * Takes in another browser's work. The newer of two versions stands, and the other is kept.
   * @param {(kind: Saved) => string | undefined} theirs
   */
  merge(theirs) {
    const [code, time] = [theirs("code"), Number(theirs("edited")) || 0];
    const [passed, ...older] = [...Draft.versionsIn(theirs("passed")), this.passed ?? []]
      .flat()
      .sort((a, b) => b.time - a.time);
    const displaced = older.filter((version) => version.code !== passed.code);
    this.#keep([...displaced, ...Draft.versionsIn(theirs("earlier"))], "last");
    if (passed) Cocco.save("passed", this.#name, JSON.stringify(passed));
    if (code !== undefined && code !== this.#known) {
      const isNewer = time > this.edited || (this.#known === null && !this.edited);
      const loser = isNewer ? { code: this.code, time: this.edited } : { code, time };
      if (this.#keep([loser], "first") && isNewer) this.write(code, time);
    } else if (!this.edited && time) Cocco.save("edited", this.#name, `${time}`);
  }

  /**
   * Sets versions aside.
   * @param {Version[]} versions
   * @param {"first" | "last"} place
   * @returns {boolean} Whether they are safe.
   */
  #keep(versions, place) {
    const added = versions.filter(({ code }) => code.trim() && code !== this.#starter);
    if (!added.length) return true;
    const kept = Draft.versionsIn(Cocco.saved("earlier", this.#name)).filter(
      (old) => !added.some(({ code }) => code === old.code),
    );
    const all = place === "first" ? [...added, ...kept] : [...kept, ...added];
    const newest = all.toSorted((a, b) => b.time - a.time).slice(0, Draft.MAX_EARLIER);
    const list = all.filter((one) => newest.includes(one) || one === added[0]);
    return Cocco.save("earlier", this.#name, JSON.stringify(list));
  }
}
