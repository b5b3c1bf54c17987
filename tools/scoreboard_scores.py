"""What the scoreboard measures, read from the reports of `truevec check`."""

import json
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

ADAPTERS = ("truevec", "glm", "glm-fma", "glm-fast-math", "glm-simd", "eigen", "cglm",
            "cglm-in-place", "bullet", "imath", "euclid", "numpy", "scipy", "gl-matrix",
            "gl-matrix-f64", "wgpu-matrix", "threejs")
# Every operation that a peer has.
GROUPS = {
    "Vectors": (
        "add", "subtract", "negate", "scale", "divide", "add_scaled", "lerp", "dot", "cross",
        "triple", "length_squared", "length", "distance_squared", "distance", "normalize",
        "reflect", "project", "reject", "angle", "is_valid", "nearly_equal", "sum", "mean"),
    "Triangles": ("triangle_normal", "triangle_area", "barycentric"),
    "Rotations": (
        "rotate", "quaternion_product", "quaternion_normalize", "quaternion_inverse",
        "quaternion_angle", "quaternion_to_matrix", "matrix_to_quaternion", "rotation_between",
        "from_axis_angle", "nlerp"),
    "Matrices": (
        "transform_vector", "transform_normal", "transform_point", "inverse_transform_point",
        "transform_box_outward", "project_point", "matrix_product", "matrix_inverse",
        "transform_product", "transform_inverse", "matrix4_product", "matrix4_inverse",
        "matrix4_determinant"),
}
OPERATIONS = tuple(name for group in GROUPS.values() for name in group)


@dataclass(frozen=True)
class Score:
    failed: bool
    judged: int
    correctly_rounded: int
    worst_ulps: float
    hazards: tuple[str, ...]

    @property
    def percent(self) -> int:
        """Rounded down, so that 100 means every case."""
        return 100 * self.correctly_rounded // self.judged


@dataclass(frozen=True)
class Entry:
    adapter: str
    subject: str
    in_floats: dict[str, Score]
    in_doubles: dict[str, Score]  # By the name without :f64.


def measure(truevec: Path, adapter: str, options: Sequence[str]) -> Entry:
    print(f"measuring {adapter}", file=sys.stderr)
    names = ",".join(f"{name},{name}:f64" for name in OPERATIONS)
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "report.json"
        command = [str(truevec), "check", adapter, "--profile", "textbook", "--json", str(path),
                   # The rest of truevec's operations have no peer to stand beside.
                   *(["--op", names] if adapter == "truevec" else []), *options]
        if subprocess.run(command, stdout=subprocess.DEVNULL, check=False).returncode not in (0, 1):
            sys.exit(f"{adapter} could not be judged, so the scoreboard is as it was")
        report = json.loads(path.read_text(encoding="utf-8"))
    if (report["format"], report["version"]) != ("truevec-report", 1):
        sys.exit("the report's format is not version 1 of truevec-report")
    scores = {
        row["name"]: Score(row["outcome"] == "fail", row["judged"], row["correctly_rounded"],
                           float(row["worst"]["ulps"]) if row["worst"] else 0.0,
                           tuple(hazard["name"] for hazard in row["hazards"]))
        for row in report["operations"] if row["judged"] > 0
    }
    floats, doubles = ({name: scores[name + mark] for name in OPERATIONS if name + mark in scores}
                       for mark in ("", ":f64"))
    return Entry(adapter, report["subject"], floats, doubles)
