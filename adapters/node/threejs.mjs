// three.js, which computes and stores doubles. Its equals is exact, so nearly_equal is unsupported.
import { Triangle } from "three/src/math/Triangle.js";
import { Vector3 } from "three/src/math/Vector3.js";

import { serve } from "./protocol.mjs";

await serve("three", (x, y, z) => new Vector3(x, y, z), {
  add: ([a, b]) => a.add(b),
  subtract: ([a, b]) => a.sub(b),
  negate: ([v]) => v.negate(),
  scale: ([v], s) => v.multiplyScalar(s),
  add_scaled: ([a, b], s) => a.addScaledVector(b, s),
  lerp: ([a, b], t) => a.lerp(b, t),
  dot: ([a, b]) => a.dot(b),
  cross: ([a, b]) => a.cross(b),
  length_squared: ([v]) => v.lengthSq(),
  length: ([v]) => v.length(),
  distance_squared: ([a, b]) => a.distanceToSquared(b),
  distance: ([a, b]) => a.distanceTo(b),
  normalize: ([v]) => v.normalize(),
  reflect: ([v, n]) => v.reflect(n),
  project: ([v, n]) => v.projectOnVector(n),
  angle: ([a, b]) => a.angleTo(b),
  triangle_normal: ([a, b, c]) => Triangle.getNormal(a, b, c, new Vector3()),
}, { storesDoubles: true });
