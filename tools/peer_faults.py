"""The faults that the bundled libraries are known to have, and the programs that show them."""

import platform
import shutil
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

PROGRAMS = Path(__file__).resolve().parents[1] / "examples" / "peer_faults"
GLM_BUILDS = ("glm", "glm-fma", "glm-fast-math")
GL_MATRIX_SETUPS = ("gl-matrix", "gl-matrix-f64")
CGLM_BUILDS = ("cglm", "cglm-in-place")


@dataclass(frozen=True)
class Fault:
    program: str  # In PROGRAMS. It prints a line that starts with "got", and one with "due".
    adapters: tuple[str, ...]
    question: str  # What the program prints.
    cause: str
    # On each of these the adapters fail `textbook`, unless the profile leaves it unjudged.
    requests: tuple[str, ...]
    judged: bool = True
    flags: tuple[str, ...] = ()
    # More than a sound formula's error in what the program prints, relative to 1 or to what is due.
    rounding: float = 1e-5

    @property
    def operations(self) -> list[str]:
        return [request.split()[0] for request in self.requests]


def in_both_formats(operation: str, arguments: str) -> tuple[str, str]:
    return f"{operation} {arguments}", f"{operation}:f64 {arguments}"


ALL_FAULTS = (
    Fault("glm_nearly_opposite.cpp", GLM_BUILDS, "(1, 0, 0) turned towards (-1, 0, 0.001)",
          "Within 0.0014 radians of opposite, `dquat(a, b)` makes a half turn about an axis of its "
          "own. Its threshold is `1e-6f` for doubles too.",
          ("rotation_between:f64 1 0 0  -1 0 0.001",)),
    Fault("glm_fast_math_finite.cpp", ("glm-fast-math",), "whether (inf, 1, 1) is finite",
          "`-ffast-math` lets the compiler drop the test. The flag is the cause, and GLM does not "
          "ask for it.",
          in_both_formats("is_valid", "inf 1 1"), flags=("-ffast-math",)),
    Fault("glm_simd_normalize.cpp", ("glm-simd",), "(3, 4, 0) normalized",
          "An aligned `vec4` is multiplied by the processor's estimate of the reciprocal root, "
          "even at `highp`. That has about 12 good bits, which can differ between processors.",
          ("normalize 3 4 0",)),
    Fault("eigen_nearly_opposite.cpp", ("eigen",), "(1, 0, 0) turned towards (-1, -0.004, 0)",
          "Near opposite, `FromTwoVectors` takes its axis from a singular value decomposition, "
          "which gives it either sign. So the turn can go the wrong way round.",
          ("rotation_between 1 0 0  -1 -0.004 0", "rotation_between:f64 -1 0 0  1 8e-7 0"),
          flags=("-I/usr/include/eigen3",)),
    Fault("cglm_nearly_parallel.c", CGLM_BUILDS, "(1, 0, 0) turned towards (1, 0.004, 0)",
          "`glm_quat_from_vecs` gives the identity for angles below 0.0045 radians.",
          ("rotation_between 1 0 0  1 0.004 0",)),
    Fault("cglm_nearly_opposite.c", CGLM_BUILDS, "(1, 0, 0) turned towards (-1, 0.004, 0)",
          "Within 0.0045 radians of opposite, it makes a half turn about an axis of its own.",
          ("rotation_between 1 0 0  -1 0.004 0",)),
    Fault("bullet_opposite.cpp", ("bullet",),
          "the length of the rotation from (1, 2, 3) to (-1, -2, -3)",
          "The rounded cosine misses the test for opposite vectors, so `shortestArcQuat` takes a "
          "cross product of zero as its axis.",
          ("rotation_between 1 2 3  -1 -2 -3",), judged=False, flags=("-I/usr/include/bullet",)),
    Fault("imath_opposite.cpp", ("imath",),
          "the length of the rotation from (1, 1, 0) to (-3, -3, 0)",
          "`setRotation` finds opposite vectors by a sum of exactly zero. Here the normalized "
          "vectors differ in the last bit, and that difference becomes the halfway vector.",
          ("rotation_between 1 1 0  -3 -3 0",), judged=False),
    Fault("numpy_determinant.py", ("numpy",), "the determinant of 1e50 times the identity",
          "`det` is the exponential of a sum of logarithms, so its error grows with the logarithm "
          "of the result.",
          ("matrix4_determinant:f64 1e50 0 0 0  0 1e50 0 0  0 0 1e50 0  0 0 0 1e50",),
          rounding=2e-15),
    Fault("gl_matrix_nearly_parallel.mjs", GL_MATRIX_SETUPS,
          "(1, 0, 0) turned towards (1, 0.001, 0)",
          "`quat.rotationTo` gives the identity for angles below 0.0014 radians.",
          in_both_formats("rotation_between", "1 0 0  1 0.001 0")),
    Fault("gl_matrix_nearly_opposite.mjs", ("gl-matrix-f64",),
          "(1, 0, 0) turned towards (-1, 0.001, 0)",
          "Within 0.0014 radians of opposite, it makes a half turn about an axis of its own.",
          ("rotation_between:f64 1 0 0  -1 0.001 0",)),
    Fault("gl_matrix_float_temporary.mjs", ("gl-matrix-f64",),
          "y / w and z / w of the rotation from (1, 0, 0) to (0, 0.6, 0.8)",
          "It keeps the axis in a `Float32Array` that is made when the module loads, whatever the "
          "caller's arrays hold.",
          ("rotation_between:f64 1 0 0  0 0.6 0.8",), rounding=1e-14),
    Fault("gl_matrix_quaternion_angle.mjs", GL_MATRIX_SETUPS,
          "the angle from (1, 2, 2, 0) / 3 to itself",
          "`quat.getAngle` passes `acos` a cosine that has rounded to more than 1.",
          ("quaternion_angle 0.33333334 0.6666667 0.6666667 0  0.33333334 0.6666667 0.6666667 0",
           "quaternion_angle:f64" + "  0.7071067811865476 0 0 0.7071067811865476" * 2)),
    Fault("wgpu_matrix_angle.mjs", ("wgpu-matrix",), "the angle from (1, 1, 1) to itself",
          "`vec3.angle` passes `acos` a cosine that has rounded to more than 1.",
          in_both_formats("angle", "1 1 1  1 1 1")),
    Fault("wgpu_matrix_quaternion_angle.mjs", ("wgpu-matrix",),
          "the angle from (1, 2, 2, 0) / 3 to itself", "`quat.angle` does the same.",
          ("quaternion_angle 0.33333334 0.6666667 0.6666667 0  0.33333334 0.6666667 0.6666667 0",
           "quaternion_angle:f64" + "  0.7071067811865476 0 0 0.7071067811865476" * 2)),
    Fault("wgpu_matrix_short_quaternion.mjs", ("wgpu-matrix",), "(0.000001, 0, 0, 0) normalized",
          "`quat.normalize` gives the identity for lengths up to 0.00001.",
          in_both_formats("quaternion_normalize", "0.000001 0 0 0")),
    Fault("wgpu_matrix_nearly_parallel.mjs", ("wgpu-matrix",),
          "(1, 0, 0) turned towards (1, 0.001, 0)",
          "`quat.rotationTo` gives the identity for angles below 0.0014 radians.",
          in_both_formats("rotation_between", "1 0 0  1 0.001 0")),
    Fault("wgpu_matrix_opposite.mjs", ("wgpu-matrix",), "(1, 0, 0) turned towards (-1, 0, 0)",
          "Within 0.0014 radians of opposite, it takes its axis from two unit vectors that were "
          "left at zero. So the quaternion is all but zero, in floats too.",
          ("rotation_between:f64 1 0 0  -1 0.001 0",)),
    Fault("threejs_nearly_opposite.mjs", ("threejs",), "(1, 0, 0) turned towards (-1, 0, 0.0001)",
          "Within 0.00014 radians of opposite, `setFromUnitVectors` makes a half turn about an "
          "axis of its own.",
          ("rotation_between:f64 1 0 0  -1 0 0.0001",)),
)
# GLM's estimate is an SSE instruction.
FAULTS = tuple(fault for fault in ALL_FAULTS
               if platform.machine() == "x86_64" or "glm-simd" not in fault.adapters)


def python_with_numpy() -> str:
    """The system's NumPy belongs to the system's Python, which need not be this one."""
    trial = subprocess.run([sys.executable, "-c", "import numpy"], capture_output=True, check=False)
    return sys.executable if trial.returncode == 0 else "/usr/bin/python3"


def prepare(fault: Fault, adapters: Path, folder: Path) -> list[str | Path]:
    """The command that runs a fault's program, which is compiled or copied into the folder."""
    source = PROGRAMS / fault.program
    if source.suffix == ".py":
        return [python_with_numpy(), source]
    if source.suffix == ".mjs":
        # Node looks for packages beside the script.
        (folder / "node_modules").symlink_to(adapters.resolve() / "node" / "node_modules")
        return ["node", shutil.copy(source, folder)]
    compiler = "cc" if source.suffix == ".c" else "c++"
    # Fusing would round differently where it is the default, and some faults turn on a last bit.
    subprocess.run([compiler, "-ffp-contract=off", *fault.flags, source, "-o", folder / "program",
                    "-lm"], check=True)
    return [folder / "program"]


def got_and_due(fault: Fault, adapters: Path) -> tuple[list[str], list[str]]:
    """Runs a fault's program, with the npm packages of the folder of built adapters."""
    with tempfile.TemporaryDirectory() as folder:
        printed = subprocess.run(prepare(fault, adapters, Path(folder)), stdout=subprocess.PIPE,
                                 text=True, check=True).stdout
    lines = {label: words for label, *words in map(str.split, printed.splitlines())}
    return lines["got"], lines["due"]
