// @ts-check
// The inputs that the kernels and the peers are timed on.
import { CASINO, guess, simulate } from "../tests/oracle.js";

/**
 * @typedef {{ start: number[], transition: number[][], emission: number[][] }} Model
 * @typedef {{ name: string, model: Model, observations: number[], length: number, main?: boolean, safe?: boolean }} Case
 */

/** @type {(name: string, model: Model, count: number, length: number) => Case} */
function simulated(name, model, count, length) {
  const observations = Array.from({ length: count }, (_, sequence) => simulate(model, 4, sequence, length)).flat();
  return { name: `${model.start.length} states, ${name}`, model, observations, length };
}

/** @type {(row: number[]) => number[]} */
const normalised = (row) => row.map((weight) => weight / row.reduce((sum, other) => sum + other));

/** @type {(states: number, symbols?: number) => Model} */
const dense = (states, symbols = 8) => guess("random", states, symbols, 7, states);

/** @type {(states: number) => Model} */
function leftToRight(states) {
  const model = dense(states);
  const moves = (/** @type {number} */ from) => model.start.map((_, to) => [9, 1][to - from] ?? 0);
  return { ...model, start: model.start.map((_, state) => Number(state === 0)), transition: model.start.map((_, from) => normalised(moves(from))) };
}

/** A third of the cells are on their way to zero, down into the subnormal floats. @type {(states: number) => Model} */
function late(states) {
  const { start, transition, emission } = dense(states);
  /** @type {(row: number[], index: number) => number[]} */
  const decayed = (row, index) => normalised(row.map((weight, column) => ((index + column) % 3 === 1 ? 10 ** (-20 - ((index * 131 + column * 59) % 300)) : weight)));
  return { start, transition: transition.map(decayed), emission: emission.map(decayed) };
}

const casino = simulated("100 × 800", CASINO, 100, 800);

/** @type {Case[]} */
export const CASES = [
  ...[casino, simulated("100,000", dense(4), 1, 100_000), simulated("50,000", dense(8), 1, 50_000), simulated("20,000", dense(16), 1, 20_000)].map((known) => ({ ...known, main: true })),
  simulated("10,000", dense(32), 1, 10_000),
  simulated("5,000", dense(64), 1, 5000),
  simulated("500,000", dense(2), 1, 500_000),
  simulated("100,000", dense(3), 1, 100_000),
  simulated("50,000", dense(5), 1, 50_000),
  simulated("30,000", dense(9), 1, 30_000),
  simulated("20,000", dense(17), 1, 20_000),
  simulated("5,000 × 10", dense(4), 5000, 10),
  simulated("5,000 symbols, 30,000", dense(8, 5000), 1, 30_000),
  simulated("left to right, 200 × 100", leftToRight(8), 200, 100),
  simulated("left to right, 20,000", leftToRight(8), 1, 20_000),
  simulated("near zero, 50,000", late(8), 1, 50_000),
  {
    name: "2 states, safe path, 22,000",
    model: { start: [0.5, 0.5], transition: [[1, 0], [0, 1]], emission: [[0.9, 0.1], [0.1, 0.9]] },
    observations: [...Array(10_000).fill(0), ...Array(12_000).fill(1)],
    length: 22_000,
    safe: true,
  },
];

/** The whole casino job, with the starts that the page draws. */
export const JOB = {
  ...casino,
  starts: Array.from({ length: 10 }, (_, restart) => guess(["sticky", "switching", "random"][restart % 3], 2, 6, 1, restart)),
};
