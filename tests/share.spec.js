import { expect, Lab, PLAIN, test } from "./lab.js";

async function everything(lab) {
  const numbers = await Promise.all(["log-likelihood", "viterbi-log-probability", "viterbi-path"].map(lab.value));
  return [numbers, await Promise.all(["pi", "A", "B"].map(lab.cells))];
}

test("a copied link shows the same in a fresh browser, also with kept data", async ({ lab, browser }) => {
  await lab.open();
  await lab.press("Roll again");
  await lab.press("Keep this data");
  await lab.type("A-2-1", "1/7");
  const link = await lab.copied("Share");
  expect(link).toMatch(/\/course\/hmm\/#states=Fair,Loaded&.*&true_A=0\.99,0\.01;0\.02,0\.98&.*&v=1$/);
  await expect(lab.page).toHaveURL(link);

  const fresh = new Lab(await browser.newPage());
  await fresh.page.goto(link);
  expect(await everything(fresh)).toEqual(await everything(lab));
  await expect(fresh.button("Keep this data")).toHaveAttribute("aria-pressed", "true");
});

test("long data is compressed, and survives a reload", async ({ lab, page }) => {
  await lab.open(`${PLAIN}&len=5000`);
  await lab.press("Typed");
  const before = await everything(lab);
  await expect(page).toHaveURL(/#z=[\w-]+&v=1$/);
  await page.reload();
  expect(await everything(lab)).toEqual(before);
});

test("Back and Forward step through edits, and stepping and language add nothing", async ({ lab, page }) => {
  await lab.open("example=weather");
  await lab.type("pi-1-1", "0.1");
  await lab.drag(lab.cell("A-2-1"), [0, -40]);
  await lab.press("Step back");
  await lab.press("中文");
  await page.goBack();
  await expect(lab.cell("A-2-1")).toHaveValue("0.5");
  await expect(lab.cell("pi-1-1")).toHaveValue("0.1");
  await expect(lab.button("分享")).toBeVisible();
  await page.goBack();
  await expect(lab.cell("pi-1-1")).toHaveValue("0.7");
  await page.goForward();
  await page.goForward();
  await expect(lab.cell("A-2-1")).toHaveValue("0.7");
});

test("a reload straight after typing keeps the last keystroke", async ({ lab, page }) => {
  await lab.open(`${PLAIN}&obs=a`);
  await lab.observations.click();
  await page.keyboard.type("bbab");
  await page.reload();
  await expect(lab.observations).toHaveValue("abbab");
});

test("a link pasted into an open tab opens, and a half-edited model waits", async ({ lab, page }) => {
  await lab.open();
  await page.goto("./#example=weather");
  await lab.near("log-likelihood", Math.log(0.141312));
  await page.goto("./#states=x,y&A=0.5,;1,0&v=1");
  await expect(lab.alert).toContainText("Results are waiting. A, row x, column y: the cell is empty");
});

test("a link cut at any point opens nothing and destroys nothing", async ({ lab, page }) => {
  await lab.open("example=air-pressure");
  const fragment = new URL(await lab.copied("Share")).hash;
  await lab.open("example=weather&pi=0.25,0.75");
  const outcomes = await page.evaluate(async (fragment) => {
    const seen = new Set();
    for (let end = 2; end < fragment.length; end += end < fragment.length - 20 ? 3 : 1) {
      location.hash = fragment.slice(0, end);
      await new Promise((done) => addEventListener("hashchange", () => setTimeout(done), { once: true }));
      seen.add(`${document.querySelector("#model-pi-1-1").value} ${document.querySelector("[role=alert] p").textContent}`);
    }
    return [...seen];
  }, fragment);
  expect(outcomes).toEqual([expect.stringMatching(/^0\.25 The link was not opened.*cut short/)]);
  await expect(page).toHaveURL(/pi=0\.25,0\.75/);

  await page.goto("about:blank");
  await page.goto("./#states=a,b&v=7");
  await expect(lab.alert).toContainText("version 7");
  await expect(page).toHaveURL(/v=7$/);
});

test.describe("in a Chinese browser on a phone", () => {
  test.use({ locale: "zh-CN", viewport: { width: 360, height: 740 }, hasTouch: true });

  test("every example opens in Chinese, and the language stays out of the link", async ({ lab, page }) => {
    await lab.open();
    await expect(page.locator("html")).toHaveAttribute("lang", "zh-Hans");
    await expect(lab.main).toContainText("维特比的正确率");
    for (const example of await page.locator(".examples section button").all()) {
      await page.locator(".examples summary").click();
      await example.click();
      await expect(page.locator(".story")).toContainText("试一试");
      await expect(lab.alert).toHaveCount(0);
    }
    expect(page.url()).not.toContain("lang=");
  });

  test("no panel scrolls the page sideways", async ({ lab, page }) => {
    const panels = "process chain forward backward paths compare viterbi gamma xi decoders learned e m replay bound landscape states methods";
    for (const panel of panels.split(" ")) {
      await lab.open(`example=casino&seqs=2&panel=${panel}&steps=3`);
      await expect(page.locator("main .card").nth(1)).toBeVisible();
      await expect(page.locator("[aria-busy=true]")).toHaveCount(0);
      expect(await page.evaluate(() => document.documentElement.scrollWidth), panel).toBe(360);
    }
  });
});
