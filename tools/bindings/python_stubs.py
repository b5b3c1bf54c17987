"""The type stubs of the Python package's operations, and their docstrings."""

import textwrap

from bindings.catalogue import Operation

WRITTEN = "`./dev golden` writes this file, from the list of operations and the C++ headers."
STUBS = f'''\
"""{WRITTEN}"""

from typing import Any

from numpy.typing import DTypeLike, NDArray

from ._arguments import Operand
from ._frames import Conversion
'''
SHAPES = {"number": "(...)", "vec3": "(..., 3)", "quaternion": "(..., 4), as x y z w",
          "matrix3": "(..., 3, 3), indexed [row, column]",
          "matrix4": "(..., 4, 4), indexed [row, column]",
          "transform": "(..., 3, 4): the matrix, then a column for the translation",
          "box": "(..., 2, 3): min, then max", "triangle": "(..., 3, 3), a row for each corner",
          "truth": "(...) of bool", "sign": "(...) of -1, 0 or 1; NaN if an input is not finite"}
LETTERS = "P is the signed permutation that keeps right, front and up, and k the ratio of scales."


def docstring(operation: Operation) -> str:
    lines = [textwrap.fill(operation.summary, 92), ""]
    lines += [LETTERS, ""] if operation.conversions else []
    lines += ["Parameters", "----------"]
    lines += [f"{name} : Conversion" for name in operation.conversions]
    lines += [f"{name} : {SHAPES[shape]}" for name, shape in operation.parameters.items()]
    lines += ["out : ndarray, optional"]
    lines += ["dtype : float32 or float64, optional"] if operation.conversions else []
    lines += ["", "Returns", "-------", SHAPES[operation.result]]
    return textwrap.indent('"""' + "\n".join(lines) + '\n"""', "    ")


def stub(operation: Operation) -> str:
    parameters = [f"{name}: Conversion" for name in operation.conversions]
    parameters += [f"{name}: Operand" + operation.defaults.get(name, "")
                   for name in operation.parameters]
    parameters += ["out: NDArray[Any] | None = None"]
    parameters += ["*", "dtype: DTypeLike | None = None"] if operation.conversions else []
    listed = "".join(f"    {parameter},\n" for parameter in parameters)
    return f"def {operation.name}(\n{listed}) -> Any:\n{docstring(operation)}\n"


def stubs(operations: list[Operation]) -> str:
    names = ", ".join(f'"{operation.name}"' for operation in operations)
    exported = textwrap.fill(f"__all__ = [{names}]", 100, subsequent_indent=" " * 11)
    return "\n\n".join([f"{STUBS}\n{exported}\n", *map(stub, operations)])
