// A game in progress: a walk on the graph of positions that the build has worked out.

/**
 * @typedef {object} Edge A move.
 * @property {number} step Its place among the graph's steps.
 * @property {number} [cost] Unless it is 1.
 * @property {number} to The node that it leads to.
 * @property {number} [reply] The step that answers it.
 *
 * @typedef {object} GraphNode
 * @property {any} position
 * @property {Edge[]} moves
 * @property {boolean} [isGoal]
 * @property {number} [distance] The least cost still to pay. A dead end has none.
 * @property {number} [best] A best move's place among the moves.
 *
 * @typedef {{steps: RawStep[], nodes: GraphNode[]}} Graph The first node is the start.
 */

const TOLERANCE = 1e-9;

/** @type {(a: bigint, b: bigint) => bigint} */
const gcd = (a, b) => (b ? gcd(b, a % b) : a);

export class Game {
  #cases;
  /** @type {Graph} */
  #graph;
  /** @type {Edge[]} The moves made, and after them those that were undone. */
  #path = [];
  #made = 0;
  /** @type {SavedGame[]} Those that a loaded file has brought, or displaced. */
  #others = [];

  /**
   * @param {Case} played
   * @param {Cases} cases
   */
  constructor(played, cases) {
    this.case = played;
    this.name = `${cases.slug}:${played.key}`;
    this.#cases = cases;
    // Until the real graph has loaded, the start and its moves are enough.
    const steps = played.opening ?? [];
    const moves = steps.map((_, step) => ({ step, to: 0 }));
    this.#graph = { steps, nodes: [{ position: null, moves }] };
  }

  /** @param {number} made */
  #nodeAfter = (made) => this.#graph.nodes[made ? this.#path[made - 1].to : 0];
  /** @param {number} step */
  #step = (step) => this.#cases.stepOf(this.#graph.steps[step]);
  /** @type {(edge: Edge) => string} What is saved of a move. It outlives a change of the solver. */
  #signature = ({ step }) => JSON.stringify(this.#graph.steps[step]);

  get #node() {
    return this.#nodeAfter(this.#made);
  }

  get #movesMade() {
    return this.#path.slice(0, this.#made);
  }

  get #leastCost() {
    return this.#graph.nodes[0].distance ?? 0;
  }

  async load() {
    const path = ["games", this.#cases.slug, `${this.case.key}.js`].map(encodeURIComponent);
    this.#graph = await Cocco.load(path.join("/"));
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
      const edge = this.#nodeAfter(this.#path.length).moves.find(
        (e) => this.#signature(e) === move,
      );
      if (!edge) break;
      this.#path.push(edge);
    }
    this.#made = Math.max(0, Math.min(Math.trunc(saved.made) || 0, this.#path.length));
  }

  /**
   * Undoes or redoes moves, and saves the game.
   * @param {number} made How many of the moves are to stand.
   */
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

  /**
   * Makes a move. The game must be loaded.
   * @param {number} index Among `moves`.
   */
  play(index) {
    const edge = this.#node.moves[index];
    if (!edge) return;
    this.#path = [...this.#movesMade, edge];
    this.goTo(this.#path.length);
  }

  get made() {
    return this.#made;
  }

  get canRedo() {
    return this.#made < this.#path.length;
  }

  get position() {
    return this.#made ? this.#cases.decode(this.#node.position) : this.case.positions[0];
  }

  get moves() {
    return this.#node.moves.map(({ step }) => this.#step(step));
  }

  /** Each move made, with the reply to it if it had one. */
  get turns() {
    return this.#movesMade.map(({ step, reply }) =>
      (reply === undefined ? [step] : [step, reply]).map(this.#step),
    );
  }

  get cost() {
    return this.#movesMade.reduce((sum, { cost = 1 }) => sum + cost, 0);
  }

  /** The cost as it is shown: thirds add up to thirds, and not to 0.666667. */
  get exactCost() {
    const costs = this.turns.map(([move]) => move.fields.cost ?? 1n);
    /** @type {bigint} */
    const under = costs.reduce((product, cost) => product * (cost.denominator ?? 1n), 1n);
    if (under === 1n || costs.some((cost) => typeof cost === "number")) return this.cost;
    const parts = costs.map((c) => (BigInt(c.numerator ?? c) * under) / (c.denominator ?? 1n));
    const over = parts.reduce((sum, part) => sum + part);
    const common = gcd(over, under);
    if (common === under) return over / under;
    return this.#cases.decode({ fraction: `${over / common}/${under / common}` });
  }

  get isWon() {
    return Boolean(this.#node.isGoal);
  }

  get isBest() {
    return this.cost <= this.#leastCost * (1 + TOLERANCE);
  }

  /** Whether this win solves the puzzle. Where the answer is the least cost, only a best one does. */
  get isSolved() {
    const [least, { answer }] = [this.#leastCost, this.case];
    const isNumber = ["bigint", "number"].includes(typeof answer) || answer?.denominator;
    const asksForLeast = isNumber && Math.abs(Number(answer) - least) <= least * TOLERANCE;
    return this.isWon && (this.isBest || !asksForLeast);
  }

  /** A best move from here; or else how many moves back the goal was last in reach, if ever. */
  get advice() {
    const isDeadEnd = (/** @type {number} */ made) => this.#nodeAfter(made).distance === undefined;
    let back = 0;
    while (back <= this.#made && isDeadEnd(this.#made - back)) back += 1;
    return { move: this.#node.best ?? null, back: back > this.#made ? null : back };
  }
}
