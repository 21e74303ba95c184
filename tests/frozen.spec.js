// What version 1 wrote, and the results that it gave. Every later release must pass these unchanged.
import { readFileSync } from "node:fs";
import { expect, test } from "./lab.js";

const frozen = (name) => JSON.parse(readFileSync(`tests/frozen/${name}`, "utf8"));

async function checkReadouts(lab, readouts) {
  for (const [name, value] of Object.entries(readouts)) {
    if (name === "viterbi-path" || name === "winner") expect((await lab.value(name)).slice(0, 120)).toBe(value);
    else await lab.near(name, Number(value), 7);
  }
}

test("version 1 links", async ({ lab, page }) => {
  for (const { link, readouts, given } of frozen("links-1.json")) {
    await lab.open(link.slice(1, -"&v=1".length));
    await checkReadouts(lab, readouts);
    // An exercise must stay the same exercise, whatever words come to stand around it.
    const items = (texts) => texts.join(" ").match(/[\d.]+|[XYuvw](?=,|$| )/g);
    if (given) expect(items(await page.locator(".given").allTextContents())).toEqual(items(given));
  }
});

test("a version 1 file", async ({ lab }) => {
  await lab.open();
  await lab.upload("tests/frozen/document-1.json");
  await checkReadouts(lab, { "log-likelihood": "-151.6693495647297", "held-out-log-likelihood": "-36.430941941404335" });
});

test("version 1 browser storage", async ({ lab, page }) => {
  const { link, readouts, records } = frozen("storage-1.json");
  await lab.open();
  await page.evaluate((records) => new Promise((done) => {
    const opening = indexedDB.open("hmm-lab", 1);
    opening.onupgradeneeded = () => {
      const store = opening.result.createObjectStore("records");
      for (const [key, value] of records) store.put(typeof value === "string" ? Uint8Array.from(atob(value), (byte) => byte.charCodeAt(0)) : value, key);
    };
    opening.onsuccess = () => done(opening.result.close());
  }), records);
  await lab.open(link.slice(1, -"&v=1".length));
  await checkReadouts(lab, readouts);
});
