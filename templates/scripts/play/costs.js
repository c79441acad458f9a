// Adds up what moves cost.

/** @type {(a: bigint, b: bigint) => bigint} */
const gcd = (a, b) => (b ? gcd(b, a % b) : a);

/**
 * Gives the total as a value to show: thirds add up to thirds, and not to 0.666667.
 * @type {(moves: Step[], cases: Cases) => any}
 */
export function costOf(moves, { decode }) {
  const costs = moves.map(({ fields }) => fields.cost ?? 1n);
  if (costs.some((cost) => typeof cost === "number")) {
    return costs.reduce((sum, cost) => sum + Number(cost), 0);
  }
  let [over, under] = [0n, 1n];
  for (const cost of costs) {
    const [part, of] = [BigInt(cost.numerator ?? cost), cost.denominator ?? 1n];
    [over, under] = [over * of + part * under, under * of];
    const common = gcd(over, under);
    [over, under] = [over / common, under / common];
  }
  return under === 1n ? over : decode({ fraction: `${over}/${under}` });
}
