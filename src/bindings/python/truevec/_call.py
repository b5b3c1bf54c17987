"""What every operation and formula does with its arguments: checks, broadcasts and allocates."""

import inspect
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from ._arguments import DOUBLE, FLOAT, Array, as_floats, fits_either_format, is_masked
from ._shapes import Lengths, Shape, common_loop

BOOL = np.dtype(np.bool_)
Buffers = list[tuple[Array, int]]
# It takes the inputs, the outputs, whether to read doubles, and whether to round those to floats.
Kernel = Callable[[Buffers, Buffers, bool, bool], None]


class Caller:
    def __init__(self, name: str, parameters: dict[str, Shape], results: Sequence[Shape],
                 may_narrow: bool = False) -> None:
        self.name = name
        self.names = list(parameters)
        self.parameters = [(f"{name}: {own}", shape) for own, shape in parameters.items()]
        self.results = results
        self.may_narrow = may_narrow
        self.signature = "->".join(",".join(map(str, side))
                                   for side in (parameters.values(), results))

    def __call__(self, kernel: Kernel, arguments: Sequence[object], out: object = None,
                 wanted: np.dtype[Any] | None = None) -> Any:
        inputs, loop, reads_doubles = self.read(arguments)
        given: list[Array | None] = ([None] * len(self.results) if out is None
                                     else self.outputs_in(out))
        for array in given:
            if array is not None and array.dtype != BOOL:
                if wanted is not None and wanted != array.dtype:
                    raise TypeError(f"{self.name}: out is {array.dtype}, but another out or "
                                    f"dtype is {wanted}")
                wanted = array.dtype
        if wanted is None:
            wanted = DOUBLE if reads_doubles else FLOAT
        narrows = reads_doubles and wanted == FLOAT
        if narrows and not self.may_narrow:
            self.refuse_to_narrow(arguments)
        if out is not None:
            loop = self.loop_with(given, loop)
            inputs = [array.copy() if overlaps(array, given) else array for array in inputs]
        outputs = [np.empty(loop + shape.lengths, BOOL if shape.is_truth else wanted)
                   if array is None else array for array, shape in zip(given, self.results)]
        kernel([(shape.in_library_order(array), len(shape.lengths))
                for array, (_, shape) in zip(inputs, self.parameters)],
               [(shape.in_library_order(array), len(shape.lengths))
                for array, shape in zip(outputs, self.results)],
               reads_doubles or wanted == DOUBLE, narrows)
        found = [array[()] if array.ndim == 0 and own is None else array
                 for array, own in zip(outputs, given)]
        return found[0] if len(found) == 1 else tuple(found)

    def read(self, arguments: Sequence[object]) -> tuple[list[Array], Lengths, bool]:
        """The arrays, the shape of their loop, and whether it is in doubles."""
        arrays, loops, formats = [], [], set()
        for value, (place, shape) in zip(arguments, self.parameters):
            array = as_floats(place, value)
            arrays.append(array)
            loops.append(shape.loop_of(place, array))
            if not fits_either_format(value):
                formats.add(array.itemsize)
        in_doubles = formats != {FLOAT.itemsize}
        if not in_doubles:
            arrays = [array.astype(FLOAT, copy=False) for array in arrays]
        return arrays, common_loop(self.name, self.names, loops), in_doubles

    def outputs_in(self, out: object) -> list[Array | None]:
        given = list(out) if isinstance(out, tuple) else [out]
        if len(given) != len(self.results):
            raise ValueError(f"{self.name}: out must have an array for each result, "
                             f"which is {len(self.results)}, not {len(given)}")
        for position, (array, shape) in enumerate(zip(given, self.results)):
            if array is None:
                continue
            if not isinstance(array, np.ndarray) or is_masked(array):
                raise TypeError(f"{self.name}: out must be an ndarray, not {type(array).__name__}")
            if array.dtype not in ((BOOL,) if shape.is_truth else (FLOAT, DOUBLE)):
                wanted = "bool" if shape.is_truth else "float32 or float64"
                raise TypeError(f"{self.name}: out must hold {wanted}, not {array.dtype}")
            if not array.flags.writeable:
                raise ValueError(f"{self.name}: out is read-only")
            if any(np.shares_memory(array, other) for other in given[:position]):
                raise ValueError(f"{self.name}: two arrays of out share memory")
        return given

    def loop_with(self, given: list[Array | None], loop: Lengths) -> Lengths:
        """The inputs may broadcast to an output, but not it to them."""
        loops = [shape.loop_of(f"{self.name}: out", array)
                 for array, shape in zip(given, self.results) if array is not None]
        whole = common_loop(self.name, ["the input"] + ["out"] * len(loops), [loop, *loops])
        for own in loops:
            if own != whole:
                raise ValueError(f"{self.name}: out has room for {own} elements, "
                                 f"but the inputs have {loop}")
        return whole

    def refuse_to_narrow(self, arguments: Sequence[object]) -> None:
        wide = [name for name, value in zip(self.names, arguments)
                if not fits_either_format(value) and as_floats(name, value).dtype == DOUBLE]
        raise TypeError(f"{self.name}: out is float32, but {(wide or self.names)[0]} counts as "
                        "float64: pass it as np.float32, or give a float64 out")


def overlaps(array: Array, outputs: list[Array | None]) -> bool:
    return any(out is not None and np.may_share_memory(array, out) for out in outputs)


def bound_to(name: str, signature: inspect.Signature, given: Sequence[object],
             named: dict[str, object]) -> inspect.BoundArguments:
    try:
        bound = signature.bind(*given, **named)
    except TypeError as error:
        raise TypeError(f"{name}: {error}") from None
    bound.apply_defaults()
    return bound
