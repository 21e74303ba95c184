// @ts-check
// The shipped kernels beside the faster peer.
import { CASES } from "./cases.js";

const TASKS = ["likelihood", "viterbi", "posterior", "update"];

/** @typedef {Record<string, Record<string, [number, number]>>} Peers Milliseconds and answer, by peer and task. */

/** @type {(page: import("@playwright/test").Page, peers: Peers[]) => Promise<void>} */
export async function compareKernels(page, peers) {
  console.log("| Input | Likelihood | Viterbi | Posterior | Baum-Welch update |\n|---|---|---|---|---|");
  const means = TASKS.map(() => 1);
  for (const [index, known] of CASES.entries()) {
    const ours = await page.evaluate(timeInPage, { ...known, tasks: TASKS });
    const cells = TASKS.map((task, column) => {
      const [milliseconds, answer] = ours[column];
      const theirs = Object.entries(peers[index]).map(([peer, times]) => ({ peer, milliseconds: times[task][0], answer: times[task][1] }));
      const differing = theirs.filter((other) => !(Math.abs(other.answer - answer) <= 1e-7 * Math.max(1, Math.abs(answer))));
      if (differing.some(({ peer }) => peer === "hmmlearn")) throw new Error(`${known.name}, ${task}: ${answer} against ${JSON.stringify(differing)}`);
      const fastest = Math.min(...theirs.map((other) => other.milliseconds));
      if (known.main) means[column] *= (fastest / milliseconds) ** (1 / CASES.filter((other) => other.main).length);
      const each = (/** @type {number} */ time) => Number(((time * 1e6) / known.observations.length).toPrecision(3));
      return `**${(fastest / milliseconds).toFixed(1)}×** ${each(fastest)} / ${each(milliseconds)}${differing.length ? " †" : ""}`;
    });
    console.log(`| ${known.name} | ${cells.join(" | ")} |`);
  }
  console.log(`| Geometric mean, first four | ${means.map((mean) => `**${mean.toFixed(1)}×**`).join(" | ")} |`);
}

/** The quickest of six rounds, of which the first let the browser optimise.
 * @type {(input: import("./cases.js").Case & { tasks: string[] }) => Promise<number[][]>} */
async function timeInPage({ model, observations, length, tasks }) {
  const { timeKernel } = await import(document.getElementById("program")?.dataset.script ?? "");
  const parameters = Float64Array.from([model.start, model.transition, model.emission].flat(2));
  const results = [];
  for (const task of tasks) {
    const rounds = [];
    for (let round = 0; round < 6; round++) {
      rounds.push([...(await timeKernel(task, model.start.length, parameters, Uint16Array.from(observations), length))]);
      await new Promise((done) => setTimeout(done, 10));
    }
    results.push(rounds.sort((a, b) => a[0] - b[0])[0]);
  }
  return results;
}
