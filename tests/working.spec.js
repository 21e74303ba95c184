import { expect, keys, PLAIN, test } from "./lab.js";
import { randomModel, simulate, solve } from "./oracle.js";

const value = (lab, position, state) => lab.node(position, state).locator(".value");

test("forward on the weather, a cell at a time", async ({ lab, page }) => {
  await lab.open("example=weather");
  await expect(lab.formula).toContainText("α3(Rainy)");
  await lab.press("To the start");
  await expect(lab.stat("P(observations)")).toHaveText("?");
  await expect(lab.readout("log-likelihood")).toHaveCount(0);

  await lab.cell("B-1-1").click();
  for (let step = 0; step < 5; step++) await page.keyboard.press("PageDown");
  await page.keyboard.press("PageUp");
  await expect(lab.formula).toContainText("=[0.56×0.2+0.12×0.5]×0.4=0.0688");
  await expect(value(lab, 3, 1)).toHaveText("?");
  const lit = () => page.locator("aside .cell.lit input").evaluateAll((cells) => cells.map((cell) => cell.id));
  expect(await lit()).toEqual(["model-A-1-2", "model-A-2-2", "model-B-2-1"]);
  await expect(page.locator("aside .arrow.lit")).toHaveCount(2);
  expect(await lab.copied("Copy as LaTeX")).toContain("[0.56 \\times 0.2+0.12 \\times 0.5] \\times 0.4=0.0688");

  await expect(page).toHaveURL(/step=4/);
  await page.reload();
  await expect(lab.formula).toContainText("=0.0688");
  await lab.choose("Step by", "column");
  await lab.press("Step on");
  await expect(value(lab, 3, 2)).toHaveText("0.069408");
  await lab.press("Step on");
  await expect(lab.formula).toContainText("0.071904+0.069408=0.141312");
  await expect(lab.stat("P(observations)")).toHaveText("0.141312");
  expect((await lab.copied("Copy the whole solution")).match(/begin\{align\*\}/g)).toHaveLength(7);
});

test("backward plays to the same total with the space key", async ({ lab, page }) => {
  await lab.open("example=weather&panel=backward");
  await lab.choose("Speed", "30 a second");
  await page.locator(".trellis-frame").press("Space");
  await expect(lab.formula).toContainText("0.7×0.8×0.2112+0.3×0.4×0.192=0.141312");
});

test("every path is listed, sorts and sums to the same total", async ({ lab, page }) => {
  await lab.open("example=weather&panel=paths");
  const rows = lab.card("Every path").locator("tbody tr");
  await expect(rows).toHaveCount(9);
  await expect(rows.first()).toContainText(/SunnySunnySunny.*0\.057344.*best/);
  await expect(rows.last()).toContainText("All 8 paths0.141312");
  await expect(lab.stat("Multiplications: forward / listing")).toHaveText("14 / 40");
  await lab.choose("Sort by", "probability");
  await expect(rows.nth(1)).toContainText(/SunnySunnyRainy.*0\.043008/);

  await lab.near("painted-log-probability", Math.log(0.057344));
  const canvas = lab.card("Likely paths, and yours").locator("canvas");
  await canvas.click({ position: { x: 900, y: 20 } });
  await lab.near("painted-log-probability", Math.log(0.043008));
  await expect(lab.main).toContainText("1.33 times likelier");
  await page.goto("./#example=casino&panel=paths&v=1");
  await expect(lab.main).toContainText("drawn from the posterior instead");
});

test("Viterbi on air pressure shows candidates, ψ and the backtrace", async ({ lab, page }) => {
  await lab.open("example=air-pressure&step=4");
  await expect(lab.formula).toContainText("max[0.105,0.075,0.0075]×0.75=0.07875");
  await expect(lab.readout("viterbi-path")).toHaveCount(0);
  for (let step = 0; step < 2; step++) await page.keyboard.press("ArrowRight");
  await expect(page.locator('[data-cell^="2."] .value')).toHaveText(["0.07875", "0.05", "0.01875"]);
  await expect(page.locator("text.pointer")).toHaveText(["ψ High", "ψ Medium", "ψ Medium"]);
  await expect(page.locator(".node.filled")).toHaveCount(0);
  await page.keyboard.press("ArrowRight");
  await expect(page.locator(".node.filled")).toHaveCount(1);
  await page.keyboard.press("ArrowRight");
  await expect(lab.formula).toContainText("q1=ψ2(High)=High");
  expect(await lab.value("viterbi-path")).toBe("High,High");

  await lab.open("symbols=a,b&obs=a,b,a&numbers=fraction");
  await expect(lab.card("Where this number comes from")).toContainText("There is a tie between 1, 2");
});

test("fractions are exact, and plain floats underflow where logarithms go on", async ({ lab }) => {
  await lab.open("example=li-hang");
  await lab.choose("Show as", "Fractions");
  await lab.press("Explain the total");
  await expect(lab.formula.locator(".result mn")).toHaveText(["65109", "500000"]);

  await lab.open("example=casino&view=evaluate&numbers=float");
  await expect(value(lab, 800, 2)).toHaveText("0");
  // Rounding to the nearest float can hold a value at the smallest one for ever.
  await lab.open(`${PLAIN}&obs=${"b,".repeat(2999)}b&view=evaluate&numbers=float`);
  await expect(value(lab, 3000, 2)).toHaveText("4.94066 × 10⁻³²⁴");
  await expect(lab.main).toContainText("that is underflow");
  await lab.press("Logarithms");
  await expect(value(lab, 3000, 2)).toHaveText(/^−1701\.\d\d$/);
  await lab.set("Digits", 9);
  await expect(value(lab, 3000, 2)).toHaveText(/^−1701\.\d{4,5}$/);
});

test("the trellis follows a click on the timeline", async ({ lab, page }) => {
  await lab.open();
  await lab.card("Timeline").locator("canvas").click({ position: { x: 400, y: 40 } });
  const position = await page.getByRole("tooltip").locator("dd").first().innerText();
  await expect(page.locator(".node.focus")).toHaveAttribute("data-cell", `${position}.2`);
  await expect(page).toHaveURL(new RegExp(`cell=${position}\\.2`));
});

// Reads the line of numbers out of a formula's MathML, and works it out.
function workedOut(formula) {
  const line = formula.children[2];
  const text = (node) => {
    if (node.localName === "msup") return `(${text(node.children[0])}**(${text(node.children[1])}))`;
    const isScientific = node.localName === "mrow" && node.children[2]?.localName === "msup";
    const inner = node.children.length ? [...node.children].map(text).join("") : node.textContent;
    return isScientific ? `(${inner})` : inner;
  };
  const signs = { "×": "*", "÷": "/", "−": "-", "[": "(", "]": ")", ln: "Math.log", exp: "Math.exp", max: "Math.max" };
  const source = text(line).split("=")[1].replace(/ln|exp|max|[×÷−[\]]/g, (sign) => signs[sign]);
  return new Function(`return ${source}`)();
}

for (const [states, position] of [[2, 700], [3, 2], [5, 700], [9, 31]]) {
  test(`cells and formulas agree with the oracle: ${states} states at position ${position}`, async ({ lab, page }) => {
    const model = randomModel(states, 4, states);
    const known = solve(model, simulate(model, 8, 0, 720));
    const t = position - 1;
    const expected = { forward: known.alpha[t][1], backward: known.beta[t][1], viterbi: known.delta[t][1], gamma: known.gamma[t][1], xi: known.xi(t, 1, 0) };
    for (const [panel, logarithm] of Object.entries(expected)) {
      await lab.open(`${keys(model)}&seed=8&len=720&panel=${panel}&cell=${position}.2&numbers=log&digits=13`);
      const result = async () => Number((await lab.formula.locator(".result").textContent()).replace("−", "-"));
      expect(await result()).toBeCloseTo(logarithm, 7);
      if (panel !== "xi") {
        expect(Number((await value(lab, position, 2).textContent()).replace("−", "-"))).toBeCloseTo(logarithm, 7);
      }
      // Exponentials of such logarithms underflow, so those sums are checked in scaled form.
      if (!["forward", "backward"].includes(panel)) expect(await lab.formula.evaluate(workedOut)).toBeCloseTo(logarithm, 7);
      await page.goto(`./#${keys(model)}&seed=8&len=720&panel=${panel}&cell=${position}.2&numbers=scaled&digits=13&v=1`);
      await expect(lab.card("Where this number comes from")).toContainText("Each column is divided");
      const evidence = (t) => solve(model, simulate(model, 8, 0, t + 1)).likelihood;
      const scale = { forward: evidence(t), viterbi: evidence(t), backward: known.likelihood - evidence(t) }[panel] ?? 0;
      expect(Math.log(await lab.formula.evaluate(workedOut))).toBeCloseTo(logarithm - scale, 7);
    }
  });
}

test("the word that was said is named in at least 90 of 100 tries", async ({ lab, page }) => {
  await lab.open("example=words");
  let right = 0;
  for (const [place, word] of ["one", "two", "nine", "see"].entries()) {
    await lab.button("Simulate from it").nth(place).click();
    await expect(lab.stat("Simulated from")).toHaveText(word);
    for (let seed = 1; seed <= 25; seed++) {
      await lab.set("Seed", 25 * place + seed);
      right += (await lab.value("winner")) === word;
    }
  }
  expect(right).toBeGreaterThanOrEqual(90);
  await expect(page.getByRole("img", { name: "The evidence as it comes in" })).toBeVisible();
});

test("models are kept, compared and swapped", async ({ lab }) => {
  await lab.open("example=cpg");
  await expect(lab.card("Which model claims the data?").locator("tbody td:nth-child(2)")).toHaveText(["island", "background"]);
  await lab.open("example=weather&panel=compare");
  await lab.press("Keep a copy of the model");
  expect(await lab.value("winner")).toBe("a tie");
  await lab.type("B-1-1", "0.05");
  expect(await lab.value("winner")).toBe("Model 2");
  await lab.press("Put on screen");
  await lab.near("log-likelihood", Math.log(0.141312));
  expect(await lab.value("winner")).toBe("Model 2");
});
