import { expect, keys, PLAIN, test, textbook } from "./lab.js";
import { CASINO, randomModel, simulate, solve, update } from "./oracle.js";

test("the casino opens first, decoded, with the data that the docs define", async ({ lab }) => {
  await lab.open();
  const { likelihood, best } = solve(CASINO, simulate(CASINO, 4, 0, 800));
  await lab.near("log-likelihood", likelihood, 8);
  await lab.near("viterbi-log-probability", best, 8);
  await expect(lab.stat("Viterbi is right on")).toHaveText("97.2% 778 of 800");
});

test("Durbin's rolls, pasted, give the book's Viterbi line", async ({ lab, page }) => {
  const durbin = textbook("durbin-casino-300");
  await lab.open(`states=F,L&${keys(durbin)}`);
  await lab.press("Typed");
  await lab.observations.fill(durbin.observations.join(""));
  await expect(lab.readout("viterbi-path")).toHaveAttribute("data-value", durbin.expected.viterbi_path.join(","));
  await lab.press("+ True states");
  await page.getByRole("textbox", { name: "True states" }).fill(durbin.expected.true_states.join(""));
  await expect(lab.stat("Viterbi is right on")).toContainText("272 of 300");
});

test("air pressure gives High, High", async ({ lab }) => {
  await lab.open("example=air-pressure");
  expect(await lab.value("viterbi-path")).toBe("High,High");
  await expect(lab.stat("P(best path, observations)")).toHaveText("0.07875");
});

test("typed data: several sequences, unknown symbols and missing ones", async ({ lab }) => {
  await lab.open(`${PLAIN}&obs=a`);
  await lab.observations.fill("aa\n\nb b, B");
  await lab.near("log-likelihood", Math.log(0.04378656));
  await lab.press("Next sequence");
  expect(await lab.value("viterbi-path")).toBe("2,2,2");
  await lab.observations.fill("aa\nbbx");
  await expect(lab.alert).toContainText("“x” at position 3 of sequence 2");
  await lab.observations.fill("b?");
  await lab.near("log-likelihood", Math.log(0.4));
});

test("simulated data follows the model until it is kept", async ({ lab }) => {
  const edited = { ...CASINO, transition: [[0.5, 0.5], CASINO.transition[1]] };
  await lab.open();
  await lab.type("A-1-1", "0.5");
  await lab.near("log-likelihood", solve(edited, simulate(edited, 4, 0, 800)).likelihood, 8);
  await lab.press("Keep this data");
  await lab.type("A-1-1", "0.99");
  await lab.near("log-likelihood", solve(CASINO, simulate(edited, 4, 0, 800)).likelihood, 8);
  await lab.set("Length", 5_000_001);
  await expect(lab.alert).toContainText("limit of 5,000,000 observations");
});

test("an impossible sequence, a tie and a forbidden path are explained", async ({ lab }) => {
  await lab.open("symbols=a,b&pi=1,0&A=.5,.5;0,1&B=1,0;0,1&obs=a,b,a");
  await expect(lab.alert).toContainText("position 3 of sequence 1. There the model can only be in 2, where “a” has probability 0");
  expect(await lab.value("log-likelihood")).toBe("-Infinity");
  await expect(lab.readout("viterbi-path")).toHaveCount(0);
  await expect(lab.main).not.toContainText("NaN");
  await lab.tab("Learn");
  await lab.press("Train");
  await expect(lab.alert).toContainText("position 3");

  await lab.open("symbols=a,b&obs=a,b,a");
  expect(await lab.value("viterbi-path")).toBe("1,1,1");
  await expect(lab.main).toContainText("Ties go to the earlier state");

  await lab.open("pi=.4,.3,.3&A=1,0,0;0,0,1;0,0,1&B=1;1;1&obs=1,1");
  expect(await lab.value("viterbi-path")).toBe("1,1");
  await expect(lab.main).toContainText("is 1 at position 1 and 3 at 2, but A forbids that move");
});

test("decoders side by side, with their tables and a forecast", async ({ lab }) => {
  await lab.open("example=li-hang&view=decode&panel=decoders");
  await expect(lab.card("Three ways to decode").getByRole("row")).toContainText(["Decoder", "3, 3, 3", "3, 2, 3", "3, 2, 3"]);
  await lab.open("example=durbin-casino&panel=decoders");
  await expect(lab.card("Decoded against true states").locator(".cell")).toContainText(["196", "8", "20", "76"]);
  await lab.open("example=umbrella&obs=umbrella,umbrella");
  await expect(lab.card("Forecast").getByRole("row").nth(1)).toHaveText(/^30\.65330\.3467$/);
});

test.describe("on a high-density screen", () => {
  test.use({ deviceScaleFactor: 2 });

  test("the timeline is sharp, follows resizing, and zooms, pans and hovers", async ({ lab, page }) => {
    await lab.open();
    const canvas = lab.card("Timeline").locator("canvas");
    const density = () => canvas.evaluate((canvas) => canvas.width / canvas.parentElement.clientWidth);
    await expect.poll(density).toBeCloseTo(2, 2);
    await page.setViewportSize({ width: 1200, height: 900 });
    await expect.poll(density).toBeCloseTo(2, 2);

    const position = async () => {
      await canvas.hover({ position: { x: 300, y: 40 } });
      return Number(await page.getByRole("tooltip").locator("dd").first().innerText());
    };
    const whole = await position();
    const { gamma } = solve(CASINO, simulate(CASINO, 4, 0, 800));
    await expect(page.getByRole("tooltip")).toContainText(`P(Loaded | all rolls)${Math.exp(gamma[whole - 1][1]).toFixed(2)}`);
    await lab.press("Zoom in");
    const zoomed = await position();
    expect(Math.abs(zoomed - (200 + whole / 2))).toBeLessThanOrEqual(1);
    await lab.drag(canvas, [-100, 0]);
    expect(await position()).toBeGreaterThan(zoomed + 50);

    await lab.press("Show all");
    await position();
    await page.mouse.wheel(0, 10);
    await expect(lab.button("Zoom out")).toBeDisabled();
    await page.keyboard.down("Control");
    await page.mouse.wheel(0, -100);
    await expect(lab.button("Zoom out")).toBeEnabled();
  });
});

test("one step of another state is still drawn among 200,000", async ({ lab }) => {
  await lab.open("symbols=a,b&B=1,0;0,1&obs=a");
  await lab.observations.fill(`${"a".repeat(120_000)}b${"a".repeat(79_999)}`);
  await lab.near("log-likelihood", 200_000 * Math.log(0.5), 5);
  const hasSecondState = (canvas) => {
    const pixels = canvas.getContext("2d").getImageData(0, 0, canvas.width, 33).data;
    return pixels.some((red, index) => index % 4 === 0 && red === 196 && pixels[index + 1] === 82);
  };
  await expect.poll(() => lab.card("Timeline").locator("canvas").evaluate(hasSecondState)).toBe(true);
});

test("a state that underflows and comes back is not lost", async ({ lab }) => {
  await lab.open(`symbols=a,b,c&pi=.5,.5&A=1,0;0,1&B=.9,.1,0;.1,.8,.1&obs=${"a,".repeat(400)}c&view=evaluate`);
  await lab.near("log-likelihood", -924.0297694711722);
  await expect(lab.stat("P(observations)")).toHaveText("5 × 10⁻⁴⁰²");
});

test("a late answer to an old question is dropped", async ({ lab }) => {
  await lab.open("example=casino&len=3000000");
  await lab.set("Length", 50);
  const expected = solve(CASINO, simulate(CASINO, 4, 0, 50)).likelihood;
  await lab.near("log-likelihood", expected);
  await lab.page.waitForTimeout(1500);
  await lab.near("log-likelihood", expected);
});

for (let first = 1; first <= 64; first += 8) {
  test(`the shipped kernels agree with the oracle from ${first} to ${first + 7} states`, async ({ lab, page }) => {
    await lab.open();
    for (let states = first; states < first + 8; states++) {
      const model = randomModel(states, 3, states);
      const observations = simulate(model, 1, 0, 70);
      const { likelihood, best, gamma } = solve(model, observations);
      const link = `#${keys(model)}&seed=1&len=70`;
      await page.goto(`./${link}&panel=decoders&v=1`);
      await lab.near("log-likelihood", likelihood);
      await lab.near("viterbi-log-probability", best);
      const stepwise = gamma.slice(0, 8).map((column) => column.indexOf(Math.max(...column)) + 1);
      await expect(lab.card("Three ways to decode").getByRole("row").nth(2)).toContainText(stepwise.join(", "));
      await page.goto(`./${link}&view=learn&steps=1&v=1`);
      await lab.near("trained-log-likelihood", solve(update(model, observations), observations).likelihood);
    }
  });
}
