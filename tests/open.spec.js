import { closeSync, ftruncateSync, openSync, readFileSync } from "node:fs";
import { PLAIN, allNear, expect, keys, publicData, test, textbook } from "./lab.js";
import { simulate, solve } from "./oracle.js";

const GENOME = { start: [0.5, 0.5], transition: [[0.9998, 0.0002], [0.0002, 0.9998]], emission: [[0.27, 0.2, 0.23, 0.3], [0.23, 0.26, 0.3, 0.21]] };
const DNA = `symbols=A,C,G,T&${keys(GENOME)}`;
const BINARY = { start: [0.6, 0.4], transition: [[0.9, 0.1], [0.2, 0.8]], emission: [[0.8, 0.2], [0.3, 0.7]] };

async function accept(lab) {
  await lab.settled();
  await lab.press("Use this data");
  await expect(lab.dialog).toBeHidden();
}

async function holdOut(lab, count) {
  await lab.set("Sequences to hold out, from the end", count);
  await accept(lab);
}

test.describe("public data", () => {
  test("phage lambda", async ({ lab }) => {
    await lab.open(DNA);
    await lab.upload(publicData("lambda_NC_001416.fa"));
    await lab.near("log-likelihood", -66740.843073, 5);
    await lab.near("viterbi-log-probability", -66777.221082, 5);
    await expect(lab.readout("viterbi-path")).toHaveText("1 × 225, 2 × 21,707, 1 × 9289, 2 × 1871, 1 × 6082, 2 × 7167, 1 × 2161");
    await lab.tab("Learn");
    await lab.page.getByText("More settings").click();
    await lab.page.getByRole("combobox", { name: /stop/i }).selectOption({ index: 2 });
    await lab.set("Most updates", 20);
    await lab.press("Train");
    await lab.near("trained-log-likelihood", -66678.071275, 5);
  });

  test("Seattle's weather", async ({ lab }) => {
    await lab.open();
    await lab.upload(publicData("seattle-weather.csv"));
    await lab.choose("True states", "weather");
    await expect(lab.dialog).toContainText("1461 observations in one sequence. Symbols (5): drizzle, rain, sun, snow, fog. True states (5)");
    await accept(lab);
    expect(Number(await lab.cell("A-3-3").inputValue())).toBeCloseTo(432 / 641, 14);
    expect(Number(await lab.cell("A-5-5").inputValue())).toBeCloseTo(436 / 639, 14);
  });

  test("Alice's vowels", async ({ lab, page }) => {
    const stamp = textbook("stamp-english-alice");
    const history = stamp.expected.bw_log_likelihood_history;
    await lab.open(`symbols=${stamp.symbols}&${keys(stamp)}`);
    await lab.upload(publicData("alice.txt"));
    await lab.press("Read it another way");
    await lab.dialog.getByText("More settings").click();
    await lab.set("Most observations", 50_000);
    await expect(lab.dialog).toContainText("50,000 observations");
    await accept(lab);
    await lab.near("log-likelihood", history[0], 5);
    await lab.tab("Learn");
    await lab.press("Train");
    await expect.poll(() => lab.number("trained-log-likelihood")).toBeGreaterThan(history.at(-1) - 1);
    const emission = (await page.getByRole("region", { name: "Learned", exact: true }).locator(".cell").allInnerTexts()).slice(6).map(Number);
    allNear(emission, stamp.expected.bw200_emission.flat(), 2);
  });

  for (const [file, heldOut, symbols, right, all] of [["en_pud_upos.tsv", 100, 5290, 1879, 2302], ["zh_gsdsimp_dev_segmented.txt", 50, 1921, 1690, 2093]]) {
    test(`held-out tags of ${file}`, async ({ lab, page }) => {
      await lab.open();
      await lab.upload(publicData(file));
      await holdOut(lab, heldOut);
      await expect(page.getByPlaceholder(`Search ${symbols} symbols`)).toBeVisible();
      // Tied paths can move the count by a few.
      expect(Math.abs((await lab.number("held-out-right")) - right)).toBeLessThanOrEqual(3);
      await expect(lab.card("Held-out data")).toContainText(`of ${all}`);
    });
  }

  test("CoNLL-U gives the same sentences as word and tag", async ({ lab }) => {
    const sentences = readFileSync(publicData("en_pud_upos.tsv"), "utf8").split("\n\n").slice(0, 100).join("\n\n");
    const scores = [];
    for (const file of [[publicData("en_pud_first100.conllu")], ["first.tsv", sentences]]) {
      await lab.open();
      await lab.upload(...file);
      await accept(lab);
      await expect(lab.card("Data")).toContainText("in 100 sequences");
      scores.push(await lab.value("log-likelihood"));
    }
    expect(scores[0]).toBe(scores[1]);
  });
});

test("a FASTA file with records, lower case and N opens without a question", async ({ lab }) => {
  const records = [0, 1].map((sequence) => simulate(GENOME, 1, sequence, 300).with(7, -1));
  await lab.open(DNA);
  await lab.upload("two.fa", records.map((bases) => `>record\r\n${bases.map((base) => "acgt"[base] ?? "n").join("").replace(/.{70}/g, "$&\r\n")}\r\n`).join(""));
  await lab.near("log-likelihood", solve(GENOME, records[0]).likelihood + solve(GENOME, records[1]).likelihood);
  await expect(lab.card("Data")).toContainText("600 observations in 2 sequences. Unknown or empty, and so taken as missing: 2.");
  await lab.press("Undo");
  await expect(lab.button("Simulated")).toHaveAttribute("aria-pressed", "true");
});

test("a table's columns are chosen, and its numbers cut into bins", async ({ lab }) => {
  await lab.open();
  await lab.upload("log.csv", "\ufeffRain log\n\nsite;mm;season\nx;0;dry\ny;2,5;wet\nx;0,5;dry\ny;7;wet\nx;9;wet\n");
  await lab.choose("Observation column", "mm");
  await lab.choose("Numbers become", "bins that I choose");
  await lab.set("Cut points", "1");
  await expect(lab.dialog).toContainText("≤1, >1");
  await lab.choose("True states", "season");
  await lab.choose("Sequences", "One for each site");
  await expect(lab.dialog).toContainText("in 2 sequences");
  await accept(lab);
  expect(await lab.parameters()).toEqual([0.5, 0.5, 0.5, 0.5, 0, 1, 1, 0, 0, 1]);
  await lab.press("Read it another way");
  await expect(lab.dialog).toContainText("in 2 sequences. Symbols (2): ≤1, >1");
});

test("strange symbols are mapped as the user says, and other spellings are reported", async ({ lab }) => {
  await lab.open(PLAIN);
  await lab.upload("log.csv", "obs\nA\nb\nc\nd\nb\n");
  await lab.press("With this model");
  await lab.choose("“c” (1) becomes", "b");
  await accept(lab);
  await lab.near("log-likelihood", solve(BINARY, [0, 1, 1, -1, 1]).likelihood);
  await expect(lab.main).toContainText("as “A” for “a”. “obs”, in the first row, was taken for a heading.");
});

test("a file can be dropped and text pasted", async ({ lab, page }) => {
  await lab.open(PLAIN);
  await lab.main.evaluate((main) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File(["a b b"], "dropped.txt"));
    main.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  });
  await lab.near("log-likelihood", solve(BINARY, [0, 1, 1]).likelihood);
  await lab.paste(page.locator("body"), "b, a");
  await lab.near("log-likelihood", solve(BINARY, [1, 0]).likelihood);
});

test("a file that fails changes nothing, and one over 100 MB is refused unread", async ({ lab }) => {
  await lab.open(`${PLAIN}&obs=a,b`);
  const before = await lab.address();
  for (const [name, content, cause] of [
    ["a.csv", "obs,state\na,1\nb\na,2\nb,1", "On line 3, “b” has no true state"],
    ["a.txt", Buffer.from([97, 10, 0xff, 98]), "Line 2 is not in the chosen encoding"],
    ["a.json", '{"format": "hmm-lab", "version": 2}', "needs a newer HMM Lab"],
    ["a.json", '{"format": "hmm-lab", "version": 1, "A": [[1, 0], [1]]}', "Row 2 of “A” has 1 cells"],
    ["a.fa", "A".repeat(5_000_001), "limit of 5,000,000 observations"],
  ]) {
    await lab.upload(name, content);
    await expect(lab.alert).toContainText(cause);
  }
  await lab.press("Close");
  const path = test.info().outputPath("huge.fa");
  const file = openSync(path, "w");
  ftruncateSync(file, 100_000_001);
  await lab.upload(path);
  await expect(lab.alert).toContainText("limit of 100 MB");
  await expect(lab.dialog).toBeHidden();
  ftruncateSync(file, 100_000_000);
  closeSync(file);
  await lab.upload(path);
  await expect(lab.dialog).toContainText("neither text nor an xlsx workbook");
  expect(await lab.address()).toBe(before);
});

test("a large alphabet is searched, and a new sentence is tagged", async ({ lab, page }) => {
  await lab.open();
  await lab.upload("tagged.txt", Array.from({ length: 3000 }, (_, k) => `the/DET n${k}/NOUN v${k % 7}/VERB`).join("\n"));
  await holdOut(lab, 10);
  await lab.near("held-out-right", 30);
  await expect(lab.card("Held-out data")).toContainText("10 of 30");
  await expect(page.locator("aside .favourites tr", { hasText: "DET" })).toContainText("the");
  await page.getByRole("searchbox").fill("n2989");
  await expect(page.locator("[data-table=B] input[id]")).toHaveCount(3);
  await page.getByLabel("A new sentence").fill("the zebra v3");
  await expect(page.locator(".sentence .chip")).toHaveText(["DET", "NOUN", "VERB"]);

  await lab.upload("more.txt", "the/DET yak/NOUN");
  await lab.press("As held-out data");
  await expect(lab.dialog).toContainText("count as “<unk>”");
  await accept(lab);
  await lab.near("held-out-right", 2);
});

test("the language examples do what their stories say", async ({ lab, page }) => {
  await lab.open("example=tagging");
  for (const [sentence, tags] of [["we fish", ["PRON", "VERB"]], ["the fish", ["DET", "NOUN"]]]) {
    await page.getByLabel("A new sentence").fill(sentence);
    await expect(page.locator(".sentence .chip")).toHaveText(tags);
  }
  await lab.open("example=segmenting");
  await page.getByLabel("A new sentence").fill("老师喜欢图书馆");
  await expect(page.locator(".sentence .cut > span")).toHaveText(["老师", "喜欢", "图书馆"]);
  await lab.open("example=vowels");
  await expect(lab.readout("trained-log-likelihood")).toBeVisible();
  await page.getByLabel("A new sentence").fill("honolate");
  await expect(page.locator(".sentence .letters")).toHaveText([..."honolate"]);
});

test.describe("a pasted matrix", () => {
  test("fills the grid, and one given by columns is offered a transpose", async ({ lab }) => {
    await lab.open(PLAIN);
    await lab.paste(lab.cell("B-2-2"), "array([[0.25, 0.75],\n [0.5 , 0.5 ]])");
    await expect.poll(() => lab.cells("B")).toEqual(["0.25", "0.75", "0.5", "0.5"]);
    await lab.paste(lab.cell("A-1-1"), ".9 .2; .1 .8");
    await lab.press("Transpose");
    await expect(lab.button("Normalise")).toHaveCount(0);
    expect(await lab.cells("A")).toEqual([".9", ".1", ".2", ".8"]);
  });

  test("that does not fit changes nothing until the model is resized", async ({ lab, page }) => {
    await lab.open(PLAIN);
    await lab.paste(lab.cell("A-1-1"), "\tx\ty\tz\nx\t1\t0\t0\ny\t0\t1\t0\nz\t0\t0,5\t0,5");
    await expect(lab.alert).toContainText("3 × 3 does not fit");
    await lab.press("Resize the model to fit");
    await expect(lab.cell("A-3-3")).toHaveValue("0,5");
    await lab.paste(lab.cell("B-1-1"), "  b v\nx .1 .9\ny .2 .8\nz .3 .7");
    await lab.press("Use them as names");
    await expect(page.getByLabel("B: z → v")).toHaveValue(".7");
    await expect(page.getByLabel("B: z → b")).toHaveValue(".3");
  });
});

test("a workbook opens from the sheet that holds the table", async ({ lab }) => {
  await lab.open(PLAIN);
  await lab.upload("tests/log.xlsx");
  await lab.near("log-likelihood", solve(BINARY, [0, 1, 1, 0]).likelihood);
});
