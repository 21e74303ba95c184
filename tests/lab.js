// The page as tests see it. Any console error or uncaught exception fails the test.
import { existsSync, readFileSync } from "node:fs";
import { test as base, expect } from "@playwright/test";

export { expect };

const cases = JSON.parse(readFileSync("crates/hmm/tests/hmm/textbook.json", "utf8"));
export const textbook = (id) => cases.find((known) => known.id === id);

const rows = (table) => table.map((row) => row.join(",")).join(";");
export const keys = ({ start, transition, emission }) => `pi=${start}&A=${rows(transition)}&B=${rows(emission)}`;

export const PLAIN = "symbols=a,b&pi=.6,.4&A=.9,.1;.2,.8&B=.8,.2;.3,.7";

export const PANELS = "process chain forward backward paths compare viterbi gamma xi decoders learned e m replay bound landscape states methods".split(" ");
export const TASKS = "chain forward backward viterbi counting em beat".split(" ");

// Public data is not in the repository. A test that wants it says so where it is absent.
export function publicData(name) {
  const path = `${process.env.HMM_LAB_DATA ?? "../shared/data"}/${name}`;
  test.skip(!existsSync(path), `${name} is absent`);
  return path;
}

export class Lab {
  constructor(page) {
    this.page = page;
    this.alert = page.getByRole("alert");
    this.main = page.getByRole("main");
    this.dialog = page.getByRole("dialog");
    this.formula = page.locator(".formula");
    this.observations = page.getByRole("textbox", { name: "Observations" });
  }

  async open(keys) {
    await this.page.goto("about:blank");
    await this.page.goto(keys ? `./#${keys}&v=1` : "./");
    await expect(this.main).toBeVisible();
  }

  button = (name) => this.page.getByRole("button", { name, exact: true });
  press = (name) => this.button(name).first().click();
  tab = (name) => this.page.getByRole("navigation").getByRole("button", { name }).click();
  card = (name) => this.page.getByRole("region", { name, exact: true });
  cell = (id) => this.page.locator(`#model-${id}`);
  node = (position, state) => this.page.locator(`[data-cell="${position}.${state}"]`);
  stat = (label) => this.page.locator(".stat", { has: this.page.getByText(label, { exact: true }) }).locator("p");
  readout = (name) => this.page.locator(`[data-readout="${name}"]`);
  value = (name) => this.readout(name).getAttribute("data-value");
  number = async (name) => Number(await this.value(name));
  choose = (label, option) => this.page.getByRole("combobox", { name: label, exact: true }).selectOption({ label: option });
  cells = (table) => this.page.locator(`[id^="model-${table}-"]`).evaluateAll((all) => all.map((cell) => cell.value));
  shown = async (heading) => this.card(heading).locator(".cell").allInnerTexts();

  async set(label, value) {
    const field = this.page.getByRole("textbox", { name: label, exact: true });
    await field.fill(String(value));
    await field.press("Enter");
  }

  async type(id, ...texts) {
    await this.cell(id).click();
    for (const text of texts) {
      await this.page.keyboard.type(text);
      await this.page.keyboard.press("Tab");
    }
  }

  async drag(locator, [right, down], from = [0.5, 0.5]) {
    await locator.scrollIntoViewIfNeeded();
    const box = await locator.boundingBox();
    const [x, y] = [box.x + box.width * from[0], box.y + box.height * from[1]];
    await this.page.mouse.move(x, y);
    await this.page.mouse.down();
    await this.page.mouse.move(x + right, y + down, { steps: 6 });
    await this.page.mouse.up();
  }

  settled = () => expect(this.page.locator("[aria-busy=true]")).toHaveCount(0);

  upload = (name, content) => this.page.locator("[data-open]").setInputFiles(content === undefined ? name : { name, mimeType: "text/plain", buffer: Buffer.from(content) });

  async saved(button) {
    const download = this.page.waitForEvent("download");
    await this.press(button);
    return readFileSync(await (await download).path());
  }

  paste = (locator, text) =>
    locator.evaluate((target, text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", text);
      target.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
    }, text);

  // The address, once the page has stopped changing it.
  async address() {
    await this.page.evaluate(() => dispatchEvent(new Event("beforeunload")));
    return this.page.evaluate(() => location.href);
  }

  async near(name, expected, digits = 9) {
    await expect.poll(() => this.number(name), { intervals: [30] }).toBeCloseTo(expected, digits);
  }

  async copied(button) {
    await this.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    await this.press(button);
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  // The model on screen, as numbers: π, then A, then B.
  async parameters() {
    return (await Promise.all(["pi", "A", "B"].map(this.cells))).flat().map(Number);
  }
}

export function allNear(found, expected, digits) {
  expect(found).toHaveLength(expected.length);
  found.forEach((value, index) => expect(Number(value)).toBeCloseTo(expected[index], digits));
}

export const test = base.extend({
  lab: async ({ page }, use) => {
    const errors = [];
    page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    page.on("pageerror", (error) => errors.push(error.message));
    page.on("request", (request) => /^(http:\/\/127\.0\.0\.1:|data:|blob:)/.test(request.url()) || errors.push(`A request left the origin: ${request.url()}`));
    await use(Object.assign(new Lab(page), { errors }));
    expect(errors).toEqual([]);
  },
});
