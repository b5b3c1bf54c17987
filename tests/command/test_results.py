"""Answers that were computed elsewhere, and `truevec diff`."""

import unittest

from harness import TRUEVEC, CommandTest, faulty

CASES = "length 3 4 0\n# Comment\nnegate 1.5 inf nan\nis_valid 1 2 3\n"
RESULTS = "5\n-1.5 -inf nan\ntrue\n"


class Results(CommandTest):
    def check(self, results, *options, status=0):
        return self.truevec("check", "--profile", "exact", "--cases", self.write("c.txt", CASES),
                            "--results", self.write("r.txt", results), *options, status=status)

    # Spec: format.results
    def test_files_as_people_save_them_read_alike(self):
        clean = self.check(RESULTS)
        windows = "\ufeff5.0f\r\n\r\n(-1.5f, -Infinity, -nan(ind))\r\nTrue"
        for results in (windows.encode("utf-16-le"),
                        "0X40A00000\n[-1.5,\t-INF,\tNaN] # Note\ntrue\n\n",
                        "length 3 4 0 -> 5\n-1.5,-inf,nan\nis_valid 1 2 3 -> true"):
            self.assertEqual(self.check(results), clean)
        self.check("5.0000005\n-1.5 -inf nan\ntrue\n", status=1)
        self.check("6\n-1.5 -inf nan\ntrue\n", "--op", "negate")

    # Spec: format.results, command.errors
    def test_a_file_that_does_not_match_is_refused(self):
        for results, cause in (("5\n", r"r\.txt: it ends without an answer to .*c\.txt:3"),
                               (RESULTS + "7\n", r"r\.txt:4: there are more answers"),
                               ("5,0\n", r"r\.txt:1: .*decimal comma"),
                               ("length 3 4 1 -> 5\n", r"r\.txt:1: .*another request")):
            self.assertRegex(self.check(results, status=2), cause)


class Diff(CommandTest):
    # Spec: command.diff
    def test_adapters(self):
        few = ["--op", "dot,add", "--count", "700"]
        self.assertIn("SAME in 1400 cases", self.truevec("diff", "truevec", "truevec-array", *few))
        cases = self.write("cases.txt", self.truevec("cases", *few))
        report = self.truevec("diff", "--cases", cases, *faulty("double-dot"), "--", TRUEVEC,
                              "eval", "--bits", status=1)
        self.assertRegex(report, r"truevec eval dot .*\n  A  +\S.*\n  B +(\S.*)\n  exact +\1\n")
        self.assertIn("700 cases that only one of them supports", report)
        error = self.truevec("diff", "truevec", "--op", "add", *faulty("plain-dot"), status=2)
        self.assertIn("nothing was compared", error)
        skipping = self.adapter('if "0x00000000" in request: answer = "unsupported"')
        self.truevec("diff", "truevec", *few, *skipping, status=1)
        self.assertIn("takes two", self.truevec("diff", "truevec", status=2))

    # Spec: command.diff
    def test_result_files(self):
        cases, one = self.write("c.txt", CASES), self.write("one.txt", RESULTS)
        other = self.write("other.txt", RESULTS.replace("5\n", "5.000001\n"))
        self.truevec("diff", "--cases", cases, one, "truevec")
        self.assertIn("DIFFERENT in 1 of 3",
                      self.truevec("diff", "--cases", cases, one, other, status=1))
        logs = [self.write(f"{name}.log", f"length 3 4 0 -> {name}") for name in (5, 6)]
        self.assertIn("truevec eval length 3 4 0", self.truevec("diff", *logs[::-1], status=1))


if __name__ == "__main__":
    unittest.main()
