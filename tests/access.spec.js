import AxeBuilder from "@axe-core/playwright";
import { PANELS, TASKS, expect, test } from "./lab.js";

async function check(lab, where) {
  await lab.settled();
  const { violations } = await new AxeBuilder({ page: lab.page }).setLegacyMode().withTags(["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]).analyze();
  expect(violations.map(({ id, nodes }) => `${where}, ${id}: ${nodes[0].html} ${nodes[0].failureSummary}`)).toEqual([]);
}

const VIEWS = {
  panels: PANELS.map((panel) => `example=weather&panel=${panel}&steps=2`),
  exercises: TASKS.map((task) => `view=practise&task=${task}&ans_${task}_1=1,x`),
  others: ["example=weather&view=learn&method=count&len=20", "example=tagging", "example=segmenting&lang=zh", "lesson=hiding&lesson_step=2", "example=casino&present=1", `states=${[..."abcdefghijkl"]}&len=6`],
};

for (const colorScheme of ["light", "dark"]) {
  test.describe(`in the ${colorScheme} theme, axe finds no WCAG violation`, () => {
    test.use({ colorScheme });
    for (const [kind, views] of Object.entries(VIEWS)) {
      test(`in ${kind}, where every canvas has a summary and a table`, async ({ lab, page }) => {
        test.slow();
        for (const keys of views) {
          await lab.open(keys);
          await expect(page.locator(".results .card").last()).toBeVisible();
          await check(lab, keys);
          await expect(page.locator("canvas:not([aria-description]):visible")).toHaveCount(0);
          await page.locator(".chart-tools button").evaluateAll((all) => all.forEach((button) => button.click()));
          await expect(page.locator(".chart-table:has(td)")).toHaveCount(await page.locator("canvas").count());
        }
      });
    }

    test("in the dialogs", async ({ lab }) => {
      await lab.open();
      for (const name of ["Lessons", "Export", "Help", "Share"]) {
        await lab.press(name);
        await expect(lab.dialog).toHaveAccessibleName(name);
        await check(lab, name);
        await lab.press("Close");
      }
      await lab.upload("log.csv", "sky,mm\nsun,0\nrain,2\nsun,0\nrain,3");
      await lab.press("With this model");
      await check(lab, "Open");
    });
  });
}
