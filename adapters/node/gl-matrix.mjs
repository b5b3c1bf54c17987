// gl-matrix, which computes in doubles and stores floats. Its equals has a fixed, relative
// tolerance, so nearly_equal is unsupported.
import { vec3 } from "gl-matrix";

import { serve } from "./protocol.mjs";

await serve("gl-matrix", vec3.fromValues, {
  add: ([a, b]) => vec3.add(vec3.create(), a, b),
  subtract: ([a, b]) => vec3.subtract(vec3.create(), a, b),
  negate: ([v]) => vec3.negate(vec3.create(), v),
  scale: ([v], s) => vec3.scale(vec3.create(), v, s),
  add_scaled: ([a, b], s) => vec3.scaleAndAdd(vec3.create(), a, b, s),
  lerp: ([a, b], t) => vec3.lerp(vec3.create(), a, b, t),
  dot: ([a, b]) => vec3.dot(a, b),
  cross: ([a, b]) => vec3.cross(vec3.create(), a, b),
  length_squared: ([v]) => vec3.squaredLength(v),
  length: ([v]) => vec3.length(v),
  distance_squared: ([a, b]) => vec3.squaredDistance(a, b),
  distance: ([a, b]) => vec3.distance(a, b),
  normalize: ([v]) => vec3.normalize(vec3.create(), v),
  angle: ([a, b]) => vec3.angle(a, b),
});
