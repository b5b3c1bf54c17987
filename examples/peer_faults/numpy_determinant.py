"""The determinant of a diagonal matrix is the product of its diagonal."""

import numpy as np

print("got", np.linalg.det(np.diag([1e50, 1e50, 1e50, 1e50])))
print("due", 1e200)
