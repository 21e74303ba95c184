// The figures that lessons quote, worked out again from the address bar.
import { dataOf, modelOf } from "./address.js";
import { argmax, normalised, solve, sum, update } from "./oracle.js";

const TABLES = { pi: ({ start }) => [start], A: ({ transition }) => transition, B: ({ emission }) => emission };

// A list of names, or a number as its logarithm (`ln`) or as it is (`value`).
export function workOut(figure, keys) {
  const [name, ...words] = figure.split(" ");
  const places = words.filter(Number).map((word) => word - 1);
  const [t, i] = places;
  const [model, { observations, truth }] = [modelOf(keys), dataOf(keys)];
  const { start, transition, emission } = model;
  const solved = observations.map((sequence) => solve(model, sequence));
  const [first] = solved;
  const named = (path) => ({ names: path.map((state) => decodeURIComponent(keys.states.split(",")[state])) });
  const right = (decode) => ({ value: (100 * solved.flatMap(decode).filter((state, step) => state === truth[Math.floor(step / truth[0].length)][step % truth[0].length]).length) / truth.flat().length });
  const chain = () => sum(places.map((state, step) => Math.log(step ? transition[places[step - 1]][state] : start[state])));
  const counts = () => TABLES[words[0]](model)[t].map((_, k) => truth[0].filter((state, step) => state === t && (words[0] === "A" ? truth[0][step + 1] : observations[0][step]) === k).length);
  const repeated = (step, value, count) => Array.from({ length: count }).reduce(step, value);
  const trained = () => repeated((last) => update(last, observations[0]), modelOf(keys, keys.init === "guess" ? "guess_" : ""), Number(keys.steps));
  const cell = (tables) => ({ value: TABLES[words[0]](tables)[t][i] });
  return {
    likelihood: () => ({ ln: first.likelihood }),
    best: () => ({ ln: first.best }),
    filtered: () => ({ value: normalised(first.alpha[t].map(Math.exp))[i] }),
    ...Object.fromEntries(["alpha", "beta", "delta", "gamma"].map((letter) => [letter, () => ({ ln: first[letter][t][i] })])),
    ln: () => ({ value: sum(solved.map(({ likelihood }) => likelihood)) }),
    rival: () => ({ value: solve(modelOf(keys, `m${t + 2}_`), observations[0]).likelihood }),
    path: () => named(first.path),
    stepwise: () => named(first.gamma.map(argmax)),
    "viterbi-right": () => right(({ path }) => path),
    "smoothed-right": () => right(({ gamma }) => gamma.map(argmax)),
    "filtered-right": () => right(({ alpha }) => alpha.map(argmax)),
    chain: () => ({ ln: chain() }),
    joint: () => ({ ln: chain() + sum(places.map((state, step) => Math.log(emission[state][observations[0][step]]))) }),
    day: () => ({ value: repeated((today) => today.map((_, j) => sum(today.map((chance, from) => chance * transition[from][j]))), start, t)[i] }),
    stay: () => ({ value: 1 / (1 - transition[t][t]) }),
    paths: () => ({ ln: observations[0].length * Math.log(start.length) }),
    underflow: () => ({ value: 1 + first.alpha.findIndex((column) => sum(column.map((ln) => Math.exp(ln + 1022 * Math.LN2))) < 1) }),
    cell: () => cell(model),
    count: () => ({ value: counts()[i] }),
    counted: () => ({ value: normalised(counts().map((count) => count + Number(keys.pseudo ?? 0)))[i] }),
    expected: () => cell(update(model, observations[0], false)),
    learned: () => cell(trained()),
    trained: () => ({ value: solve(trained(), observations[0]).likelihood }),
  }[name]();
}

// "3.2 × 10⁻⁵" as its logarithm.
export function logarithmOf(text) {
  const [digits, power = "⁰"] = text.split(" × 10");
  return Math.log(digits) + Math.LN10 * Number([...power].map((raised) => "-0123456789"["⁻⁰¹²³⁴⁵⁶⁷⁸⁹".indexOf(raised)]).join(""));
}
