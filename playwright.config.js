import { defineConfig } from "@playwright/test";
import { launchOptions } from "./tests/browser.js";

export default defineConfig({
  testDir: "tests",
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  reporter: "list",
  timeout: 90_000,
  expect: { timeout: Number(process.env.PATIENCE ?? 20_000) },
  use: { actionTimeout: Number(process.env.PATIENCE ?? 30_000), baseURL: "http://127.0.0.1:8471/course/hmm/", viewport: { width: 1440, height: 900 }, launchOptions, serviceWorkers: "block" },
  globalSetup: "./tests/serve.js",
});
