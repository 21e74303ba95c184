import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { PNG } from "pngjs";
import { dataOf, keysOf, modelOf } from "./address.js";
import { onPath } from "./browser.js";
import { PANELS, allNear, expect, test } from "./lab.js";
import { solve } from "./oracle.js";

const SYMBOLS = ["=1+1", 'a"b', "50%", "x_1", "it's\\"].map(encodeURIComponent);
const AWKWARD = `states=%3Cb%3E,%40VALUE&symbols=${SYMBOLS}&pi=.3,.7&A=.85,.15;.2,.8&B=.4,.3,.1,.1,.1;1e-7,.1,.2,1/3,.3666665666666667`;
const SIMULATED = `${AWKWARD}&seed=2&len=40&seqs=3&init=random&restarts=2&steps=5&view=learn`;
const GAPPY = `${AWKWARD}&obs=${SYMBOLS[0]},?,${SYMBOLS[4]},${SYMBOLS[3]};${SYMBOLS[2]}`;

function run(program, options, name, text) {
  writeFileSync(test.info().outputPath(name), text);
  return spawnSync(program, options, { cwd: test.info().outputPath(), encoding: "utf8" });
}

for (const [button, program, options, name, needs, checked] of [
  ["Python (hmmlearn)", "python3", ["script.py"], "script.py", null, /./],
  ["R (HMM)", "Rscript", ["script.R"], "script.R", ["-e", "library(HMM)"], /./],
  // Octave has hmmviterbi, but neither hmmdecode nor hmmtrain.
  ["MATLAB", "octave", ["--no-gui", "--eval", "pkg load statistics; script"], "script.m", ["--no-gui", "--eval", "pkg load statistics"], /^viterbi/],
]) {
  test(`the script for ${button} prints the numbers on screen`, async ({ lab }) => {
    test.skip(needs !== null && spawnSync(program, needs).status !== 0, `${program} or its package is absent`);
    for (const keys of [SIMULATED, GAPPY]) {
      await lab.open(keys);
      const shown = keys === SIMULATED ? { "trained-log-likelihood": await lab.value("trained-log-likelihood") } : {};
      await lab.tab("Decode");
      for (const name of ["log-likelihood", "viterbi-log-probability", "viterbi-path"]) shown[name] = await lab.value(name);
      await lab.press("Export");
      const { stdout, stderr } = run(program, options, name, await lab.saved(button));
      for (const [readout, value] of Object.entries(shown).filter(([readout]) => checked.test(readout))) {
        const printed = stdout.match(new RegExp(`^${readout}: (.*)`, "m"))?.[1];
        if (readout === "viterbi-path") expect(printed, stderr).toBe(value);
        else expect(Number(printed), stderr).toBeCloseTo(Number(value), 8);
      }
    }
  });
}

test("the LaTeX compiles, and names stay text in it", async ({ lab }) => {
  await lab.open(`${AWKWARD}&len=3&panel=forward&numbers=fraction`);
  const working = await lab.copied("Copy the whole solution");
  await lab.press("Export");
  const matrices = String(await lab.saved("Save as LaTeX"));
  expect(matrices).toContain(String.raw`\text{50\%} & \text{x\_1}`);
  test.skip(!onPath("pdflatex"), "pdflatex is absent");
  const source = `\\documentclass{article}\\usepackage{amsmath}\\begin{document}\n${matrices}${working}\\end{document}`;
  const { status, stdout } = run("pdflatex", ["-halt-on-error", "-interaction=nonstopmode", "model.tex"], "model.tex", source);
  expect(status, stdout).toBe(0);
});

test("tables hold the paths, the posteriors and the training history", async ({ lab }) => {
  await lab.open(SIMULATED);
  const [trained, keys] = [await lab.number("trained-log-likelihood"), keysOf(await lab.address())];
  const { gamma, path } = solve(modelOf(keys), dataOf(keys).observations[0]);
  await lab.press("Export");
  const rows = async (button) => String(await lab.saved(button)).trim().split("\n").map((line) => line.split(","));
  const posteriors = await rows("Posteriors");
  expect(posteriors[0]).toEqual(["sequence", "position", "observation", "true_state", "P(<b>)", "P(@VALUE)"]);
  allNear(posteriors.slice(1, 41).map((row) => row[5]), gamma.map((column) => Math.exp(column[1])), 12);
  expect((await rows("Viterbi paths")).slice(1, 41).map((row) => row[4])).toEqual(path.map((state) => ["<b>", "'@VALUE"][state]));
  const history = await rows("Training history");
  expect(history).toHaveLength(1 + 2 * 6);
  expect(Math.max(...history.slice(1).map((row) => Number(row[2])))).toBe(trained);

  const sequences = await lab.saved("Sequences");
  await lab.tab("Decode");
  const score = await lab.number("log-likelihood");
  await lab.open(`${AWKWARD}&len=5`);
  await lab.upload("sequences.csv", sequences);
  await lab.near("log-likelihood", score);
});

test("the saved document opens as it was", async ({ lab }) => {
  await lab.open(SIMULATED);
  const address = await lab.address();
  await lab.press("Export");
  const file = await lab.saved("Save as JSON");
  await lab.open();
  await lab.upload("work.json", file);
  await expect.poll(() => lab.address()).toBe(address);
});

test("every picture saves as SVG, and as a PNG with something in it", async ({ lab, page }) => {
  test.slow();
  for (const panel of PANELS.filter((panel) => !["backward", "gamma", "m"].includes(panel))) {
    await lab.open(`${AWKWARD}&len=30&seqs=2&steps=2&panel=${panel}`);
    await expect(page.locator(".results .card").first()).toBeVisible();
    await lab.settled();
    if (keysOf(page.url()).view === "learn") await expect(lab.card("Convergence").locator("canvas")).toBeVisible();
    await lab.press("Export");
    const buttons = lab.dialog.getByRole("button", { name: / as SVG$/ });
    await expect.poll(async () => (await buttons.count()) - (await page.locator("canvas:visible, svg.trellis, .diagram > svg").count()), panel).toBe(0);
    for (const button of await buttons.all()) {
      const download = page.waitForEvent("download");
      await button.click();
      const svg = await (await (await download).createReadStream()).toArray();
      const tags = await page.evaluate((svg) => [...new DOMParser().parseFromString(svg, "image/svg+xml").querySelectorAll("*")].map((node) => node.tagName), svg.join(""));
      expect(tags, panel).toContain("text");
      expect(tags.filter((tag) => ["parsererror", "b"].includes(tag)), panel).toEqual([]);
    }
  }
  await lab.open("example=casino");
  await expect(page.locator("svg.trellis")).toBeVisible();
  await lab.press("Export");
  for (const title of ["State diagram", "Timeline", "Trellis"]) {
    const { data, width } = PNG.sync.read(await lab.saved(`${title} as PNG`));
    const pixels = new Uint32Array(data.buffer, data.byteOffset, data.length / 4);
    expect([width >= 1440, pixels.includes(0xff0052c4)], title).toEqual([true, true]);
  }
});
