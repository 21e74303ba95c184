import { gunzipSync, gzipSync } from "node:zlib";
import { Lab, PLAIN, expect, test } from "./lab.js";
import { serve } from "./serve.js";

test.use({ serviceWorkers: "allow" });

const isKept = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

test("after one visit, with the server gone, it reloads, trains, imports and teaches", async ({ lab, page }) => {
  const { server, site } = serve(8472);
  await page.goto(`${site}#${PLAIN}&v=1`);
  await isKept(page);
  const { installabilityErrors } = await (await page.context().newCDPSession(page)).send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
  server.close().closeAllConnections();
  await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
  await page.reload();
  await lab.upload("own.txt", "a b b a a a b");
  await expect(lab.card("Data")).toContainText("7 observations");
  await lab.tab("Learn");
  await lab.press("Train");
  expect(await lab.number("trained-log-likelihood")).toBeGreaterThan(7 * Math.log(0.5));
  await lab.press("Lessons");
  await expect(lab.dialog).toContainText("Markov chains");
});

test("a new release replaces the old whole, while an open tab keeps its own and its work", async ({ lab, page, context }) => {
  const { server, site, files } = serve(8473);
  await page.goto(`${site}#${PLAIN}&v=1`);
  await isKept(page);
  await lab.type("A-1-1", "0.123");

  // The same program under new names stands in for a release, and the old files go from the host.
  const old = new Map(files);
  const renamed = (text) => text.replace(/hmm-lab-([0-9a-f]{8,})(?![0-9a-f]|_bg\.js)/g, "hmm-lab-new$1").replace(/release-(\d+)/g, "release-new$1");
  const publish = (isDue) => {
    for (const [path, body] of [...old].filter(([path]) => isDue(path))) {
      files.delete(path);
      files.set(renamed(path), /\.(js|html)$/.test(path) ? gzipSync(renamed(String(gunzipSync(body)))) : body);
    }
  };
  const update = () => page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  publish((path) => path.endsWith("offline.js"));
  await update();
  await expect.poll(() => page.evaluate(async () => (await navigator.serviceWorker.ready).installing)).toBeNull();
  expect(await page.evaluate(() => caches.keys())).toHaveLength(1);
  publish(() => true);
  await update();
  await expect(page.getByRole("status")).toContainText("A new version is ready");

  await lab.upload("own.txt", "a b b");
  await expect(lab.card("Data")).toContainText("3 observations");
  const fresh = new Lab(await context.newPage());
  await fresh.page.goto(site);
  await expect(fresh.readout("log-likelihood")).toBeVisible();
  await expect(fresh.page.locator("#program")).toHaveAttribute("data-script", /hmm-lab-new/);
  await lab.press("Reload 重新载入");
  await expect(page.locator("#program")).toHaveAttribute("data-script", /hmm-lab-new/);
  await expect(lab.cell("A-1-1")).toHaveValue("0.123");
  server.close().closeAllConnections();
});
