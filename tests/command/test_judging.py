"""The default run catches the faults that people have met, from generated cases alone."""

import json
import unittest

from harness import CommandTest, faulty


class Judging(CommandTest):
    def row(self, *arguments, status):
        """The JSON report's row for the one operation that is supported."""
        path = self.folder / "report.json"
        self.text = self.truevec("check", "--json", path, *arguments, status=status)
        rows = json.loads(path.read_text())["operations"]
        (row,) = (row for row in rows if row["outcome"] != "unsupported")
        return row

    # Spec: check.diagnosis, check.shrinking
    def test_faults_fail_and_are_named_with_a_short_input(self):
        for fault, words in (("cut-off", "length cut-off"), ("estimate", "unrefined"),
                             ("wrong-axis", "(x, z, y)"), ("flipped-cross", "handedness"),
                             ("unclamped-angle", "NaN from finite"),
                             ("opposite-reflect", "opposite sign"),
                             ("unsorted-box", "min above max"), ("kept-winding", "winding")):
            with self.subTest(fault):
                row = self.row(*faulty(fault), status=1)
                failure = row["failure"]
                self.assertIn(words, failure["kind"])
                self.assertIn(failure["kind"], " ".join(self.text.split()))
                self.assertLess(len(failure["request"]), len(row["worst"]["request"]))
                self.assertEqual(self.truevec("eval", failure["request"]).strip(),
                                 failure["expected"])
                self.assertNotIn("Check the adapter", self.text)

    # Spec: check.diagnosis
    def test_a_wrong_unit_is_named_with_its_factor(self):
        row = self.row("--frames", "navigation", "+x+y+z:5000/127", "--count", "140",
                       *faulty("short-inch"), status=1)
        self.assertIn("0.999998 times the right one", row["failure"]["kind"])
        self.assertEqual(row["failure"]["evidence"],
                         {"sampled": 64, "showing": 64, "contradicting": 0})

    # Spec: check.diagnosis
    def test_a_fault_that_fits_no_hypothesis_gets_no_diagnosis(self):
        failure = self.row(*faulty("aliased-cross"), status=1)["failure"]
        self.assertEqual((failure["kind"], failure["evidence"]), ("", None))
        self.assertNotIn("Diagnosis", self.text)

    # Spec: check.shrinking, report.examples
    def test_hazards_are_shown_on_everyday_numbers(self):
        for fault, name in (("two-sided-lerp", "lerp-equal"), ("plain-lerp", "lerp-end"),
                            ("plain-angle", "self-angle"), ("plain-dot", "cancellation"),
                            ("fused-cross", "cross-self"), ("fused-cross", "asymmetry")):
            with self.subTest(name):
                hazards = self.row("--count", "1400", *faulty(fault), status=0)["hazards"]
                (example,) = (hazard["example"] for hazard in hazards if hazard["name"] == name)
                self.assertRegex(example["request"], r"^\w+( +-?(\d|10|0\.0?\d))+$")
                if name != "asymmetry":
                    self.assertNotEqual(example["actual"], example["expected"])
        pair = (example["partner"], example)
        self.assertNotEqual(*([abs(float(x)) for x in case["actual"].split()] for case in pair))
        self.assertIn("  {request}  gives {actual}, but\n".format(**pair[0])
                      + "  {request}  gives {actual}\n".format(**pair[1]), self.text)

    def test_one_wrong_case_in_a_thousand_is_caught(self):
        self.assertLess(self.row(*faulty("rarely-wrong"), status=1)["failed"], 20)

    # Spec: hazard.range, hazard.flushing, hazard.nan, hazard.cancellation, hazard.identities
    def test_legal_faults_pass_with_just_their_hazards(self):
        in_range = {"overflow", "underflow", "nan-from-finite"}
        cancelling = {"cancellation", "wrong-sign"}
        for fault, hazards, optional in (
                ("plain-normalize", {"overflow", "underflow", "subnormal-step"}, set()),
                ("reciprocal", {"axis-normalize", "subnormal-step"} | in_range, set()),
                ("fused-cross", {"cross-self", "asymmetry"}, in_range | cancelling | {"lost-zero"}),
                ("plain-angle", {"small-angle", "self-angle", "subnormal-step"},
                 in_range | {"lost-zero"}),
                ("plain-cosine", {"cosine-range", "subnormal-step"}, in_range | cancelling),
                ("two-sided-lerp", {"lerp-equal"}, in_range | cancelling),
                ("plain-lerp", {"lerp-end"}, in_range | cancelling),
                ("plain-dot", cancelling, in_range),
                ("flushing", {"flushed-subnormal"}, set())):
            with self.subTest(fault):
                row = self.row(*faulty(fault), status=0)
                self.assertEqual({hazard["name"] for hazard in row["hazards"]} - optional, hazards)
                for name in hazards:
                    self.assertIn(f"\n{name}: ", self.text)

    # Spec: hazard.fail-on
    def test_a_hazard_fails_only_on_request(self):
        self.truevec("check", "--fail-on", "lerp-end", *faulty("fused-cross"))
        self.assertIn("cross has the hazard cross-self", self.truevec(
            "check", "--fail-on", "lerp-end,cross-self", *faulty("fused-cross"), status=1))
        self.truevec("check", "--fail-on", "all", *faulty("flushing"), status=1)
        self.truevec("check", "truevec", "--fail-on", "all", "--count", "700")
        self.assertIn("'overflow'?", self.truevec("check", "truevec", "--fail-on", "overflw",
                                                  status=2))

    # Spec: check.profiles
    def test_each_operation_may_have_its_own_profile(self):
        options = ["check", "glm", "--op", "add,dot", "--count", "700", "--profile"]
        self.truevec(*options, "exact,dot=textbook")
        self.truevec(*options, "add=exact")
        self.assertIn("dot fails the faithful", self.truevec(*options, "dot=faithful", status=1))

    # Spec: check.frames
    def test_a_converter_for_one_pair(self):
        row = self.row("--frames", "+x-z+y:100", "navigation", *faulty("one-pair"), status=0)
        self.assertGreater(row["judged"], 2000)
        self.row("--frames", "-x-z+y:100", "navigation", *faulty("one-pair"), status=1)
        self.row("--frames", "navigation", "+x-z+y:100", *faulty("one-pair"), status=1)
        self.assertNotIn("Check the adapter", self.text)

    # Spec: check.mistakes
    def test_an_adapters_first_mistakes_are_recognised(self):
        numbers = 'xs = [struct.unpack(">f", bytes.fromhex(w[2:]))[0] for w in answer.split()]'
        for body, words in (
                ('answer = " ".join(str(-int(w, 16)) for w in request.split()[1:])', "an integer"),
                ('answer = " ".join(str(int(w, 16)) for w in answer.split())', "decimal integer"),
                ('answer = " ".join("0x" + bytes.fromhex(w[2:])[::-1].hex() '
                 'for w in answer.split())', "reverse the bytes"),
                (numbers + '; answer = " ".join("%g" % x for x in xs)', "six digits")):
            adapter = self.adapter(f'if request.startswith("negate"): {body}')
            report = self.truevec("check", "--op", "negate", "--family", "unit", "--count", "20",
                                  *adapter, status=1)
            self.assertRegex(" ".join(report.split()), "Check the adapter: [^.]*" + words)

    # Spec: adapter.rejected
    def test_rejections_are_counted_and_fail_inside_the_domain(self):
        cases = self.write("cases.txt", "normalize 0 0 0\nnormalize 3 4 0\n")
        zero = self.adapter('if "0x4" not in request: answer = "rejected"')
        self.assertEqual(self.row("--cases", cases, *zero, status=0)["rejected"], 1)
        self.assertIn("Rejected cases: 1 of normalize", self.text)
        self.row("--cases", cases, *self.adapter('answer = "rejected"'), status=1)


if __name__ == "__main__":
    unittest.main()
