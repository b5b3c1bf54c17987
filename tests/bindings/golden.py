"""The cases of tests/golden/, as arrays of their bits."""

from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

import numpy as np

ROOT = Path(__file__).resolve().parents[2]
LISTS = ("sum", "mean", "mesh_area", "mesh_volume", "mesh_centroid")


@dataclass
class Batch:
    """Cases with the same operation, formats and frames, and as many numbers."""

    name: str
    given: type
    wanted: type
    frames: tuple
    arguments: list  # For each, a row for each case.
    results: np.ndarray

    def __str__(self):
        return " ".join([self.name, self.given.__name__, self.wanted.__name__, *self.frames])


def table_of(rows):
    if rows[0][0] in ("true", "false"):
        return np.array(rows) == "true"
    size = (len(rows[0][0]) - 2) // 2
    return np.array([[int(word, 16) for word in row] for row in rows], f"u{size}").view(f"f{size}")


def batches():
    cases = defaultdict(list)
    for path in sorted((ROOT / "tests/golden").glob("*.txt")):
        for line in path.read_text().splitlines():
            if not line.startswith("#"):
                request, result = line.split(" -> ")
                start, mark, numbers = request.partition(" 0x")
                arguments = [part.split() for part in (mark + numbers).split("  ") if part]
                cases[(*start.split(), len(arguments))].append([*arguments, result.split()])
    for (title, *frames, _), rows in cases.items():
        name, *formats = title.split(":")
        given, *rest = [{"f32": np.float32, "f64": np.float64}[word] for word in formats or ["f32"]]
        *arguments, results = map(table_of, zip(*rows))
        yield Batch(name, given, (rest or [given])[0], tuple(frames), arguments, results)


def lists_of(batch):
    """The vectors and the result of each case of a sum."""
    for row, result in enumerate(batch.results):
        yield np.array([part[row] for part in batch.arguments], batch.given).reshape(-1, 3), result


def assert_same_bits(found, expected, what=""):
    found, expected = np.asarray(found), np.asarray(expected)
    assert (found.dtype, found.shape) == (expected.dtype, expected.shape), \
        f"{what}: {found.dtype} {found.shape}, not {expected.dtype} {expected.shape}"
    bits = f"u{found.itemsize}"
    np.testing.assert_array_equal(found.view(bits), expected.view(bits), str(what))
