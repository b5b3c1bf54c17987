"""SciPy's Rotation, which computes in doubles. The file's name must not hide the package.

A Rotation normalizes its quaternion, so it has no quaternion_product. Nor has it from_axis_angle:
from_rotvec takes the product of the angle and a unit axis.
"""

import numpy as np
import scipy  # type: ignore[import]
from scipy.spatial.transform import Rotation  # type: ignore[import]

from array_protocol import MATRIX, QUATERNION, VECTOR, Operation, serve

OPERATIONS: dict[str, Operation] = {
    "rotate": ([QUATERNION, VECTOR], lambda q, v: Rotation.from_quat(q).apply(v)),
    "quaternion_normalize": ([QUATERNION], lambda q: Rotation.from_quat(q).as_quat()),
    "quaternion_inverse": ([QUATERNION], lambda q: Rotation.from_quat(q).inv().as_quat()),
    "quaternion_angle": ([QUATERNION, QUATERNION], lambda q, r:
                         (Rotation.from_quat(q).inv() * Rotation.from_quat(r)).magnitude()),
    "quaternion_to_matrix": ([QUATERNION], lambda q: Rotation.from_quat(q).as_matrix()),
    "matrix_to_quaternion": ([MATRIX], lambda m: Rotation.from_matrix(m).as_quat()),
}
# Earlier releases give any rotation that aligns a single pair, and not the least.
if np.lib.NumpyVersion(scipy.__version__) >= "1.12.0":
    # It turns its second argument towards its first.
    OPERATIONS["rotation_between"] = (
        [VECTOR, VECTOR], lambda a, b: Rotation.align_vectors(b, a)[0].as_quat())

if __name__ == "__main__":
    serve(f"SciPy {scipy.__version__}", OPERATIONS)
