// three.js, which computes and stores doubles. Its equals is exact, so nearly_equal is unsupported.
import { Object3D } from "three/src/core/Object3D.js";
import { Box3 } from "three/src/math/Box3.js";
import { Matrix3 } from "three/src/math/Matrix3.js";
import { Matrix4 } from "three/src/math/Matrix4.js";
import { Quaternion } from "three/src/math/Quaternion.js";
import { Triangle } from "three/src/math/Triangle.js";
import { Vector3 } from "three/src/math/Vector3.js";

import { on, scalar, serve, shape, withLastRow, withoutLastRow } from "./protocol.mjs";

const vector = shape(3, (numbers) => new Vector3(...numbers));
const quaternion = shape(4, (numbers) => new Quaternion(...numbers));
const box = shape(6, (numbers) => new Box3(vector(numbers), vector(numbers)));
const triangle = shape(9, (numbers) =>
  new Triangle(vector(numbers), vector(numbers), vector(numbers)));
const matrix = shape(9, (numbers) => new Matrix3().fromArray(numbers));
const matrix4 = shape(16, (numbers) => new Matrix4().fromArray(numbers));
// Some functions take only a 4x4 matrix.
const transform = shape(12, (numbers) => matrix4(withLastRow(numbers)));
const embedded = shape(9, (numbers) => new Matrix4().setFromMatrix3(matrix(numbers)));

// One for all requests, since each new one draws a UUID.
const placed = Object.assign(new Object3D(), { matrixWorldAutoUpdate: false });

const operations = {
  add: on([vector, vector], (a, b) => a.add(b)),
  subtract: on([vector, vector], (a, b) => a.sub(b)),
  negate: on([vector], (v) => v.negate()),
  scale: on([vector, scalar], (v, s) => v.multiplyScalar(s)),
  divide: on([vector, scalar], (v, s) => v.divideScalar(s)),
  add_scaled: on([vector, vector, scalar], (a, b, s) => a.addScaledVector(b, s)),
  lerp: on([vector, vector, scalar], (a, b, t) => a.lerp(b, t)),
  dot: on([vector, vector], (a, b) => a.dot(b)),
  cross: on([vector, vector], (a, b) => a.cross(b)),
  triple: on([matrix], (m) => m.determinant()),
  length_squared: on([vector], (v) => v.lengthSq()),
  length: on([vector], (v) => v.length()),
  distance_squared: on([vector, vector], (a, b) => a.distanceToSquared(b)),
  distance: on([vector, vector], (a, b) => a.distanceTo(b)),
  normalize: on([vector], (v) => v.normalize()),
  reflect: on([vector, vector], (v, n) => v.reflect(n)),
  project: on([vector, vector], (v, n) => v.projectOnVector(n)),
  reject: on([vector, vector], (v, n) => v.projectOnPlane(n)),
  angle: on([vector, vector], (a, b) => a.angleTo(b)),
  triangle_normal: on([triangle], (t) => t.getNormal(new Vector3())),
  triangle_area: on([triangle], (t) => t.getArea()),
  barycentric: on([vector, triangle], (p, t) => t.getBarycoord(p, new Vector3())),

  rotate: on([quaternion, vector], (q, v) => v.applyQuaternion(q)),
  quaternion_product: on([quaternion, quaternion], (q, r) => q.multiply(r)),
  quaternion_normalize: on([quaternion], (q) => q.normalize()),
  quaternion_inverse: on([quaternion], (q) => q.invert()),
  quaternion_angle: on([quaternion, quaternion], (q, r) => q.angleTo(r)),
  quaternion_to_matrix: on([quaternion], (q) =>
    new Matrix3().setFromMatrix4(new Matrix4().makeRotationFromQuaternion(q)).elements),
  matrix_to_quaternion: on([embedded], (m) => new Quaternion().setFromRotationMatrix(m)),
  // These two require unit vectors.
  rotation_between: on([vector, vector], (a, b) =>
    new Quaternion().setFromUnitVectors(a.normalize(), b.normalize())),
  from_axis_angle: on([vector, scalar], (n, angle) =>
    new Quaternion().setFromAxisAngle(n.normalize(), angle)),

  transform_vector: on([matrix, vector], (m, v) => v.applyMatrix3(m)),
  transform_normal: on([embedded, vector], (m, n) =>
    n.applyNormalMatrix(new Matrix3().getNormalMatrix(m))),
  matrix_product: on([matrix, matrix], (m, n) => m.multiply(n).elements),
  matrix_inverse: on([matrix], (m) => m.invert().elements),
  transform_point: on([transform, vector], (x, v) => v.applyMatrix4(x)),
  inverse_transform_point: on([transform, vector], (x, v) =>
    Object.assign(placed, { matrixWorld: x }).worldToLocal(v)),
  transform_box_outward: on([transform, box], (x, b) => {
    const { min, max } = b.applyMatrix4(x);
    return [...min, ...max];
  }),
  transform_product: on([transform, transform], (x, y) => withoutLastRow(x.multiply(y).elements)),
  transform_inverse: on([transform], (x) => withoutLastRow(x.invert().elements)),
  matrix4_product: on([matrix4, matrix4], (a, b) => a.multiply(b).elements),
  matrix4_inverse: on([matrix4], (a) => a.invert().elements),
  matrix4_determinant: on([matrix4], (a) => a.determinant()),
  project_point: on([matrix4, vector], (a, v) => v.applyMatrix4(a)),
};

await serve("three", operations, operations);
