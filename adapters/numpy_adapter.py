"""NumPy, on float32 arrays. The file's name must not hide the package."""

import platform
import sys
from collections.abc import Callable
from typing import Any

import numpy as np

# Each takes the request's vectors, then its scalar if it has one.
OPERATIONS: dict[str, Callable[..., Any]] = {
    "add": np.add,
    "subtract": np.subtract,
    "negate": np.negative,
    "scale": np.multiply,
    "add_scaled": lambda a, b, s: a + b * s,
    "dot": np.dot,
    "cross": np.cross,
    "length": np.linalg.norm,
    "is_valid": lambda v: np.isfinite(v).all(),
    "nearly_equal": lambda a, b, t: np.isclose(a, b, rtol=0, atol=t).all(),
}


def answer(name: str, *words: str) -> str:
    if name == "describe":
        return f"NumPy {np.__version__}, float32, Python {platform.python_version()}"
    if name not in OPERATIONS:
        return "unsupported"
    numbers = np.array([int(word, 16) for word in words], np.uint32).view(np.float32)
    result = OPERATIONS[name](*(numbers[at:at + 3] for at in range(0, len(numbers), 3)))
    if result.dtype == np.bool_:
        return "true" if result else "false"
    return " ".join(f"0x{bits:08x}" for bits in result.reshape(-1).view(np.uint32).tolist())


if __name__ == "__main__":
    np.seterr(all="ignore")
    sys.stdout.writelines(answer(*line.split()) + "\n" for line in sys.stdin)
