// The rotation from a to b must take a to b.
import { Quaternion } from "three/src/math/Quaternion.js";
import { Vector3 } from "three/src/math/Vector3.js";

const a = new Vector3(1, 0, 0), b = new Vector3(-1, 0, 0.0001).normalize();
const q = new Quaternion().setFromUnitVectors(a, b);
console.log("got", ...a.applyQuaternion(q));
console.log("due", ...b);
