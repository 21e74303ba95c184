import { Lab, expect, test } from "./lab.js";

const DNA = "symbols=A,C,G,T&pi=.5,.5&A=.9,.1;.1,.9&B=.4,.1,.1,.4;.1,.4,.4,.1";
const genome = (unit) => `>big\n${unit.repeat(300_000)}`;
const isSafe = (page) => page.evaluate(() => dispatchEvent(new Event("beforeunload", { cancelable: true })));

async function openLarge(lab, unit) {
  await lab.open(DNA);
  await lab.upload("big.fa", genome(unit));
  await expect(lab.card("Data")).toContainText("1,200,000 observations");
  return lab.number("log-likelihood");
}

async function reload(lab) {
  await expect.poll(() => isSafe(lab.page)).toBe(true);
  await lab.page.reload();
}

test("a document too large for a link survives a reload, and two tabs keep their own", async ({ lab, page, context }) => {
  const first = await openLarge(lab, "ACGT");
  await reload(lab);
  await lab.near("log-likelihood", first);
  expect(page.url()).toMatch(/#stored=\w+&view=decode&v=1$/);

  const twin = new Lab(await context.newPage());
  await twin.page.goto(page.url());
  await twin.type("A-1-1", "0.5");
  await expect.poll(() => twin.number("log-likelihood")).not.toBe(first);
  const second = await twin.number("log-likelihood");
  await reload(twin);
  await reload(lab);
  await twin.near("log-likelihood", second);
  await lab.near("log-likelihood", first);
  await twin.page.goBack();
  await twin.near("log-likelihood", first);
});

test("old versions are cleared away, but not one that a tab has opened", async ({ lab, page }) => {
  const score = await openLarge(lab, "ACGT");
  await expect.poll(() => isSafe(page)).toBe(true);
  const twin = new Lab(await page.context().newPage());
  await twin.page.goto(await lab.address());
  await twin.near("log-likelihood", score);
  await page.bringToFront();
  await lab.tab("Simulate");
  for (let edit = 10; edit < 24; edit++) await lab.type("pi-1-1", `0.${edit}`);
  await reload(lab);
  await expect(lab.cell("pi-1-1")).toHaveValue("0.23");
  const records = await page.evaluate(async () => {
    const answer = (request) => new Promise((done) => (request.onsuccess = () => done(request.result)));
    return answer((await answer(indexedDB.open("hmm-lab"))).transaction("records").objectStore("records").getAllKeys());
  });
  expect(["data:", "work:"].map((kind) => records.filter((key) => key.startsWith(kind)).length)).toEqual([1, 11]);
  await reload(twin);
  await twin.near("log-likelihood", score);
});

test("Share offers the model and the file, and another browser is told that the data is missing", async ({ lab, browser }) => {
  const score = await openLarge(lab, "AACG");
  await lab.press("Share");
  await expect(lab.dialog).toContainText("The data does not fit in a link");
  const [link, file] = [await lab.copied("Copy a link to the model only"), await lab.saved("Save as JSON")];
  expect(link).toContain("B=.4,.1,.1,.4;.1,.4,.4,.1&seed=1");

  const other = new Lab(await browser.newPage());
  await other.page.goto(await lab.address());
  await expect(other.alert).toContainText("Its data is missing");
  await other.upload("work.json", file);
  await other.near("log-likelihood", score);
  await other.page.close();
});

for (const [fault, cause] of Object.entries({
  blocked: () => (IDBFactory.prototype.open = () => { throw new DOMException("", "SecurityError"); }),
  forbidden: () => Object.defineProperty(window, "indexedDB", { get() { throw new DOMException("", "SecurityError"); } }),
  full: () => {
    const put = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = function (...items) {
      const request = put.apply(this, items);
      if (items[1].startsWith("work:")) request.addEventListener("success", () => this.transaction.abort());
      return request;
    };
  },
})) {
  test(`${fault} storage is reported, the work stays, and leaving is questioned`, async ({ lab, page }) => {
    await page.addInitScript(cause);
    expect(await openLarge(lab, "ACGT")).toBeLessThan(0);
    await expect(lab.alert).toContainText("full or blocked");
    expect(await isSafe(page)).toBe(false);
    await lab.press("Save a file");
    expect(JSON.parse(await lab.saved("Save as JSON")).obs.sequences[0]).toHaveLength(1_200_000);
  });
}
