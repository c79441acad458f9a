// A game in progress: a walk on the graph of positions that the build has worked out.

/**
 * @typedef {[step: number, cost: number, target: number, reply?: number]} Edge
 * @typedef {[position: any, distance: number | null, best: number | null, edges: Edge[] | null]} GraphNode
 *   The distance is the least cost still to pay, or null at a dead end. A goal has no edges.
 * @typedef {{steps: RawStep[], nodes: GraphNode[]}} Graph The first node is the start.
 */

/** @type {Map<string, Graph>} By case. Each game's script adds its own. */
const CoccoGames = new Map();

class CoccoGame {
  /** @type {Edge[]} The moves made, and after them those that were undone. */
  #path = [];
  #made = 0;
  /** @type {SavedGame[]} Those that a loaded file has brought, or displaced. */
  #others = [];

  /** @param {Case} played */
  constructor(played) {
    this.case = played;
    this.name = `${CoccoPuzzle.slug}:${played.key}`;
  }

  /** Until the real one has loaded, the start and its moves are enough. */
  get #graph() {
    const steps = this.case.opening ?? [];
    /** @type {Graph} */
    const opening = { steps, nodes: [[null, null, null, steps.map((_, step) => [step, 1, 0])]] };
    return CoccoGames.get(this.case.key) ?? opening;
  }

  /** @param {number} made */
  #nodeAfter = (made) => this.#graph.nodes[made ? this.#path[made - 1][2] : 0];
  /** @param {number} step */
  #step = (step) => CoccoCases.stepOf(this.#graph.steps[step]);
  /** @param {Edge} edge What is saved of a move, so that it outlives a change of the solver. */
  #signature = ([step]) => JSON.stringify(this.#graph.steps[step]);

  async load() {
    const path = ["games", CoccoPuzzle.slug, `${this.case.key}.js`].map(encodeURIComponent);
    await Cocco.load(path.join("/"));
  }

  /** Picks up what this or another page has saved. */
  async restore() {
    if (!this.moves.length) await this.load(); // only the graph tells a win from a dead end
    let saved;
    try {
      saved = JSON.parse(Cocco.saved("game", this.name) ?? "");
    } catch {
      return;
    }
    if (!Array.isArray(saved?.moves)) return;
    await this.load();
    this.#path = [];
    this.#others = Array.isArray(saved.others) ? saved.others : [];
    for (const move of saved.moves) {
      const edge = this.#nodeAfter(this.#path.length)[3]?.find((e) => this.#signature(e) === move);
      if (!edge) break;
      this.#path.push(edge);
    }
    this.#made = Math.max(0, Math.min(Math.trunc(saved.made) || 0, this.#path.length));
  }

  /** @param {number} made How many of the moves stand; the others can be redone. */
  goTo(made) {
    this.#made = Math.max(0, Math.min(made, this.#path.length));
    Cocco.save("game", this.name, JSON.stringify({ ...this.#saved, others: this.#others }));
  }

  /** @returns {SavedGame} */
  get #saved() {
    return { moves: this.#path.map(this.#signature), made: this.#made, time: Date.now() };
  }

  get hasOthers() {
    return this.#others.length > 0;
  }

  /** Takes up the next of the other games, and keeps this one among them. */
  async switchToOther() {
    const [next, ...others] = [...this.#others, this.#saved];
    Cocco.save("game", this.name, JSON.stringify({ ...next, time: Date.now(), others }));
    await this.restore();
  }

  /** @param {number} index Among `moves`. The game must be loaded. */
  play(index) {
    const edge = this.#nodeAfter(this.#made)[3]?.[index];
    if (!edge) return;
    this.#path = [...this.#path.slice(0, this.#made), edge];
    this.goTo(this.#path.length);
  }

  get made() {
    return this.#made;
  }

  get canRedo() {
    return this.#made < this.#path.length;
  }

  get position() {
    if (!this.#made) return this.case.positions[0];
    return CoccoCases.decode(this.#nodeAfter(this.#made)[0]);
  }

  get moves() {
    return (this.#nodeAfter(this.#made)[3] ?? []).map(([step]) => this.#step(step));
  }

  /** Each move made, with the reply to it if it had one. */
  get turns() {
    const made = this.#path.slice(0, this.#made);
    return made.map(([step, , , reply]) =>
      [step, ...(reply === undefined ? [] : [reply])].map(this.#step),
    );
  }

  get cost() {
    return this.#path.slice(0, this.#made).reduce((sum, [, cost]) => sum + cost, 0);
  }

  /** For showing: thirds add up to thirds, and not to 0.666667. */
  get exactCost() {
    const costs = this.turns.map(([move]) => move.fields.cost ?? 1n);
    const fractions = costs.filter((cost) => cost instanceof CoccoFraction);
    const under = fractions.reduce((product, { denominator }) => product * denominator, 1n);
    if (under === 1n || costs.some((cost) => typeof cost === "number")) return this.cost;
    const parts = costs.map((c) => ((c.numerator ?? c) * under) / (c.denominator ?? 1n));
    const over = parts.reduce((sum, part) => sum + part);
    /** @type {(a: bigint, b: bigint) => bigint} */
    const gcd = (a, b) => (b ? gcd(b, a % b) : a);
    const common = gcd(over, under);
    return common === under ? over / under : new CoccoFraction(over / common, under / common);
  }

  get isWon() {
    return this.#nodeAfter(this.#made)[3] === null;
  }

  get isBest() {
    return this.cost <= (this.#graph.nodes[0][1] ?? 0) * (1 + 1e-9);
  }

  /** Where the answer is the least cost, only a win at that cost solves the puzzle. */
  get isSolved() {
    const [least, { answer }] = [this.#graph.nodes[0][1] ?? 0, this.case];
    const isNumber =
      ["bigint", "number"].includes(typeof answer) || answer instanceof CoccoFraction;
    const asksForLeast = isNumber && Math.abs(Number(answer) - least) <= least * 1e-9;
    return this.isWon && (this.isBest || !asksForLeast);
  }

  /** A best move from here; or else how many moves back the goal was last in reach, if ever. */
  get advice() {
    let back = 0;
    while (back <= this.#made && this.#nodeAfter(this.#made - back)[1] === null) back += 1;
    return { move: this.#nodeAfter(this.#made)[2], back: back > this.#made ? null : back };
  }
}
