// The backend of a game that the build has searched whole: a walk on the graph of its positions.

import { signatureOf } from "./saves.js";
import { loadOrTrouble } from "./trouble.js";

/**
 * @typedef {object} Edge A move.
 * @property {number} step Its place among the graph's steps.
 * @property {number} to The node that it leads to.
 * @property {number} [reply] The step that answers it.
 *
 * @typedef {object} GraphNode
 * @property {any} position
 * @property {Edge[]} moves
 * @property {boolean} [isGoal]
 * @property {number} [distance] The least cost still to pay. A dead end has none.
 * @property {number} [best] A best move's place among the moves.
 * @property {number[]} [rows] Those of its grid, by their places among the graph's rows.
 *
 * @typedef {{steps: RawStep[], rows: Grid, nodes: GraphNode[]}} Graph The first node is the start.
 */

/**
 * Gives the edges of these moves, up to the first that is not legal.
 * @type {(graph: Graph, moves: RawStep[]) => Edge[]}
 */
function walk({ steps, nodes }, moves) {
  /** @type {Edge[]} */
  const edges = [];
  for (const wanted of moves.map(signatureOf)) {
    const node = nodes[edges.at(-1)?.to ?? 0];
    const edge = node.moves.find(({ step }) => signatureOf(steps[step]) === wanted);
    if (!edge) break;
    edges.push(edge);
  }
  return edges;
}

/** @type {(graph: Graph, edge: Edge) => Turn} */
function turnOf({ steps, rows, nodes }, { step, reply, to }) {
  const node = nodes[to];
  const view = {
    position: node.position,
    moves: node.moves.map((edge) => steps[edge.step]),
    isGoal: Boolean(node.isGoal),
    grid: node.rows?.map((row) => rows[row]),
  };
  return { move: steps[step], reply: reply === undefined ? undefined : steps[reply], view };
}

/** @type {(slug: string) => Backend} */
export function graphBackend(slug) {
  /** @type {(played: Case) => Promise<Graph>} */
  const load = ({ key }) => loadOrTrouble(slug, key);

  return {
    prepare: load,

    async turns(played, moves, known) {
      const graph = await load(played);
      const edges = walk(graph, moves).slice(known);
      return edges.map((edge) => turnOf(graph, edge));
    },

    async advice(played, moves) {
      const graph = await load(played);
      const passed = [0, ...walk(graph, moves).map(({ to }) => to)].map((to) => graph.nodes[to]);
      const [now] = passed.reverse();
      if (now.best !== undefined) return { move: graph.steps[now.moves[now.best].step] };
      return { move: null, back: passed.findIndex(({ distance }) => distance !== undefined) };
    },
  };
}
