import { Lab, expect, keys, test } from "./lab.js";
import { argmax, solve, sum, update } from "./oracle.js";

const [STATES, SYMBOLS, STEPS] = [["X", "Y"], ["u", "v", "w"], ["₁", "₂", "₃"]];

// The exercise as a student reads it off the page.
async function read(page, place = ".exercise") {
  await expect(page.locator(`${place} .sections`).first()).toBeAttached();
  const cells = (await page.locator(place).first().locator(".given .cell").allTextContents()).map(Number);
  const words = (await page.locator(place).first().locator(".given").last().textContent()).replace(/.*: /, "");
  const [path, observations] = [STATES, SYMBOLS].map((names) => [...words].map((letter) => names.indexOf(letter)).filter((place) => place >= 0));
  return { start: cells.slice(0, 2), transition: [cells.slice(2, 4), cells.slice(4, 6)], emission: [cells.slice(6, 9), cells.slice(9)], path, observations };
}

const columns = (letter, table) => table.flatMap((column, t) => column.map((ln, i) => [`${letter}${STEPS[t]}(${STATES[i]})`, Math.exp(ln)]));
const table = (letter, rows, names) => rows.flatMap((row, i) => row.map((value, k) => [`${letter}(${STATES[i]}→${names[k]})`, value]));

function answers(task, exercise) {
  const { start, transition, path, observations } = exercise;
  if (task === "counting") {
    const count = (next, names) => STATES.map((_, i) => names.map((_, k) => path.filter((state, t) => state === i && next(t) === k).length));
    const [moves, emitted] = [count((t) => path[t + 1], STATES), count((t) => observations[t], SYMBOLS)];
    const divided = (rows) => rows.map((row) => row.map((count) => `${count}/${sum(row)}`));
    return [...table("#a", moves, STATES), ...table("#b", emitted, SYMBOLS), ...table("new a", divided(moves), STATES), ...table("new b", divided(emitted), SYMBOLS)];
  }
  const solved = solve(exercise, task === "chain" ? [-1, -1, -1] : observations);
  const prefix = (last) => path.slice(1, last + 1).reduce((chance, state, t) => chance * transition[path[t]][state], start[path[0]]);
  const total = ["P(O)", Math.exp(solved.likelihood)];
  return {
    chain: () => [...[1, 2, 3].map((last) => [`P(${path.slice(0, last + 1).map((state) => STATES[state]).join(", ")})`, prefix(last)]), ...columns("P", solved.alpha).slice(2)],
    forward: () => [...columns("α", solved.alpha), total],
    backward: () => [...columns("β", solved.beta), total],
    viterbi: () => [...columns("δ", solved.delta), ...solved.path.map((state, t) => [`s${STEPS[t]}*`, STATES[state]])],
    em: (next = update(exercise, observations)) => [
      ...columns("γ", solved.gamma),
      ...[0, 1].flatMap((t) => table(`ξ${STEPS[t]}`, [0, 1].map((i) => [0, 1].map((j) => Math.exp(solved.xi(t, i, j)))), STATES)),
      ...next.start.map((value, i) => [`new π(${STATES[i]})`, value]),
      ...table("new a", next.transition, STATES),
      ...table("new b", next.emission, SYMBOLS),
    ],
  }[task]();
}

const write = (lab, name, value) => (name.endsWith("*") ? lab.choose(name, value) : lab.set(name, value.toPrecision?.(3) ?? value));

// For each kind, a blank, a wrong answer to it, and what the page should say.
function mistakes(task, { start, transition: a, emission: b, path, observations: o }, right) {
  const first = start.map((chance, i) => chance * b[i][o[0]]);
  const into = (move) => first.map((chance, i) => chance * move(i));
  const [ways, emit] = [into((i) => a[i][0]), b[0][o[1]]];
  const recurrence = (name, combine) => [
    [name, combine(into((i) => a[0][i])) * emit, "wrong way round"],
    [name, combine(ways), "left out the emission"],
    [name, combine(into((i) => a[i][0] * b[i][o[1]])), "emission of the previous state"],
  ];
  const max = (terms) => Math.max(...terms);
  const onward = (move, emits) => [0, 1].map((j) => move(j) * emits(j));
  const greedy = STEPS.map((step) => [`s${step}*`, STATES[argmax(STATES.map((state) => right.get(`δ${step}(${state})`)))], "largest δ of the column"]);
  return {
    chain: () => [[[...right.keys()][0], a[path[0]][path[1]], "left out the start"], ["P₂(X)", sum(start.map((chance, i) => chance * a[0][i])), "wrong way round"]],
    forward: () => [...recurrence("α₂(X)", sum), ["α₂(X)", max(ways) * emit, "only the largest term"], ["α₁(X)", b[0][o[0]], "left out the start"]],
    viterbi: () => [...recurrence("δ₂(X)", max), ["δ₂(X)", sum(ways) * emit, "You added the terms"], greedy.findLast(([name, state]) => right.get(name) !== state)],
    backward: () => [
      ["β₂(X)", max(onward((j) => a[0][j], (j) => b[j][o[2]])), "only the largest term"],
      ["β₂(X)", sum(onward((j) => a[j][0], (j) => b[j][o[2]])), "wrong way round"],
      ["β₂(X)", 1, "left out the emission"],
      ["β₂(X)", b[0][o[2]], "emission of the previous state"],
    ],
    counting: () => [["#a(X→Y)", right.get("#a(Y→X)"), "wrong way round"], ["new a(X→Y)", right.get("#a(X→Y)"), "not yet divided"]],
    em: () => [["γ₁(X)", right.get("γ₁(X)") * Math.exp(solve({ start, transition: a, emission: b }, o).likelihood), "not yet divided"], ["ξ₁(X→X)", right.get("ξ₁(X→X)") / emit, "left out the emission"]],
  }[task]();
}

for (const task of ["chain", "forward", "backward", "viterbi", "counting", "em"]) {
  test(`the ${task} exercise is solved, and each mistake in it is named`, async ({ lab, page }) => {
    await lab.open(`view=practise&task=${task}&variant=7`);
    const exercise = await read(page);
    const right = new Map(answers(task, exercise));
    for (const [name, value] of right) await write(lab, name, value);
    await lab.near("exercise-right", right.size);
    await expect(lab.main).toContainText("All right.");
    const model = task === "counting" ? { start: [0], transition: [[0, 0]], emission: [[0, 0, 0]] } : {};
    for (const [name, value, diagnosis] of mistakes(task, { ...exercise, ...model }, right)) {
      await write(lab, name, value);
      await expect(page.locator(".feedback li", { hasText: name })).toContainText(diagnosis);
      await write(lab, name, right.get(name));
    }
  });
}

test("on a teacher's model, a slip counts once, hints lead to the working, and answers are kept and handed in", async ({ lab, page, browser }) => {
  const model = { start: [0.7, 0.3], transition: [[0.8, 0.2], [0.5, 0.5]], emission: [[0.8, 0.2], [0.4, 0.6]] };
  await lab.open(`states=X,Y&symbols=u,v&${keys(model)}&obs=u,v&view=practise`);
  await lab.choose("Model", "My own model");
  await lab.press("Hint for α₁(X)");
  await expect(page.locator(".hints")).toContainText("α₁(X) = π(X) × b(X→u)");
  await lab.press("Show the working");
  await expect(page.locator(".hints")).toContainText("= 0.7 × 0.8 = 0.56");
  for (const [name, value] of [["α₁(X)", 0.5], ["α₁(Y)", 0.12], ["α₂(X)", 0.092], ["α₂(Y)", 0.096], ["P(O)", 0.188]]) await lab.set(name, value);
  await lab.press("Next variant");
  await lab.near("exercise-right", 0);
  await lab.set("Variant", 1);
  const link = await lab.copied("Copy a link to my answers");
  await lab.address();
  await page.reload();
  const teacher = new Lab(await browser.newPage());
  await teacher.page.goto(link);
  for (const reader of [lab, teacher]) {
    await reader.near("exercise-slips", 1);
    await reader.near("exercise-right", 4);
  }
  await teacher.page.close();
});

test("worksheets differ by variant, and their key holds the answers", async ({ lab, page }) => {
  await page.addInitScript(() => (window.print = () => {}));
  await lab.open("view=practise&task=forward&variant=7");
  await page.getByText("Worksheets for a class").click();
  await lab.set("Variants", 3);
  await lab.press("Print the worksheets");
  await expect(page.locator(".sheets .box")).toHaveText(Array(21).fill(""));
  expect(new Set(await page.locator(".sheets .tables").allTextContents()).size).toBe(3);
  await lab.press("Print the answer key");
  const exercise = await read(page, ".sheets section");
  await expect.poll(async () => Number(await page.locator(".sheets .box").nth(6).textContent())).toBeCloseTo(Math.exp(solve(exercise, exercise.observations).likelihood), 4);
  expect(String(await page.pdf()).match(/\/Type \/Page\b/g)).toHaveLength(3);
});

test("Beat Viterbi scores the marks against the truth", async ({ lab, page }) => {
  await lab.open("view=practise&task=beat");
  await lab.press("Show the truth");
  const unmarked = await lab.number("own-right");
  expect(await lab.number("viterbi-right")).toBeGreaterThan(unmarked);
  await lab.drag(page.locator(".rolls button").first(), [100, 0]);
  await page.locator(".rolls button").nth(9).press("Space");
  await expect(page.locator(".rolls [aria-pressed=true]")).toHaveCount(5);
  await lab.press("Table");
  const rows = await page.locator(".chart-table tbody tr").allTextContents();
  await lab.near("own-right", rows.filter((row) => /True states: (\w+) · Your path: \1/.test(row)).length);
});
