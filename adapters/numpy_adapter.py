"""NumPy, on float32 and float64 arrays. The file's name must not hide the package."""

import numpy as np

from array_protocol import LIST, MATRIX, MATRIX4, SCALAR, VECTOR, Operation, serve

OPERATIONS: dict[str, Operation] = {
    "add": ([VECTOR, VECTOR], np.add),
    "subtract": ([VECTOR, VECTOR], np.subtract),
    "negate": ([VECTOR], np.negative),
    "scale": ([VECTOR, SCALAR], np.multiply),
    "divide": ([VECTOR, SCALAR], np.divide),
    "add_scaled": ([VECTOR, VECTOR, SCALAR], lambda a, b, s: a + b * s),
    "dot": ([VECTOR, VECTOR], np.dot),
    "cross": ([VECTOR, VECTOR], np.cross),
    "length": ([VECTOR], np.linalg.norm),
    "is_valid": ([VECTOR], lambda v: np.isfinite(v).all()),
    "nearly_equal": ([VECTOR, VECTOR, SCALAR],
                     lambda a, b, t: np.isclose(a, b, rtol=0, atol=t).all()),
    "transform_vector": ([MATRIX, VECTOR], np.matmul),
    "matrix_product": ([MATRIX, MATRIX], np.matmul),
    "matrix_inverse": ([MATRIX], np.linalg.inv),
    "matrix4_product": ([MATRIX4, MATRIX4], np.matmul),
    "matrix4_inverse": ([MATRIX4], np.linalg.inv),
    "matrix4_determinant": ([MATRIX4], np.linalg.det),
    "sum": ([LIST], lambda columns: columns.sum(axis=1)),
    "mean": ([LIST], lambda columns: columns.mean(axis=1)),
}

if __name__ == "__main__":
    serve(f"NumPy {np.__version__}", OPERATIONS)
