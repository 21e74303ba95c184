// @ts-check
// Opening large files, and working with what they hold.
import { mkdtempSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** @typedef {import("@playwright/test").Page} Page */

const DNA = "symbols=A,C,G,T&A=.9998,.0002;.0002,.9998&B=.27,.2,.23,.3;.23,.26,.3,.21";

/** Milliseconds from an event until a selector matches and a frame has shown it.
 * @type {(page: Page, event: string, selector: string, act: () => Promise<unknown>) => Promise<string>} */
async function timed(page, event, selector, act) {
  await page.evaluate(([event, selector]) => {
    const tools = /** @type {any} */ (window);
    tools.longest = 0;
    tools.taken = new Promise((done) => addEventListener(event, done, { capture: true, once: true })).then(async ({ timeStamp }) => {
      await tools.until(() => document.querySelector(selector));
      await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
      return performance.now() - timeStamp;
    });
  }, [event, selector]);
  await act();
  return `${Number(await page.evaluate("taken")).toFixed(0)} ms`;
}

/** @type {(open: (keys: string, use: (page: Page) => Promise<void>) => Promise<void>, report: (label: string, value: string) => void) => Promise<void>} */
export async function measureFiles(open, report) {
  const folder = mkdtempSync(join(tmpdir(), "hmm-lab-"));
  let seed = 1;
  const random = () => (seed = (seed * 48_271) % 2_147_483_647) / 2_147_483_647;
  /** @type {(count: number, item: (index: number) => string) => string} */
  const repeated = (count, item) => Array.from({ length: count }, (_, index) => item(index)).join("");
  /** @type {(page: Page, name: string, text: string, selector: string, size?: number) => Promise<string>} */
  const opened = (page, name, text, selector, size) => {
    writeFileSync(join(folder, name), text);
    if (size) truncateSync(join(folder, name), size);
    return timed(page, "change", selector, () => page.locator("[data-open]").setInputFiles(join(folder, name)));
  };
  const decoded = "main:has(.file) [data-readout=viterbi-path]";
  const base = () => "ACGT"[Math.floor(4 * random())];

  await open(DNA, async (page) => {
    report("Open and decode a FASTA file of 4.6 million bases", await opened(page, "a.fa", `>a\n${repeated(57_500, () => `${repeated(80, base)}\n`)}`, decoded));
    report("Refuse a file of 120 MB", await opened(page, "b.fa", "", "[role=alert]", 120e6));
  });
  await open(DNA, async (page) => {
    report("Open and decode a CSV file of a million rows", await opened(page, "a.csv", `id,base\n${repeated(1e6, (row) => `${row >> 10},${base()}\n`)}`, decoded));
  });
  await open(DNA, async (page) => {
    const word = (/** @type {number} */ index) => `w${Math.floor(6000 * random() ** 2)}\tT${Math.floor(17 * random())}\n${index % 20 ? "" : "\n"}`;
    await opened(page, "a.tsv", repeated(25_000, word), ".dialog .primary");
    const counted = await timed(page, "click", decoded, () => page.locator(".dialog .primary").click());
    await page.waitForTimeout(1000);
    const tagged = await timed(page, "input", ".sentence", () => page.getByLabel("A new sentence").fill("w1 w2 w3 new"));
    const found = await timed(page, "input", "[data-table=B] .cell", () => page.getByRole("searchbox").fill("w12"));
    await page.locator("#model-A-1-1").fill("0.5");
    const edited = await timed(page, "keydown", "[role=alert]", () => page.keyboard.press("Enter"));
    report("17 tags, about 5,700 words: count and decode; tag a sentence; search B; edit A", [counted, tagged, found, edited].join("; "));
  });
  rmSync(folder, { recursive: true });
}
