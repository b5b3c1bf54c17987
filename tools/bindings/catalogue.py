"""Reads the lists of operations, with each one's shapes and comment from the C++ headers."""

import re
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
LISTS = ["src/formula/operations.def", "src/bindings/conversions.def"]
HEADERS = ["operations.hpp", "geometry.hpp", "convert.hpp"]
SHAPES = {"Vec3f": "vec3", "float": "number", "FloatArgument": "number", "In": "number",
          "bool": "truth", "ExactSign": "sign"}


@dataclass(frozen=True)
class Operation:
    name: str
    summary: str
    conversions: list[str]  # The names of the Conversions that come first.
    parameters: dict[str, str]  # The shape of each other one.
    result: str
    defaults: dict[str, str]  # Such as " = 0.5".


def shape_of(cpp_type: str) -> str:
    return SHAPES.get(cpp_type, cpp_type.lower())


def declared(name: str, conversions: list[str], names: list[str], headers: str) -> Operation:
    comment = r"((?:^///.*\n)+)"
    if found := re.search(rf"{comment}TRUEVEC_DECLARE\((\w+), {name}, (.*)\)", headers, re.M):
        types = re.findall(r"\((\w+),", found[3])
    elif found := re.search(rf"{comment}(?:template.*\n)?\[\[.* (\w+) {name}\(([^)]*)\)", headers,
                            re.M):
        types = re.findall(r"(?:^|,)\s*(?:const )?(\w+)", found[3])
    else:
        raise SystemExit(f"{name} has no declaration under a /// comment in {', '.join(HEADERS)}")
    shapes = [shape_of(word) for word in types if word != "Conversion"]
    return Operation(name, " ".join(found[1].replace("///", "").split()), conversions,
                     dict(zip(names, shapes, strict=True)),
                     shapes[0] if found[2] == "auto" else shape_of(found[2]),
                     dict(re.findall(r"(\w+)( = [\d.]+)f", found[3])))


def operations() -> list[Operation]:
    headers = "".join((ROOT / "include/truevec" / name).read_text() for name in HEADERS)
    lists = "".join((ROOT / name).read_text() for name in LISTS)
    entry = re.compile(r"^TRUEVEC_(?!PART)\w+\((\w+), (?:\((.*)\), )?(.*)\)$", re.M)
    return [declared(name, re.findall(r"\w+", conversions), names.split(", "), headers)
            for name, conversions, names in entry.findall(lists)]
