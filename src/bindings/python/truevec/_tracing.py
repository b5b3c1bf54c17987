"""Arrays of Symbols, which stand for vectors and matrices while a formula is traced."""

import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import numpy as np

from . import _core
from ._arguments import Array, Default
from ._call import Caller
from ._shapes import Shape, common_loop
from ._symbols import Condition, Symbol, node_of


class ThisThread(threading.local):
    # Then operations record steps, even on constants, which they would otherwise round.
    is_tracing = False


this_thread = ThisThread()


@contextmanager
def tracing() -> Iterator[None]:
    before, this_thread.is_tracing = this_thread.is_tracing, True
    try:
        yield
    finally:
        this_thread.is_tracing = before


def nodes_in(place: str, values: Array) -> list[_core.Symbol]:
    nodes = []
    for value in values.flat:
        if (node := node_of(value)) is None:
            raise TypeError(f"{place} must hold Symbols or numbers, not {type(value).__name__}")
        nodes.append(node)
    return nodes


def shaped(nodes: Iterator[_core.Symbol], shape: Shape) -> Any:
    """Takes as many as it needs."""
    if shape.is_truth:
        return Symbol(next(nodes)) > 0
    symbols = np.empty(shape.lengths, object)
    shape.in_library_order(symbols).flat[:] = [Symbol(next(nodes)) for _ in range(symbols.size)]
    return symbols[()] if symbols.ndim == 0 else symbols


def traced_call(caller: Caller, record: Callable[[list[_core.Symbol]], list[_core.Symbol]],
                arguments: Sequence[object], out: object) -> Any:
    """Broadcasts as a call on numbers does."""
    if out is not None:
        raise TypeError(f"{caller.name}: in a formula it takes no out")
    # A formula serves both formats, so a default is the float32 one, as in C++.
    arrays = [np.asarray(np.float32(value) if isinstance(value, Default) else value, object)
              for value in arguments]
    loop = common_loop(caller.name, caller.names, [
        shape.loop_of(place, array) for array, (place, shape) in zip(arrays, caller.parameters)])
    results = [np.empty(loop + shape.lengths, object) for shape in caller.results]
    for index in np.ndindex(loop):
        nodes = []
        for array, (place, shape) in zip(arrays, caller.parameters):
            element = np.asarray(np.broadcast_to(array, loop + shape.lengths)[index], object)
            nodes += nodes_in(place, shape.in_library_order(element))
        found = iter(record(nodes))
        for result, shape in zip(results, caller.results):
            result[index] = shaped(found, shape)
    parts = [result[()] if result.ndim == 0 else result for result in results]
    return parts[0] if len(parts) == 1 else tuple(parts)


def as_symbols(place: str, values: object) -> Array:
    given = np.asarray(values, object)
    return np.array([*map(Symbol, nodes_in(place, given))], object).reshape(given.shape)


def require_tracing(name: str, elsewhere: str) -> None:
    if not this_thread.is_tracing:
        raise TypeError(f"{name} is only for use in a formula: on numbers, use np.{elsewhere}")


def each_symbol(name: str, step: Callable[..., _core.Symbol], *arguments: object) -> Any:
    def on_numbers(*values: object) -> Symbol:
        return Symbol(step(*nodes_in(f"{name}: an argument", np.array(values, object))))

    require_tracing(name, name)
    return np.frompyfunc(on_numbers, len(arguments), 1)(*arguments)


def node_of_condition(value: object) -> _core.Condition:
    if not isinstance(value, Condition):
        raise TypeError("select: condition must be a comparison of Symbols, "
                        f"not {type(value).__name__}")
    return value._node
