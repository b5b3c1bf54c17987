"""Arrays of Symbols, which stand for vectors and matrices while a formula is traced."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from . import _core
from ._arguments import Array, Default
from ._call import Caller
from ._shapes import Shape, common_loop
from ._symbols import Condition, Symbol, node_of


def nodes_in(place: str, values: Array) -> list[_core.Symbol]:
    nodes = []
    for value in values.flat:
        if (node := node_of(value)) is None:
            raise TypeError(f"{place} must hold Symbols or numbers, not {type(value).__name__}")
        nodes.append(node)
    return nodes


def shaped(nodes: Sequence[_core.Symbol], shape: Shape) -> Any:
    if shape.is_truth:
        return Symbol(nodes[0]) > 0
    symbols = np.empty(shape.lengths, object)
    shape.in_library_order(symbols).flat[:] = [Symbol(node) for node in nodes]
    return symbols[()] if symbols.ndim == 0 else symbols


def traced_over_loop(caller: Caller, arguments: Sequence[object],
                     on_elements: Callable[[list[Array]], Any]) -> Any:
    """Broadcasts as a call on numbers does. `on_elements` returns a tuple if there are several."""
    arrays = [np.asarray(value, object) for value in arguments]
    shapes = [shape for _, shape in caller.parameters]
    loop = common_loop(caller.name, caller.names, [
        shape.loop_of(place, array) for array, (place, shape) in zip(arrays, caller.parameters)])
    arrays = [np.broadcast_to(array, loop + shape.lengths) for array, shape in zip(arrays, shapes)]
    results = [np.empty(loop + shape.lengths, object) for shape in caller.results]
    for index in np.ndindex(loop):
        found = on_elements([np.asarray(array[index], object) for array in arrays])
        for result, part in zip(results, found if isinstance(found, tuple) else [found]):
            result[index] = part
    found = [result[()] if result.ndim == 0 else result for result in results]
    return found[0] if len(found) == 1 else tuple(found)


def trace_operation(caller: Caller, arguments: Sequence[object]) -> Any:
    def on_elements(elements: list[Array]) -> Any:
        nodes = [node for element, (place, shape) in zip(elements, caller.parameters)
                 for node in nodes_in(place, shape.in_library_order(element))]
        try:
            return shaped(_core.recorded(caller.name, nodes), caller.results[0])
        except ValueError as error:
            raise ValueError(str(error).replace("truevec::Formula", "formula")) from None

    # A formula serves both formats, so a default is the float32 one, as in C++.
    return traced_over_loop(caller, [np.float32(value) if isinstance(value, Default) else value
                                     for value in arguments], on_elements)


def each_symbol(name: str, step: Callable[..., _core.Symbol], *arguments: object) -> Any:
    def on_numbers(*values: object) -> Symbol:
        return Symbol(step(*nodes_in(f"{name}: an argument", np.array(values, object))))

    return np.frompyfunc(on_numbers, len(arguments), 1)(*arguments)


def node_of_condition(value: object) -> _core.Condition:
    if not isinstance(value, Condition):
        raise TypeError("select: condition must be a comparison of Symbols, "
                        f"not {type(value).__name__}")
    return value._node
