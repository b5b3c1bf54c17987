"""What a shared library exports, and whether the public headers ask for it."""

import re
import subprocess
from pathlib import Path


def exported(library: Path) -> list[str]:
    listing = subprocess.run(["nm", "--dynamic", "--defined-only", "--demangle", library],
                             stdout=subprocess.PIPE, text=True, check=True).stdout
    return [line.split(maxsplit=2)[2] for line in listing.splitlines()]


def qualified_name(symbol: str) -> str:
    """Without the return type, the template arguments and the parameters."""
    symbol, count = re.sub(r"operator[-+*/<=>!&]+\(", "operator(", symbol), 1
    while count:
        symbol, count = re.subn(r"<[^<>]*>|\[abi:\w+\]", "", symbol)
    return symbol.partition("(")[0].split()[-1]


def declared(headers_text: str) -> list[str]:
    """The operations whose exported forms a macro declares."""
    return re.findall(r"^TRUEVEC_DECLARE\(\w+, (\w+),", headers_text, re.MULTILINE)


def unmarked(symbols: list[str], headers: Path) -> list[str]:
    """Those that are neither marked TRUEVEC_API nor direct members of a class that is."""
    text = re.sub(r"//.*", "", "".join(path.read_text() for path in headers.glob("*.hpp")))
    text = re.sub(r"\((min|max)\)", r" \1", text)
    classes = "|".join(re.findall(r"(?:class|struct) TRUEVEC_API (\w+)", text))
    named = re.findall(r"TRUEVEC_API\s[^;{(]*?(\w+)[-+*/<=>!&]*\(", text)
    functions = "|".join([*named, *declared(text)])
    spaces = "detail::|detail::floats::|f64::|symbolic::|symbolic::Symbol::|symbolic::FlatFormula::"
    marked = re.compile(rf"truevec::({spaces})?(({classes})::~?\w+|({functions})(::\4)?)")
    return [symbol for symbol in symbols if not marked.fullmatch(qualified_name(symbol))]
