import process from "node:process";
import { createInterface } from "node:readline";

for await (const line of createInterface({ input: process.stdin })) {
  const [name, ...words] = line.split(/ +/);
  if (name === "length") {
    const [x, y, z] = new Float32Array(Uint32Array.from(words, Number).buffer);
    console.log(Math.hypot(x, y, z));
  } else {
    console.log("unsupported");
  }
}
