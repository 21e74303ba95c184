import { expect, PLAIN, test } from "./lab.js";

test("a 3-state model typed cell by cell is exactly what was typed", async ({ lab }) => {
  await lab.open("symbols=red,white&obs=red,white,red&view=evaluate");
  await lab.press("+ State");
  const [start, transition, emission] = [
    ["0.2", ".4", "40%"],
    ["1/2", "0,2", "3e-1", "0.3", "0.5", "0.2", "0.2", "0.3", "0.5"],
    ["0.5", "0.5", "0.4", "0.6", "0.7", "0.3"],
  ];
  await lab.type("pi-1-1", ...start, ...transition, ...emission);
  expect(await Promise.all(["pi", "A", "B"].map(lab.cells))).toEqual([start, transition, emission]);
  await lab.near("log-likelihood", Math.log(0.130218));
});

test("a row that does not sum to 1 waits, and offers fixes", async ({ lab, page }) => {
  await lab.open("example=air-pressure");
  await lab.type("A-1-1", "0.5", "0.4", "0.3");
  await expect(lab.alert).toContainText("A, row High sums to 1.2");
  await expect(lab.readout("log-likelihood")).toHaveCount(0);
  await expect(page.locator(".results")).toHaveCSS("opacity", "0.4");
  await lab.press("Normalise");
  expect((await lab.cells("A")).slice(0, 3)).toEqual(["5/12", "1/3", "0.25"]);

  await lab.type("A-2-1", "0.65");
  await lab.press("Fill in");
  expect((await lab.cells("A")).slice(3, 6)).toEqual(["0.65", "0.2", "0.15"]);

  await lab.type("pi-1-1", "0.33", "0.33", "0.33");
  await expect(page.getByText("values used are 0.3333, 0.3333, 0.3333")).toBeVisible();
  await expect(lab.readout("log-likelihood")).toHaveCount(1);
  await lab.type("B-1-1", "lots");
  await expect(lab.alert).toContainText("B, row High, column sunny: this is not a number");
});

test("a row of two completes itself, but never over what was just typed", async ({ lab }) => {
  await lab.open(PLAIN);
  await lab.type("A-1-1", "2/3");
  await expect(lab.cell("A-1-2")).toHaveValue("1/3");
  await lab.type("pi-1-1", "0.6", "0.3");
  expect(await lab.cells("pi")).toEqual(["0.6", "0.3"]);
});

test("arrows move, Escape reverts and Shift nudges", async ({ lab, page }) => {
  await lab.open(PLAIN);
  await lab.cell("pi-1-2").click();
  for (const key of ["ArrowDown", "ArrowLeft", "5", "Escape", "Shift+ArrowDown"]) await page.keyboard.press(key);
  await expect(lab.cell("A-1-1")).toBeFocused();
  expect((await lab.cells("A")).slice(0, 2)).toEqual(["0.89", "0.11"]);
});

test("a drag rescales the row, keeps its zeros and is one step", async ({ lab, page }) => {
  await lab.open("A=.2,0,.2,.6;1,0,0,0;1,0,0,0;1,0,0,0");
  await lab.drag(lab.cell("A-1-1"), [0, -80]);
  expect((await lab.cells("A")).slice(0, 4)).toEqual(["0.6", "0", "0.1", "0.3"]);
  await lab.press("Undo");
  await expect(lab.cell("A-1-1")).toHaveValue(".2");
  await expect(lab.button("Undo")).toBeDisabled();
  await page.keyboard.press("Control+Shift+Z");
  await expect(lab.cell("A-1-1")).toHaveValue("0.6");

  await lab.drag(page.locator('[data-move="1-4"] text'), [0, 20]);
  await expect(lab.cell("A-1-4")).toHaveValue("0.2");
});

test("states and symbols are added, renamed and removed, and undo covers it", async ({ lab }) => {
  await lab.open("example=weather");
  await lab.press("+ State");
  await lab.near("log-likelihood", Math.log(0.141312));
  await lab.press("Rename, remove");
  await lab.set("Name of Symbol 1", "<b>glad</b>");
  await expect(lab.observations).toHaveValue("<b>glad</b> <b>glad</b> unhappy");
  await lab.set("Name of State 1", "Rainy");
  await expect(lab.alert).toContainText("already in use");

  await lab.press("Remove State 1");
  await lab.near("log-likelihood", Math.log(0.4 * 0.4 * 0.6));
  await lab.press("Remove Symbol 2");
  await expect(lab.alert).toContainText("“unhappy” at position 3");
  for (let step = 0; step < 4; step++) await lab.press("Undo");
  await expect(lab.observations).toHaveValue("happy happy unhappy");
  expect(await lab.cells("A")).toEqual(["0.8", "0.2", "0.5", "0.5"]);
});

test("the diagram gives way to a heat map beyond 8 states, and wide tables have pages", async ({ lab, page }) => {
  const names = (count) => Array.from({ length: count }, (_, index) => `n${index + 1}`);
  await lab.open(`states=${names(8)}&symbols=${names(40)}`);
  await expect(page.locator("aside .state > circle:not(.halo)")).toHaveCount(8);
  await lab.press("+ State");
  await expect(page.locator("aside canvas")).toBeVisible();
  await lab.cell("B-1-32").press("Tab");
  await expect(lab.cell("B-1-33")).toBeFocused();
});
