import jsQR from "jsqr";
import { PNG } from "pngjs";
import { Lab, PANELS, TASKS, expect, test } from "./lab.js";

const sideways = (page) => page.evaluate(() => document.documentElement.scrollWidth - innerWidth);

test("the QR code and the iframe hold the link", async ({ lab, page }) => {
  await lab.open("example=weather");
  const link = await lab.copied("Share");
  await lab.press("QR code of the link: enlarge");
  const { data, width, height } = PNG.sync.read(await page.screenshot());
  expect(jsQR(new Uint8ClampedArray(data), width, height).data).toBe(link);
  await lab.press("QR code of the link: enlarge");
  const snippet = await lab.copied("Copy an iframe for a course page");
  await page.route("**/course.html", (route) => route.fulfill({ contentType: "text/html", body: snippet }));
  await page.goto("course.html");
  expect(Number(await page.frameLocator("iframe").locator("[data-readout=log-likelihood]").getAttribute("data-value"))).toBeCloseTo(Math.log(0.141312), 12);
});

test("a link for students hides and locks what the teacher chose", async ({ lab, page, context }) => {
  await lab.open("example=casino");
  await lab.press("Share");
  await page.getByText("Hide or lock parts for students").click();
  for (const [group, part] of [["Hide", "Decode"], ["Hide", "Menus"], ["Lock", "Model"], ["Lock", "Data"]]) {
    await page.getByRole("group", { name: group, exact: true }).getByLabel(part).check();
  }
  const link = await lab.copied("Copy the link");
  await expect(lab.cell("A-1-1")).toBeEnabled();
  const student = new Lab(await context.newPage());
  await student.page.goto(link);
  await expect(student.page.getByRole("navigation").getByRole("button")).toHaveText([/Simulate/, /Evaluate/, /Learn/, /Practise/]);
  await expect(student.button("Lessons")).toBeHidden();
  await expect(student.page.getByLabel("Length")).toBeDisabled();
  await student.drag(student.page.locator('aside [data-move="1-2"] text'), [0, -40]);
  await expect(student.alert).toContainText("locked");
  await expect(student.cell("A-1-2")).toHaveValue("0.01");
});

test.describe("on a projector", () => {
  test.use({ viewport: { width: 1024, height: 768 } });

  test("present mode is larger, driven by keys, and conceals until a reveal", async ({ lab, page }) => {
    await lab.open("example=casino&len=20");
    const size = async () => (await lab.cell("pi-1-1").boundingBox()).height;
    const small = await size();
    await lab.press("Present");
    expect(await size()).toBeGreaterThan(1.2 * small);
    const tracks = () => page.locator(".timeline canvas").getAttribute("aria-description");
    await page.keyboard.press("t");
    await expect.poll(tracks).toMatch(/tracks: Viterbi/);
    await page.keyboard.press("a");
    await expect.poll(tracks).toMatch(/tracks: Rolls/);
    await expect(lab.readout("log-likelihood")).toBeHidden();
    for (const key of "ta") await page.keyboard.press(key);
    await page.locator(".timeline .pointable").click({ position: { x: 0.775 * (await page.locator(".timeline canvas").boundingBox()).width, y: 40 } });
    await expect(page.locator(".node.focus")).toHaveAttribute("data-cell", /^16\./);
    for (const key of "12345") {
      await page.keyboard.press(key);
      await expect(page.locator(".tabs > button").nth(key - 1)).toHaveAttribute("aria-current", "true");
      expect(await sideways(page)).toBe(0);
    }
    await page.keyboard.press("Escape");
    await expect(lab.button("Present")).toBeVisible();
  });

  test("no panel scrolls the page sideways", async ({ lab, page }) => {
    for (const panel of PANELS) {
      await lab.open(`example=casino&len=60&seqs=2&steps=2&panel=${panel}&present=1`);
      await expect(page.locator(".results .card").first()).toBeVisible();
      await lab.settled();
      expect(await sideways(page), panel).toBe(0);
    }
  });

  test("a lesson is taught from the keyboard", async ({ lab, page }) => {
    await lab.open("lesson=viterbi&present=1");
    await expect(page.locator(".question")).toBeVisible();
    for (const key of "nn") await page.keyboard.press(key);
    await expect(page.locator(".lesson")).toContainText("2 of 4");
    await page.keyboard.press("b");
    await expect(page.locator(".lesson")).toContainText("1 of 4");
  });
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true });

  test("exercises, lessons and dialogs fit, and answer to taps", async ({ lab, page }) => {
    for (const keys of [...TASKS.map((task) => `view=practise&task=${task}`), "lesson=hiding", "example=tagging", "example=segmenting&lang=zh"]) {
      await lab.open(keys);
      await expect(page.locator(".results .card").first()).toBeVisible();
      expect(await sideways(page), keys).toBe(0);
    }
    await lab.open();
    for (const name of ["Export", "Share", "Help", "Lessons"]) {
      await lab.button(name).tap();
      expect(await lab.dialog.evaluate((dialog) => dialog.scrollWidth - dialog.clientWidth), name).toBe(0);
      await lab.button("Close").tap();
    }
    await lab.button("Take a lesson").tap();
    await lab.dialog.getByRole("button", { name: "1. Markov chains" }).tap();
    await lab.button("Reveal").tap();
    await expect(page.locator(".answer")).toBeInViewport();
  });

  test("two fingers zoom the timeline", async ({ lab, page }) => {
    await lab.open("example=casino");
    await page.locator(".timeline canvas").scrollIntoViewIfNeeded();
    const [{ y }, session] = [await page.locator(".timeline canvas").boundingBox(), await page.context().newCDPSession(page)];
    for (const [type, gap] of [["touchStart", 20], ["touchMove", 50], ["touchMove", 90], ["touchEnd"]]) {
      await session.send("Input.dispatchTouchEvent", { type, touchPoints: gap ? [-gap, gap].map((shift, id) => ({ id, x: 180 + shift, y: y + 60 })) : [] });
    }
    await expect(lab.button("Zoom out")).toBeEnabled();
  });
});

test("charts follow the system's theme as it changes", async ({ lab, page }) => {
  await lab.open("example=casino");
  const corner = () => page.locator(".timeline canvas").evaluate((canvas) => canvas.getContext("2d").getImageData(1, 1, 1, 1).data[0]);
  await expect.poll(corner).toBe(255);
  await page.emulateMedia({ colorScheme: "dark" });
  await expect.poll(corner).toBe(27);
});

test("Help lists the keys and the notation, and gives the focus back", async ({ lab, page }) => {
  await lab.open();
  await lab.button("Help").press("Enter");
  await expect(lab.dialog).toBeFocused();
  await expect(lab.dialog).toContainText(/γₜ\(i\).*Ctrl\+Z/);
  await page.keyboard.press("Escape");
  await expect(lab.button("Help")).toBeFocused();
});
