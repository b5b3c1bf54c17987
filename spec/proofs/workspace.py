"""Where the proofs' files are, and how their tools are run."""

import functools
import subprocess
import tempfile
import threading
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import ParamSpec, TypeVar

PROOFS = Path(__file__).resolve().parent
ROOT = PROOFS.parents[1]
BUILD = ROOT / "build" / "proofs"
TIME_LIMIT_SECONDS = 240

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")


class ToolFailure(Exception):
    """A tool gave no clean answer, which counts neither as a proof nor as a rejection."""


@contextmanager
def scratch_folder() -> Iterator[Path]:
    BUILD.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=BUILD) as folder:
        yield Path(folder)


def run(*command: str | Path, seconds: float = TIME_LIMIT_SECONDS) -> tuple[int, str]:
    """The exit status, and both output streams together."""
    try:
        with scratch_folder() as folder:  # Coq leaves caches where it runs.
            done = subprocess.run(command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE,
                                  stderr=subprocess.STDOUT, text=True, cwd=folder, timeout=seconds)
    except FileNotFoundError:
        raise ToolFailure(f"{command[0]} is not installed") from None
    except subprocess.TimeoutExpired:
        raise ToolFailure(f"{command[0]} took over {seconds} seconds") from None
    return done.returncode, done.stdout.strip()


def output_of(*command: str | Path) -> str:
    status, output = run(*command)
    if status != 0:
        raise ToolFailure(f"{command[0]} exited with {status}:\n{output}")
    return output


def once(function: Callable[Arguments, Result]) -> Callable[Arguments, Result]:
    """Like functools.cache, but a second thread waits for the first one's result."""
    locks: defaultdict[Hashable, threading.Lock] = defaultdict(threading.Lock)
    results: dict[Hashable, Result] = {}

    @functools.wraps(function)
    def cached(*arguments: Arguments.args, **keywords: Arguments.kwargs) -> Result:
        key = (arguments, tuple(keywords.items()))
        with locks[key]:
            if key not in results:
                results[key] = function(*arguments, **keywords)
            return results[key]

    return cached
