"""Choosing a suite, and what suite 2 adds: doubles, and operations on other shapes and on lists."""

import json
import re
import unittest
from pathlib import Path

from harness import ROOT, CommandTest, faulty

STORED = ROOT / "tests" / "stored" / "baseline-1.txt"


def names_in(cases):
    return {line.split()[0] for line in cases.splitlines() if not line.startswith("#")}


class ReportingTest(CommandTest):
    def report(self, *arguments, status=0):
        path = self.folder / "report.json"
        self.truevec("check", "--json", path, *arguments, status=status)
        return json.loads(path.read_text())


class Suites(ReportingTest):
    # Spec: suite.choice, format.doubles
    def test_suite_2_is_the_default_and_adds_each_vector_operation_in_doubles(self):
        first = self.truevec("cases", "--count", "7", "--suite", "1")
        second = self.truevec("cases", "--count", "7")
        self.assertEqual(second, self.truevec("cases", "--count", "7", "--suite", "2"))
        self.assertIn("# dot: tie, seed 1, suite 1\n", first)
        self.assertIn("# dot: tie, seed 1, suite 2\n", second)
        vectors = {name for name in names_in(first) if not name.startswith("convert_")}
        self.assertLessEqual({name + ":f64" for name in vectors}, names_in(second))
        self.assertEqual(len(vectors), 25)
        self.assertEqual(names_in(self.truevec("cases", "--count", "7", "--op", "dot")), {"dot"})

    # Spec: suite.choice
    def test_check_and_diff_take_it_too(self):
        for suite, has_doubles in ((1, False), (2, True)):
            options = ["--count", "7", "--suite", str(suite)]
            report = self.report("glm", *options)
            self.assertEqual((report["suite"], report["cases"][-7:]), (suite, f"suite {suite}"))
            self.assertEqual("dot:f64" in [row["name"] for row in report["operations"]],
                             has_doubles)
            self.assertEqual("dot:f64" in self.truevec("diff", "glm", "glm", *options), has_doubles)

    # Spec: suite.choice
    def test_what_a_suite_lacks_is_refused(self):
        for suite, cause in (("3", "needs a newer truevec"), ("0", "is no suite"),
                             ("-1", "is no suite"), ("two", "is no suite"), ("", "is no suite")):
            self.assertIn(cause, self.truevec("cases", "--suite", suite, status=2))
        late = "dot:f64 is not in suite 1"
        cases = self.write("cases.txt", "dot 1 2 3 4 5 6\ndot:f64 1 2 3 4 5 6\n")
        for command in (["check", "glm"], ["diff", "glm", "glm"]):
            command += ["--suite", "1"]
            self.assertIn(late, self.truevec(*command, "--op", "dot:f64", status=2))
            self.assertIn(f"cases.txt:2: {late}",
                          self.truevec(*command, "--cases", cases, status=2))
            self.truevec(*command, "--cases", cases, "--op", "dot")
        self.assertIn(late, self.truevec("check", "glm", "--suite", "1", "--profile",
                                         "dot:f64=exact", status=2))
        for option, name in (("--family", "near"), ("--profile", "4ulp")):
            self.assertIn(f"{name} is not in suite 1",
                          self.truevec("check", "glm", "--suite", "1", option, name, status=2))
        self.assertIn("dot:f64 doubles", self.truevec("cases", "--op", "dot:f64:f32", status=2))

    # Spec: suite.baseline
    def test_a_baseline_selects_its_suite_until_an_update_names_another(self):
        baseline = Path(self.write("baseline.txt", STORED.read_text() + "# Our note\n"
                                   "waive dot overflow: small worlds\n"))
        options = ["--baseline", baseline, "--count", "3500"]
        # In suite 2, cos_angle:f64 would have that hazard too.
        report = self.report(*options, "--fail-on", "cosine-range", *faulty("plain"), status=1)
        self.assertEqual(report["suite"], 1)
        self.assertEqual([row["name"] for row in report["operations"] if row["problems"]],
                         ["cos_angle"])
        self.assertIn("--suite 2 conflicts with",
                      self.truevec("check", *options, "--suite", "2", *faulty("plain"), status=2))

        move = ["check", *options, "--suite", "2", "--update-baseline"]
        self.assertIn("other cases", self.truevec(*move, "--op", "dot", *faulty("plain"), status=2))
        self.truevec(*move, *faulty("plain"))
        moved = baseline.read_text()
        self.assertRegex(moved, "(?s)\nsuite 2\n.*# Our note\nwaive dot overflow: .*\nop dot:f64 ")
        self.assertTrue(moved.startswith("# truevec baseline, format 2\n"))
        self.assertLessEqual(set(re.findall(r"(?m)^op \S+", STORED.read_text())),
                             set(re.findall(r"(?m)^op \S+", moved)))
        self.assertEqual(self.report(*options, "--op", "dot:f64", "--strict",
                                     *faulty("plain"))["baseline"]["operations"], 1)
        self.assertIn("--suite 1 conflicts with",
                      self.truevec("check", *options, "--suite", "1", *faulty("plain"), status=2))
        baseline.write_text(STORED.read_text().replace(" dot ", " dot:f64 "))
        self.assertIn("not in its suite", self.truevec("check", *options, "glm", status=2))
        baseline.write_text(STORED.read_text().replace("\nsuite 1\n", "\nsuite 2\n"))
        self.assertIn("Record it again", self.truevec("check", *options, "glm", status=2))
        self.truevec(*move, *faulty("plain"))

    # Spec: adapter.unsupported, adapter.faults
    def test_an_adapter_from_before_doubles_passes_or_is_told_why_not(self):
        report = self.truevec("check", "--count", "70", *faulty("plain-dot"))
        self.assertIn("Unsupported: doubles (NAME:f64), add,", report)
        self.assertEqual(report.count(":f64"), 1)
        by_prefix = self.adapter('answer = "0x00000000" if request[:7] == "dot:f64" else answer')
        error = self.truevec("check", "--op", "dot:f64", "--count", "7", *by_prefix, status=2)
        self.assertIn("--suite 1 leaves it out", error)

    # Spec: check.diagnosis, check.shrinking, report.html
    def test_a_fault_in_doubles_is_named_shrunk_and_charted(self):
        page = self.folder / "report.html"
        (row,) = self.report("--op", "length:f64", "--family", "unit", "--html", page,
                             *faulty("narrowed-length"), status=1)["operations"]
        self.assertIn("a step in floats", row["failure"]["kind"])
        self.assertLess(len(row["failure"]["request"]), len(row["worst"]["request"]) / 2)
        self.assertIn(">2^-1024<", page.read_text())

    # Spec: family.mesh, family.doubles
    def test_a_mesh_gives_doubles_all_its_digits(self):
        mesh = self.write("mesh.obj", "v 6378137.001 0.1f 0x3f800000\nf 1 1 1\n")
        for name, corner in (("add", "0x4ac2a532 0x3dcccccd 0x3f800000"),
                             ("add:f64",
                              "0x415854a64010624e 0x3fb99999a0000000 0x3ff0000000000000")):
            self.assertIn(f"{name} {corner}", self.truevec("cases", "--op", name, "--mesh", mesh))


class ShapesAndLists(ReportingTest):
    # Spec: format.shapes
    def test_each_shape_has_its_order_in_both_forms(self):
        shear = "1 0 0  2 1 0  0 0 1"
        for request, answer in (
                ("rotate 0 0 1 1  2 0 0", "0 2 0"),
                (f"transform_vector {shear}  0 1 0", "2 1 0"),
                (f"transform_box_outward {shear}  0 0 5  0 0 0  1 1 1", "0 0 5 3 1 6"),
                ("project_point 1 0 0 0  0 1 0 0  0 0 1 1  6 0 0 0  2 4 2", "4 2 1"),
                ("orientation 0 0 0  1 0 0  0 1 0  0 0 -2", "-1"),
                ("orientation:f64 0 0 0  1 0 0  0 1 0  5 5 0", "0"),
                ("orientation 0 0 0  1 0 0  0 1 0  0 0 inf", "nan")):
            for form in ([], ["--array"]):
                self.assertEqual(self.truevec("eval", *form, request), answer + "\n")

    # Spec: format.lists
    def test_a_list_has_any_length_up_to_the_limit(self):
        for form in ([], ["--array"]):
            self.assertEqual(self.truevec("eval", *form, stdin="sum\nmean\nsum 1 2 3  4 5 6\n"),
                             "0 0 0\nnan nan nan\n5 7 9\n")
        longest = "mean:f64" + "  -1.2345678901234567e-300 0x3ff0000000000000 2" * 60000
        cases = self.write("cases.txt", f"{longest} -> -1.2345678901234567e-300 1 2\n")
        self.assertIn("pass", self.truevec("check", "truevec", "--cases", cases))
        wide = self.write("wide.txt", ("sum" + " 1 2 3" * 20000).encode("utf-16"))
        self.truevec("check", "truevec", "--cases", wide)
        for line, cause in ((longest + " 1 2 3", "at most 60000 vectors"),
                            ("sum" + " 1" * 5_000_000, "longer than 8388608 bytes"),
                            ("dot" + " 1" * 40000, "longer than 65536 bytes"),
                            ("sum 1 2", "multiple of 3 numbers"),
                            ("mesh_area 1 2 3  4 5 6", "multiple of 9 numbers")):
            self.assertRegex(self.truevec("eval", stdin=line, status=2), f"<stdin>:1: .*{cause}")

    # Spec: profile.geometry, check.shrinking
    def test_signs_and_lists_are_judged_and_shrunk(self):
        options = ["check", "--op", "rotate,orientation,mesh_area:f64", "--family", "unit"]
        self.assertIn("21 cases of 3 operations", self.truevec(*options, "--count", "7", "truevec"))
        self.truevec(*options, *self.adapter('answer = "rejected"'), status=1)
        cases = self.write("cases.txt", "sum" + " 1 2 3" * 4 + "\norientation" + " 0" * 12)
        far_off = self.adapter('''
            if " " in request:
                answer = answer[:-3] + "100"''')
        report = self.truevec("check", "--cases", cases, *far_off, status=1)
        self.assertIn("FAILED in 2 of 2 operations", report)
        self.assertRegex(report, r"truevec eval sum( \d){0,3}\n")

    # Spec: hazard.controls
    def test_a_cause_is_named_only_if_the_case_is_right_without_it(self):
        def hazards(*subject, status):
            report = self.report("--op", "normalize", "--count", "2000", *subject, status=status)
            return {hazard["name"] for hazard in report["operations"][0]["hazards"]}
        causes = {"overflow", "underflow", "subnormal-step"}
        self.assertLessEqual(causes, hazards(*faulty("plain-normalize"), status=0))
        turned = self.adapter('answer = " ".join(answer.split()[1:] + answer.split()[:1])')
        self.assertFalse(causes & hazards(*turned, status=1))

    # Spec: command.diff, adapter.unsupported
    def test_no_more_cases_are_made_for_what_is_unsupported(self):
        log = self.folder / "log"
        logging = ["--", "sh", "-c", 'tee -a "$0" | "$1" "$2"', log, *faulty("plain-dot")[1:]]
        for command in (["check"], ["diff", "glm"]):
            log.write_text("")
            self.truevec(*command, "--count", "70", *logging)
            self.assertEqual(log.read_text().count("\nsigned_angle "), 4 * 8)


if __name__ == "__main__":
    unittest.main()
