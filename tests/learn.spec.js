import { readFileSync } from "node:fs";
import { allNear, expect, keys, Lab, PLAIN, publicData, test, textbook } from "./lab.js";
import { CASINO as DICE, guess, simulate, solve } from "./oracle.js";

const CASINO = "example=casino&seqs=100&view=learn";
const learn = (model, observations, steps) => `${model}&obs=${observations}&view=learn&steps=${steps}`;

async function learnedParameters(lab) {
  await lab.value("trained-log-likelihood");
  await lab.press("Use as the model");
  return lab.parameters();
}

test("the best of 10 restarts finds the casino, and the model changes only when asked", async ({ lab }) => {
  await lab.open("example=casino&view=learn");
  await lab.press("Simulate 100 sequences of 800");
  await lab.press("Train");
  const trained = await lab.number("trained-log-likelihood");
  expect(trained).toBeGreaterThanOrEqual(await lab.number("true-log-likelihood"));
  await expect(lab.card("Where the runs ended")).toContainText("Stuck: no better than a single state");
  await expect(lab.cell("B-1-1")).toHaveValue("1/6");

  const truth = [0.99, 0.01, 0.02, 0.98, ...Array(6).fill(1 / 6), 0.1, 0.1, 0.1, 0.1, 0.1, 0.5];
  (await learnedParameters(lab)).slice(2).forEach((value, index) => expect(Math.abs(value - truth[index])).toBeLessThan(0.02));
  await expect(lab.button("Keep this data")).toHaveAttribute("aria-pressed", "true");
  await lab.tab("Evaluate");
  await lab.near("log-likelihood", trained, 6);
});

test("default settings reach the true likelihood for 20 seeds", async ({ lab, page }) => {
  await lab.open();
  for (let seed = 1; seed <= 20; seed++) {
    await page.goto(`./#${CASINO}&seed=${seed}&steps=auto&v=1`);
    await expect(page.getByRole("textbox", { name: "Seed", exact: true })).toHaveValue(String(seed));
    expect(await lab.number("trained-log-likelihood")).toBeGreaterThanOrEqual(await lab.number("true-log-likelihood"));
  }
});

test("a long job waits for Train, takes input while it runs, pauses and cancels", async ({ lab, page }) => {
  await lab.open(`${CASINO}&restarts=100&steps=10000`);
  await expect(lab.main).toContainText("Press Train to start it");
  await lab.press("Train");
  await expect(lab.card("Convergence").locator("canvas")).toBeVisible();
  await lab.press("Next sequence");
  await expect(page.getByRole("textbox", { name: "Sequence", exact: true })).toHaveValue("2");

  await lab.press("Pause");
  const picture = () => lab.card("Convergence").locator("canvas").evaluate((canvas) => canvas.toDataURL());
  await page.waitForTimeout(500);
  const paused = await picture();
  await page.waitForTimeout(500);
  expect(await picture()).toBe(paused);
  await expect(page).toHaveURL(/run=\d+&at=\d+/);
  await lab.press("Resume");
  await expect.poll(picture).not.toBe(paused);
  await expect(lab.readout("trained-log-likelihood")).toHaveCount(0);
  await lab.press("Cancel");
  await expect(lab.button("Train")).toBeVisible();
  await expect(lab.cell("A-1-1")).toHaveValue("0.99");
  await expect(page).not.toHaveURL(/steps=/);
});

test("Eisner's diary, by E and M steps and by link", async ({ lab }) => {
  const { expected } = textbook("eisner-icecream-stop-as-state");
  const after = (updates) => ["start", "transition", "emission"].flatMap((table) => expected[`bw${updates}_${table}`].flat());
  await lab.open("example=eisner");
  await lab.press("E step");
  await expect(lab.formula).toContainText("count(C to C)=Σtξt(C,C)=12.8553");
  await lab.press("M step");
  await expect(lab.formula).toContainText("=0.875741");
  allNear(await lab.shown("Divided by each row’s total"), after(1), 3);
  await lab.press("Result");
  await lab.near("trained-log-likelihood", expected.bw1_log_likelihood);
  allNear(await learnedParameters(lab), after(1), 12);

  await lab.open("example=eisner&steps=10");
  await lab.near("trained-log-likelihood", expected.bw10_log_likelihood);
  allNear(await learnedParameters(lab), after(10), 12);
});

test("counting on Durbin's rolls", async ({ lab }) => {
  const { expected } = textbook("durbin-casino-300");
  await lab.open("example=durbin-casino&view=learn");
  await lab.press("Count from true states");
  allNear(await lab.shown("Counts"), [1, 0, expected.supervised_transition_counts, expected.supervised_emission_counts].flat(2), 9);
  await expect(lab.main).toContainText("each entry of π is 0 or 1");
  await lab.card("Counts").getByRole("button", { name: "55" }).click();
  await expect(lab.formula.locator("mfrac").last().locator("mn")).toHaveText(["55", "96"]);
  await lab.choose("π from", "overall frequencies");
  allNear((await lab.shown("Divided by each row’s total")).slice(0, 2), [0.68, 0.32], 9);

  await lab.open("symbols=a,b,c&obs=a,b&truth=1,2&view=learn&method=count&pseudo=1");
  allNear(await learnedParameters(lab), [2 / 3, 1 / 3, 1 / 3, 2 / 3, 0.5, 0.5, 0.5, 0.25, 0.25, 0.25, 0.5, 0.25], 12);
});

test("replaying to an update equals a link with that many steps, with one worker or four", async ({ lab, browser, page }) => {
  const job = "example=casino&seqs=5&view=learn&stop=never&cap=700";
  await lab.open(`${job}&steps=auto`);
  await lab.value("trained-log-likelihood");
  await lab.drag(lab.card("Convergence").locator("canvas"), [20, 0], [0.3, 0.2]);
  await expect(page).toHaveURL(/run=\d+&at=\d+/);
  await page.getByRole("slider", { name: "Update" }).fill("37");
  await expect(page).toHaveURL(/at=37/);
  await page.reload();
  const run = page.url().match(/run=(\d+)/)[1];
  const replayed = await learnedParameters(lab);

  for (const cores of [1, 4]) {
    const other = new Lab(await browser.newPage());
    await other.page.addInitScript((cores) => Object.defineProperty(navigator, "hardwareConcurrency", { value: cores }), cores);
    await other.open(`${job}&steps=37&run=${run}`);
    allNear(await learnedParameters(other), replayed, 12);
    expect(other.page.workers()).toHaveLength(cores);
  }
});

test("a point of the landscape is Evaluate's figure, and a click trains two cells from there", async ({ lab, page }) => {
  await lab.open("example=casino&view=learn&panel=landscape");
  await lab.press("Keep this data");
  const canvas = lab.card("The likelihood over two cells").locator("canvas");
  await expect(page.locator("[aria-busy=true]")).toHaveCount(0);
  await canvas.hover({ position: { x: 140, y: 120 } });
  const height = await lab.number("landscape-log-likelihood");
  const [x, y] = (await page.getByText(/^ln P at/).innerText()).match(/[\d.]+/g).map(Number);
  await canvas.click({ position: { x: 140, y: 120 } });
  await expect(page.getByText("Training’s path")).toBeVisible();
  await lab.press("Result");
  expect(await lab.number("trained-log-likelihood")).toBeGreaterThan(height);
  expect((await lab.shown("Learned")).slice(2, 6)).toEqual(["0.990", "0.010", "0.020", "0.980"]);

  const row = (six) => [...Array(5).fill((1 - six) / 5), six];
  await lab.open(`example=casino&true_B=1/6,1/6,1/6,1/6,1/6,1/6;.1,.1,.1,.1,.1,.5&B=${row(x)};${row(y)}&view=evaluate`);
  await lab.near("log-likelihood", height, 8);
});

test("the bound, the replay and the methods are shown", async ({ lab }) => {
  await lab.open(`${learn(PLAIN, "a,a,b,b,b,a,a,b", 3)}&panel=bound`);
  await expect(lab.main).toContainText(/bound promises a gain of 0\.[1-6]\d*, and the real gain is 0\.7502/);
  await lab.press("Replay");
  await expect(lab.card("How this model reads the data").locator("canvas")).toBeVisible();
  await lab.open("example=durbin-casino&view=learn&panel=methods");
  await expect(lab.card("Compare methods").locator("tbody tr")).toHaveText([/Count.*−515\.46/, /Baum-Welch.*−51[34]\./, /Viterbi training.*−51\d\./]);
});

test("BIC picks 2 states for the casino", async ({ lab }) => {
  await lab.open(`${CASINO}&panel=states`);
  expect(await lab.number("bic-states")).toBe(2);
});

test("held cells stay, and a guess can be trained live", async ({ lab, page }) => {
  await lab.open("example=casino&view=learn");
  await page.getByText("More settings").click();
  await page.getByRole("checkbox", { name: "π" }).check();
  await lab.press("Single cells");
  await lab.card("Click a cell to hold or free it").getByRole("button", { name: "0.500" }).last().click();
  await lab.choose("Stopping rule", "Classic");
  await lab.press("Train");
  await lab.value("trained-log-likelihood");
  const learned = await lab.shown("Learned");
  expect([learned[0], learned.at(-1)]).toEqual(["0.500", "0.500"]);

  await lab.open("example=casino&view=learn&init=guess&live=1&steps=2");
  const before = await lab.number("trained-log-likelihood");
  await lab.drag(page.locator("#guess-B-2-6"), [0, 60]);
  await expect.poll(() => lab.number("trained-log-likelihood")).toBeLessThan(before);
  await expect(lab.cell("B-2-6")).toHaveValue("0.5");
});

test.describe("what went wrong is said", () => {
  test("a row without counts", async ({ lab }) => {
    await lab.open(learn("symbols=a,b&pi=1,0&A=.9,.1;.2,.8&B=1,0;0,1", "a,a,b", 1));
    await expect(lab.main).toContainText("A, row 2 got no count, so it kept its values");
    await expect(lab.main).toContainText("can never move");
    allNear((await learnedParameters(lab)).slice(2, 6), [0.5, 0.5, 0.2, 0.8], 12);
  });

  test("a symbol that the data lacks", async ({ lab }) => {
    await lab.open(learn("symbols=a,b,c&pi=.6,.4&A=.9,.1;.2,.8&B=.7,.2,.1;.3,.6,.1", "a,a,b", 1));
    await expect(lab.main).toContainText("The data never shows c");
    allNear((await learnedParameters(lab)).slice(6), [0.72454976, 0.27545024, 0, 0.52445272, 0.47554728, 0], 7);
    await lab.tab("Evaluate");
    await lab.observations.fill("a c");
    await expect(lab.alert).toContainText(/position 2.*Learn with pseudocounts/);
  });

  test("history starts at the model, and pseudocounts may lower ln P", async ({ lab }) => {
    for (const [steps, expected] of [-6.201073334476321, -5.4508580705469685, -5.302674671627753, -5.166783690258694].entries()) {
      await lab.open(learn(PLAIN, "a,a,b,b,b,a,a,b", steps));
      await lab.near("trained-log-likelihood", expected, 12);
    }
    await lab.open(`${learn("symbols=a,b&pi=1&B=3/4,1/4", "a,a,a,b", "auto")}&pseudo=1`);
    await lab.near("trained-log-likelihood", -2.315008, 6);
    await expect(lab.main).toContainText("ln P fell along the way");
  });

  test("swapped states are matched to the truth", async ({ lab }) => {
    await lab.open("pi=.4,.6&A=.8,.2;.1,.9&B=.3,.7;.8,.2&true_pi=.6,.4&true_A=.9,.1;.2,.8&true_B=.8,.2;.3,.7&view=learn&steps=0");
    await lab.near("largest-error", 0, 12);
  });

  test("sequences are not joined", async ({ lab }) => {
    await lab.open(learn(PLAIN, "a,a;b,b,b", 1));
    const expected = [0.48981605, 0.51018395, 0.90184981, 0.09815019, 0.06930278, 0.93069722, 0.85955093, 0.14044907, 0.07620518, 0.92379482];
    allNear(await learnedParameters(lab), expected, 7);
  });

  test("a uniform start, with its remedy", async ({ lab }) => {
    await lab.open(learn("symbols=a,b", "a,a,a,b", "auto"));
    await lab.near("trained-log-likelihood", Math.log(27 / 256));
    await expect(lab.main).toContainText("1 and 2 are identical");
    await lab.press("Try random guesses");
    await expect.poll(() => lab.number("trained-log-likelihood")).toBeGreaterThan(-2);
  });

  test("π collapses, and can be held", async ({ lab }) => {
    await lab.open(learn(PLAIN, "a,a,a,a,b,b,b,b", 50));
    await expect(lab.main).toContainText("π collapsed to 1");
    await lab.press("Hold π fixed");
    allNear((await learnedParameters(lab)).slice(0, 2), [0.6, 0.4], 12);
  });

  test("the cap is not convergence, and a run can go on", async ({ lab }) => {
    await lab.open("example=durbin-casino&view=learn&cap=3&steps=auto");
    await expect(lab.main).toContainText("hit the cap of 3 updates");
    await lab.press("Run 200 more");
    await expect(lab.main).toContainText("stands at update 203");
  });

  test("an unused state, noise, and models that fit equally well", async ({ lab }) => {
    await lab.open(learn("symbols=a,b&pi=1,0&A=1,0;0,1&B=.5,.5;.1,.9", "a,a,b", 2));
    await expect(lab.main).toContainText("2 is never used");
    await lab.open("example=weather&len=100&seqs=100&view=learn&init=random&steps=auto");
    await expect(lab.main).toContainText("cannot tell these different models apart");
    await lab.open("example=casino&len=100&view=learn&steps=auto");
    await expect(lab.main).toContainText("fits the noise");
  });
});

test("English letters leave the plateau, and the vowels are among the optima", async ({ lab }) => {
  const path = publicData("alice.txt");
  const stamp = textbook("stamp-english-alice");
  await lab.open(`symbols=${stamp.symbols}&${keys(stamp)}&obs=a&view=learn`);
  await lab.observations.fill(readFileSync(path, "utf8").toLowerCase().replace(/[^a-z]+/g, "_").slice(0, 50_000));
  await lab.press("Train");
  expect(await lab.number("trained-log-likelihood")).toBeGreaterThan(-135_643);
  await lab.choose("Start from", "10 random guesses");
  await lab.press("Train");
  expect(await lab.number("trained-log-likelihood")).toBeGreaterThanOrEqual(-135_700);
  await expect(lab.card("Where the runs ended")).toContainText(/: a [^·:]*e [^·:]*i [^·:]*o [^·:]*u /);
});

test("random starts are those that the docs define", async ({ lab }) => {
  const kinds = ["sticky", "switching", "random", "flat"];
  const rolls = simulate(DICE, 4, 0, 800);
  await lab.open(`example=casino&view=learn&starts=${kinds}&restarts=4&train_seed=9&train_states=3&steps=0`);
  await lab.near("trained-log-likelihood", Math.max(...kinds.map((kind, run) => solve(guess(kind, 3, 6, 9, run), rolls).likelihood)), 8);
  for (const [run, kind] of kinds.entries()) {
    await lab.open(`example=casino&view=learn&starts=${kinds}&restarts=4&train_seed=9&steps=1&run=${run + 1}&at=0`);
    await lab.near("replayed-log-likelihood", solve(guess(kind, 2, 6, 9, run), rolls).likelihood, 8);
  }
});

test("renaming a state keeps the training", async ({ lab }) => {
  await lab.open("example=casino&view=learn&steps=auto");
  const trained = await lab.number("trained-log-likelihood");
  await lab.press("Rename, remove");
  await lab.set("Name of State 1", "Honest");
  await expect(lab.card("Learned")).toContainText("Honest");
  await lab.near("trained-log-likelihood", trained);
});
