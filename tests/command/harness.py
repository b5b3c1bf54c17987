"""Runs the built command as a user would."""

import os
import subprocess
import sys
import tempfile
import textwrap
import time
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("TRUEVEC_BUILD_DIR", ROOT / "build"))
TRUEVEC = str(BUILD / "truevec")


def faulty(fault):
    """The end of a command line that names an adapter with this fault."""
    return ["--", str(BUILD / "tests" / "faulty_adapter"), fault]


def eventually(condition):
    deadline = time.monotonic() + 30
    while not condition() and time.monotonic() < deadline:
        time.sleep(0.01)
    return condition()


class CommandTest(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def write(self, name, content):
        path = self.folder / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return str(path)

    def truevec(self, *arguments, stdin="", status=0):
        """Returns standard output, or standard error if the status is 2. Keeps both."""
        done = subprocess.run([TRUEVEC, *arguments], input=stdin.encode(), capture_output=True,
                              timeout=300, check=False)
        output, error = (text.decode(errors="replace") for text in (done.stdout, done.stderr))
        self.assertEqual(done.returncode, status, output[-2000:] + error)
        self.output, self.error = output, error
        return error if status == 2 else output

    def adapter(self, body):
        """An adapter that runs `body` on each request. `answer` starts as the right one."""
        script = textwrap.dedent(f"""\
            import os, struct, subprocess, sys, time
            requests = sys.stdin.read()
            answers = subprocess.run([{TRUEVEC!r}, "eval", "--bits"], input=requests, text=True,
                                     capture_output=True).stdout
            for request, answer in zip(requests.splitlines(), answers.splitlines()):
            """) + textwrap.indent(textwrap.dedent(body) + "\nprint(answer)\n", "    ")
        return ["--", sys.executable, self.write("adapter.py", script)]
