// A link's model and data, read from docs/links.md alone.
import { inflateRawSync } from "node:zlib";
import { normalised, simulate, sum } from "./oracle.js";

export function keysOf(address) {
  const pairs = (text) => Object.fromEntries(text.split("&").map((pair) => pair.split("=")));
  const keys = pairs(address.replace(/^[^#]*#/, ""));
  return keys.z ? pairs(inflateRawSync(Buffer.from(keys.z, "base64url")).toString()) : keys;
}

const rows = (value) => value.split(";").map((row) => row.split(","));
const number = (cell) => decodeURIComponent(cell).split("/").map(Number).reduce((top, bottom) => top / bottom);

export function modelOf(keys, prefix = "") {
  const table = (key) => rows(keys[prefix + key]).map((row) => row.map(number)).map((row) => (Math.abs(sum(row) - 1) > 1e-12 ? normalised(row) : row));
  return { start: table("pi")[0], transition: table("A"), emission: table("B") };
}

export function dataOf(keys) {
  const numbered = (value, names) => rows(value).map((row) => row.map((name) => names.split(",").indexOf(name)));
  if (keys.obs) return { observations: numbered(keys.obs, keys.symbols), truth: keys.truth && numbered(keys.truth, keys.states) };
  const truth = Array.from({ length: Number(keys.seqs) }, () => []);
  const [source, symbols] = [modelOf(keys, keys.true_pi ? "true_" : ""), (keys.true_symbols ?? keys.symbols).split(",")];
  const drawn = truth.map((states, sequence) => simulate(source, keys.seed, sequence, Number(keys.len), states));
  return { truth, observations: drawn.map((row) => row.map((symbol) => keys.symbols.split(",").indexOf(symbols[symbol]))) };
}
