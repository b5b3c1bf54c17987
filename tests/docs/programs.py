"""Compiles and runs C and C++ blocks, and checks the values that their comments state."""

import math
import re
import shlex
import struct
from collections.abc import Iterator

from blocks import Block, Fault
from workshop import ROOT, Workshop

NUMBER = r"(?:-?(?:\d+(?:\.\d+)?(?:e[-+]?\d+)?f?|inf)|NaN|true|false)"
VALUE = re.compile(rf"(?P<about>about )?(?P<numbers>{NUMBER}|\({NUMBER}(, {NUMBER})+\))($|[;:,])")
COMMENTED = re.compile(r"(?P<code>.*;)\s*(?://|/\*) (?P<comment>.*?)(?: \*/)?")
DECLARATION = re.compile(r"\s*(?:[\w:<>]+[&*]? )+(?P<name>\w+)(?: =|\{|\().*")
PRELUDE = {"c": '#include <stdio.h>\n#include "Vec3d.h"\n',
           "cpp": f'#include "{ROOT}/tests/docs/prelude.hpp"\n'}


def commented_lines(block: Block) -> Iterator[tuple[int, str, str]]:
    for number, line in enumerate(block.code.splitlines(), start=block.line):
        if found := COMMENTED.fullmatch(line):
            yield number, found["code"], found["comment"]


def instrumented(block: Block) -> str:
    """The code, made to print each value that a comment states, on the lines that it had."""
    lines = block.code.splitlines()
    for number, code, comment in commented_lines(block):
        if VALUE.match(comment):
            declared = DECLARATION.fullmatch(code)
            before, value = (code, declared["name"]) if declared else ("", code[:-1])
            lines[number - block.line] = before + (
                f' show({number}, {value});' if block.kind == "cpp" else
                f' printf("\\nline {number}: %c %a\\n", sizeof({value}) == 4 ? \'f\' : \'d\', '
                f'(double)({value}));')
    return f'#line {block.line} "{block.page}"\n' + "\n".join(lines) + "\n"


def is_stated(stated: str, actual: float, size: str, about: bool) -> bool:
    if stated == "NaN":
        return math.isnan(actual)
    digits = {"true": "1", "false": "0"}.get(stated, re.sub(r"(?<=\d)f$", "", stated))
    if about:
        shown = len(digits.partition("e")[0].replace(".", "").lstrip("-0"))
        return float(f"{actual:.{max(shown, 1)}g}") == float(digits)
    return bool(actual == struct.unpack(size, struct.pack(size, float(digits)))[0])


def check_comments(block: Block, output: str) -> None:
    for number, _, comment in commented_lines(block):
        if comment.startswith("prints "):
            pattern = ".*".join(map(re.escape, comment.removeprefix("prints ").split("...")))
            if not re.search(f"^{pattern}$", output, re.MULTILINE):
                raise Fault(f"line {number} says that it {comment}, but the output is:\n{output}")
        elif value := VALUE.match(comment):
            stated = value["numbers"].strip("()").split(", ")
            shown = re.findall(rf"^line {number}: (\w) (.*)", output, re.MULTILINE)
            if not shown:
                raise Fault(f"line {number} states a value, but is never reached")
            size, words = shown[-1]
            actual = [float.fromhex(word) for word in words.split()]
            if len(actual) != len(stated) or not all(
                    is_stated(text, found, size, bool(value["about"]))
                    for text, found in zip(stated, actual)):
                raise Fault(f"line {number} says {value['numbers']}, but it is {actual}")


def is_whole(block: Block) -> bool:
    return re.search(r"^int main\(", block.code, re.MULTILINE) is not None


def as_one_program(fragments: list[Block]) -> str:
    """Each is the body of a function, and the first argument says which to run."""
    include = re.compile(r"^#include.*", re.MULTILINE)
    text = "".join(f"{line}\n" for block in fragments for line in include.findall(block.code))
    text += "#include <stdlib.h>\n"
    calls = ""
    for index, block in enumerate(fragments):
        text += f"static void example_{index}(void) {{\n{include.sub('', instrumented(block))}}}\n"
        calls += f"if (atoi(words[count - 1]) == {index}) example_{index}();\n"
    return text + f"int main(int count, char** words) {{\n{calls}return 0;\n}}\n"


def run_program(workshop: Workshop, blocks: list[Block]) -> Iterator[tuple[Block, Fault]]:
    """Takes one whole program, or fragments of one language."""
    kind, folder = blocks[0].kind, workshop.empty_folder()
    source = instrumented(blocks[0]) if is_whole(blocks[0]) else as_one_program(blocks)
    (folder / f"example.{kind}").write_text(PRELUDE[kind] + source)
    compiler = ["c++", "-std=c++20"] if kind == "cpp" else ["cc", "-std=c99"]
    packages = ["truevec-oracle", "truevec-kaim"] if kind == "cpp" else ["truevec-c"]
    flags = workshop.run(["pkg-config", "--cflags", "--libs", "truevec-gevec3d", *packages], folder)
    try:
        workshop.run([*compiler, "-Werror", "-ffp-contract=off", f"example.{kind}", "-o", "example",
                      f"-I{workshop.prefix}/include/truevec/adapter", *shlex.split(flags), "-lm"],
                     folder)
    except Fault as fault:  # The compiler names the page and the line.
        yield blocks[0], fault
        return
    for index, block in enumerate(blocks):
        try:
            arguments = [] if is_whole(block) else [str(index)]
            check_comments(block, workshop.run(["./example", *arguments], folder))
        except Fault as fault:
            yield block, fault
