"""Makes a function of each row of the C table. Its parameters and docstring are its stub's."""

import ast
import functools
import inspect
from importlib import resources
from typing import Any

from . import _core
from ._arguments import Default, format_named
from ._call import Caller, bound_to
from ._frames import core_of
from ._shapes import SHAPES
from ._tracing import this_thread, traced_call


def signature_of(stub: ast.FunctionDef) -> inspect.Signature:
    def parameter(name: ast.arg, default: ast.expr | None, kind: Any) -> inspect.Parameter:
        value = inspect.Parameter.empty if default is None else ast.literal_eval(default)
        return inspect.Parameter(name.arg, kind,
                                 default=Default(value) if isinstance(value, float) else value)

    given = stub.args
    defaults = [None] * (len(given.args) - len(given.defaults)) + [*given.defaults]
    return inspect.Signature(
        [parameter(name, default, inspect.Parameter.POSITIONAL_OR_KEYWORD)
         for name, default in zip(given.args, defaults)] +
        [parameter(name, default, inspect.Parameter.KEYWORD_ONLY)
         for name, default in zip(given.kwonlyargs, given.kw_defaults)])


def function_of(row: _core.Operation, stub: ast.FunctionDef) -> Any:
    signature = signature_of(stub)
    *shapes, result = row.shapes
    name, names, first = row.name, list(signature.parameters), shapes.count("conversion")
    caller = Caller(name, {own: SHAPES[shape] for own, shape in zip(names[first:], shapes[first:])},
                    [SHAPES[result]], may_narrow=first > 0)

    def function(*given: Any, out: Any = None, **named: Any) -> Any:
        wanted = None
        if named or len(given) != len(shapes):
            bound = bound_to(name, signature, given, named if out is None else named | {"out": out})
            given, out = bound.args[:-1], bound.args[-1]
            if (dtype := bound.kwargs.get("dtype")) is not None:
                wanted = format_named(f"{name}: dtype", dtype)
        if this_thread.is_tracing:
            return traced_call(caller, functools.partial(_core.recorded, name), given[first:], out)
        conversions = [core_of(f"{name}: {own}", value) for own, value in zip(names, given[:first])]
        return caller(functools.partial(row.run, conversions), given[first:], out, wanted)

    for attribute, value in [("__name__", name), ("__qualname__", name), ("__module__", "truevec"),
                             ("__doc__", ast.get_docstring(stub)), ("__signature__", signature),
                             ("signature", caller.signature)]:
        setattr(function, attribute, value)
    return function


def functions() -> dict[str, Any]:
    text = (resources.files("truevec") / "_catalogue.pyi").read_text(encoding="utf-8")
    stubs = {stub.name: stub for stub in ast.parse(text).body if isinstance(stub, ast.FunctionDef)}
    return {row.name: function_of(row, stubs[row.name]) for row in _core.catalogue()}
