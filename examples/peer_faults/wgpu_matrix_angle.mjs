// The angle between a vector and itself is zero.
import { vec3 } from "wgpu-matrix";

console.log("got", vec3.angle([1, 1, 1], [1, 1, 1]));
console.log("due", 0);
