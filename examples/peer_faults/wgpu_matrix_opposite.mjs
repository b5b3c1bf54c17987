// The rotation from a to b must take a to b.
import { quat, vec3 } from "wgpu-matrix";

const a = [1, 0, 0], b = [-1, 0, 0];
console.log("got", ...vec3.transformQuat(a, quat.rotationTo(a, b)));
console.log("due", ...b);
