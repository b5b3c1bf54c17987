// Speaks the adapter protocol of spec/formats.md for the JavaScript adapters.
import { readFileSync } from "node:fs";
import process from "node:process";
import { createInterface } from "node:readline";

const view = new DataView(new ArrayBuffer(8));

/**
 * How the numbers of one format are read and written.
 * @typedef {{ fromBits: (word: string) => number, toBits: (number: number) => string }} Format
 */

/** @type {Format} */
const floats = {
  fromBits(word) {
    view.setUint32(0, Number(word));
    return view.getFloat32(0);
  },
  // Rounds a double to a float, as storing it in a vertex buffer does.
  toBits(number) {
    view.setFloat32(0, number);
    return `0x${view.getUint32(0).toString(16).padStart(8, "0")}`;
  },
};

/** @type {Format} */
const doubles = {
  fromBits(word) {
    view.setBigUint64(0, BigInt(word));
    return view.getFloat64(0);
  },
  toBits(number) {
    view.setFloat64(0, number);
    return `0x${view.getBigUint64(0).toString(16).padStart(16, "0")}`;
  },
};

/** @param {string} name An installed package. */
function describe(name) {
  const manifest = new URL(`node_modules/${name}/package.json`, import.meta.url);
  const { version } = JSON.parse(readFileSync(manifest, "utf8"));
  return `${name} ${version}, Node.js ${process.version}`;
}

/**
 * A function of the request's vectors, and then of its scalar if it has one.
 * @template Vector
 * @typedef {(vectors: Vector[], scalar: number) => number | Iterable<number>} Operation
 */

/**
 * Answers standard input until it ends.
 * @template Vector
 * @param {string} packageName
 * @param {(x: number, y: number, z: number) => Vector} makeVector
 * @param {Record<string, Operation<Vector>>} operations
 * @param {{ storesDoubles?: boolean }} options If it does, it answers NAME:f64 too.
 */
export async function serve(packageName, makeVector, operations, { storesDoubles = false } = {}) {
  /** @param {string} line */
  function answer(line) {
    const [form, ...words] = line.trim().split(/ +/);
    if (form === "describe") return describe(packageName);
    const name = storesDoubles ? form.replace(/:f64$/, "") : form;
    const { fromBits, toBits } = name === form ? floats : doubles;
    if (!Object.hasOwn(operations, name)) return "unsupported";
    const numbers = words.map(fromBits);
    const vectors = [];
    for (let at = 0; at + 3 <= numbers.length; at += 3) {
      vectors.push(makeVector(numbers[at], numbers[at + 1], numbers[at + 2]));
    }
    const result = operations[name](vectors, numbers[numbers.length - 1]);
    return (typeof result === "number" ? [result] : [...result]).map(toBits).join(" ");
  }

  let answers = "";
  for await (const line of createInterface({ input: process.stdin })) {
    answers += `${answer(line)}\n`;
    // A write for each line would take most of the time.
    if (answers.length < 65536) continue;
    process.stdout.write(answers);
    answers = "";
  }
  process.stdout.write(answers);
}
