"""A formula of your own, made by tracing a Python function."""

import functools
import inspect
import math
import re
from collections.abc import Callable
from typing import Any

import numpy as np

from . import _core
from ._call import Buffers, Caller, bound_to
from ._shapes import TRUTH, Shape
from ._symbols import Condition
from ._tracing import (each_symbol, node_of_condition, nodes_in, require_tracing, shaped,
                       this_thread, traced_call, tracing)

MOST_NUMBERS = 4096  # Each input is a step, and a formula has no more steps.
ELEMENT = r"\((?:[1-9]\d{0,8}(?:,[1-9]\d{0,8})*,?)?\)"
SIDE = rf"{ELEMENT}(?:,{ELEMENT})*"


def shapes_in(signature: object) -> list[list[Shape]]:
    """Those of the parameters, and those of the results if it gives them."""
    example = 'such as @truevec.formula("(3),(3),()") for two vectors and a number'
    if not isinstance(signature, str):
        raise TypeError(f"formula: signature must be the shapes of the parameters, {example}")
    text = "".join(signature.split())
    if not re.fullmatch(f"{SIDE}(?:->{SIDE})?", text):
        raise ValueError(f"formula: signature {signature!r} is no list of shapes, {example}")
    return [[Shape(tuple(map(int, re.findall(r"\d+", element))))
             for element in re.findall(ELEMENT, side)] for side in text.split("->")]


def parts_of(name: str, result: object) -> list[tuple[Shape, list[_core.Symbol]]]:
    parts = []
    for part in result if isinstance(result, tuple) else [result]:
        if isinstance(part, Condition):
            parts.append((TRUTH, [select(part, 1, 0)._node]))
        else:
            symbols = np.asarray(part, object)
            parts.append((Shape(symbols.shape), nodes_in(f"{name}: a result", symbols)))
    if not parts or not all(nodes for _, nodes in parts):
        raise ValueError(f"{name}: a result is empty")
    return parts


def trace(name: str, function: Callable[..., Any],
          parameters: list[Shape]) -> tuple[_core.Formula, list[Shape]]:
    count = sum(math.prod(shape.lengths) for shape in parameters)
    if count > MOST_NUMBERS:
        raise ValueError(f"{name}: a formula takes at most {MOST_NUMBERS} numbers")
    results: list[Shape] = []

    def on_nodes(nodes: list[_core.Symbol]) -> list[_core.Symbol]:
        rest = iter(nodes)
        with tracing():
            parts = parts_of(name, function(*(shaped(rest, shape) for shape in parameters)))
        results.extend(shape for shape, _ in parts)
        return [node for _, own in parts for node in own]

    try:
        return _core.Formula(count, on_nodes), results
    except ValueError as error:
        if not str(error).startswith("truevec::Formula"):
            raise
        raise ValueError(str(error).replace("truevec::Formula", name)) from None


def formula(signature: str) -> Callable[[Callable[..., Any]], Callable[..., Any]]:
    """Makes a function into an operation whose results are its exact values, rounded once.

    >>> @formula("(3),(3),()")
    ... def bounce(v, n, e):
    ...     return v - n * ((1 + e) * (v @ n) / (n @ n))

    The signature gives the shape of each parameter, as that of a generalised ufunc does. The
    function is called once, now, with a Symbol or an array of them for each. It may use arithmetic,
    NumPy's sums and products, truevec's algebraic operations and other formulas. It returns a
    number, an array or a comparison, or a tuple of those.

    Raises ValueError if the formula is past a limit of steps, roots or degree.
    """
    parameters, *promised = shapes_in(signature)

    def decorate(function: Callable[..., Any]) -> Callable[..., Any]:
        name = getattr(function, "__name__", "formula")
        try:
            names = list(inspect.signature(function).bind(*parameters).arguments)
        except TypeError as error:
            raise TypeError(f"{name}: its parameters do not fit {signature!r}: {error}") from None
        if len(names) != len(parameters):  # It takes *arguments.
            names = [f"argument_{position}" for position in range(1, len(parameters) + 1)]
        if "out" in names:
            raise ValueError(f"{name}: a parameter may not be called out")
        compiled, results = trace(name, function, parameters)
        caller = Caller(name, dict(zip(names, parameters)), results)
        if promised and list(map(str, promised[0])) != list(map(str, results)):
            raise ValueError(f"{name}: its signature is {caller.signature!r}, not {signature!r}")
        return operation_of(function, compiled, caller)

    return decorate


def operation_of(function: Callable[..., Any], compiled: _core.Formula,
                 caller: Caller) -> Callable[..., Any]:
    parameter, own = inspect.Parameter, inspect.signature(function).parameters
    signature = inspect.Signature([
        *(parameter(name, parameter.POSITIONAL_OR_KEYWORD,
                    default=own[name].default if name in own else parameter.empty)
          for name in caller.names),
        parameter("out", parameter.KEYWORD_ONLY, default=None)])

    def kernel(inputs: Buffers, outputs: Buffers, in_doubles: bool, _narrows: bool) -> None:
        compiled.run(inputs, outputs, in_doubles)

    @functools.wraps(function)
    def operation(*given: Any, out: Any = None, **named: Any) -> Any:
        if named or len(given) != len(caller.names):
            given = bound_to(caller.name, signature, given, named).args
        if this_thread.is_tracing:
            return traced_call(caller, compiled.replayed, given, out)
        return caller(kernel, given, out)

    vars(operation).update(__signature__=signature, signature=caller.signature)
    return operation


def select(condition: Any, a: Any, b: Any) -> Any:
    """In a formula: a if the condition holds, and otherwise b. They broadcast, as in np.where.

    A NaN or an infinity in the one that is not chosen does no harm.
    """
    def on_numbers(own: object, first: object, second: object) -> Any:
        return each_symbol("select", node_of_condition(own).select, first, second)

    require_tracing("select", "where")
    return np.frompyfunc(on_numbers, 3, 1)(condition, a, b)


def sqrt(a: Any) -> Any:
    """In a formula: the exact square root, which is NaN below zero."""
    return each_symbol("sqrt", _core.Symbol.sqrt, a)


def sign(a: Any) -> Any:
    """In a formula: -1, 0 or 1 as the exact value is, or NaN."""
    return each_symbol("sign", _core.Symbol.sign, a)


def minimum(a: Any, b: Any) -> Any:
    """In a formula: the lesser. It is NaN if either is, and takes -0 to be less than +0."""
    return each_symbol("minimum", _core.Symbol.minimum, a, b)


def maximum(a: Any, b: Any) -> Any:
    """In a formula: the greater. It is NaN if either is, and takes -0 to be less than +0."""
    return each_symbol("maximum", _core.Symbol.maximum, a, b)
