"""3D vector arithmetic on NumPy arrays, where every result is the exact value, rounded once.

>>> import truevec
>>> float(truevec.dot([1, 1e17, -1e17], [1, 1, 1]))
1.0

An operation acts on the last axes of its arguments, and broadcasts over the rest. If every
argument is float32 so is the result, and otherwise it is float64.
"""

from . import _catalogue, _core
from ._catalogue import *  # noqa: F401, F403
from ._formula import formula, maximum, minimum, select, sign, sqrt
from ._frames import Conversion, Frame, convert_winding, presets
from ._sums import Accumulator, mean, mesh_area, mesh_centroid, mesh_volume, sum
from ._symbols import Condition, Symbol

__version__ = _core.version()
__all__ = ["Accumulator", "Condition", "Conversion", "Frame", "Symbol", "convert_winding",
           "formula", "maximum", "mean", "mesh_area", "mesh_centroid", "mesh_volume", "minimum",
           "presets", "select", "sign", "simd_target", "sqrt", "sum"]
__all__ += _catalogue.__all__


def simd_target() -> str:
    """The instruction set that arrays use, such as "AVX2". "scalar" is several times slower."""
    return _core.simd_target()
