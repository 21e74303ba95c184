// A seeded user who presses anything. ACTIONS=10000 SEED=2 makes a long run.
import { dataOf, keysOf, modelOf } from "./address.js";
import { expect, test } from "./lab.js";
import { solve, stream, sum } from "./oracle.js";

const [ACTIONS, SEED] = [process.env.ACTIONS ?? 300, process.env.SEED ?? 1].map(Number);
const LINKS = ["example=casino&len=300", "example=casino&len=200&view=learn&steps=auto&live=1&restarts=3", "example=weather", "example=eisner&steps=5", "example=words", "example=tagging", "lesson=viterbi", "view=practise", "pi=1&A=oops"];

// Runs in the page: one action for each list of random numbers.
async function act(draws) {
  let count = 0;
  for (const [kind, which, how, pause] of draws) {
    const pick = (items, share) => items[Math.floor(share * items.length)];
    const selector = pick([".results", ".results", "main", "aside", "aside", ".tabs", "header .tools", ".dialog", ".examples"], kind) + " :is(button, select, input, textarea, canvas, .node)";
    const isQuiet = (node) => !node.matches(":disabled, [type=file], [readonly]") && !/Copy|复制|Print|打印|Save|保存|SVG|PNG|Share|分享/.test(node.textContent) && !node.closest(".dialog fieldset");
    const target = pick([...document.querySelectorAll(selector)].filter(isQuiet), which);
    const fire = (...types) => types.forEach((type) => target.dispatchEvent(new Event(type, { bubbles: true })));
    if (!target) continue;
    count++;
    if (target.matches("select")) {
      target.selectedIndex = Math.floor(how * target.options.length);
      fire("change");
    } else if (target.matches("textarea, input:not([type=checkbox])")) {
      const isCell = target.closest(".cell");
      target.focus();
      target.value = pick(isCell ? ["0", "1", "0.5", "1/3", "1e-300", "x"] : target.matches("textarea") ? ["", "1", "1 2 ? 1\n2", "happy"] : ["1", "2", "3", "9", "0"], how);
      fire("input", "change");
      target.blur();
      await new Promise((done) => setTimeout(done));
      if (isCell && pause < 0.8) [...document.querySelectorAll(".warning button")].at(-1)?.click();
    } else if (target.matches("canvas")) {
      const { x, y, width, height } = target.getBoundingClientRect();
      target.dispatchEvent(new PointerEvent("pointermove", { bubbles: true, buttons: 1, clientX: x + how * width, clientY: y + pause * height }));
    } else {
      target.dispatchEvent(new MouseEvent("click", { bubbles: true }));
    }
    await new Promise((done) => setTimeout(done, pause < 0.15 ? 40 : 1));
    const broken = document.body.textContent.match(/.{0,60}NaN/);
    if (broken) console.error(`${broken} at ${location.hash}`);
  }
  return count;
}

async function removeStateDuringTraining(page) {
  await page.evaluate(() => (location.hash = "states=a,b,c&len=300&seqs=10&view=learn&restarts=4&stop=never&steps=auto&live=1&v=1"));
  await page.waitForTimeout(100);
  for (const selector of ["aside .heading button[aria-pressed=false]", ".name button"]) await page.evaluate((selector) => document.querySelector(selector)?.click(), selector);
}

// A readout that is there must be right for the address, whatever came before.
async function checkpoint(lab) {
  await lab.page.waitForTimeout(60);
  const [address, readouts] = await lab.page.evaluate(() => {
    dispatchEvent(new Event("beforeunload"));
    return [location.href, [...document.querySelectorAll("[data-readout=log-likelihood], [data-readout=viterbi-log-probability]")].map(({ dataset }) => [dataset.readout, Number(dataset.value)])];
  });
  for (const [name, value] of readouts) {
    const keys = keysOf(address);
    const solved = dataOf(keys).observations.map((sequence) => solve(modelOf(keys), sequence));
    const expected = sum(solved.map(({ likelihood, best }) => (name === "log-likelihood" ? likelihood : best)));
    expect(value === expected || Math.abs(value - expected) < 1e-8 * (1 + Math.abs(expected)), `${name} is ${value}, not ${expected}, at ${address}`).toBe(true);
  }
  return readouts.length;
}

test("a random user meets no panic, NaN or stale result, and memory levels off", async ({ lab, page }) => {
  test.setTimeout(60_000 + 400 * ACTIONS);
  await page.addInitScript(() => {
    const instantiate = WebAssembly.instantiateStreaming;
    WebAssembly.instantiateStreaming = (...items) => instantiate(...items).then((made) => ((window.memory ??= made.instance.exports.memory), made));
  });
  const [random, session] = [stream(SEED, 9, 0), await page.context().newCDPSession(page)];
  const pick = (items) => items[Math.floor(random() * items.length)];
  const megabytes = async () => {
    await session.send("HeapProfiler.collectGarbage");
    return [await page.evaluate(() => window.memory.buffer.byteLength), (await session.send("Runtime.getHeapUsage")).usedSize].map((bytes) => Math.round(bytes / 1e6));
  };
  await lab.open(LINKS[0]);
  let [done, checked] = [0, 0];
  const memory = [];
  while (done < ACTIONS) {
    done += 1 + (await page.evaluate(act, Array.from({ length: 9 }, () => [random(), random(), random(), random()])));
    checked += await checkpoint(lab);
    await pick([
      () => page.evaluate((keys) => (location.hash = `${keys}&v=1`), pick(LINKS)),
      () => page.evaluate(() => navigation.canGoBack && history.back()),
      () => page.keyboard.press("Control+z"),
      () => (random() < 0.15 ? removeStateDuringTraining(page) : page.keyboard.press("Control+Shift+z")),
      () => page.setViewportSize({ width: pick([360, 800, 1024, 1440]), height: 800 }),
    ])();
    expect(lab.errors, page.url()).toEqual([]);
    if (done >= ((memory.length + 1) * ACTIONS) / 10) memory.push(await megabytes());
  }
  console.log(`${done} actions, ${checked} readouts checked. MB of WebAssembly and JavaScript by tenths: ${memory.join("; ")}`);
  expect(checked).toBeGreaterThan(ACTIONS / 100);
  expect(sum(memory.at(-1))).toBeLessThan(1.5 * sum(memory[4]) + 20);
});
