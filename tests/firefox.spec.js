// Playwright cannot drive a stock Firefox, so this one test goes through Puppeteer.
import { writeFileSync } from "node:fs";
import puppeteer from "puppeteer-core";
import { onPath } from "./browser.js";
import { expect, test } from "./lab.js";

const FLOWS = [
  ["example=casino&seqs=5", ["log-likelihood", "viterbi-log-probability", "viterbi-path"]],
  ["example=casino&len=300000", ["log-likelihood"]],
  ["example=casino&seqs=5&view=learn&steps=30", ["trained-log-likelihood"]],
  ["example=tagging", ["held-out-log-likelihood"]],
  ["view=practise&task=forward&ans_forward_1=0.28,0.3", ["exercise-right", "exercise-slips"]],
];

test("Firefox gives the same seeded results, and edits, opens, stores and teaches", async ({ lab, baseURL }) => {
  const executablePath = onPath("firefox-esr") ?? onPath("firefox");
  test.skip(!executablePath, "Firefox is absent");
  test.slow();
  const firefox = await puppeteer.launch({ browser: "firefox", executablePath, defaultViewport: { width: 1440, height: 900 } });
  try {
    const page = await firefox.newPage();
    page.on("pageerror", (error) => lab.errors.push(error.message));
    const value = async (name) => (await page.waitForSelector(`[data-readout=${name}]`)).evaluate((node) => node.dataset.value);
    const open = async (keys) => {
      await page.goto("about:blank");
      await Promise.all([page.goto(`${baseURL}#${keys}&v=1`), lab.open(keys)]);
    };
    for (const [keys, readouts] of FLOWS) {
      await open(keys);
      for (const name of readouts) expect(await value(name), keys).toBe(await lab.value(name));
    }

    await open("symbols=A,C,G,T&B=.4,.1,.1,.4;.1,.4,.4,.1");
    const genome = test.info().outputPath("genome.fa");
    writeFileSync(genome, `>big\n${"AACGT".repeat(250_000)}`);
    await (await page.waitForSelector("[data-open]")).uploadFile(genome);
    await page.waitForSelector(".data-bar .file");
    await page.click("#model-A-1-1");
    await page.keyboard.type("0.9\n");
    await lab.upload(genome);
    await expect(lab.card("Data")).toContainText("1,250,000");
    await lab.type("A-1-1", "0.9");
    await expect.poll(() => page.evaluate(() => dispatchEvent(new Event("beforeunload", { cancelable: true })))).toBe(true);
    await page.reload();
    await lab.near("log-likelihood", Number(await value("log-likelihood")));

    await open("lesson=viterbi&present=1");
    await page.waitForSelector(".lesson .question");
    await page.keyboard.press("n");
    expect(await (await page.waitForSelector(".answer")).evaluate((node) => node.textContent)).toContain("Medium, with 0.25");
    await page.screenshot({ path: test.info().outputPath("lesson.png") });
  } finally {
    await firefox.close();
  }
});
