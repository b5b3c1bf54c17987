"""What has been released stays as it is: both suites, and the files in tests/stored/.

Those files are never regenerated. If a test here fails, undo the change or give it a new suite.
"""

import hashlib
import json
import re
import unittest
from collections import defaultdict
from pathlib import Path

from harness import ROOT, CommandTest, faulty

STORED = ROOT / "tests" / "stored"
PROFILES = ("textbook", "faithful", "4ulp", "wgsl", "opencl")
COUNTS = ("judged", "failed", "correctly_rounded", "bits_lost", "outside_domain", "rejected",
          "error_classes")
MESH = "v 0.1 2 -3\nv 40.5 0.7 1e-3\nv -6 7.3 8\nv 900 -0.01 11\nf 1 2 3\nf 1 3 4\nf 2 4 3\n"
# The options that baseline-2.txt was recorded with.
RECORDED = ["--count", "160", "--profile", "normalize:f64=4096ulp", "--op",
            "normalize,angle,within_cone,orientation,rotation_between,normalize:f64,sum:f64,"
            "convert_to_local:f64:f32"]


def stored(name):
    return (STORED / name).read_text()


def hashes_of(named_texts):
    """A line for each operation, so that a failure says which ones moved."""
    hashes = defaultdict(hashlib.sha256)
    for name, text in named_texts:
        hashes[name].update(text.encode())
    return [f"{digest.hexdigest()[:16]} {name}" for name, digest in hashes.items()]


class FrozenTest(CommandTest):
    def cases(self, *options):
        return [(line.split()[0], line) for line in self.truevec("cases", *options).splitlines()
                if not line.startswith("#")]

    def intervals(self, *options):
        text = self.truevec("cases", "--suite", "2", "--format", "jsonl", *options)
        return [json.loads(line) for line in text.splitlines()]

    def report(self, *arguments, status=0):
        path = self.folder / "report.json"
        self.truevec("check", "--json", path, *arguments, status=status)
        return json.loads(path.read_text())

    def assert_recorded_again_unchanged(self, name, *arguments):
        """Then the judging has not moved either way."""
        again = Path(self.write("again.txt", stored(name)))
        self.truevec("check", "--baseline", again, "--update-baseline", *arguments)
        self.assertEqual(again.read_text().split("\ncases")[1], stored(name).split("\ncases")[1])


class Suite1(FrozenTest):
    # Spec: gate.suite
    def test_its_cases_never_change(self):
        self.assertEqual(hashes_of(self.cases("--suite", "1", "--count", "1400")),
                         stored("suite-1.sha256").splitlines())

    # Spec: gate.suite
    def test_a_stored_baseline_of_format_1_still_holds(self):
        arguments = ["--count", "3500", *faulty("plain")]
        report = self.truevec("check", "--baseline", STORED / "baseline-1.txt", "--strict",
                              *arguments)
        self.assertIn("of 24 operations.", " ".join(report.split()))
        self.assert_recorded_again_unchanged("baseline-1.txt", *arguments)


class Suite2(FrozenTest):
    def case_hashes(self):
        """Without --count, the sizes of two families show every operation's default count."""
        runs = (["--count", "400"], ["--family", "unit,near", "--seed", "2"],
                ["--mesh", self.write("mesh.obj", MESH), "--count", "8"])
        return hashes_of(case for run in runs for case in self.cases("--suite", "2", *run))

    def verdict_hashes(self):
        """Of what each profile accepts, and of the counts, hazards and losses of wrong answers."""
        texts = []
        for profile in PROFILES:
            _header, *cases = self.intervals("--profile", profile, "--count", "40")
            texts += [(case["op"], json.dumps([profile, case["lo"], case["hi"],
                                               case.get("either_sign")])) for case in cases]
        baseline = self.folder / "baseline.txt"
        report = self.report("--suite", "2", "--count", "240", "--baseline", baseline,
                             "--update-baseline", *faulty("erratic"), status=1)
        for row in report["operations"]:
            hazards = {hazard["name"]: hazard["count"] for hazard in row["hazards"]}
            texts.append((row["name"], json.dumps([hazards, *(row[key] for key in COUNTS)])))
        records = re.finditer(r"(?m)^(?:op|hazards|failures) (\S+) .*", baseline.read_text())
        return hashes_of(texts + [(line[1], line[0]) for line in records])

    # Spec: gate.suite
    def test_its_operations_and_cases_never_change(self):
        self.assertEqual(self.case_hashes(), stored("suite-2.sha256").splitlines())

    # Spec: gate.suite
    def test_its_verdicts_never_change(self):
        self.assertEqual(self.verdict_hashes(), stored("suite-2-verdicts.sha256").splitlines())

    # Spec: gate.suite
    def test_a_stored_baseline_of_format_2_still_holds(self):
        report = self.report("--baseline", STORED / "baseline-2.txt", "--strict", *RECORDED,
                             *faulty("erratic"))
        self.assertEqual((report["suite"], report["baseline"]["operations"]), (2, 8))
        self.assertEqual({row["outcome"] for row in report["operations"]}, {"waived"})
        self.assertIn("it is named by --fail-on", " ".join(self.truevec(
            "check", "--baseline", STORED / "baseline-2.txt", "--count", "160", "--op", "normalize",
            "--fail-on", "nan-from-finite", *faulty("erratic")).split()))
        self.assert_recorded_again_unchanged("baseline-2.txt", *RECORDED, *faulty("erratic"))


class Formats(FrozenTest):
    # These are for people, or are found by shrinking. They need only keep their keys and types.
    FREE = {"subject", "cases", "notes", "file", "replay", "failure", "example", "problems",
            "waived", "regressions"}

    def assert_keeps(self, now, before, place="", values=True):
        """A later release may add keys."""
        if isinstance(before, dict):
            for key, value in before.items():
                self.assertIn(key, now, place)
                is_fixed = values and key not in self.FREE
                self.assert_keeps(now[key], value, f"{place}/{key}", is_fixed)
        elif isinstance(before, list):
            self.assertTrue(len(now) == len(before) or not values, place)
            for index, pair in enumerate(zip(now, before)):
                self.assert_keeps(*pair, f"{place}/{index}", values)
        elif values and isinstance(before, float):
            self.assertAlmostEqual(now, before, delta=1e-9 * before, msg=place)
        elif values:
            self.assertEqual(now, before, place)
        elif "inf" not in (now, before):
            self.assertIs(type(now), type(before), place)

    def report_of_a_regression(self):
        return self.report("--baseline", STORED / "baseline-2.txt", "--count", "160",
                           "--op", "normalize", *faulty("cut-off"), status=1)

    def few_intervals(self):
        return self.intervals("--family", "world,special", "--count", "2", "--profile",
                              "length=opencl,dot:f64=exact", "--op",
                              "length,within_cone,orientation,rotation_between,dot:f64,mean,"
                              "convert_to_local:f64:f32")

    # Spec: report.json, gate.suite
    def test_a_json_report_keeps_its_keys_and_verdicts(self):
        self.assert_keeps(self.report_of_a_regression(), json.loads(stored("report-1.json")))

    # Spec: intervals.lines
    def test_an_interval_file_keeps_its_keys_and_ends(self):
        self.assert_keeps(self.few_intervals(),
                          [json.loads(line) for line in stored("intervals-1.jsonl").splitlines()])

    # Spec: format.version, format.doubles, format.shapes, format.lists
    def test_a_case_file_of_doubles_shapes_and_lists_is_read_whole(self):
        report = self.report("truevec", "--profile", "exact", "--cases", STORED / "cases-1.txt")
        self.assertEqual(sum(row["correctly_rounded"] for row in report["operations"]),
                         stored("cases-1.txt").count(" -> "))
        self.assertEqual(self.error, "")


if __name__ == "__main__":
    unittest.main()
