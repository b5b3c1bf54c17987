"""An installed truevec, and folders that hold what the examples take for granted."""

import os
import re
import shlex
import shutil
import subprocess
import tempfile
from pathlib import Path

from blocks import Fault

ROOT = Path(__file__).resolve().parents[2]
TRIANGLES = "v 0 0 0\nv 1 0 0\nv 0 2 0\nv 0 0 3\nf 1 2 3\nf 1 3 4\n"

# A task of ./dev would run these tests again, so this only checks its name.
DEV = """#!/bin/sh
[ "$1" = check ] && exec truevec "$@"
%s help | grep -q "^  $1 " || { echo "./dev has no task $1"; exit 2; }
"""

# Generates few cases, where the example leaves their number open.
TRUEVEC = """#!/bin/sh
case "$1: $* " in
  *" --count "* | *" --cases "* | *" --help "*) ;;
  check:* | diff:* | cases:*) task=$1 && shift && set -- "$task" --count 70 "$@" ;;
esac
exec %s "$@"
"""


def write_program(path: Path, text: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)
    path.chmod(0o755)


class Workshop:
    def __init__(self, folder: Path, build: Path) -> None:
        self.folder = folder
        self.prefix = folder / "prefix"
        self.environment = dict(os.environ)
        self.run(["cmake", "--install", build, "--prefix", self.prefix], folder)
        [packages] = self.prefix.rglob("pkgconfig")
        self.launcher = folder / "bin" / "truevec"
        write_program(self.launcher, TRUEVEC % shlex.quote(str(self.prefix / "bin/truevec")))
        self.environment |= {
            "PATH": f"{self.launcher.parent}:{os.environ['PATH']}",
            "PKG_CONFIG_PATH": str(packages),
            "LD_LIBRARY_PATH": str(packages.parent),
            "CMAKE_PREFIX_PATH": str(self.prefix),
            "PYTHONPATH": str(build / "python"),
        }
        cache = (build / "CMakeCache.txt").read_text()
        self.python = [*re.findall("truevec_python_program:INTERNAL=(.*)", cache), "python3"][0]

    def run(self, command: list[str | Path], folder: Path) -> str:
        done = subprocess.run(command, cwd=folder, env=self.environment, stdin=subprocess.DEVNULL,
                              capture_output=True, text=True, check=False)
        if done.returncode != 0:
            raise Fault(f"{command[0]} gave status {done.returncode}\n"
                        f"{done.stdout[-3000:]}{done.stderr[:3000]}")
        return done.stdout

    def empty_folder(self) -> Path:
        return Path(tempfile.mkdtemp(dir=self.folder))

    def readers_folder(self) -> Path:
        """Both a built checkout and a project that has one in truevec/."""
        folder = self.empty_folder()
        for name in ("adapters", "examples"):
            (folder / name).symlink_to(ROOT / name)
        for checkout in (folder, folder / "truevec"):
            write_program(checkout / "dev", DEV % shlex.quote(str(ROOT / "dev")))
            write_program(checkout / "build/truevec", self.launcher.read_text())
        for name in ("my_adapter", "adapter_gcc", "adapter_clang"):
            write_program(folder / name, "#!/bin/sh\nexec truevec eval --bits\n")
        (folder / "level.obj").write_text(TRIANGLES)
        shutil.copy(ROOT / "tests/install/consumer/library.cpp", folder / "my_program.cpp")
        shutil.copy(ROOT / "tests/install/consumer/c_interface.c", folder / "my_program.c")
        shutil.copy(ROOT / "tests/c_consumer/main.c", folder / "my_game.c")
        return folder
