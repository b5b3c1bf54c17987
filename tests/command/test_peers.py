"""The bundled adapters, the examples in docs/adapters.md, and the scoreboard."""

import json
import platform
import re
import shutil
import subprocess
import sys
import unittest
from pathlib import Path
from xml.etree import ElementTree

from harness import BUILD, ROOT, TRUEVEC, CommandTest

sys.path.insert(0, str(ROOT / "tools"))

from peer_faults import FAULTS  # noqa: E402
from scoreboard_scores import ADAPTERS, OPERATIONS  # noqa: E402

EXAMPLES = ROOT / "examples" / "adapters"
COMMON = "add subtract negate scale add_scaled dot cross length "
USUAL = COMMON + "length_squared normalize "
DISTANCES = "distance distance_squared "
QUATERNIONS = ("rotate quaternion_normalize quaternion_inverse quaternion_to_matrix "
               "matrix_to_quaternion ")
MATRICES = "transform_vector matrix_product matrix_inverse "
MATRICES4 = "matrix4_product matrix4_inverse matrix4_determinant "
GRAPHICS = (USUAL + QUATERNIONS + MATRICES + "divide triple quaternion_product rotation_between "
            "from_axis_angle transform_point transform_product ")
GRAPHICS4 = GRAPHICS + MATRICES4 + "transform_inverse "
GLM = GRAPHICS4 + DISTANCES + ("lerp reflect project reject angle triangle_normal is_valid "
                               "nearly_equal")
CGLM = GRAPHICS4 + DISTANCES + "lerp project angle is_valid nlerp transform_box_outward"
GL_MATRIX = GRAPHICS4 + DISTANCES + "lerp angle quaternion_angle project_point "
SUPPORTED = {
    "glm": GLM,
    "glm-fma": GLM,
    "glm-fast-math": GLM,
    "glm-simd": MATRICES4 + "add subtract scale divide lerp dot cross length distance normalize "
                            "reflect quaternion_normalize",
    "eigen": GRAPHICS4 + "project reject is_valid quaternion_angle transform_box_outward "
                         "project_point sum mean",
    "cglm": CGLM,
    "cglm-in-place": CGLM,
    "bullet": GRAPHICS + DISTANCES + "lerp angle quaternion_angle transform_box_outward",
    "imath": GRAPHICS4 + "lerp project reject triangle_normal nearly_equal transform_box_outward "
                         "project_point",
    "threejs": GL_MATRIX + "reflect project reject triangle_normal triangle_area barycentric "
                           "transform_normal inverse_transform_point transform_box_outward",
    "gl-matrix": GL_MATRIX,
    "gl-matrix-f64": GL_MATRIX,
    "wgpu-matrix": GL_MATRIX,
    "numpy": COMMON + MATRICES + MATRICES4 + "divide is_valid nearly_equal sum mean",
    "scipy": QUATERNIONS + "quaternion_angle",
    "euclid": USUAL + "lerp",
}
OPTIONAL = ("opencl", "wgsl")
ONLY_FLOATS = ("glm-simd", "cglm", "cglm-in-place", "bullet", "euclid", "gl-matrix")
ON_X86 = platform.machine() == "x86_64"
ONE, THREE, FOUR, ZERO = "0x3f800000", "0x40400000", "0x40800000", "0x00000000"


def run(*command, stdin=""):
    return subprocess.run(command, input=stdin, text=True, capture_output=True, timeout=200,
                          check=False)


def ask(adapter, request):
    return run(BUILD / "adapters" / adapter, stdin=request + "\n").stdout.strip()


def in_floats(peer):
    names = SUPPORTED[peer].split()
    if peer == "scipy":
        release = re.match(r"SciPy (\d+)\.(\d+)", ask(peer, "describe"))
        if (int(release[1]), int(release[2])) >= (1, 12):
            names.append("rotation_between")
    return names


def in_both_formats(peer):
    names = in_floats(peer)
    return names if peer in ONLY_FLOATS else names + [f"{name}:f64" for name in names]


def faulty_operations(peer):
    return {name for fault in FAULTS if fault.judged and peer in fault.adapters
            for name in fault.operations}


class JudgingTest(CommandTest):
    def assert_verdicts(self, arguments, supported, failing=frozenset()):
        path = self.folder / "report.json"
        self.truevec("check", "--count", "700", "--json", str(path), *arguments,
                     status=1 if failing else 0)
        rows = json.loads(path.read_text())["operations"]
        self.assertEqual(
            {row["name"]: row["outcome"] for row in rows if row["outcome"] != "unsupported"},
            {name: "fail" if name in failing else "pass" for name in supported.split()})


class PeerTest(JudgingTest):
    # Spec: profile.textbook
    def test_each_peer_passes_textbook_but_for_its_known_faults(self):
        for name in SUPPORTED:
            with self.subTest(name):
                path = self.folder / f"{name}.json"
                done = run(TRUEVEC, "check", name, "--count", "400", "--json", path)
                self.assertIn(done.returncode, (0, 1), done.stderr)
                outcomes = {row["name"]: row["outcome"]
                            for row in json.loads(path.read_text())["operations"]
                            if row["outcome"] != "unsupported"}
                self.assertCountEqual(outcomes, in_both_formats(name))
                # Whether so few cases meet a fault is luck: test_peer_faults.py has one for each.
                self.assertLessEqual({key for key, value in outcomes.items() if value != "pass"},
                                     faulty_operations(name), done.stdout)

    @unittest.skipUnless(ON_X86, "the estimate is an SSE instruction")
    def test_glms_simd_normalize_passes_with_a_declared_tolerance(self):
        self.assert_verdicts(["glm-simd", "--op", "normalize", "--profile", "normalize=8192ulp"],
                             "normalize")

    def test_each_peer_describes_its_version_and_flags(self):
        for name in SUPPORTED:
            self.assertRegex(ask(name, "describe"), r"^\w[\w -]+ \d+\.\d+[\d.]*, \w")
        self.assertIn("-ffast-math", ask("glm-fast-math", "describe"))
        self.assertIn("-ffp-contract=fast", ask("glm-fma", "describe"))

    @unittest.skipUnless(ON_X86, "the estimate is an SSE instruction")
    def test_glms_simd_normalize_has_only_the_bits_of_an_estimate(self):
        request = f"normalize {THREE} {FOUR} {ZERO}"
        plain, simd = (int(ask(name, request).split()[0], 16) for name in ("glm", "glm-simd"))
        self.assertTrue(100 < abs(simd - plain) < 2**13, simd - plain)

    def test_fast_math_calls_infinity_finite(self):
        request = f"is_valid 0x7f800000 {ONE} {ONE}"
        self.assertEqual([ask("glm", request), ask("glm-fast-math", request)], ["false", "true"])

    def test_the_fused_build_really_fuses(self):
        a = "0x3dcccccd 0x3e4ccccd 0x3e99999a"
        self.assertNotEqual(ask("glm-fma", f"cross {a} {a}").split(), [ZERO] * 3)

    def test_a_library_that_reports_a_singular_matrix_rejects_it(self):
        for name in ("imath", "gl-matrix", "numpy"):
            self.assertEqual(ask(name, "matrix_inverse" + f" {ONE}" * 9), "rejected", name)

    def test_the_tests_install_nothing_for_the_optional_peers(self):
        done = run("bash", "-c", 'source "$0"; packages_of_all_peers', ROOT / "tools/peers.sh")
        self.assertIn("libglm-dev", done.stdout)
        self.assertNotRegex(done.stdout, "opencl|vulkan")

    def test_a_missing_peer_says_how_to_install_it(self):
        alone = shutil.copy(TRUEVEC, self.folder)
        for name in (*SUPPORTED, *OPTIONAL):
            done = run(alone, "check", name)
            self.assertEqual(done.returncode, 2)
            self.assertIn(f"./dev check {name}", done.stderr)
            packages = run("bash", "-c", 'source "$0"; unless_on_path() { :; }; '
                           'is_peer "$1" && packages_of_peer "$1"', ROOT / "tools/peers.sh", name)
            self.assertEqual(packages.returncode, 0)
            for package in packages.stdout.split():
                self.assertIn(package, done.stderr)

    def test_the_docs_give_each_peers_answer_for_a_zero_vector(self):
        page = (ROOT / "docs" / "adapters.md").read_text()
        patterns = {"zero": ZERO, "NaN": "0x[7f]fc", "": "unsupported"}
        for name in SUPPORTED:
            first = ask(name, f"normalize {ZERO} {ZERO} {ZERO}").split()[0]
            said = re.search(rf"^\| `{name}` \|[^|]*\|[^|]*\|([^|]*)\|", page, re.M)[1].strip()
            self.assertRegex(first, patterns[said], name)


class ExampleTest(JudgingTest):
    def test_the_docs_show_exactly_the_examples(self):
        page = (ROOT / "docs" / "adapters.md").read_text()
        self.assertCountEqual(re.findall(r"^```\w+\n(.*?)^```$", page, re.M | re.S),
                              [path.read_text() for path in EXAMPLES.glob("*.*")])

    def test_python(self):
        self.assert_verdicts(["--", sys.executable, str(EXAMPLES / "length.py")], "length")

    def test_javascript(self):
        self.assert_verdicts(["--", "node", str(EXAMPLES / "length.mjs")], "length")

    def test_cpp(self):
        self.assert_verdicts(["--", str(BUILD / "adapters" / "example_vectors")],
                             "dot length_squared normalize")
        self.assertEqual(ask("example_vectors", f"normalize {ZERO} {ZERO} {ZERO}"), "rejected")

    def test_a_shape_orders_the_numbers_of_a_librarys_own_type(self):
        self.assertEqual(ask("example_shapes", f"quaternion_inverse {ZERO} {ONE} {THREE} {FOUR}"),
                         f"0x80000000 0xbf800000 0xc0400000 {FOUR}")

    def test_an_ordering_is_printed_as_a_sign(self):
        triangle = f"{ZERO} {ZERO} {ZERO} {ONE} {ZERO} {ZERO} {ZERO} {ONE} {ZERO}"
        signs = {THREE: ONE, ZERO: ZERO, "0xc0400000": "0xbf800000", "0x7fc00000": "0x7fc00000"}
        for height, sign in signs.items():
            self.assertEqual(ask("example_shapes", f"orientation {triangle} {ONE} {ONE} {height}"),
                             sign)

    def test_the_converter_passes_for_its_own_frames_only(self):
        command = ["--", str(BUILD / "adapters" / "example_converter")]
        names = ("convert_position convert_position:f64 convert_position:f64:f32 convert_box "
                 "convert_triangle convert_quaternion")
        self.assert_verdicts(["--frames", "+x-z+y:100", "navigation", *command], names)
        self.assert_verdicts(["--frames", "unity", "navigation", *command], names, names.split())

    def test_the_helper_refuses_a_function_with_the_wrong_parameters(self):
        for count in (5, 7):
            done = run(BUILD / "adapters" / "example_vectors", stdin="dot" + f" {ONE}" * count)
            self.assertEqual((done.returncode, done.stdout), (1, ""))
            self.assertIn("the function for dot takes the wrong count of numbers", done.stderr)


class ScoreboardTest(CommandTest):
    peers = ("glm-simd", "glm-fast-math", "bullet")

    def setUp(self):
        super().setUp()
        self.before = (ROOT / "docs" / "scoreboard.md").read_text()
        self.page = Path(self.write("scoreboard.md", self.before))

    def scoreboard(self, truevec):
        return run(sys.executable, ROOT / "tools" / "scoreboard.py", truevec, "--page", self.page,
                   "--count", "70", "--adapters", *self.peers, "truevec")

    def test_it_has_every_peer_and_all_that_they_answer(self):
        self.assertCountEqual(ADAPTERS, ["truevec", *SUPPORTED])
        self.assertCountEqual(OPERATIONS, set(" ".join(SUPPORTED.values()).split()))

    def test_it_rewrites_the_figures_and_keeps_the_prose(self):
        done = self.scoreboard(TRUEVEC)
        self.assertEqual(done.returncode, 0, done.stderr)
        after = self.page.read_text()
        self.assertIn("`--count 70`", after)
        self.assertEqual(after.split("<!--")[0], self.before.split("<!--")[0])
        self.assertEqual(after.split("-->")[-1], self.before.split("-->")[-1])
        for name in self.peers:
            count = len(in_floats(name))
            self.assertIn(f"| `{name}` | {ask(name, 'describe')} | {count} |", after)
        self.assertEqual(re.findall(r"^\| `(\S+)`", after.split("In doubles:")[1], re.M),
                         ["glm-fast-math", "truevec"])
        self.assertRegex(after, r"\| GLM [\d.]+ \| `is_valid`.*finite.cpp\) \| true \| false \|")
        self.assertRegex(after, r"\| Bullet [\d.]+ \| `rotation_between` \(not judged\) \|")
        if ON_X86:
            self.assertRegex(after, r"`glm-simd` \|.*\*\*fails\*\* `normalize` \|")
        chart = ElementTree.parse(self.folder / "scoreboard.svg")
        labels = [element.text for element in chart.findall("{*}text")]
        self.assertEqual({labels[labels.index(name) + len(self.peers) + 1] for name in OPERATIONS},
                         {"100"})
        hazards = ElementTree.parse(self.folder / "scoreboard_hazards.svg")
        self.assertIn("overflow", [element.text for element in hazards.findall("{*}text")])

    def test_a_missing_peer_leaves_the_page_alone(self):
        done = self.scoreboard(shutil.copy(TRUEVEC, self.folder))
        self.assertEqual(done.returncode, 1)
        self.assertIn("libglm-dev", done.stderr)
        self.assertEqual(self.page.read_text(), self.before)


if __name__ == "__main__":
    unittest.main()
