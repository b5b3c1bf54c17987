"""Sums over arrays and meshes. Each is the exact value, rounded once, in any order."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, DTypeLike

from . import _core
from ._arguments import Array, Operand, as_faces, as_floats, format_named, widened
from ._shapes import Lengths, common_loop
from ._tracing import as_symbols, this_thread

Axes = int | Sequence[int] | None


def packed(array: Array, dtype: DTypeLike | None = None) -> Array:
    return np.require(array, dtype, ["C_CONTIGUOUS", "ALIGNED"])


def table_of(name: str, array: Array, axis: Axes) -> tuple[Array, Lengths]:
    """A row for each result, and the shape of the results."""
    if axis is None:
        return array.ravel(order="K")[np.newaxis], ()
    try:
        count = np.size(axis)
        array = np.moveaxis(array, axis, range(-count, 0))
    except (TypeError, ValueError) as error:
        raise type(error)(f"{name}: axis {axis!r} does not fit the shape {array.shape}") from None
    kept = array.shape[:array.ndim - count]
    table = array.reshape(math.prod(kept), math.prod(array.shape[len(kept):]))
    return table[:, ::-1] if table.strides[1] < 0 else table, kept


def reduced(name: str, reduction: Callable[[Array, Array], None], numbers: Operand,
            axis: Axes) -> Any:
    if this_thread.is_tracing:  # On Symbols, NumPy's own is exact.
        return getattr(as_symbols(f"{name}: numbers", numbers), name)(axis)
    table, kept = table_of(name, as_floats(f"{name}: numbers", numbers), axis)
    out = np.empty(kept, table.dtype)
    reduction(table, out)
    return out[()] if out.ndim == 0 else out


def sum(numbers: Operand, axis: Axes = None) -> Any:
    """The exact sum along these axes, or of everything; +0 if there are no numbers.

    For the sum of (n, 3) vectors, pass axis=0.
    """
    return reduced("sum", _core.sum, numbers, axis)


def mean(numbers: Operand, axis: Axes = None) -> Any:
    """The exact sum along these axes, or of everything, over the count; NaN if that is zero."""
    return reduced("mean", _core.mean, numbers, axis)


def of_mesh(name: str, reduction: Callable[[Array, Array | None, Array], None],
            vertices: ArrayLike, faces: ArrayLike | None, lengths: Lengths = ()) -> Any:
    if this_thread.is_tracing:
        raise ValueError(f"{name} cannot be part of a formula")
    points = as_floats(f"{name}: vertices", vertices)
    if points.size > 0 and points.shape[1:] != ((3, 3) if faces is None else (3,)):
        raise ValueError(f"{name}: vertices must have the shape (n, 3), or without faces "
                         f"(n, 3, 3), not {points.shape}")
    points, indices = packed(points).reshape(-1, 3), None
    if faces is not None:
        indices = as_faces(f"{name}: faces", faces).ravel()
        for index in (indices.min(), indices.max()) if indices.size > 0 else ():
            if not 0 <= index < len(points):
                raise ValueError(f"{name}: faces holds {index}, "
                                 f"but there are {len(points)} vertices")
        indices = packed(indices, np.int64)
    out = np.empty(lengths, points.dtype)
    reduction(points, indices, out)
    return out if lengths else out[()]


def mesh_area(vertices: ArrayLike, faces: ArrayLike | None = None) -> Any:
    """The sum of the exact areas of the triangles.

    A mesh is (n, 3) vertices and (m, 3) faces, or (m, 3, 3) corners alone.
    """
    return of_mesh("mesh_area", _core.mesh_area, vertices, faces)


def mesh_volume(vertices: ArrayLike, faces: ArrayLike | None = None) -> Any:
    """The volume of a closed mesh: positive if corners run anticlockwise as seen from outside.

    A mesh is (n, 3) vertices and (m, 3) faces, or (m, 3, 3) corners alone.
    """
    return of_mesh("mesh_volume", _core.mesh_volume, vertices, faces)


def mesh_centroid(vertices: ArrayLike, faces: ArrayLike | None = None) -> Any:
    """The centre of a closed mesh's volume. It is not finite if the volume is exactly zero.

    A mesh is (n, 3) vertices and (m, 3) faces, or (m, 3, 3) corners alone.
    """
    return of_mesh("mesh_centroid", _core.mesh_centroid, vertices, faces, (3,))


class Accumulator:
    """The exact sum of numbers and products that arrive in batches. It starts at +0.

    To merge those of several processes, pickle them. Only the same release reads such a pickle.
    """

    def __init__(self) -> None:
        self._total = _core.Accumulator()

    def add(self, numbers: ArrayLike) -> None:
        """Adds a number, or every number of an array."""
        self._total.merge(_core.Accumulator(packed(as_floats("add: numbers", numbers)), None))

    def add_product(self, a: ArrayLike, b: ArrayLike) -> None:
        """Adds every product a * b, unrounded. They broadcast."""
        factors = [as_floats("add_product: a", a), as_floats("add_product: b", b)]
        loop = common_loop("add_product", "ab", [factor.shape for factor in factors])
        if factors[0].dtype != factors[1].dtype:
            factors = [*map(widened, factors)]
        self._total.merge(_core.Accumulator(*(packed(np.broadcast_to(factor, loop))
                                              for factor in factors)))

    def merge(self, other: Accumulator) -> None:
        """Adds all that `other` holds."""
        self._total.merge(total_in("merge: other", other))

    def rounded(self, dtype: DTypeLike = np.float64) -> Any:
        """The sum, rounded once. More can be added afterwards."""
        return self._over(None, format_named("rounded: dtype", dtype))

    def divided_by(self, divisor: Accumulator, dtype: DTypeLike = np.float64) -> Any:
        """The quotient of the two sums, rounded once: a mean, or a weighted one."""
        return self._over(total_in("divided_by: divisor", divisor),
                          format_named("divided_by: dtype", dtype))

    def _over(self, divisor: _core.Accumulator | None, dtype: np.dtype[Any]) -> Any:
        out = np.empty((), dtype)
        self._total.write_rounded(divisor, out)
        return out[()]

    def __copy__(self) -> Accumulator:
        copy = Accumulator()
        copy.merge(self)
        return copy

    def __repr__(self) -> str:
        return f"<truevec.Accumulator of about {self.rounded()}>"


def total_in(place: str, accumulator: object) -> _core.Accumulator:
    if not isinstance(accumulator, Accumulator):
        raise TypeError(f"{place} must be an Accumulator, not {type(accumulator).__name__}")
    return accumulator._total
