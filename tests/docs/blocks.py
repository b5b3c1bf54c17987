"""Finds the code blocks of a Markdown page, and what kind each is."""

import re
import subprocess
from dataclasses import dataclass
from pathlib import Path
from xml.etree import ElementTree

LANGUAGES = {"cpp", "c", "cmake", "python", "js", "sh", "text"}
COMMAND = re.compile(r"(\$ |\(|\./|build/|truevec[ /]|(cmake|cpack|ctest|cc|c\+\+|g\+\+|make) )")
NOT_RUN = re.compile(r"<!-- not run: \S.*-->\s*", re.DOTALL)


class Fault(Exception):
    """An example does not do what its page says."""


@dataclass(frozen=True)
class Block:
    page: Path
    line: int  # Of its first line of code.
    kind: str
    code: str

    def __str__(self) -> str:
        return f"{self.page}:{self.line}"


def kind_of(language: str, code: str) -> str:
    lines = [line for line in code.splitlines() if line.strip() and not line.startswith("#")]
    if language:
        return language if language in LANGUAGES else "unknown"
    if not lines:
        return "unknown"
    if COMMAND.match(lines[0]):
        return "sh"
    if all(" -> " in line for line in lines):
        return "cases"
    return "waivers" if all(line.startswith("waive ") for line in lines) else "unknown"


def blocks_of(page: Path) -> list[Block]:
    tree = subprocess.run(["cmark", "--to", "xml", "--sourcepos", page], stdout=subprocess.PIPE,
                          check=True).stdout
    lines = page.read_text(encoding="utf-8").splitlines()
    blocks, excused = [], False
    for node in ElementTree.fromstring(tree).iter():
        text = node.text or ""
        if node.tag.endswith("code_block"):
            line = int(node.attrib["sourcepos"].partition(":")[0])
            is_fenced = re.search("```|~~~", lines[line - 1]) is not None
            kind = "not run" if excused else kind_of(node.get("info", ""), text)
            blocks.append(Block(page, line + is_fenced, kind, text))
        excused = node.tag.endswith("html_block") and NOT_RUN.fullmatch(text) is not None
    return blocks
