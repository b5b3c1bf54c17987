import json
import re
import unittest
from pathlib import Path

from harness import TRUEVEC, CommandTest, faulty

FEW = ["--op", "add,dot", "--count", "700"]
SUITE_1 = ["--suite", "1"]


class Gate(CommandTest):
    def setUp(self):
        super().setUp()
        self.baseline = self.folder / "baseline.txt"

    def gate(self, *arguments, status=0):
        return " ".join(self.truevec("check", "--baseline", self.baseline, *arguments,
                                     status=status).replace("\\\n", "").split())

    def append(self, line):
        self.baseline.write_text(self.baseline.read_text() + line + "\n")

    # Spec: gate.file
    def test_a_run_passes_its_own_record_which_does_not_depend_on_jobs(self):
        self.assertIn("--update-baseline", self.gate("glm", status=2))
        options = ["glm", "--op", "cross,lerp", "--count", "21000"]
        self.gate(*options, "--update-baseline", "--jobs", "1")
        first = self.baseline.read_text()
        self.assertRegex(first, r"\nop cross textbook judged \d+ correctly-rounded \d+ ")
        self.gate(*options, "--strict")
        self.gate("glm", "--op", "cross", "--count", "21000", "--update-baseline", "--jobs", "3")
        self.assertEqual(self.baseline.read_text(), first)

    # Spec: gate.accuracy, gate.hazards
    def test_in_suite_1_less_accuracy_and_new_hazards_fail_and_more_accuracy_passes(self):
        self.gate(*SUITE_1, "--update-baseline", *faulty("plain-dot"))
        self.assertTrue(self.baseline.read_text().startswith("# truevec baseline, format 1\n"))
        self.assertIn("no less accurate", self.gate(*faulty("double-dot")))
        self.gate("--update-baseline", *faulty("double-dot"))
        self.assertIn("suite 2", self.gate("--tolerance", "8", *faulty("plain-dot"), status=2))
        report = self.gate(*faulty("plain-dot"), status=1)
        self.assertIn("dot is less accurate: correctly rounded cases went from", report)
        self.assertIn("dot is less accurate: bits lost went from", report)
        self.assertIn("dot has the new hazard overflow", report)

    def test_options_that_went_to_the_adapter_get_a_warning(self):
        self.truevec("check", *FEW, *self.adapter(""), "--baseline=old.txt", "--strict")
        self.assertIn("follows --, including --baseline, --strict.", self.error)

    # Spec: gate.waivers
    def test_a_waiver_that_keeps_the_placeholder_gets_a_warning(self):
        self.gate(*FEW, "--update-baseline", "glm")
        self.append("waive dot: REASON")
        self.gate(*FEW, "glm")
        self.assertRegex(self.error, r"baseline.txt:\d+: put your own reason in place of REASON")

    def test_a_stray_word_before_the_adapter_is_named(self):
        self.assertIn("'dot' stands as an adapter's name",
                      self.truevec("check", "--op", "add,", "dot", *faulty("plain-dot"), status=2))

    def paste_waivers(self):
        """Adds the lines that the last report asked for, and returns them."""
        lines = re.findall(r"(?m)^ *(waive .*): REASON$", self.output)
        for line in lines:
            self.append(line + ": we accept it")
        return lines

    # Spec: gate.loss, gate.example, gate.limits
    def test_a_red_gate_shows_a_worse_input_and_the_waivers_that_accept_it(self):
        options = ["--op", "dot", "--count", "4000"]
        self.gate(*options, "--update-baseline", *faulty("double-dot"))
        report = self.gate(*options, *faulty("plain-dot"), status=1)
        self.assertRegex(report, r"dot is less accurate: \d+ cases got worse within the bound")
        before, now = re.search(r"Before: at most (\S+) ulps. Now: (\S+) ulps", report).groups()
        self.assertLess(float(before), float(now))
        lines = self.paste_waivers()
        self.assertRegex(lines[0], r"waive dot up to [\d.]+ times the bound")
        self.assertIn("waive dot overflow", lines)
        self.assertIn("waived: we accept it", self.gate(*options, *faulty("plain-dot")))
        # The limit holds for a failure too.
        self.assertIn("new failure", self.gate(*options, *faulty("rarely-wrong"), status=1))
        self.paste_waivers()
        self.gate(*options, *faulty("rarely-wrong"))
        self.assertIn("no longer needed", self.gate(*options, *faulty("double-dot")))

    # Spec: gate.loss, gate.example
    def test_the_tolerance_is_the_users_and_works_on_files_and_pipes(self):
        cases = self.write("cases.txt", "length 0 0 1\nlength 0 0 2\nlength 0 0 4\n")

        def answers(bits):
            return ["--results", self.write("results.txt", f"0x3f800001\n{bits}\n4\n")]
        self.gate("--cases", cases, *answers("2"), "--update-baseline")
        self.gate("--cases", cases, *answers("0x40000002"))
        self.gate("--cases", cases, *answers("0x40000004"), "--tolerance", "8")
        report = self.gate("--cases", cases, *answers("0x40000004"), status=1)
        self.assertIn("Now: 4 ulps. truevec eval length 0 0 2", report)
        self.gate("--cases", cases, *answers("0x40000002"), "--tolerance", "2", status=1)
        piped = self.truevec("check", "--baseline", self.baseline, "--cases", "-", status=1,
                             stdin=Path(cases).read_text(), *answers("0x40000004"))
        self.assertIn("Now: 4 ulps", piped)
        for factor in ("0.5", "nan", "inf", "4x", ""):
            self.assertIn("factor of 1 or more",
                          self.gate("truevec", "--tolerance", factor, status=2))

    # Spec: gate.hazards
    def test_a_hazard_needs_eight_cases_unless_rounding_cannot_cause_it(self):
        def run(name, count, wrong, *options, status=0):
            cases = self.write("cases.txt", "".join(name.format(i + 1) for i in range(count)))
            results = self.write("results.txt", f"{wrong}\n" * count)
            return self.gate("--cases", cases, "--results", results, *options, status=status)
        for name, right, wrong, enough in (
                ("dot 1 {0}e8 -{0}e8  1 1 1\n", "1", "0", 8),
                ("is_valid nan {} 0\nis_normalized nan 0 0 1\n", "false\nfalse", "false\ntrue", 1)):
            for count in {max(enough - 1, 1), enough}:
                run(name, count, right, "--update-baseline")
                report = run(name, count, wrong, "--tolerance", "1e9", status=int(count == enough))
                self.assertEqual("has the new hazard" in report, count == enough)
                self.baseline.unlink()

    # Spec: gate.support
    def test_dropping_an_operation_or_rejecting_more_fails(self):
        self.gate("truevec", *FEW, "--update-baseline")
        without = self.adapter('if request.startswith("dot"): answer = "unsupported"')
        self.assertIn("dot is no longer supported", self.gate(*FEW, *without, status=1))
        picky = self.adapter('if "0x7f800000" in request: answer = "rejected"')
        self.assertIn("add rejects more inputs", self.gate(*FEW, *picky, status=1))
        self.assertIn("Removed dot", self.gate("--count", "700", "--update-baseline", *self.adapter(
            'if not request.startswith("add "): answer = "unsupported"')))
        self.assertIn("nothing was compared", self.gate("--op", "dot", "truevec", status=2))

    # Spec: gate.accuracy
    def test_in_suite_1_accuracy_counts_outside_the_domain_too(self):
        self.gate("truevec", *FEW, *SUITE_1, "--update-baseline")
        finite = self.adapter('answer = answer.replace("0x7f800000", "0")')
        self.assertIn("outside the domain", self.gate(*FEW, *finite, status=1))

    # Spec: report.files
    def test_a_report_cannot_replace_a_baseline_or_the_adapter(self):
        self.gate("truevec", *FEW, "--update-baseline")
        adapter = self.adapter("pass")
        for path in (self.baseline, Path(adapter[-1])):
            before = path.read_text()
            self.truevec("check", *FEW, "--json", path, *adapter, status=2)
            self.assertEqual(path.read_text(), before)

    # Spec: gate.strict
    def test_strict_names_an_input_whose_bits_changed(self):
        cases = self.truevec("cases", *FEW)
        for line in cases.splitlines()[-300::60]:
            request = line.split(" -> ")[0]
            if request.startswith("#") or "0x7fc00000" in line:
                continue

            def wrong_by(bits):
                return self.adapter(f'if request == "{request}": '
                                    f'answer = "0x%08x" % (int(answer, 16) ^ {bits})')
            self.truevec("check", "--baseline", self.baseline, "--update-baseline", *FEW,
                         "--profile", "exact", *wrong_by(1), status=1)
            self.append("waive dot: for this test")
            self.gate(*FEW, "--profile", "exact", "truevec")
            report = self.gate(*FEW, "--profile", "exact", "--strict", "truevec", status=1)
            shown = report.split("for example for: truevec eval ")[1].split()[:7]
            self.assertEqual(self.truevec("eval", "--bits", "negate", *shown[1:4]),
                             self.truevec("eval", "--bits", "negate", *request.split()[1:4]))
            self.baseline.unlink()

    # Spec: gate.waivers
    def test_a_waiver_accepts_a_fault_survives_updates_and_is_reported_when_stale(self):
        self.gate("--op", "dot", "--update-baseline", *faulty("rarely-wrong"), status=1)
        self.gate("--op", "dot", *faulty("rarely-wrong"), status=1)
        self.append("# Our note\nwaive dot: see <ticket> #12\nwaive dot overflow: no huge input")
        self.assertIn("(waived: see <ticket> #12)",
                      self.gate("--op", "dot", *faulty("rarely-wrong")))
        self.gate("--op", "dot", "--update-baseline", *faulty("rarely-wrong"))
        self.assertIn("# Our note\nwaive dot: see <ticket> #12\n", self.baseline.read_text())
        self.assertRegex(self.gate("--op", "dot", "truevec"),
                         r"baseline.txt:8: the waiver for dot is no longer needed")
        report = self.gate("--op", "dot", *faulty("plain-dot"), status=1)
        self.assertIn("new hazard overflow (waived: no huge input)", report)

    # Spec: gate.file
    def test_other_cases_and_damaged_files_cannot_be_judged_and_are_not_overwritten(self):
        self.gate("truevec", *FEW, "--update-baseline")
        self.assertIn("count 700; seed 1", self.gate("truevec", *FEW, "--seed", "2", status=2))
        self.assertIn("textbook", self.gate("truevec", *FEW, "--profile", "exact", status=2))
        self.assertIn("other cases", self.gate("truevec", "--op", "add", "--count", "7",
                                               "--update-baseline", status=2))
        good = self.baseline.read_text()
        for damaged, cause in ((good[:good.index("op dot")], "cut short"), ("", "empty"),
                               ("Shopping list\n", ":1: this is no baseline"),
                               (good.replace("format 2", "format 3"), ":1: .*newer truevec"),
                               (good.replace("suite 2\n", "suite 1\n"), "format 2 is for suite 2"),
                               (good.replace(" loss 0", " loss -0", 1), ":8: .*not a positive"),
                               (good + "failures dot block 0 1b\n", "failures is damaged"),
                               (good + "failures dot block 1 1b2\n", "failures is damaged"),
                               (good.replace("sketch dot ", "sketch dot z"), "sketch is damaged"),
                               (good + "waive dot up to 3 ulps: why\n", "times the bound"),
                               (good + "waive dot up to inf times the bound: why\n", "a count"),
                               (good.replace("suite 2\n", "suite 3\n"), ":2: .*newer truevec"),
                               (good.replace("failed 0", "failed x", 1), ":8: 'x'"),
                               (good + "waive dot\n", "needs a reason"),
                               (good + "<<<<<<< HEAD\n", "not a keyword")):
            self.baseline.write_text(damaged)
            self.assertRegex(self.gate("truevec", *FEW, "--update-baseline", status=2), cause)
            self.assertEqual(self.baseline.read_text(), damaged)
        self.baseline.write_bytes(("\ufeff" + good.replace("\n", "\r\n")).encode("utf-16-le"))
        self.gate("truevec", *FEW, "--strict")

    # Spec: gate.file
    def test_a_baseline_has_a_size_limit_that_an_update_keeps_to(self):
        self.gate("truevec", "--op", "add", "--count", "700", "--update-baseline")
        room = (16 << 20) - self.baseline.stat().st_size
        self.append((("#" * 1023 + "\n") * (room // 1024 + 1))[:room - 1])
        self.gate("truevec", *FEW)
        self.assertIn("at most 16 MiB", self.gate("truevec", *FEW, "--update-baseline", status=2))
        self.append("")
        self.assertRegex(self.gate("truevec", *FEW, status=2), r"baseline.txt:\d+: .* 16 MiB")

    # Spec: gate.comparison
    def test_a_report_says_what_was_compared(self):
        self.gate("truevec", *FEW, "--update-baseline")
        paths = {kind: self.folder / kind for kind in ("json", "junit", "html")}
        options = ["truevec", "--op", "add,dot,cross", "--count", "700",
                   *(f"--{kind}={path}" for kind, path in paths.items())]
        for strict, words in ((["--strict"], "strictly"), ([], "not strictly")):
            sentence = f"Compared 2 operations with the baseline {self.baseline}, {words}."
            self.assertIn(sentence, self.gate(*options, *strict))
            for path in paths.values():
                self.assertIn(sentence, path.read_text())
            self.assertEqual(json.loads(paths["json"].read_text())["baseline"],
                             {"file": str(self.baseline), "operations": 2, "strict": bool(strict)})
        self.assertNotIn("Compared", self.truevec("check", *options))
        self.assertIsNone(json.loads(paths["json"].read_text())["baseline"])

    # Spec: gate.comparison
    def test_options_that_went_to_the_adapter_are_warned_of(self):
        adapter = ["--", "sh", "-c", 'exec "$0" eval --bits', TRUEVEC]
        self.truevec("check", *FEW, *adapter, "--baseline=b", "--strict")
        self.assertRegex(self.error, "^truevec: warning: .*--baseline, --strict")
        self.truevec("diff", *FEW, *adapter, *adapter, "--seed", "2")
        self.assertRegex(self.error, "^truevec: warning: .*--seed")
        self.truevec("check", *FEW, *adapter, "--fast", "strict")
        self.assertEqual(self.error, "")

    # Spec: gate.strict, gate.waivers
    def test_a_waived_operation_may_vanish_unless_it_is_named_or_the_last(self):
        self.gate("truevec", *FEW, "--update-baseline")
        self.append("waive dot: we are retiring it")
        unnamed = ["--strict", "--count", "700"]
        without = self.adapter('if not request.startswith("add "): answer = "unsupported"')
        report = self.gate(*unnamed, *without)
        self.assertIn("dot is no longer supported (waived", report)
        self.assertIn("Compared 1 operation with", report)
        self.assertIn("dot was named", self.gate("--strict", *FEW, *without, status=2))
        self.append("waive add: that too")
        self.assertIn("nothing was compared",
                      self.gate(*unnamed, *faulty("plain-normalize"), status=2))


if __name__ == "__main__":
    unittest.main()
