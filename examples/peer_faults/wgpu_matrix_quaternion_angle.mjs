// No turn separates a rotation from itself.
import { quat } from "wgpu-matrix";

const q = quat.normalize([1, 2, 2, 0]);
console.log("got", quat.angle(q, q));
console.log("due", 0);
