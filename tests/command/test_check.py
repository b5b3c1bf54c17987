import math
import re
import resource
import subprocess
import unittest

from harness import BUILD, TRUEVEC, CommandTest


def terrain(size):
    """A hilly mesh of quads, with flat parts."""
    lines = [f"v {x * 0.7} {max(0, math.sin(x) * math.cos(z)):.6f} {z * 0.7 + 100}"
             for x in range(size) for z in range(size)]
    for corner in (x * size + z + 1 for x in range(size - 1) for z in range(size - 1)):
        lines.append(f"f {corner} {corner + 1} {corner + size + 1} {corner + size}")
    return "\n".join(lines)


class Check(CommandTest):
    # Spec: command.check
    def test_both_of_truevecs_forms_are_exact(self):
        mesh = self.write("terrain.obj", terrain(20))
        for name in ("truevec", "truevec-array"):
            for cases in ([], ["--mesh", mesh]):
                report = self.truevec("check", "--profile", "exact", name, *cases)
                self.assertIn("PASSED the exact profile", report)
                self.assertNotIn("Unsupported", report)

    # Spec: contract.flags
    def test_a_caller_with_fast_math_gets_the_same_bits(self):
        report = self.truevec("check", "--profile", "exact", "--count", "3500", "--",
                              BUILD / "tests/fast_math_caller")
        self.assertIn("Subject: flushing", report)
        self.assertIn("of 50 operations", report)

    # Spec: command.check, profile.textbook
    def test_glm_is_sound_but_for_its_one_cut_off_and_not_exact(self):
        report = self.truevec("check", "glm", status=1)
        self.assertEqual(re.findall(r"^(\S+) +FAIL ", report, re.MULTILINE),
                         ["rotation_between:f64"])
        self.assertRegex(report, r"\nnormalize +pass +0\.\d\d +\d\.\d\d +\d\d\.\d\d% +\d+\n")
        self.assertRegex(report, r"\ndot +pass +0\.\d\d +\* +\d\d\.\d\d% +\d+\n")
        self.assertLessEqual(max(map(len, report.splitlines())), 100)
        self.truevec("check", "glm", "--suite", "1", "--mesh",
                     self.write("terrain.obj", terrain(20)))
        self.truevec("check", "glm", "--profile", "exact", "--op", "dot", status=1)

    # Spec: command.check
    def test_the_table_gives_the_worst_error_and_the_share_that_is_right(self):
        cases = self.write("cases.txt", "length 3 4 0\nlength 0 0 1\nlength 0 0 2\nlength 0 0 3")
        adapter = self.adapter('answer = answer.replace("0x40a00000", "0x40a00001")')
        self.assertRegex(self.truevec("check", "--cases", cases, *adapter),
                         r"\nlength +pass +0\.\d\d +1\.00 +75\.00% +4\n")
        self.assertRegex(self.truevec("check", "--cases", cases, "--profile", "exact", *adapter,
                                      status=1), r"\nlength +FAIL +1\.00 +75\.00% +4  0 0 5\n")

    # Spec: command.check, command.status
    def test_a_failure_comes_with_a_line_that_replays(self):
        adapter = self.adapter('answer = " ".join(reversed(answer.split()))')
        report = self.truevec("check", "--op", "cross,dot", "--count", "70", *adapter, status=1)
        self.assertIn("FAILED in 1 of 2 operations, under the textbook profile", report)
        request, expected = re.search(r"truevec eval (.*)\n  expected (.*)  \(", report).groups()
        self.assertEqual(self.truevec("eval", *request.split()), expected + "\n")

    def test_the_report_is_the_same_for_any_number_of_jobs(self):
        options = ["check", "glm", "--op", "add,dot", "--count", "50000", "--jobs"]
        self.assertEqual(self.truevec(*options, "1"), self.truevec(*options, "5"))

    # Spec: adapter.unsupported, command.status
    def test_skipping_does_not_pass(self):
        options = ["check", "--op", "dot,length", "--count", "70"]
        some = self.adapter('if request.startswith("dot"): answer = "unsupported"')
        self.assertIn("Unsupported: dot\n", self.truevec("check", "--count", "7", *some))
        self.truevec(*options, *some, status=2)
        hard = self.adapter('if "0x00000000" in request: answer = "unsupported"')
        self.assertIn("but not in the others", self.truevec(*options, *hard, status=1))
        everything = self.adapter('answer = "unsupported"')
        self.assertIn("no case was judged", self.truevec(*options, *everything, status=2))

    # Spec: command.status
    def test_running_out_of_memory_is_explained(self):
        mesh = self.write("large.obj", "v 1 2 3\n" * 4_999_999 + "f 1 2 3\n")
        for options in (["--mesh", mesh], ["--jobs", "256"]):
            done = subprocess.run(
                [TRUEVEC, "check", "truevec", "--op", "add", *options], capture_output=True,
                text=True, check=False,
                preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS, (64 << 20, 64 << 20)))
            self.assertEqual(done.returncode, 2)
            self.assertIn("out of memory", done.stderr)


if __name__ == "__main__":
    unittest.main()
