"""Interval files, and the example runner that reads them."""

import json
import math
import re
import struct
import subprocess
import sys
import unittest

from harness import ROOT, CommandTest

RUNNER = ROOT / "examples" / "run_cases.py"


def refuse(word):
    raise AssertionError(f"{word} is not portable JSON")


def bits(numeral, type_name):
    """The number as a case file writes it. It must be exactly a number of that type."""
    number = float(numeral)
    if type_name == "truth":
        return {0: "false", 1: "true"}[number]
    if math.isnan(number):
        return "nan"
    code = ">d" if type_name == "f64" else ">f"
    assert struct.unpack(code, struct.pack(code, number)) == (number,), numeral
    return "0x" + struct.pack(code, number).hex()


def without_payloads(line):
    return [("nan" if re.fullmatch("0x[0-9a-f]+", word) and math.isnan(
        struct.unpack(">f" if len(word) == 10 else ">d", bytes.fromhex(word[2:]))[0]) else word)
            for word in line.split()]


def result_words(case, numerals):
    return [bits(x, case["in"] if case["out"] == "sign" else case["out"]) for x in numerals]


def next_float(numeral, direction):
    """The float next to one that is not zero."""
    [word] = struct.unpack("I", struct.pack("f", float(numeral)))
    word += direction if float(numeral) > 0 else -direction
    return repr(struct.unpack("f", struct.pack("I", word))[0])


class IntervalTest(CommandTest):
    def cases(self, *options):
        text = self.truevec("cases", "--format", "jsonl", *options)
        self.header, *cases = (json.loads(line, parse_constant=refuse, parse_float=refuse)
                               for line in text.splitlines())
        return cases


class FileTest(IntervalTest):
    # Spec: intervals.lines, intervals.numbers
    def test_it_holds_the_bits_of_the_case_file_for_every_operation(self):
        options = ["--count", "16", "--seed", "18446744073709551615"]
        lines = [line for line in self.truevec("cases", *options).splitlines() if line[0] != "#"]
        cases = self.cases("--profile", "exact", *options)
        self.assertEqual(self.header, {"format": "truevec-intervals", "version": 1, "suite": 2,
                                       "seed": "18446744073709551615"})
        numerals = set()
        for case, line in zip(cases, lines, strict=True):
            arguments = sum(case["args"].values(), [])
            self.assertEqual([case["op"], *case.get("frames", []),
                              *(bits(x, case["in"]) for x in arguments), "->",
                              *result_words(case, case["expected"])], without_payloads(line))
            self.assertEqual((case["lo"], case["hi"]), (case["expected"], case["expected"]))
            numerals.update(arguments)
        self.assertLessEqual({"-0", "0", "Infinity", "-Infinity", "NaN"}, numerals)
        replayed = self.truevec("eval", "--bits", stdin="\n".join(c["request"] for c in cases))
        self.assertEqual(replayed.splitlines(), [line.partition("-> ")[2] for line in lines])

    # Spec: intervals.lines
    def test_arguments_have_names_and_results_types(self):
        shapes = {"lerp": ({"a": 3, "b": 3, "t": 1}, "f32", "f32"),
                  "is_valid:f64": ({"v": 3}, "f64", "truth"),
                  "orientation": (dict.fromkeys("abcd", 3), "f32", "sign"),
                  "transform_point": ({"x": 12, "v": 3}, "f32", "f32"),
                  "convert_to_local:f64:f32": ({"v": 3, "origin": 3}, "f64", "f32"),
                  "convert_box": ({"shape": 6}, "f32", "f32")}
        cases = self.cases("--profile", "exact", "--family", "world", "--count", "1",
                           "--frames", "unity", "blender", "--op", ",".join([*shapes, "sum"]))
        found = {c["op"]: ({name: len(x) for name, x in c["args"].items()}, c["in"], c["out"])
                 for c in cases}
        self.assertEqual(list(found.pop("sum")[0]), ["list"])
        self.assertEqual(found, shapes)
        self.assertEqual({(c["family"], len(c.get("frames", []))) for c in cases},
                         {("world", 0), ("world", 2)})

    # Spec: intervals.verdict
    def test_check_passes_each_end_and_fails_the_next_float(self):
        for profile in ("faithful", "textbook", "wgsl", "opencl", "100ulp"):
            cases = self.cases("--profile", profile, "--op", "length", "--family", "world",
                               "--count", "20")
            requests = self.write("requests.txt", "".join(f"{c['request']}\n" for c in cases))
            for end, direction in (("lo", -1), ("hi", 1)):
                for step in (0, direction):
                    answers = "".join(f"{next_float(c[end][0], step)}\n" for c in cases)
                    self.truevec("check", "--profile", profile, "--cases", requests, "--results",
                                 self.write("answers.txt", answers), "--json",
                                 str(self.folder / "report.json"), status=abs(step))
                    [row] = json.loads((self.folder / "report.json").read_text())["operations"]
                    self.assertEqual((row["judged"], row["failed"]), (20, 20 * abs(step)))

    # Spec: command.cases-jsonl
    def test_it_has_just_the_cases_that_check_judges(self):
        options = ["--op", "normalize,dot,length", "--count", "160",
                   "--profile", "dot=wgsl,length=faithful"]
        cases = self.cases(*options)
        self.assertEqual({(c["op"], c["profile"]) for c in cases},
                         {("normalize", "textbook"), ("dot", "wgsl"), ("length", "faithful")})
        self.assertLess(len(cases), 3 * 160)
        self.truevec("check", "truevec", *options, "--json", str(self.folder / "report.json"))
        rows = json.loads((self.folder / "report.json").read_text())["operations"]
        self.assertEqual(len(cases), sum(row["judged"] for row in rows))

    # Spec: command.cases-jsonl
    def test_it_says_what_it_cannot_write(self):
        cases = self.cases("--profile", "wgsl", "--op", "dot,angle", "--count", "8")
        self.assertEqual({case["op"] for case in cases}, {"dot"})
        self.assertIn("angle has no case: the wgsl profile does not cover it", self.error)
        self.cases("--profile", "wgsl", "--count", "8")
        self.assertEqual(self.error, "")
        for options, cause in [("--format jsonl --profile wgsl --op angle", "no case is judged"),
                               ("--profile exact", "--profile needs --format jsonl"),
                               ("--format json", "jsonl"),
                               ("--format jsonl --profile wgsl --suite 1", "not in suite 1")]:
            self.assertIn(cause, self.truevec("cases", *options.split(), status=2))
            self.assertEqual(self.output, "")


class RunnerTest(IntervalTest):
    def run_on(self, cases, functions=None):
        """What the runner prints, with `functions` in place of its own."""
        source = RUNNER.read_text()
        if functions:
            source = source.replace("\ncases = ", f"\nFUNCTIONS = {functions}\ncases = ")
        file = self.write("cases.jsonl", "\n".join(map(json.dumps, [self.header, *cases])))
        done = subprocess.run([sys.executable, self.write("runner.py", source), file], text=True,
                              capture_output=True, check=False)
        self.assertEqual(done.returncode, 1 if done.stderr else 0)
        return done.stdout + done.stderr

    def test_it_is_short_and_the_docs_show_it(self):
        self.assertLessEqual(len(RUNNER.read_text().splitlines()), 20)
        self.assertIn(RUNNER.read_text(), (ROOT / "docs" / "runner.md").read_text())

    def test_it_passes_sound_functions_and_fails_wrong_ones(self):
        cases = self.cases("--op", "length,scale", "--count", "400")
        self.assertEqual(self.run_on(cases), f"{len(cases)} cases passed\n")
        for factor in (0.999999, 1.000001, "float('nan')"):
            self.assertRegex(self.run_on(cases, f"{{'length': lambda v: [hypot(*v) * {factor}]}}"),
                             r"\Alength \S+ \S+ \S+: \S+ is not in \[")
        self.assertIn("ValueError", self.run_on(cases, "{'scale': lambda v, s: [v[0] * s[0]]}"))
        self.assertIn("has no case", self.run_on(cases, "{'dot': None}"))

    def test_it_knows_nan_zeros_doubles_and_truths(self):
        cases = self.cases("--profile", "exact", "--op", "negate:f64,is_valid", "--count", "800")
        for name, right, wrong in [
                ("negate:f64", "[-x for x in v]", "[0 - x for x in v]"),
                ("negate:f64", "[-x for x in v]", "[0 if isnan(x) else -x for x in v]"),
                ("is_valid", "[all(x - x == 0 for x in v)]", "[all(x == x for x in v)]")]:
            for body, outcome in ((right, "800 cases passed"), (wrong, "is not in")):
                self.assertIn(outcome, self.run_on(cases, f"{{'{name}': lambda v: {body}}}"))

    # Spec: intervals.either-sign
    def test_it_takes_either_sign_of_a_rotation_alone(self):
        options = ["--op", "quaternion_normalize", "--family", "unit", "--count", "20"]
        negated = "{'quaternion_normalize': lambda q: [-x / hypot(*q) for x in q]}"
        self.assertIn("is not in", self.run_on(self.cases(*options, "--profile", "wgsl"), negated))
        cases = self.cases("--op", "rotation_between", "--family", "unit", "--count", "1")
        self.assertIs(cases[0]["either_sign"], True)
        for signs, outcome in [((1, 1, 1, 1), "passed"), ((-1, -1, -1, -1), "passed"),
                               ((-1, -1, -1, 1), "is not in")]:
            answer = [sign * float(x) for sign, x in zip(signs, cases[0]["expected"])]
            functions = f"{{'rotation_between': lambda a, b: {answer}}}"
            self.assertIn(outcome, self.run_on(cases, functions))


if __name__ == "__main__":
    unittest.main()
