"""NumPy, on float32 and float64 arrays. The file's name must not hide the package."""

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
# By what follows an operation's name: the type of a number, and of its bits.
FORMATS: dict[str, tuple[str, str]] = {"": ("float32", "uint32"), ":f64": ("float64", "uint64")}
FORMS = {name + suffix: (operation, *types)
         for name, operation in OPERATIONS.items() for suffix, types in FORMATS.items()}


def answer(name: str, *words: str) -> str:
    if name == "describe":
        return f"NumPy {np.__version__}, Python {platform.python_version()}"
    if name not in FORMS:
        return "unsupported"
    operation, number_type, bits_type = FORMS[name]
    numbers = np.array([int(word, 16) for word in words], bits_type).view(number_type)
    result = operation(*(numbers[at:at + 3] for at in range(0, len(numbers), 3)))
    if result.dtype == np.bool_:
        return "true" if result else "false"
    digits = 2 * numbers.itemsize
    return " ".join(f"0x{bits:0{digits}x}" for bits in result.reshape(-1).view(bits_type).tolist())


if __name__ == "__main__":
    np.seterr(all="ignore")
    sys.stdout.writelines(answer(*line.split()) + "\n" for line in sys.stdin)
