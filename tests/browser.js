import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** @type {(program: string) => string | undefined} */
export const onPath = (program) =>
  (process.env.PATH ?? "")
    .split(delimiter)
    .map((folder) => join(folder, program))
    .find(existsSync);

// The Chromium on PATH, or else Playwright's own.
export const launchOptions = { executablePath: onPath("chromium"), args: ["--disable-quic"] };
