"""usage: same_symbols.py BUILD OTHER_BUILD

Checks that two compilers give each public function the same symbol, so that a program from either
links against the libraries of the other. OTHER_BUILD must be unoptimised: then it also has each
inline function that BUILD may have.
"""

import re
import subprocess
import sys
from pathlib import Path

from symbols import declared, qualified_name

HEADERS = Path(__file__).resolve().parents[2] / "include"
LIBRARIES = ["libtruevec.a", "libtruevec_oracle.a", "libtruevec_kaim.a"]


def parts_of_name(symbol: str, readable: str) -> list[str]:
    """c++filt gives up on some templates. Then the parts before their arguments must do."""
    if readable != symbol:
        return re.findall(r"\w+", qualified_name(readable))
    parts, rest = [], symbol.lstrip("_ZNK")
    while length := re.match(r"\d+", rest):
        end = length.end() + int(length[0])
        parts.append(rest[length.end():end])
        rest = rest[end:]
    return parts


def public_symbols(library: Path) -> dict[str, str]:
    """Each with its readable form. One is public if the headers declare every part of its name."""
    text = "".join(path.read_text() for path in HEADERS.rglob("*.h*"))
    words = set(re.findall(r"(\w+)(?:\(| \{| : |::|(?<=operator))", re.sub(r"//.*", "", text)))
    words.update(declared(text), ["floats"])
    listing = subprocess.check_output(["nm", "--defined-only", "--extern-only", library], text=True)
    mangled = sorted(set(re.findall(r" (_ZNK?(?:7truevec|4Kaim)\w+)$", listing, re.MULTILINE)))
    readable = subprocess.check_output(["c++filt"], input="\n".join(mangled), text=True)
    return {symbol: name for symbol, name in zip(mangled, readable.splitlines(), strict=True)
            if words.issuperset(parts_of_name(symbol, name))}


# No program needs these from the library.
NOT_CALLED = re.compile(r"""
    .*C[12]Ev                                 # Each compiler writes these constructors for itself.
  | .*6detail9Converter.*8to_(local|world)I.* # Only programs with earlier headers call these.
  | .*8symbolic11each_symbolI.*               # Its body is in a header, and it takes a lambda.
  | .*6oracle5exactI.*                        # It is private, and only shares a public name.
""", re.VERBOSE)


def main(build: Path, other_build: Path) -> int:
    count, faults = 0, []
    for library in LIBRARIES:
        [ours], [theirs] = build.rglob(library), other_build.rglob(library)
        wanted, present = public_symbols(ours), public_symbols(theirs)
        count += len(wanted)
        faults += [f"error: {theirs} lacks {symbol}, which is {name}"
                   for symbol, name in wanted.items()
                   if symbol not in present and not NOT_CALLED.fullmatch(symbol)]
    print("\n".join(faults) or f"{count} public symbols of {build.name} match {other_build.name}")
    return 1 if faults or count == 0 else 0


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]), Path(sys.argv[2])))
