"""The prototypes of include/truevec/c_operations.h."""

import textwrap
from collections.abc import Iterator

from bindings.catalogue import Operation

START = """\
/* Each operation and conversion of truevec.h, singly and on arrays.
 * `./dev golden` writes this file, from the list of operations and the C++ headers. */
#ifndef TRUEVEC_TRUEVEC_H
#include <truevec/truevec.h>
#elif !defined(TRUEVEC_C_OPERATIONS_H)
#define TRUEVEC_C_OPERATIONS_H
/* clang-format off */
"""
CONVERSIONS = """
/* Conversions. P is the signed permutation that keeps right, front and up, and k is the ratio of
 * the two scales. Between two formats, an origin is in doubles. */
"""
END = "\n/* clang-format on */\n#endif\n"
# The ending of a name, the format of the arguments, and that of the result.
FORMATS = [("f32", "float", "float"), ("f64", "double", "double")]
MIXED_FORMATS = [("f32_to_f64", "float", "double"), ("f64_to_f32", "double", "float")]


def c_type(shape: str, number: str) -> str:
    plain = {"number": number, "truth": "bool", "sign": "truevec_sign"}
    return plain.get(shape, f"truevec_{shape}{number[0]}")


def prototype(start: str, parameters: list[str]) -> str:
    if len(line := f"{start}({', '.join(parameters)});") <= 100:
        return line
    unbroken = ", ".join(parameter.replace(" ", "~") for parameter in parameters)
    lines = textwrap.wrap(f"{unbroken});", 96)
    return "\n    ".join([f"{start}(", *lines]).replace("~", " ")


def lines_of(operation: Operation) -> Iterator[str]:
    yield textwrap.fill(f"/** {operation.summary}~*/", 100, subsequent_indent=" * ",
                        break_on_hyphens=False).replace("~", " ")
    first = [f"const truevec_conversion* {name}" for name in operation.conversions]
    singles, arrays = [], []
    for ending, given, wanted in FORMATS + (MIXED_FORMATS if first else []):
        types = {name: c_type(shape, "double" if name == "origin" and given != wanted else given)
                 for name, shape in operation.parameters.items()}
        result = c_type(operation.result, wanted)
        singles.append(prototype(f"{result} truevec_{operation.name}_{ending}",
                                 first + [f"{kind} {name}" for name, kind in types.items()]))
        inputs = [f"const {kind}* {name}, size_t {name}_stride" for name, kind in types.items()]
        arrays.append(prototype(
            f"truevec_status truevec_{operation.name}_array_{ending}",
            [*first, *inputs, f"{result}* out, size_t out_stride", "size_t count"]))
    yield from singles + arrays


def header(operations: list[Operation]) -> str:
    def section(converts: bool) -> str:
        return "".join("\n" + "\n".join(lines_of(operation)) + "\n" for operation in operations
                       if bool(operation.conversions) == converts)

    return START + section(False) + CONVERSIONS + section(True) + END
