// @ts-check
// ./dev bench [kernels|page]: prints the tables of docs/performance.md.
import { execFileSync } from "node:child_process";
import { cpus } from "node:os";
import { chromium } from "@playwright/test";
import { launchOptions } from "../tests/browser.js";
import { serve } from "../tests/serve.js";
import { CASES, JOB } from "./cases.js";
import { compareKernels } from "./kernels.js";
import { measurePage } from "./page.js";

const [only] = process.argv.slice(2);
const request = JSON.stringify({ cases: only === "page" ? [] : CASES, job: JOB });
const peers = JSON.parse(execFileSync("python3", ["bench/peers.py"], { input: request, encoding: "utf8", stdio: ["pipe", "pipe", "inherit"] }));

const { site, server } = serve(8472);
const browser = await chromium.launch(launchOptions);
console.log(`${cpus()[0].model}, ${cpus().length} cores, Chromium ${browser.version()}\n`);
if (only !== "page") {
  const page = await browser.newPage();
  await page.goto(site);
  await page.waitForSelector("main");
  await compareKernels(page, peers.cases);
  await page.close();
}
if (only !== "kernels") await measurePage(browser, site, peers.job);
await browser.close();
server.close();
