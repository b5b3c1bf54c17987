// WGSL's operators and built-in functions, compiled by Dawn and run on the device that it picks.
// All requests are read first, so that each operation takes one dispatch.
import { existsSync } from "node:fs";
import process from "node:process";
import { text } from "node:stream/consumers";
import { create, globals } from "webgpu";

import { describe } from "../protocol.mjs";

/**
 * The counts of numbers in a request and in its answer, and an expression. Its vectors are a and b,
 * and s is the last number.
 * @typedef {{ inputs: number, outputs: number, expression: string }} Operation
 * @type {Record<string, Operation>}
 */
const operations = {
  add: { inputs: 6, outputs: 3, expression: "a + b" },
  subtract: { inputs: 6, outputs: 3, expression: "a - b" },
  negate: { inputs: 3, outputs: 3, expression: "-a" },
  scale: { inputs: 4, outputs: 3, expression: "a * s" },
  divide: { inputs: 4, outputs: 3, expression: "a / s" },
  add_scaled: { inputs: 7, outputs: 3, expression: "fma(b, vec3f(s), a)" },
  lerp: { inputs: 7, outputs: 3, expression: "mix(a, b, s)" },
  dot: { inputs: 6, outputs: 1, expression: "dot(a, b)" },
  cross: { inputs: 6, outputs: 3, expression: "cross(a, b)" },
  length_squared: { inputs: 3, outputs: 1, expression: "dot(a, a)" },
  length: { inputs: 3, outputs: 1, expression: "length(a)" },
  distance: { inputs: 6, outputs: 1, expression: "distance(a, b)" },
  normalize: { inputs: 3, outputs: 3, expression: "normalize(a)" },
  reflect: { inputs: 6, outputs: 3, expression: "reflect(a, b)" },
};

const GROUP_SIZE = 64;
const INPUT_STRIDE = 7;
const OUTPUT_STRIDE = 4; // An array pads each vec3f.
const SWIFTSHADER = "/usr/lib/chromium/vk_swiftshader_icd.json";

/** @param {Operation} operation */
const shaderOf = ({ inputs, expression }) => `
  @group(0) @binding(0) var<storage> requests: array<array<f32, ${INPUT_STRIDE}>>;
  @group(0) @binding(1) var<storage, read_write> answers: array<vec3f>;

  @compute @workgroup_size(${GROUP_SIZE})
  fn answer(@builtin(global_invocation_id) id: vec3u) {
    let numbers = requests[id.x];
    let a = vec3f(numbers[0], numbers[1], numbers[2]);
    let b = vec3f(numbers[3], numbers[4], numbers[5]);
    let s = numbers[${inputs - 1}];
    answers[id.x] = vec3f(${expression});
  }`;

/**
 * @param {GPUDevice} device
 * @param {Operation} operation
 * @param {string[][]} requests The numbers of each, as bits.
 * @returns {Promise<string[]>}
 */
async function dispatch(device, operation, requests) {
  const groups = Math.ceil(requests.length / GROUP_SIZE);
  const numbers = new Uint32Array(groups * GROUP_SIZE * INPUT_STRIDE);
  requests.forEach((words, at) => numbers.set(words.map(Number), at * INPUT_STRIDE));

  // WebGPU throws nothing for a bad shader or a dispatch that is too large. It leaves zeros.
  device.pushErrorScope("validation");
  const { COPY_DST, COPY_SRC, MAP_READ, STORAGE } = GPUBufferUsage;
  const size = groups * GROUP_SIZE * OUTPUT_STRIDE * Float32Array.BYTES_PER_ELEMENT;
  const input = device.createBuffer({ size: numbers.byteLength, usage: STORAGE | COPY_DST });
  const output = device.createBuffer({ size, usage: STORAGE | COPY_SRC });
  const readable = device.createBuffer({ size, usage: MAP_READ | COPY_DST });
  device.queue.writeBuffer(input, 0, numbers);

  const module = device.createShaderModule({ code: shaderOf(operation) });
  const pipeline = device.createComputePipeline({ layout: "auto", compute: { module } });
  const entries = [input, output].map((buffer, binding) => ({ binding, resource: { buffer } }));
  const encoder = device.createCommandEncoder();
  const pass = encoder.beginComputePass();
  pass.setPipeline(pipeline);
  pass.setBindGroup(0, device.createBindGroup({ layout: pipeline.getBindGroupLayout(0), entries }));
  pass.dispatchWorkgroups(groups);
  pass.end();
  encoder.copyBufferToBuffer(output, 0, readable, 0, size);
  device.queue.submit([encoder.finish()]);
  const error = await device.popErrorScope();
  if (error) throw new Error(error.message);

  await readable.mapAsync(GPUMapMode.READ);
  const bits = new Uint32Array(readable.getMappedRange());
  return requests.map((_, at) => Array.from(
    bits.subarray(at * OUTPUT_STRIDE, at * OUTPUT_STRIDE + operation.outputs),
    (word) => `0x${word.toString(16).padStart(8, "0")}`).join(" "));
}

// Dawn lives only as long as the object that `create` returns, and keeps Node running until then.
/** @type {GPU | undefined} */
let dawn;

async function openDevice() {
  // Chromium's software driver serves where there is no other. VK_ICD_FILENAMES overrides this.
  if (existsSync(SWIFTSHADER)) process.env.VK_ADD_DRIVER_FILES ??= SWIFTSHADER;
  Object.assign(globalThis, globals);
  dawn = create([]);
  const adapter = await dawn.requestAdapter();
  if (adapter) return adapter.requestDevice();
  console.error("WebGPU found no device: name a Vulkan driver's JSON file in VK_ICD_FILENAMES");
  return process.exit(1);
}

const lines = (await text(process.stdin)).split("\n").filter((line) => line.trim());
const requests = lines.map((line) => line.trim().split(/ +/));
const answers = requests.map(() => "unsupported");
/** @type {GPUDevice | undefined} */
let device;

for (const name of ["describe", ...Object.keys(operations)]) {
  const places = requests.flatMap(([asked], at) => (asked === name ? [at] : []));
  if (places.length === 0) continue;
  device ??= await openDevice();
  const results = name === "describe"
    ? Array(places.length).fill(
      `${describe("webgpu", import.meta.url)}, ${device.adapterInfo.description}`)
    : await dispatch(device, operations[name], places.map((at) => requests[at].slice(1)));
  places.forEach((at, index) => (answers[at] = results[index]));
}

process.stdout.write(answers.map((answer) => `${answer}\n`).join(""));
device?.destroy();
dawn = undefined;
