"""The shapes of elements, which are the last axes of an array."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ._arguments import Array

Lengths = tuple[int, ...]


@dataclass(frozen=True)
class Shape:
    lengths: Lengths = ()
    by_columns: bool = False  # The library holds it transposed.
    is_truth: bool = False

    def __str__(self) -> str:
        return f"({','.join(map(str, self.lengths))})"

    def in_library_order(self, array: Array) -> Array:
        return array.swapaxes(-1, -2) if self.by_columns else array

    def loop_of(self, place: str, array: Array) -> Lengths:
        """The lengths of the axes before those of an element."""
        before = array.ndim - len(self.lengths)
        if before < 0 or array.shape[before:] != self.lengths:
            wanted = ", ".join(map(str, ["...", *self.lengths]))
            is_full = self.lengths == (3, 4) and array.shape[-2:] == (4, 4)
            hint = "; if its last row is 0 0 0 1, pass m[..., :3, :]" if is_full else ""
            raise ValueError(f"{place} must have the shape ({wanted}), not {array.shape}{hint}")
        return array.shape[:before]


NUMBER, VECTOR, TRUTH = Shape(), Shape((3,)), Shape(is_truth=True)
# By their names in the C table.
SHAPES = {"number": NUMBER, "sign": NUMBER, "truth": TRUTH, "vec3": VECTOR,
          "quaternion": Shape((4,)), "box": Shape((2, 3)), "triangle": Shape((3, 3)),
          "matrix3": Shape((3, 3), by_columns=True), "matrix4": Shape((4, 4), by_columns=True),
          "transform": Shape((3, 4), by_columns=True)}


def common_loop(function: str, names: Sequence[str], loops: Sequence[Lengths]) -> Lengths:
    longest = max(loops, key=len)
    for loop in loops:
        if loop and loop != longest:
            break
    else:
        return longest
    try:
        return np.broadcast_shapes(*loops)
    except ValueError:
        listed = ", ".join(f"{name} has {loop}" for name, loop in zip(names, loops))
        raise ValueError(f"{function}: the axes before those of an element do not broadcast: "
                         f"{listed}") from None
