// Normalizing keeps a quaternion's direction.
import { quat } from "wgpu-matrix";

console.log("got", ...quat.normalize([0.000001, 0, 0, 0]));
console.log("due", 1, 0, 0, 0);
