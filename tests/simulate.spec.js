import { expect, test } from "./lab.js";
import { CASINO, simulate } from "./oracle.js";

test("the process steps and plays through the data, lighting the arrow and symbol", async ({ lab, page }) => {
  await lab.open("example=casino&view=simulate");
  const rolls = simulate(CASINO, 4, 0, 5).map((symbol) => String(symbol + 1));
  await expect(page.locator(".narration")).toContainText("Step 1: the process starts in");
  for (let step = 0; step < 4; step++) await page.keyboard.press("ArrowRight");
  await expect(page.locator(".tape b")).toHaveText(rolls.toReversed());
  await expect(lab.main.locator(".arrow.lit")).toHaveCount(1);
  await expect(lab.main.locator(".state.lit .name")).toHaveText(await page.locator(".tape .lit .chip").innerText());
  await expect(lab.main.locator(".bars .lit")).toHaveText(rolls[4]);

  await lab.choose("Speed", "30 a second");
  await lab.press("Play");
  await expect(page.locator(".narration")).toContainText(/Step [2-9]\d/);
  await lab.press("Pause");
  await expect(lab.button("Play")).toBeVisible();
});

test("the weather chain", async ({ lab, page }) => {
  await lab.open("example=weather&view=simulate&panel=chain");
  await page.getByLabel("Path", { exact: true }).fill("Rainy, Sunny, Sunny, Sunny, Rainy");
  await expect(lab.readout("chain-log-probability")).toHaveText("0.0192");
  await expect(lab.card("Where is the chain at each step?").getByRole("row").nth(2).getByRole("cell")).toHaveText(["2", "0.71", "0.29"]);
  await expect(lab.card("In the long run").getByRole("row").nth(1).getByRole("cell")).toHaveText(["Sunny", "0.7143", /^0\.7[012]/, "5", /^[45]\./]);
  await page.getByLabel("Path", { exact: true }).fill("Rainy Snowy");
  await expect(lab.alert).toContainText("“Snowy” at position 2");
});

test("a chain says why it has no single stationary distribution", async ({ lab }) => {
  await lab.open("A=1,0,0;.5,0,.5;0,0,1&panel=chain");
  await expect(lab.main).toContainText("never leaves any of the groups {1}, {3}");
  await lab.open("A=0,1;1,0&panel=chain");
  await expect(lab.main).toContainText("period 2");
});
