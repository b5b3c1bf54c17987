"""A run must not pass on less than it was asked to judge."""

import json
import unittest
from xml.etree import ElementTree

from harness import CommandTest, faulty

TWO = ["--count", "70", "--frames", "ned", "ros_enu"]
FOUR = [*TWO, "ned", "ros"]
HINT = "--frames FROM TO BODY_FROM BODY_TO"


class NamedOperations(CommandTest):
    # Spec: gate.named
    def test_one_that_was_not_judged_is_status_2(self):
        cases = self.write("cases.txt", "dot 1 2 3  4 5 6\nnormalize 0 0 0\n")
        only_dot = ["--count", "70", *faulty("plain-dot")]
        for options, words in (
                (["--op", "dot,length", *only_dot], "length .* unsupported"),
                (["--profile", "length=exact", *only_dot], "length .* unsupported"),
                (["--op", "dot,length", "--profile", "exact", *only_dot], "length .* unsupported"),
                (["--op", "dot", "--profile", "add=exact", "truevec"], "add .* no case"),
                (["--op", "dot,length", "--cases", cases, "truevec"], "length .* no case"),
                (["--op", "dot,normalize", "--cases", cases, "truevec"], "normalize .* domain")):
            with self.subTest(options):
                self.assertRegex(self.truevec("check", *options, status=2), words)
                self.assertRegex(self.output, r"(?s)\ndot .*\nINCOMPLETE")

    # Spec: gate.named
    def test_no_report_passes_and_no_baseline_is_recorded(self):
        as_json, junit, baseline = (self.folder / name for name in ("json", "xml", "baseline"))
        self.truevec("check", "--op", "dot,length", "--json", as_json, "--junit", junit,
                     "--baseline", baseline, "--update-baseline", *faulty("plain-dot"), status=2)
        report = json.loads(as_json.read_text())
        self.assertEqual((report["passed"], len(report["operations"])), (False, 2))
        self.assertIn("length was named", report["error"])
        self.assertIn("length was named", ElementTree.parse(junit).find(".//error").text)
        self.assertFalse(baseline.exists())

    # Spec: gate.named, command.diff
    def test_one_that_was_not_compared_is_status_2(self):
        cases = self.write("cases.txt", "dot 1 2 3  4 5 6\n")
        for options in (["truevec", "truevec", "--cases", cases],
                        [*faulty("plain-dot"), *faulty("plain-dot")]):
            self.assertIn("length was named",
                          self.truevec("diff", "--op", "dot,length", *options, status=2))
            self.assertNotIn("SAME", self.output)

    # Spec: gate.named
    def test_an_option_without_its_value_does_not_swallow_the_next(self):
        for options in (["--json", "--baseline=b"], ["--baseline", "b", "--junit", "--strict"],
                        ["--op", "--fail-on", "all"]):
            self.assertIn("needs a value", self.truevec("check", "truevec", *options, status=2))


class Attitudes(CommandTest):
    # Spec: check.frames
    def test_four_frames_tell_a_right_converter_from_a_wrong_one(self):
        for options in (FOUR, [*FOUR, "--op", "convert_attitude"]):
            self.assertIn("\nconvert_attitude ",
                          self.truevec("check", *options, *faulty("one-attitude")))
            self.truevec("check", *options, *faulty("quarter-turn"), status=1)
            self.truevec("diff", *options, "truevec", *faulty("one-attitude"))
        self.truevec("check", *TWO, "ned", "ros_enu", *faulty("quarter-turn"))

    # Spec: check.frames
    def test_four_frames_do_not_pass_without_an_attitude(self):
        none = self.adapter('if request.startswith("convert_attitude"): answer = "unsupported"')
        for command in (["check", *FOUR, *none], ["diff", *FOUR, "truevec", *none]):
            self.assertIn("no convert_attitude was", self.truevec(*command, status=2))
        self.truevec("check", *FOUR, "--op", "convert_position", *none)

    # Spec: check.frames
    def test_a_subject_may_follow_two_frames_or_four(self):
        self.assertIn("of 56 operations", self.truevec("check", *TWO, "truevec"))
        self.assertIn("of 60 operations", self.truevec("check", *TWO, "ned", "-y+x+z", "truevec"))
        self.truevec("diff", *TWO, "truevec", "truevec-array")
        self.assertIn("diff takes two", self.truevec("diff", *TWO, "threejs", status=2))

    # Spec: check.frames
    def test_bad_body_frames_are_refused(self):
        for bodies, cause in ((["ned"], "BODY_TO"), (["nde", "ros"], "frame 'nde'"),
                              (["ned", "unity"], "handedness")):
            self.assertIn(cause, self.truevec("cases", *TWO, *bodies, status=2))

    # Spec: check.frames
    def test_two_frames_do_not_pass_an_attitude_in_silence(self):
        wrong = self.adapter('if request.startswith("convert_attitude"): answer = "0 0 0 1"')
        crashing = ["--", "sh", "-c", '"$0" "$1" | grep -vx "0 0 0 1"', *wrong[1:]]
        for command in (["check", *TWO, *wrong], ["check", *TWO, *crashing],
                        ["diff", *TWO, *wrong, *wrong]):
            self.assertIn(HINT, self.truevec(*command))
            self.assertRegex(self.error, "warning: .*convert_attitude.*" + HINT)
        self.truevec("check", "--frames", "+x-z+y:100", "navigation", *faulty("one-pair"))
        self.assertEqual(self.error, "")

    # Spec: check.frames
    def test_two_frames_do_not_fail_a_right_attitude(self):
        options = [*TWO, "--op", "convert_attitude"]
        self.assertIn(HINT, self.truevec("check", *options, *faulty("one-attitude"), status=2))
        self.assertRegex(self.output, r"(?s)\nconvert_attitude .*\nINCOMPLETE")
        self.assertIn(HINT, self.truevec("diff", *options, "truevec", *faulty("one-attitude"),
                                         status=2))
        self.truevec("cases", *options)
        self.assertIn(HINT, self.error)
        self.truevec("check", *options, "truevec")


if __name__ == "__main__":
    unittest.main()
