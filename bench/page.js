// @ts-check
// What a user waits for, measured through the page.
import { readdirSync, readFileSync } from "node:fs";
import { measureFiles } from "./files.js";

/** @typedef {import("@playwright/test").Browser} Browser @typedef {import("@playwright/test").Page} Page */

/** @type {(label: string, value: string) => void} */
const report = (label, value) => console.log(`| ${label} | ${value} |`);
/** @type {(values: number[], share: number) => string} */
const percentile = (values, share) => values.toSorted((a, b) => a - b)[Math.floor(share * (values.length - 1))].toFixed(1);
/** @type {(states: number) => string} */
const statesKey = (states) => `states=${Array.from({ length: states }, (_, state) => state)}`;
const FOUR = "pi=.4,.3,.2,.1&A=.97,.01,.01,.01;.01,.97,.01,.01;.01,.01,.97,.01;.01,.01,.01,.97&B=.7,.1,.1,.1;.1,.7,.1,.1;.1,.1,.7,.1;.1,.1,.1,.7";

/** Runs in the page before it loads. */
function instrument() {
  const tools = /** @type {any} */ (window);
  tools.longest = 0;
  new PerformanceObserver((list) => list.getEntries().forEach((task) => (tools.longest = Math.max(tools.longest, task.duration)))).observe({ type: "longtask" });
  /** Resolves with the time at which the condition first holds. */
  tools.until = (/** @type {() => unknown} */ holds) =>
    new Promise((done) => {
      const check = () => holds() && (watcher.disconnect(), done(performance.now()));
      const watcher = new MutationObserver(check);
      watcher.observe(document, { subtree: true, childList: true, attributes: true });
      check();
    });
  tools.readout = (/** @type {string} */ name) => document.querySelector(`[data-readout=${name}]`)?.getAttribute("data-value");
  tools.button = (/** @type {string} */ name) => [...document.querySelectorAll("button")].find((button) => button.textContent === name);
}

/** @type {<T>(browser: Browser, url: string, use: (page: Page) => Promise<T>) => Promise<T>} */
async function inPage(browser, url, use) {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  await page.addInitScript(instrument);
  await page.goto(url);
  await page.waitForSelector("main .card >> nth=1", { timeout: 120_000 });
  await page.waitForTimeout(400);
  return use(page).finally(() => page.close());
}

/** Milliseconds from each pointer move of a drag until the result is drawn and laid out, and until
 * the end of the frame that shows it.
 * @type {(page: Page, cell: string, readout: string) => Promise<number[][]>} */
function drag(page, cell, readout) {
  return page.evaluate(async ([cell, name]) => {
    const { until, readout } = /** @type {any} */ (window);
    await until(() => readout(name));
    document.querySelector(cell)?.dispatchEvent(new PointerEvent("pointerdown", { bubbles: true }));
    const times = [];
    for (let move = 0; move < 80; move++) {
      await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
      const [before, begun] = [readout(name), performance.now()];
      dispatchEvent(new PointerEvent("pointermove", { clientY: 8 + 2 * (move % 25) }));
      // Two runs can end on the very same figure, which goes away in between.
      await until(() => readout(name) !== before);
      await until(() => readout(name));
      // Canvases are drawn in microtasks, which this lets finish.
      for (let turn = 0; turn < 100; turn++) await null;
      void document.body.offsetHeight;
      const drawn = performance.now() - begun;
      await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
      times.push([drawn, performance.now() - begun]);
    }
    return times;
  }, [cell, readout]);
}

/** The most that the browser's busiest page process has held, in MB. Linux only. */
function peakMemory() {
  const peak = (/** @type {string} */ pid) => {
    try {
      if (!readFileSync(`/proc/${pid}/cmdline`, "utf8").includes("--type=renderer")) return 0;
      return Number(readFileSync(`/proc/${pid}/status`, "utf8").match(/VmHWM:\s+(\d+)/)?.[1]) / 1024;
    } catch {
      return 0;
    }
  };
  return process.platform === "linux" ? Math.max(...readdirSync("/proc").filter(Number).map(peak)).toFixed(0) : "?";
}

/** @type {(browser: Browser, site: string, hmmlearn: [number, number]) => Promise<void>} */
export async function measurePage(browser, site, [peerTime, peerScore]) {
  /** @type {<T>(keys: string, use: (page: Page) => Promise<T>) => Promise<T>} */
  const open = (keys, use) => inPage(browser, `${site}#${keys}&v=1`, use);
  console.log("\n| Measure | Result |\n|---|---|");

  const jobs = [];
  for (let round = 0; round < 5; round++) {
    const [time, score, updates] = await open("example=casino&seqs=100&view=learn&stop=classic", (page) =>
      page.evaluate(async () => {
        const { until, readout, button } = /** @type {any} */ (window);
        const begun = performance.now();
        button("Train").click();
        const time = (await until(() => readout("trained-log-likelihood"))) - begun;
        await until(() => document.querySelector("[title$=updates]"));
        const counts = [...document.querySelectorAll("[title$=updates]")].map((run) => Number(run.getAttribute("title")?.split(" ").at(-2)));
        return [time, Number(readout("trained-log-likelihood")), counts.reduce((sum, count) => sum + count)];
      }),
    );
    if (Math.abs(score - peerScore) > 1e-4) throw new Error(`The casino job gives ${score}, and hmmlearn ${peerScore}`);
    jobs.push(time);
    if (round === 0) report("Casino job, updates in all 10 runs", String(updates));
  }
  const job = Number(percentile(jobs, 0.5));
  report("Casino job, first click in a new tab (median of 5)", `**${(peerTime / job).toFixed(1)}×** ${peerTime.toFixed(0)} / ${job.toFixed(0)} ms`);

  for (const [label, keys, cell, readout] of [
    ["Edit to picture, casino", "example=casino", "#model-B-2-6", "log-likelihood"],
    ["Edit to picture, 4 states, 100,000", `${FOUR}&len=100000`, "#model-B-1-1", "log-likelihood"],
    ["Edit to finished training curve, casino", "example=casino&view=learn&init=guess&live=1&steps=auto", "#guess-B-2-6", "trained-log-likelihood"],
  ]) {
    const times = await open(keys, (page) => drag(page, cell, readout));
    const [drawn, shown] = [0, 1].map((kind) => times.map((pair) => pair[kind])).map((all) => `${percentile(all, 0.5)} / ${percentile(all, 0.95)} ms`);
    report(`${label} (median / 95th percentile)`, `drawn in ${drawn}; frame ended in ${shown}`);
  }

  await open("example=casino&seqs=100&view=learn&restarts=100&stop=never", async (page) => {
    await page.evaluate("longest = 0");
    await page.getByRole("button", { name: "Train", exact: true }).click();
    await page.waitForTimeout(3000);
    const [longest, cancel] = await page.evaluate(async () => {
      const { until, button, longest } = /** @type {any} */ (window);
      const begun = performance.now();
      button("Cancel").click();
      return [longest, (await until(() => button("Train"))) - begun];
    });
    report("Training 100 runs: longest task; Cancel", `${longest ? `${longest} ms` : "under 50 ms"}; ${cancel.toFixed(0)} ms`);
  });

  for (const [label, keys, length] of [
    ["2 states, 500,000", "example=casino", 500_000],
    ["2 states, 5 million", "example=casino", 5_000_000],
    ["8 states, 5 million", statesKey(8), 5_000_000],
    ["64 states, 625,000", statesKey(64), 625_000],
  ]) {
    await open(`${keys}&len=100`, async (page) => {
      await page.evaluate("longest = 0");
      const time = await resize(page, Number(length));
      await page.waitForFunction(() => !document.querySelector("[aria-busy=true]"), null, { timeout: 100_000 });
      const longest = await page.evaluate("longest");
      report(`Simulate and decode ${label}`, `${time.toFixed(0)} ms; longest task ${longest || "under 50"} ms; ${peakMemory()} MB`);
      if (length === 5_000_000) report(`Zoom and pan ${label}`, await zoomAndPan(page));
    });
  }
  await open(`${statesKey(8)}&len=5000000&view=learn&init=random&stop=never&cap=2`, async (page) => {
    await page.getByRole("button", { name: "Train", exact: true }).click();
    await page.waitForSelector("[data-readout=trained-log-likelihood]", { timeout: 100_000 });
    report("Train 10 runs on 8 states, 5 million", `${peakMemory()} MB`);
  });
  await measureFiles(open, report);
  await firstPicture(browser, site);
}

/** @type {(page: Page, length: number) => Promise<number>} */
function resize(page, length) {
  return page.evaluate(async (length) => {
    const { until, readout } = /** @type {any} */ (window);
    const [field, before, begun] = [/** @type {HTMLInputElement} */ (document.querySelector("[aria-label=Length]")), readout("log-likelihood"), performance.now()];
    field.value = String(length);
    field.dispatchEvent(new Event("change", { bubbles: true }));
    return (await until(() => readout("log-likelihood") && readout("log-likelihood") !== before)) - begun;
  }, length);
}

/** @type {(page: Page) => Promise<string>} */
async function zoomAndPan(page) {
  const frames = await page.evaluate(async () => {
    const timeline = /** @type {Element} */ (document.querySelector(".timeline .pointable"));
    const times = [await new Promise(requestAnimationFrame)];
    for (let frame = 0; frame < 240; frame++) {
      const zoom = new WheelEvent("wheel", { ctrlKey: true, deltaY: frame < 120 ? -24 : 24, clientX: 900, bubbles: true });
      timeline.dispatchEvent(frame % 2 ? zoom : new KeyboardEvent("keydown", { key: "ArrowRight", shiftKey: true, bubbles: true }));
      times.push(await new Promise(requestAnimationFrame));
    }
    return times;
  });
  return `${((1000 * (frames.length - 1)) / (frames[frames.length - 1] - frames[0])).toFixed(0)} frames a second`;
}

/** @type {(browser: Browser, site: string) => Promise<void>} */
async function firstPicture(browser, site) {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  await page.addInitScript(instrument);
  await page.addInitScript(() => {
    const tools = /** @type {any} */ (window);
    tools.pictured = tools.until(() => document.querySelector("canvas[width]"));
  });
  const session = await page.context().newCDPSession(page);
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", { offline: false, latency: 20, downloadThroughput: 10e6 / 8, uploadThroughput: 10e6 / 8 });
  await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await page.goto(site);
  const [time, bytes] = await page.evaluate(async () => {
    const time = await /** @type {any} */ (window).pictured;
    const loads = /** @type {PerformanceResourceTiming[]} */ (["navigation", "resource"].flatMap((kind) => performance.getEntriesByType(kind)));
    return [time, loads.filter((load) => load.responseEnd <= time).reduce((sum, load) => sum + load.encodedBodySize, 0)];
  });
  report("First picture, at 10 Mbit/s and a processor slowed 4×", `${time.toFixed(0)} ms, after ${(bytes / 1000).toFixed(0)} kB gzipped`);
  await page.close();
}
