// wgpu-matrix, which computes in doubles and has one API that stores floats and one that stores
// doubles. Its equalsApproximately is strict, and its tolerance is global, so nearly_equal is
// unsupported. So is nlerp: quat.lerp neither takes the short way nor normalizes.
import * as library from "wgpu-matrix";

import { on, scalar, serve, shape, withLastRow, withoutLastRow } from "./protocol.mjs";

/**
 * @param {typeof library.vec3 | typeof library.vec3d} vec3
 * @param {typeof library.quat | typeof library.quatd} quat
 * @param {typeof library.mat3 | typeof library.mat3d} mat3
 * @param {typeof library.mat4 | typeof library.mat4d} mat4
 */
function operationsOf(vec3, quat, mat3, mat4) {
  const vector = shape(3, (numbers) => vec3.create(...numbers));
  const unit = shape(3, (numbers) => vec3.normalize(vector(numbers)));
  const quaternion = shape(4, (numbers) => quat.create(...numbers));
  // Its columns are padded to four numbers, as WGSL's are.
  const matrix = shape(9, (numbers) => mat3.create(...numbers));
  const matrix4 = shape(16, (numbers) => mat4.create(...numbers));
  const transform = shape(12, (numbers) => matrix4(withLastRow(numbers)));

  return {
    add: on([vector, vector], (a, b) => vec3.add(a, b)),
    subtract: on([vector, vector], (a, b) => vec3.subtract(a, b)),
    negate: on([vector], (v) => vec3.negate(v)),
    scale: on([vector, scalar], (v, s) => vec3.mulScalar(v, s)),
    divide: on([vector, scalar], (v, s) => vec3.divScalar(v, s)),
    add_scaled: on([vector, vector, scalar], (a, b, s) => vec3.addScaled(a, b, s)),
    lerp: on([vector, vector, scalar], (a, b, t) => vec3.lerp(a, b, t)),
    dot: on([vector, vector], vec3.dot),
    cross: on([vector, vector], (a, b) => vec3.cross(a, b)),
    triple: on([matrix], mat3.determinant),
    length_squared: on([vector], vec3.lengthSq),
    length: on([vector], vec3.length),
    distance_squared: on([vector, vector], vec3.distanceSq),
    distance: on([vector, vector], vec3.distance),
    normalize: on([vector], (v) => vec3.normalize(v)),
    angle: on([vector, vector], vec3.angle),

    rotate: on([quaternion, vector], (q, v) => vec3.transformQuat(v, q)),
    quaternion_product: on([quaternion, quaternion], (q, r) => quat.multiply(q, r)),
    quaternion_normalize: on([quaternion], (q) => quat.normalize(q)),
    quaternion_inverse: on([quaternion], (q) => quat.inverse(q)),
    quaternion_angle: on([quaternion, quaternion], quat.angle),
    quaternion_to_matrix: on([quaternion], (q) => withoutLastRow(mat3.fromQuat(q))),
    matrix_to_quaternion: on([matrix], (m) => quat.fromMat(m)),
    // These two require unit vectors.
    rotation_between: on([unit, unit], (a, b) => quat.rotationTo(a, b)),
    from_axis_angle: on([unit, scalar], (n, angle) => quat.fromAxisAngle(n, angle)),

    transform_vector: on([matrix, vector], (m, v) => vec3.transformMat3(v, m)),
    matrix_product: on([matrix, matrix], (m, n) => withoutLastRow(mat3.multiply(m, n))),
    matrix_inverse: on([matrix], (m) => withoutLastRow(mat3.inverse(m))),
    // A transform is a 4x4 matrix.
    transform_point: on([transform, vector], (x, v) => vec3.transformMat4(v, x)),
    transform_product: on([transform, transform], (x, y) => withoutLastRow(mat4.multiply(x, y))),
    transform_inverse: on([transform], (x) => withoutLastRow(mat4.inverse(x))),
    matrix4_product: on([matrix4, matrix4], (a, b) => mat4.multiply(a, b)),
    matrix4_inverse: on([matrix4], (a) => mat4.inverse(a)),
    matrix4_determinant: on([matrix4], mat4.determinant),
    project_point: on([matrix4, vector], (a, v) => vec3.transformMat4(v, a)),
  };
}

await serve("wgpu-matrix",
  operationsOf(library.vec3, library.quat, library.mat3, library.mat4),
  operationsOf(library.vec3d, library.quatd, library.mat3d, library.mat4d));
