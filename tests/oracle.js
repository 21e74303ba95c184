// The mathematics again, in logarithms and from the docs alone, to check the page against.

const logSum = (terms) => {
  const top = Math.max(...terms);
  return top === -Infinity ? top : top + Math.log(terms.reduce((sum, term) => sum + Math.exp(term - top), 0));
};

export const sum = (terms) => terms.reduce((total, term) => total + term, 0);
export const normalised = (row) => row.map((weight) => (sum(row) ? weight / sum(row) : 1 / row.length));
export const argmax = (terms) => terms.indexOf(Math.max(...terms));

export function solve({ start, transition, emission }, observations) {
  const a = transition.map((row) => row.map(Math.log));
  const b = (state, t) => (observations[t] < 0 ? 0 : Math.log(emission[state][observations[t]]));
  const each = (entry) => start.map((_, state) => entry(state));
  const sweep = (combine) => {
    const columns = [each((j) => Math.log(start[j]) + b(j, 0))];
    for (let t = 1; t < observations.length; t++) {
      columns.push(each((j) => combine(each((i) => columns[t - 1][i] + a[i][j])) + b(j, t)));
    }
    return columns;
  };
  const [alpha, delta] = [sweep(logSum), sweep((terms) => Math.max(...terms))];
  const beta = [each(() => 0)];
  for (let t = observations.length - 1; t > 0; t--) {
    beta.unshift(each((i) => logSum(each((j) => a[i][j] + b(j, t) + beta[0][j]))));
  }
  const likelihood = logSum(alpha.at(-1));
  const gamma = alpha.map((column, t) => each((i) => column[i] + beta[t][i] - likelihood));
  const xi = (t, i, j) => alpha[t][i] + a[i][j] + b(j, t + 1) + beta[t + 1][j] - likelihood;
  const path = [argmax(delta.at(-1))];
  for (let t = observations.length - 2; t >= 0; t--) path.unshift(argmax(each((i) => delta[t][i] + a[i][path[0]])));
  return { alpha, beta, delta, gamma, xi, path, likelihood, best: Math.max(...delta.at(-1)) };
}

export function update(model, observations, divide = true) {
  const { gamma, xi } = solve(model, observations);
  const total = (terms) => terms.reduce((sum, term) => sum + Math.exp(term), 0);
  const divided = (row) => (divide ? normalised(row) : row);
  return {
    start: gamma[0].map(Math.exp),
    transition: model.transition.map((row, i) => divided(row.map((_, j) => total(observations.slice(1).map((_, t) => xi(t, i, j)))))),
    emission: model.emission.map((row, i) => divided(row.map((_, k) => total(gamma.filter((_, t) => observations[t] === k).map((column) => column[i]))))),
  };
}

const word = (value) => BigInt.asUintN(64, value);
const rotate = (value, bits) => word((value << bits) | (value >> (64n - bits)));

function xoshiro(seed) {
  const s = [1n, 2n, 3n, 4n].map((count) => {
    let z = word(seed + count * 0x9e3779b97f4a7c15n);
    z = word((z ^ (z >> 30n)) * 0xbf58476d1ce4e5b9n);
    z = word((z ^ (z >> 27n)) * 0x94d049bb133111ebn);
    return z ^ (z >> 31n);
  });
  return () => {
    const [result, shifted] = [word(rotate(word(s[0] + s[3]), 23n) + s[0]), word(s[1] << 17n)];
    s[2] ^= s[0];
    s[3] ^= s[1];
    s[1] ^= s[2];
    s[0] ^= s[3];
    s[2] ^= shifted;
    s[3] = rotate(s[3], 45n);
    return result;
  };
}

// "Randomness" in docs/links.md.
export function stream(seed, purpose, index) {
  const next = xoshiro(xoshiro(BigInt(seed))() ^ ((BigInt(purpose) << 32n) | BigInt(index)));
  return () => Number(next() >> 11n) / 2 ** 53;
}

export function simulate({ start, transition, emission }, seed, sequence, length, states = []) {
  const uniform = stream(seed, 0, sequence);
  const choose = (row) => {
    let sum = 0;
    const sums = row.map((weight) => (sum += weight));
    const point = uniform() * sum;
    return sums.findIndex((running) => running > point);
  };
  let row = start;
  return Array.from({ length }, () => {
    const state = choose(row);
    states.push(state);
    row = transition[state];
    return choose(emission[state]);
  });
}

export function randomModel(states, symbols, seed) {
  const uniform = stream(seed, 9, 0);
  const row = (width) => {
    const weights = Array.from({ length: width }, () => 0.02 + uniform() ** 2);
    return weights.map((weight) => weight / weights.reduce((sum, other) => sum + other));
  };
  const table = (width) => Array.from({ length: states }, () => row(width));
  return { start: row(states), transition: table(states), emission: table(symbols) };
}

export const CASINO = {
  start: [0.5, 0.5],
  transition: [[0.99, 0.01], [0.02, 0.98]],
  emission: [Array(6).fill(1 / 6), [0.1, 0.1, 0.1, 0.1, 0.1, 0.5]],
};

export function guess(kind, states, symbols, seed, restart) {
  const uniform = stream(seed, 1, restart);
  const row = (width, own) => {
    const weights = Array.from({ length: width }, (_, column) => {
      const weight = 1 - uniform();
      if (kind === "flat") return 0.95 + 0.1 * weight;
      if (kind === "random") return weight;
      return kind === "switching" && column === own ? 0.1 * weight : 0.5 + weight;
    });
    const stay = kind === "sticky" && own !== undefined ? 0.8 : 0;
    const sum = weights.reduce((sum, weight) => sum + weight);
    return weights.map((weight, column) => (1 - stay) * (weight / sum) + (column === own ? stay : 0));
  };
  const table = (entry) => Array.from({ length: states }, (_, state) => entry(state));
  return { start: row(states), transition: table((state) => row(states, state)), emission: table(() => row(symbols)) };
}
