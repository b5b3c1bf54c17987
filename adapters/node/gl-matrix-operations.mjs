// gl-matrix, which computes in doubles and stores in the arrays that it is given. Its equals has a
// fixed, relative tolerance, so nearly_equal is unsupported. So is nlerp: quat.lerp neither takes
// the short way nor normalizes.
import { mat3, mat4, quat, vec3 } from "gl-matrix";

import { on, scalar, shape, withLastRow, withoutLastRow } from "./protocol.mjs";

/** @param {Float32ArrayConstructor | Float64ArrayConstructor} Storage */
export function operationsOn(Storage) {
  const [vector, quaternion, matrix, matrix4] = [3, 4, 9, 16].map((count) =>
    shape(count, (numbers) => new Storage(numbers)));
  const transform = shape(12, (numbers) => matrix4(withLastRow(numbers)));
  const out = (count = 3) => new Storage(count);
  const unit = shape(3, (numbers) => vec3.normalize(out(), vector(numbers)));

  return {
    add: on([vector, vector], (a, b) => vec3.add(out(), a, b)),
    subtract: on([vector, vector], (a, b) => vec3.subtract(out(), a, b)),
    negate: on([vector], (v) => vec3.negate(out(), v)),
    scale: on([vector, scalar], (v, s) => vec3.scale(out(), v, s)),
    // It takes a divisor for each component.
    divide: on([vector, scalar], (v, s) => vec3.divide(out(), v, [s, s, s])),
    add_scaled: on([vector, vector, scalar], (a, b, s) => vec3.scaleAndAdd(out(), a, b, s)),
    lerp: on([vector, vector, scalar], (a, b, t) => vec3.lerp(out(), a, b, t)),
    dot: on([vector, vector], vec3.dot),
    cross: on([vector, vector], (a, b) => vec3.cross(out(), a, b)),
    triple: on([matrix], mat3.determinant),
    length_squared: on([vector], vec3.squaredLength),
    length: on([vector], vec3.length),
    distance_squared: on([vector, vector], vec3.squaredDistance),
    distance: on([vector, vector], vec3.distance),
    normalize: on([vector], (v) => vec3.normalize(out(), v)),
    angle: on([vector, vector], vec3.angle),

    rotate: on([quaternion, vector], (q, v) => vec3.transformQuat(out(), v, q)),
    quaternion_product: on([quaternion, quaternion], (q, r) => quat.multiply(out(4), q, r)),
    quaternion_normalize: on([quaternion], (q) => quat.normalize(out(4), q)),
    quaternion_inverse: on([quaternion], (q) => quat.invert(out(4), q)),
    quaternion_angle: on([quaternion, quaternion], quat.getAngle),
    quaternion_to_matrix: on([quaternion], (q) => mat3.fromQuat(out(9), q)),
    matrix_to_quaternion: on([matrix], (m) => quat.fromMat3(out(4), m)),
    // These two require unit vectors.
    rotation_between: on([unit, unit], (a, b) => quat.rotationTo(out(4), a, b)),
    from_axis_angle: on([unit, scalar], (n, angle) => quat.setAxisAngle(out(4), n, angle)),

    transform_vector: on([matrix, vector], (m, v) => vec3.transformMat3(out(), v, m)),
    matrix_product: on([matrix, matrix], (m, n) => mat3.multiply(out(9), m, n)),
    matrix_inverse: on([matrix], (m) => mat3.invert(out(9), m)),
    // A transform is a 4x4 matrix.
    transform_point: on([transform, vector], (x, v) => vec3.transformMat4(out(), v, x)),
    transform_product: on([transform, transform], (x, y) =>
      withoutLastRow(mat4.multiply(out(16), x, y))),
    transform_inverse: on([transform], (x) => withoutLastRow(mat4.invert(out(16), x))),
    matrix4_product: on([matrix4, matrix4], (a, b) => mat4.multiply(out(16), a, b)),
    matrix4_inverse: on([matrix4], (a) => mat4.invert(out(16), a)),
    matrix4_determinant: on([matrix4], mat4.determinant),
    project_point: on([matrix4, vector], (a, v) => vec3.transformMat4(out(), v, a)),
  };
}
