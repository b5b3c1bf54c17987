// No turn separates a rotation from itself.
import { quat } from "gl-matrix";

const q = quat.normalize(quat.create(), [1, 2, 2, 0]);
console.log("got", quat.getAngle(q, q));
console.log("due", 0);
