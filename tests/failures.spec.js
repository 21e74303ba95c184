// What the browser may refuse or lack. Each gives a clear message and keeps the document.
import { deflateRawSync } from "node:zlib";
import { PLAIN, expect, test } from "./lab.js";

const HEAVY = `${PLAIN}&len=400000`;

for (const [fault, route] of Object.entries({
  "fails to load": (route) => route.abort(),
  dies: (route) => route.fulfill({ contentType: "text/javascript", body: "onmessage = () => { postMessage(null); onmessage = () => { throw 1; }; };" }),
})) {
  test(`a worker that ${fault}`, async ({ lab, page, context }) => {
    await context.route("**/*.worker.js", route);
    await lab.open(HEAVY);
    await expect(lab.alert).toContainText("A background calculation failed");
    await lab.upload("own.txt", "a b");
    await expect(lab.dialog).toContainText("nothing was changed");
    await context.unrouteAll();
    await page.reload();
    expect(await lab.number("log-likelihood")).toBeLessThan(-200_000);
    lab.errors.length = 0;
  });
}

test("a part or the program that does not load", async ({ lab, page }) => {
  await page.route("**/split_tools.wasm", (route) => route.abort());
  await lab.open(PLAIN);
  await lab.press("Help");
  await expect(lab.alert).toContainText("Part of the app did not load");
  await page.route("**/*_bg.wasm", (route) => route.abort());
  await page.reload();
  await expect(lab.alert).toContainText("HMM Lab did not load");
  expect(page.url()).toContain("A=.9,.1;.2,.8");
  lab.errors.length = 0;
});

test("a refused clipboard", async ({ lab, page }) => {
  await page.addInitScript(() => navigator.clipboard && (navigator.clipboard.writeText = () => Promise.reject(new Error())));
  await lab.open(PLAIN);
  await lab.press("Share");
  await expect(lab.alert).toContainText("refused to copy");
  await expect(lab.dialog.getByLabel("Link", { exact: true })).toHaveValue(await lab.address());
});

test("no WebAssembly SIMD", async ({ lab, page }) => {
  await page.addInitScript(() => (WebAssembly.validate = (bytes) => !bytes.includes(123)));
  await page.goto(`./#${PLAIN}&v=1`);
  await expect(lab.alert).toContainText("lacks WebAssembly SIMD");
  expect(page.url()).toContain(PLAIN);
});

test("a sandboxed iframe", async ({ lab, page }) => {
  const frame = (sandbox) => `<iframe sandbox="${sandbox}" src="./#${PLAIN}&v=1" width="1000" height="700"></iframe>`;
  await page.route("**/course.html", (route) => route.fulfill({ contentType: "text/html", body: ["allow-scripts", "", "allow-scripts allow-same-origin"].map(frame).join("") }));
  await page.goto("course.html");
  const [isolated, still, trusted] = [0, 1, 2].map((place) => page.locator("iframe").nth(place).contentFrame());
  await expect(isolated.getByRole("alert")).toContainText("needs allow-same-origin");
  await expect(isolated.getByRole("textbox")).toHaveValue(/A=\.9,\.1/);
  await expect(still.locator("noscript")).toBeAttached();
  await expect(trusted.locator("[data-readout=log-likelihood]")).toBeVisible();
  lab.errors.length = 0;
});

test("a panic shows a link that holds the work", async ({ lab, page, context }) => {
  await context.route("**/*.worker.js", (route) => route.fulfill({ contentType: "text/javascript", body: "onmessage = () => { postMessage(null); onmessage = () => postMessage(new Uint8Array([9])); };" }));
  await lab.open(PLAIN);
  await lab.type("A-1-1", "0.123");
  await lab.set("Length", 400_000);
  await expect(page.locator("#crashed")).toContainText("HMM Lab has stopped");
  await expect(page.locator("#rescued")).toHaveValue(/A=0\.123.*len=400000/);
  await context.unrouteAll();
  await lab.press("Reload 重新载入");
  expect(await lab.number("log-likelihood")).toBeLessThan(-200_000);
  lab.errors.length = 0;
});

test("the page's policy forbids another origin", async ({ lab, page }) => {
  await lab.open();
  // The same test server, under another name.
  const refused = await page.evaluate(() => new Promise((done) => {
    addEventListener("securitypolicyviolation", (event) => done(event.effectiveDirective));
    fetch(location.href.replace("127.0.0.1", "localhost")).catch(() => {});
  }));
  expect(refused).toBe("connect-src");
  lab.errors.length = 0;
});

test("a small link that inflates hugely is refused, and one that asks for a huge job waits", async ({ lab }) => {
  await lab.open(`z=${deflateRawSync(`obs=${"a,".repeat(50_000_000)}`).toString("base64url")}`);
  await expect(lab.alert).toContainText("limit of 2,000,000 bytes");
  await lab.open(`${PLAIN}&len=1000000&view=learn&restarts=100&steps=10000`);
  await expect(lab.main).toContainText(/Press Train|press Train/);
  await expect(lab.button("Cancel")).toHaveCount(0);
});
