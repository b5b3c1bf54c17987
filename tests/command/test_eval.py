import subprocess
import unittest

from harness import TRUEVEC, CommandTest


class Eval(CommandTest):
    # Spec: command.eval
    def test_answers_a_request_in_shortest_decimals(self):
        self.assertEqual(self.truevec("eval", *"normalize 3 4 0".split()), "0.6 0.8 0\n")
        self.assertEqual(self.truevec("eval", "is_valid 1 2 inf"), "false\n")
        self.assertEqual(self.truevec("eval", "--bits", "length 3 4 0"), "0x40a00000\n")

    # Spec: command.eval
    def test_operands_are_not_options(self):
        self.assertEqual(self.truevec("eval", *"negate -inf -.5 -0".split()), "inf 0.5 0\n")

    # Spec: command.eval
    def test_answers_each_line_of_standard_input(self):
        lines = "# Comment\n\nlength 3 4 0 -> 7\r\ndot 1 2 3  4 5 6"
        for form in ([], ["--array"]):
            self.assertEqual(self.truevec("eval", *form, stdin=lines), "5\n32\n")

    def test_answers_before_its_input_ends(self):
        with subprocess.Popen([TRUEVEC, "eval"], stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                              text=True) as process:
            for line in ("length 3 4 0\n", "length 3 4 0\r\n"):
                process.stdin.write(line)
                process.stdin.flush()
                self.assertEqual(process.stdout.readline(), "5\n")

    # Spec: adapter.protocol
    def test_is_an_adapter_with_bits(self):
        answers = self.truevec("eval", "--bits", stdin="describe\nslerp 1 2\nlength 0 1 0\n")
        self.assertRegex(answers, r"\Atruevec \d.*\nunsupported\n0x3f800000\n\Z")

    # Spec: command.errors
    def test_a_malformed_line_is_named(self):
        error = self.truevec("eval", stdin="length 1 2 3\n\nlength 1 x 3\n", status=2)
        self.assertEqual(error, "truevec: <stdin>:3: 'x' is not a number\n")

    # Spec: format.range, command.warnings
    def test_a_number_out_of_range_is_read_with_a_warning(self):
        for request, answer, warning in (
                ("length 1e200 0 0", "inf", "'1e200' is too large for a float, and is read as inf"),
                ("length 0x1p128 0 0", "inf", "'0x1p128' is too large for a float"),
                ("length -7e-46 0 0", "0", "'-7e-46' is too small for a float, and is read as -0"),
                ("length 0xep-200 0 0", "0", "'0xep-200' is too small for a float"),
                ("convert_distance:f64 ros ros 1e309", "inf", "'1e309' is too large for a double"),
                ("convert_distance:f64 ros ros 1e39f", "inf", "'1e39f' is too large for a float")):
            for arguments, stdin, place in (([request], "", ""), ([], request, "<stdin>:1: ")):
                done = subprocess.run([TRUEVEC, "eval", *arguments], input=stdin, text=True,
                                      capture_output=True, check=True)
                self.assertEqual(done.stdout, answer + "\n")
                self.assertIn(f"truevec: warning: {place}{warning}", done.stderr)

    # Spec: format.range
    def test_a_number_in_range_gives_no_warning(self):
        lines = [f"negate {numbers}" for numbers in (
            "0e99 -0.0f 0x0p-200", "inf -Infinity 1.#INF00", "0x7f800000 0x80000000 0X00000000",
            "3.4028235e38 7.1e-46 nan", "100,200,300")] + ["convert_distance:f64 ros ros 1e200"]
        done = subprocess.run([TRUEVEC, "eval"], input="\n".join(lines), text=True,
                              capture_output=True, check=True)
        self.assertEqual(done.stderr, "")

    # Spec: command.status
    def test_bad_usage_is_status_2(self):
        for arguments in ("", "evl", "eval --bit", "eval lenght 1 2 3", "cases --count 0",
                          "cases --count -1", "cases --seed x", "cases --op dots",
                          "cases --family mesh", "check", "check gml", "check truevec -- cat",
                          "check truevec --timeout nan",
                          "check truevec --profile best", "check truevec --cases x --seed 1"):
            with self.subTest(arguments):
                self.assertRegex(self.truevec(*arguments.split(), status=2), r"^truevec: \S")

    def test_a_full_disk_is_an_error(self):
        with open("/dev/full", "w") as full:
            done = subprocess.run([TRUEVEC, "eval", "length 1 2 3"], stdout=full,
                                  stderr=subprocess.PIPE, text=True, check=False)
        self.assertEqual(done.returncode, 2)
        self.assertIn("cannot write", done.stderr)


if __name__ == "__main__":
    unittest.main()
