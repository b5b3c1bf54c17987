"""Times the Python package against NumPy's usual lines and SciPy, and prints a Markdown table."""

import functools
import platform
import re
import timeit
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import numpy as np
import scipy  # type: ignore
from numpy.typing import NDArray
from scipy.spatial.transform import Rotation  # type: ignore

import truevec

COUNT, ROUNDS = 100_000, 40
Work = Callable[[], Any]


def rows(a: NDArray[Any], b: NDArray[Any],
         q: NDArray[Any]) -> Iterator[tuple[str, Work, dict[str, Work]]]:
    """Each has every usual way to write it, and the fastest counts."""
    def lengths() -> Any:
        return np.sqrt(np.einsum("ij,ij->i", a, a))

    yield "`cross`", lambda: truevec.cross(a, b), {"np.cross": lambda: np.cross(a, b)}
    yield "`dot`", lambda: truevec.dot(a, b), {
        "np.einsum": lambda: np.einsum("ij,ij->i", a, b), "np.sum": lambda: np.sum(a * b, axis=1)}
    yield "`length`", lambda: truevec.length(a), {
        "np.einsum": lengths, "np.linalg.norm": lambda: np.linalg.norm(a, axis=1)}
    yield "`normalize`", lambda: truevec.normalize(a), {
        "np.einsum": lambda: a / lengths()[:, None],
        "np.linalg.norm": lambda: a / np.linalg.norm(a, axis=1, keepdims=True)}
    for title, quaternions in [("one quaternion", q[0]), ("a quaternion each", q)]:
        yield (f"`rotate`, {title}", functools.partial(truevec.rotate, quaternions, a),
               {"Rotation.apply": functools.partial(Rotation.from_quat(quaternions).apply, a)})


def least_times(works: list[Work]) -> list[float]:
    """In nanoseconds for each vector. They take turns, so noise falls on all alike."""
    rounds = [[timeit.timeit(work, number=1) for work in works] for _ in range(ROUNDS)]
    return [min(times) / COUNT * 1e9 for times in zip(*rounds)]


def main() -> None:
    cpus = Path("/proc/cpuinfo")
    names = re.findall(r"model name\s*: (.*)", cpus.read_text()) if cpus.exists() else []
    print(f"{(names or [platform.processor()])[0]}, {truevec.simd_target()}, "
          f"NumPy {np.__version__}, SciPy {scipy.__version__}, {COUNT:,} vectors\n")
    print("| operation | format | truevec, ns | peer, ns | ratio | fastest peer |")
    print("|---|---|--:|--:|--:|---|")
    random = np.random.default_rng(1)
    for dtype in ("float32", "float64"):
        a, b, q = (random.normal(size=(COUNT, width)).astype(dtype) for width in (3, 3, 4))
        for title, ours, peers in rows(a, b, q):
            own, *theirs = least_times([ours, *peers.values()])
            best, name = min(zip(theirs, peers))
            print(f"| {title} | {dtype} | {own:.2f} | {best:.2f} | {own / best:.2f} | `{name}` |")


if __name__ == "__main__":
    main()
