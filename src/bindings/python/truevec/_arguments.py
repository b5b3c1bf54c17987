"""Turns a caller's arguments into arrays of float32 or float64, without changing any value.

A `place` names an argument in a message, as in "cross: b".
"""

import numbers
import sys
from collections.abc import Sequence
from typing import Any, Union

import numpy as np
from numpy.typing import ArrayLike, DTypeLike, NDArray

from ._symbols import Symbol

Array = NDArray[Any]
Operand = Union[ArrayLike, Symbol, Sequence[Any]]
FLOAT, DOUBLE = np.dtype(np.float32), np.dtype(np.float64)


class Traced(TypeError):
    """An argument holds Symbols."""


class Default(float):
    """A parameter's default. It is rounded to the format of the other arguments."""


def is_masked(value: object) -> bool:
    # NumPy 2 imports that module only on demand.
    return "numpy.ma" in sys.modules and isinstance(value, np.ma.MaskedArray)


def as_array(place: str, value: object) -> Array:
    if is_masked(value):
        raise TypeError(f"{place} is a masked array, whose mask would be lost: use .filled(np.nan)")
    try:
        return np.asarray(value)
    except ValueError as error:
        raise ValueError(f"{place} is not an array: {error}") from None


def check_exact(place: str, values: Array) -> None:
    for value in values.astype(object).flat:
        if not isinstance(value, (float, numbers.Integral, np.float16, np.float32)):
            raise TypeError(f"{place} must hold floats or integers, not {type(value).__name__}")
        if isinstance(value, numbers.Integral):
            whole = int(value)
            if abs(whole) > sys.float_info.max or int(float(whole)) != whole:
                raise ValueError(f"{place} holds an integer that no float64 equals: "
                                 "round it yourself, with float() or astype(float)")


def as_floats(place: str, value: object) -> Array:
    """An array of float32 stays one. All else becomes float64."""
    if type(value) is np.ndarray and (value.dtype == DOUBLE or value.dtype == FLOAT):
        return value
    array = as_array(place, value)
    kind, is_list = array.dtype.kind, isinstance(value, (list, tuple))
    if kind not in "fiubO" or kind == "f" and array.itemsize > DOUBLE.itemsize:
        given = "text" if kind in "SU" else array.dtype.name
        raise TypeError(f"{place} must hold floats of up to 64 bits or integers, not {given}")
    if kind == "O":
        if any(isinstance(item, Symbol) for item in array.flat):
            raise Traced(f"{place} holds Symbols, which this function does not take")
        check_exact(place, array)
    elif kind in "iu" or is_list and array.dtype == DOUBLE:
        # Only these can be inexact. NumPy has already rounded the integers in a list of floats.
        large = (array >= 2 ** 53) | (array <= -2.0 ** 53)
        if large.any():
            check_exact(place, (np.array(value, object) if is_list else array)[large])
    is_float = kind == "f" and array.itemsize == FLOAT.itemsize and not is_list
    return array.astype(FLOAT if is_float else DOUBLE, copy=False)


def fits_either_format(value: object) -> bool:
    return type(value) is Default or type(value) is int and abs(value) <= 2 ** 24


def format_named(place: str, dtype: DTypeLike) -> np.dtype[Any]:
    found = np.dtype(dtype)
    if found not in (FLOAT, DOUBLE):
        raise TypeError(f"{place} must be float32 or float64, not {found}")
    return found


def as_faces(place: str, value: object) -> Array:
    faces = as_array(place, value)
    if faces.size == 0:
        return np.empty((0, 3), faces.dtype if faces.dtype.kind in "iu" else np.int64)
    if faces.dtype.kind not in "iu":
        raise TypeError(f"{place} must hold integers, not {faces.dtype.name}")
    if faces.shape[1:] != (3,):
        raise ValueError(f"{place} must have the shape (n, 3), not {faces.shape}")
    return faces
