"""Speaks the adapter protocol of spec/formats.md for the adapters that work on NumPy's arrays."""

import math
import platform
import sys
import warnings
from collections.abc import Callable, Mapping
from typing import Any

import numpy as np

# The shape of an argument's array. A matrix is indexed by row and then column.
Shape = tuple[int, ...]
SCALAR: Shape = ()
VECTOR: Shape = (3,)
QUATERNION: Shape = (4,)
MATRIX: Shape = (3, 3)
MATRIX4: Shape = (4, 4)
LIST: Shape = (3, -1)  # A column for each vector.

# The shapes of the arguments, and a function of them. It rejects them by raising ValueError.
Operation = tuple[list[Shape], Callable[..., Any]]

# By what follows an operation's name: the type of a number, and of its bits.
FORMATS = {"": ("float32", "uint32"), ":f64": ("float64", "uint64")}


def arguments_of(numbers: Any, shapes: list[Shape]) -> list[Any]:
    arguments = []
    for shape in shapes:
        count = len(numbers) if shape == LIST else math.prod(shape)
        arguments.append(numbers[:count].reshape(shape, order="F"))
        numbers = numbers[count:]
    return arguments


def answer(operation: Operation, suffix: str, words: list[str]) -> str:
    shapes, function = operation
    number_type, bits_type = FORMATS[suffix]
    numbers = np.array([int(word, 16) for word in words], bits_type).view(number_type)
    arguments = arguments_of(numbers, shapes)
    try:
        result = np.asarray(function(*arguments))
    except (ValueError, np.linalg.LinAlgError):
        return "rejected"
    if result.dtype == np.bool_:
        return "true" if result else "false"
    # A library of doubles has its result rounded for a case of floats.
    bits = result.astype(number_type).flatten(order="F").view(bits_type).tolist()
    return " ".join(f"0x{word:0{2 * numbers.itemsize}x}" for word in bits)


def serve(library: str, operations: Mapping[str, Operation]) -> None:
    """Answers standard input until it ends."""
    forms = {name + suffix: (operation, suffix)
             for name, operation in operations.items() for suffix in FORMATS}
    np.seterr(all="ignore")
    warnings.simplefilter("ignore", RuntimeWarning)
    for line in sys.stdin:
        name, *words = line.split()
        if name == "describe":
            print(f"{library}, Python {platform.python_version()}")
        else:
            print(answer(*forms[name], words) if name in forms else "unsupported")
