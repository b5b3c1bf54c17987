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

/**
 * @param {string} name An installed package.
 * @param {string} script The URL of a file beside its node_modules.
 */
export function describe(name, script = import.meta.url) {
  const manifest = new URL(`node_modules/${name}/package.json`, script);
  const { version } = JSON.parse(readFileSync(manifest, "utf8"));
  return `${name} ${version}, Node.js ${process.version}`;
}

/**
 * Makes one argument, from numbers that it takes off the front of a request.
 * @template Argument
 * @typedef {(numbers: number[]) => Argument} Shape
 */

/**
 * A sign is a number, and null means that the library rejects the input.
 * @typedef {boolean | number | Iterable<number> | null} Result
 * @typedef {(numbers: number[]) => Result} Operation
 */

/**
 * @template Argument
 * @param {number} count
 * @param {(numbers: number[]) => Argument} make
 * @returns {Shape<Argument>}
 */
export const shape = (count, make) => (numbers) => make(numbers.splice(0, count));

export const scalar = shape(1, ([s]) => s);

/**
 * @template {unknown[]} Arguments
 * @param {[...{ [At in keyof Arguments]: Shape<Arguments[At]> }]} shapes
 * @param {(...args: Arguments) => Result} compute
 * @returns {Operation}
 */
export const on = (shapes, compute) => (numbers) =>
  compute(.../** @type {Arguments} */ (shapes.map((take) => take(numbers))));

/**
 * Gives each column of three a fourth number. It is 1 for a transform's translation, and else 0.
 * @param {number[]} numbers
 */
export const withLastRow = (numbers) =>
  numbers.flatMap((number, at) => (at % 3 < 2 ? [number] : [number, at === 11 ? 1 : 0]));

/** @param {Iterable<number> | null} matrix Columns of four. */
export const withoutLastRow = (matrix) => matrix && [...matrix].filter((_, at) => at % 4 < 3);

/**
 * Answers standard input until it ends.
 * @param {string} packageName
 * @param {Record<string, Operation>} inFloats
 * @param {Record<string, Operation>} inDoubles These answer NAME:f64.
 */
export async function serve(packageName, inFloats, inDoubles = {}) {
  /** @param {string} line */
  function answer(line) {
    const [form, ...words] = line.trim().split(/ +/);
    if (form === "describe") return describe(packageName);
    const name = form.replace(/:f64$/, "");
    const [operations, format] = name === form ? [inFloats, floats] : [inDoubles, doubles];
    if (!Object.hasOwn(operations, name)) return "unsupported";
    const result = operations[name](words.map(format.fromBits));
    if (result === null) return "rejected";
    if (typeof result === "boolean") return String(result);
    return (typeof result === "number" ? [result] : [...result]).map(format.toBits).join(" ");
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
