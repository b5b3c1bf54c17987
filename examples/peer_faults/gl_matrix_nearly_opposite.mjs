// The rotation from a to b must take a to b.
import { quat, vec3 } from "gl-matrix";

const a = [1, 0, 0], b = vec3.normalize([], [-1, 0.001, 0]);
console.log("got", ...vec3.transformQuat([], a, quat.rotationTo([], a, b)));
console.log("due", ...b);
