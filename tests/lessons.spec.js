import { readFileSync, readdirSync } from "node:fs";
import { keysOf } from "./address.js";
import { logarithmOf, workOut } from "./figures.js";
import { PLAIN, expect, test } from "./lab.js";

const value = (text, key) => text.match(new RegExp(`^${key} = "(.*)"`, "m"))?.[1];

async function checkDocument(lab, link, language) {
  const keys = keysOf(await lab.address());
  const { example, panel, ...others } = keysOf(link);
  expect(keys.story).toBe(example);
  if (panel) expect(keys.panel ?? { evaluate: "forward", decode: "viterbi", learn: "learned" }[keys.view]).toBe(panel);
  const isChanged = (key) => key === "conceal" || (language === "zh" && ["obs", "truth", "states"].includes(key));
  for (const key of Object.keys(others).filter((key) => !isChanged(key))) expect(keys[key], key).toBe(others[key]);
  return keys;
}

async function checkFigures(lab, place, keys) {
  const figures = await lab.page.locator(`${place} [data-figure]`).evaluateAll((all) => all.map((one) => [one.dataset.figure, one.textContent]));
  for (const [figure, text] of figures) {
    const { names, ln, value } = figure === "trained" && keys.init === "random" ? { value: await lab.number("trained-log-likelihood") } : workOut(figure, keys);
    if (names) expect(text.split(/, |、/), figure).toEqual(names);
    else if (ln !== undefined) expect(logarithmOf(text), figure).toBeCloseTo(ln, 2);
    else expect(Math.abs(parseFloat(text.replace("−", "-")) - value), `${figure}: ${text}`).toBeLessThanOrEqual(0.501 * 10 ** -(text.match(/\.(\d+)/)?.[1].length ?? 9));
  }
  return figures.length;
}

// What has the lesson's outline, and is on screen.
const pointedAt = (page) => page.evaluate(() => [...document.querySelectorAll(".workbench *")].filter((node) => node.checkVisibility() && getComputedStyle(node).outlineOffset === "3px").length);

for (const file of readdirSync("lessons")) {
  const [head, ...steps] = readFileSync(`lessons/${file}`, "utf8").split("[[steps]]");
  for (const language of ["en", "zh"]) {
    test(`lesson ${file} in ${language}`, async ({ lab, page }) => {
      await lab.open(`lesson=${value(head, "id")}&lang=${language}`);
      const [panel, next] = [page.locator(".lesson"), page.locator(".lesson .primary")];
      for (const step of steps) {
        await expect(panel).toContainText(value(step, `question.${language}`).split("{")[0]);
        await expect(panel.locator(".answer")).toHaveCount(0);
        await expect.poll(() => pointedAt(page), step).toBeGreaterThan(0);
        if (value(step, "keys").includes("answers")) await expect(page.locator(".stat strong:visible")).toHaveCount(0);
        await checkFigures(lab, ".lesson", await checkDocument(lab, value(step, "keys"), language));
        await next.click();
        await expect(panel.locator(".answer")).toBeVisible();
        await expect.poll(() => pointedAt(page), step).toBeGreaterThan(0);
        expect(await checkFigures(lab, ".answer", await checkDocument(lab, value(step, "then") ?? value(step, "keys"), language))).toBeGreaterThan(0);
        await next.click();
      }
    });
  }
}

test("a student may wander off and come back, and their own work outlasts the lesson and a reload", async ({ lab, page }) => {
  await lab.open(`${PLAIN}&obs=a,b,b`);
  const own = await lab.address();
  await lab.press("Lessons");
  await expect(lab.dialog).toContainText("A 90-minute class");
  await lab.dialog.getByRole("button", { name: "4. What was hidden?" }).click();
  await lab.press("Reveal");
  await lab.type("B-1-1", "0.1");
  await lab.tab("Simulate");
  await lab.address();
  await page.reload();
  await lab.press("Back to this step");
  await expect(lab.cell("B-1-1")).toHaveValue("0.75");
  await lab.press("Leave the lesson");
  await expect.poll(() => lab.address()).toBe(own);
});

test("opening a file ends the lesson, and loses neither the file nor the earlier work", async ({ lab, page }) => {
  await lab.open(`${PLAIN}&obs=a,b,b`);
  const own = await lab.address();
  await page.evaluate(() => (location.hash = "lesson=likelihood&v=1"));
  await expect(page.locator(".question")).toBeVisible();
  await lab.upload("own.txt", "happy unhappy");
  await expect(page.locator(".lesson")).toHaveCount(0);
  await lab.near("log-likelihood", Math.log(0.508 * 0.2 + 0.172 * 0.6));
  await lab.press("Go back to my work from before it");
  await expect.poll(() => lab.address()).toBe(own);
});

test("a pasted link to a lesson sets the student's work aside too", async ({ lab, page }) => {
  await lab.open(`${PLAIN}&obs=a,b,b`);
  const own = await lab.address();
  await page.evaluate(() => (location.hash = "lesson=chains&v=1"));
  await lab.press("Reveal");
  await lab.press("Leave the lesson");
  await expect.poll(() => lab.address()).toBe(own);
});
