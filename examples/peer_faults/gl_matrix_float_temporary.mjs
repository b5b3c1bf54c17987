// A quarter turn about a unit axis n is (n, 1) / sqrt(2). Here n is (0, -0.8, 0.6), and every
// array holds doubles.
import { quat } from "gl-matrix";

const [, y, z, w] = quat.rotationTo([], [1, 0, 0], [0, 0.6, 0.8]);
console.log("got", y / w, z / w);
console.log("due", -0.8, 0.6);
