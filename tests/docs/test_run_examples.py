"""Each kind of wrong example is caught, and at its own line."""

import os
import re
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

HERE = Path(__file__).resolve().parent
BUILD = os.environ.get("TRUEVEC_BUILD_DIR", str(HERE.parents[1] / "build"))

RIGHT = [
    "```cpp\nconst float third = 1.0f / 3;  // about 0.333; prose\n```",
    "```cpp\ntruevec::length({3, 4, 0}) == 5;  // true\n```",
    "```c\ngeVec3d v = {3, 4, 0};\ngeVec3d_Length(&v);  /* 5 */\n```",
    "```sh\nfalse  # exits 1\n```",
    "<!-- not run: it would fail -->\n\n    ./absent",
]
WRONG = [
    "```cpp\nconst float next = 1.0000001f;  // 1\n```",
    "```cpp\nconst double third = 1.0 / 3;  // about 0.334\n```",
    "```cpp\nconst truevec::Vec3f v{1, 2, 3};  // (1, 2, 4)\n```",
    "```cpp\nconst truevec::Vec3f v{1, 2, 3};  // (1, 2)\n```",
    '```cpp\nstd::puts("one");  // prints two\n```',
    "```cpp\nstd::abort();\n```",
    "```c\ngeVec3d v = {3, 4, 0};\ngeVec3d_Length(&v);  /* 6 */\n```",
    "```c\nint main(void) { return absent(); }\n```",
    "```cmake\nadd_subdirectory(truevec)\ntarget_link_libraries(mine PRIVATE truevec::absent)\n```",
    "```python\nimport absent\n```",
    "```js\nabsent();\n```",
    "```sh\ntrue  # exits 1\n```",
    "```rust\nfn main() {}\n```",
    "    truevec eval absent\n    truevec frames",
    "    $ truevec eval length 3 4 0\n    6",
    "    ./dev absent",
    "    length 3 4 0 -> 6",
    "    waive absent: no such operation",
    "    x = y + z",
]


class RunExamplesTest(unittest.TestCase):
    def test_just_the_wrong_blocks_fail(self) -> None:
        text, wrong_lines = "", []
        for block in RIGHT + WRONG:
            text += "\n\nProse.\n\n"
            if block in WRONG:
                wrong_lines.append(text.count("\n") + 1 + block.startswith("```"))
            text += block
        with tempfile.TemporaryDirectory() as folder:
            page = Path(folder, "page.md")
            page.write_text(text)
            done = subprocess.run([sys.executable, "-B", HERE / "run_examples.py", BUILD, page],
                                  stdout=subprocess.PIPE, text=True, check=False)
        failed = re.findall(rf"^{re.escape(str(page))}:(\d+): ", done.stdout, re.MULTILINE)
        self.assertEqual((done.returncode, sorted(map(int, failed))), (1, wrong_lines), done.stdout)


if __name__ == "__main__":
    unittest.main()
