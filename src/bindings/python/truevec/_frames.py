"""Coordinate frames, and conversions between them."""

from __future__ import annotations

import itertools
from fractions import Fraction

from numpy.typing import ArrayLike

from . import _core
from ._arguments import Array, as_faces


class Frame:
    """Which axes point right, front and up, and how many units make a metre.

    It is made from a preset's name, such as "unity", or a token, such as "+x-z+y:100". Front is
    where an unrotated model faces, and right is that model's own right hand. Raises ValueError if
    the text names no frame.
    """

    def __init__(self, name: str | Frame) -> None:
        check_frame("Frame: name", name)
        # C would take the text to end at a zero.
        self._frame: _core.Frame = _core.Frame(
            str(name).replace("\0", "\\0").encode(errors="backslashreplace").decode())

    @property
    def right(self) -> str:
        """An axis, such as "+x"."""
        return str(self)[0:2]

    @property
    def front(self) -> str:
        """An axis, such as "-z"."""
        return str(self)[2:4]

    @property
    def up(self) -> str:
        """An axis, such as "+y"."""
        return str(self)[4:6]

    @property
    def units_per_metre(self) -> Fraction:
        frame = self._frame
        return Fraction(frame.odd_numerator, frame.odd_denominator) * Fraction(2) ** frame.exponent

    @property
    def is_right_handed(self) -> bool:
        return self._frame.is_right_handed

    def __str__(self) -> str:
        return self._frame.token

    def __repr__(self) -> str:
        return f"Frame({str(self)!r})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Frame) and str(self) == str(other)

    def __hash__(self) -> int:
        return hash(str(self))

    def __reduce__(self) -> tuple[type[Frame], tuple[str]]:
        return Frame, (str(self),)


class Conversion:
    """From one frame to another, for the convert_ functions: Conversion("unity", "gltf")."""

    def __init__(self, source: str | Frame, target: str | Frame) -> None:
        check_frame("Conversion: source", source)
        check_frame("Conversion: target", target)
        self._frames = Frame(source), Frame(target)
        self._conversion = _core.Conversion(*map(str, self._frames))

    @property
    def source(self) -> Frame:
        return self._frames[0]

    @property
    def target(self) -> Frame:
        return self._frames[1]

    @property
    def flips_handedness(self) -> bool:
        """Whether one frame is left-handed and the other right-handed, so that winding flips."""
        return self.source.is_right_handed != self.target.is_right_handed

    def inverse(self) -> Conversion:
        return Conversion(self.target, self.source)

    def __repr__(self) -> str:
        return f"Conversion({str(self.source)!r}, {str(self.target)!r})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Conversion) and self._frames == other._frames

    def __hash__(self) -> int:
        return hash(self._frames)

    def __reduce__(self) -> tuple[type[Conversion], tuple[Frame, Frame]]:
        return Conversion, self._frames


def check_frame(place: str, frame: object) -> None:
    if not isinstance(frame, (str, Frame)):
        raise TypeError(f"{place} must be text or a Frame, not {type(frame).__name__}")


def core_of(place: str, conversion: object) -> _core.Conversion:
    if not isinstance(conversion, Conversion):
        raise TypeError(f'{place} must be a Conversion, such as Conversion("unity", "gltf"), '
                        f"not {type(conversion).__name__}")
    return conversion._conversion


def convert_winding(conversion: Conversion, faces: ArrayLike) -> Array:
    """A copy of (n, 3) faces, with the last two of each swapped if handedness flips."""
    core_of("convert_winding: conversion", conversion)
    order = [0, 2, 1] if conversion.flips_handedness else [0, 1, 2]
    return as_faces("convert_winding: faces", faces).take(order, axis=1)


def presets() -> dict[str, Frame]:
    """The named frames of engines and file formats."""
    names = itertools.takewhile(bool, map(_core.preset_name, itertools.count()))
    return {str(name): Frame(str(name)) for name in names}
