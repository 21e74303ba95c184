import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

// The Chromium on PATH, or else Playwright's own.
export const launchOptions = {
  executablePath: process.env.PATH.split(delimiter)
    .map((folder) => join(folder, "chromium"))
    .find(existsSync),
  args: ["--disable-quic"],
};
