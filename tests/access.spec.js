import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "./lab.js";

for (const panel of ["process", "chain", "forward", "paths", "compare", "viterbi", "decoders", "learned", "m", "landscape"]) {
  test(`axe finds no WCAG violation in ${panel}`, async ({ lab, page }) => {
    await lab.open(`example=weather&panel=${panel}&steps=2`);
    await expect(page.locator(".results .card").last()).toBeVisible();
    await expect(page.locator("[aria-busy=true]")).toHaveCount(0);
    const { violations } = await new AxeBuilder({ page }).withTags(["wcag2a", "wcag2aa", "wcag21aa", "wcag22aa"]).analyze();
    expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
  });
}
