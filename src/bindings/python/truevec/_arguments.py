"""Turns a caller's arguments into arrays of float32 or float64, without changing any value.

A `place` names an argument in a message, as in "cross: b".
"""

import array
import contextlib
import sys
from collections.abc import Sequence
from fractions import Fraction
from numbers import Integral
from typing import Any, TypeGuard, Union

import numpy as np
from numpy.typing import ArrayLike, DTypeLike, NDArray

from . import _core
from ._symbols import Symbol

Array = NDArray[Any]
Operand = Union[ArrayLike, Symbol, Fraction, Sequence[Any]]
FLOAT, DOUBLE = np.dtype(np.float32), np.dtype(np.float64)


class Default(float):
    """A parameter's default. It is rounded to the format of the other arguments."""


def is_masked(value: object) -> bool:
    # NumPy 2 imports that module only on demand.
    return "numpy.ma" in sys.modules and isinstance(value, np.ma.MaskedArray)


def is_list(value: object) -> TypeGuard[Sequence[object]]:
    """Whether it is a sequence with no dtype of its own."""
    return isinstance(value, Sequence) and not isinstance(value, (memoryview, array.array))


def widened(numbers: Array) -> Array:
    if numbers.dtype != FLOAT:
        return numbers.astype(DOUBLE, copy=False)
    doubles = np.empty(numbers.shape, DOUBLE)
    _core.widen(numbers, doubles)
    return doubles


def as_array(place: str, value: object) -> Array:
    if is_masked(value) or is_list(value) and any(map(is_masked, value)):
        raise TypeError(f"{place} is a masked array, whose mask would be lost: use .filled(np.nan)")
    try:
        return np.asarray(value)
    except ValueError as error:
        raise ValueError(f"{place} is not an array: {error}") from None


def check_exact(place: str, values: Array) -> None:
    for value in values.astype(object).flat:
        if not isinstance(value, (float, Integral, np.float16, np.float32)):
            raise TypeError(f"{place} must hold floats or integers, not {type(value).__name__}")
        if isinstance(value, Integral):
            whole = int(value)
            if abs(whole) > sys.float_info.max or int(float(whole)) != whole:
                raise ValueError(f"{place} holds an integer that no float64 equals: "
                                 "round it yourself, with float() or astype(float)")


def as_floats(place: str, value: object) -> Array:
    """An array of float32 stays one. All else becomes float64."""
    if type(value) is np.ndarray and (value.dtype == DOUBLE or value.dtype == FLOAT):
        return value
    found = as_array(place, value)
    kind = found.dtype.kind
    if kind not in "fiubO" or kind == "f" and found.itemsize > DOUBLE.itemsize:
        given = "text" if kind in "SU" else found.dtype.name
        raise TypeError(f"{place} must hold floats of up to 64 bits or integers, not {given}")
    if kind == "O":
        check_exact(place, found)
    elif kind in "iu" or is_list(value) and found.dtype == DOUBLE:
        # Only these can be inexact. NumPy has already rounded the integers in a list of floats.
        large = (found >= 2 ** 53) | (found <= -2.0 ** 53)
        if large.any():
            check_exact(place, (np.array(value, object) if is_list(value) else found)[large])
    if kind == "f" and found.itemsize == FLOAT.itemsize and not is_list(value):
        return found.astype(FLOAT, copy=False)
    return widened(found)


def fits_either_format(value: object) -> bool:
    return type(value) is Default or type(value) is int and abs(value) <= 2 ** 24


def format_named(place: str, dtype: DTypeLike) -> np.dtype[Any]:
    with contextlib.suppress(TypeError):
        if (found := np.dtype(dtype)) in (FLOAT, DOUBLE):
            return found
    raise TypeError(f"{place} must be float32 or float64, not {dtype!r}")


def as_faces(place: str, value: object) -> Array:
    faces = as_array(place, value)
    if faces.size == 0:
        return np.empty((0, 3), faces.dtype if faces.dtype.kind in "iu" else np.int64)
    if faces.dtype.kind not in "iu":
        raise TypeError(f"{place} must hold integers, not {faces.dtype.name}")
    if faces.shape[1:] != (3,):
        raise ValueError(f"{place} must have the shape (n, 3), not {faces.shape}")
    return faces
