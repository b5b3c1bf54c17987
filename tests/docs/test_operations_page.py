"""docs/operations.md has one row for each operation of the catalogue, and for nothing else."""

import os
import re
import subprocess
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("TRUEVEC_BUILD_DIR", ROOT / "build"))
ROW = re.compile(r"^\| `(\w+)[(`]", re.MULTILINE)
NOT_IN_THE_CATALOGUE = {"convert_winding"}  # It only reorders indices, so it has no cases.


def catalogue() -> set[str]:
    cases = subprocess.run([BUILD / "truevec", "cases", "--count", "1"], stdout=subprocess.PIPE,
                           text=True, check=True).stdout
    return set(re.findall(r"^\w+", cases, re.MULTILINE))


class OperationsPageTest(unittest.TestCase):
    def test_each_operation_has_one_row(self) -> None:
        rows = ROW.findall((ROOT / "docs/operations.md").read_text(encoding="utf-8"))
        self.assertCountEqual(catalogue() | NOT_IN_THE_CATALOGUE, rows,
                              "the first is the catalogue, and the second docs/operations.md")


if __name__ == "__main__":
    unittest.main()
