import subprocess
import unittest

from harness import TRUEVEC, CommandTest

SQUARE = "v 0 0 0\nv 0.1 0 0\nv 0.1 1 0\nv 0 1 0.3\nf 1 2 3\nf 1 3 4\n"


def case_lines(text):
    return [line for line in text.splitlines() if not line.startswith("#")]


def warnings_of(*arguments):
    """The lines on standard error of a command that succeeds."""
    return subprocess.run([TRUEVEC, *arguments], capture_output=True, text=True,
                          check=True).stderr.splitlines()


class Cases(CommandTest):
    # Spec: command.cases, format.version
    def test_writes_what_was_asked_for(self):
        text = self.truevec("cases", "--op", "dot,cross", "--op", "add", "--count", "10")
        self.assertTrue(text.startswith("# truevec cases, format 1\n"))
        names = [line.split()[0] for line in case_lines(text)]
        self.assertEqual(names, ["add"] * 10 + ["dot"] * 10 + ["cross"] * 10)

    # Spec: family.repeatable
    def test_a_case_depends_only_on_operation_family_seed_and_index(self):
        def cases(*options):
            return case_lines(self.truevec("cases", *options))
        few = cases("--op", "lerp", "--family", "tie", "--count", "5")
        self.assertLessEqual(set(few), set(cases("--count", "70")))
        self.assertFalse(set(few) & set(cases("--count", "70", "--seed", "2")))


class CaseFiles(CommandTest):
    def check(self, content, status=0):
        return self.truevec("check", "truevec", "--cases", self.write("cases.txt", content),
                            status=status)

    # Spec: format.text
    def test_encodings_and_line_endings_read_alike(self):
        text = "# Größe\n" + self.truevec("cases", "--count", "7")
        clean = self.check(text)
        windows = "\ufeff" + text.replace("\n", "\r\n")
        for content in (windows, windows.encode("utf-16-le"), windows.encode("utf-16-be"),
                        text.replace("\n", "\r"), text.encode("latin-1"), text.rstrip()):
            self.assertEqual(self.check(content), clean)

    # Spec: format.text
    def test_a_trailing_control_z_is_ignored(self):
        clean = self.check("length 3 4 0\n")
        for content in ("length 3 4 0\r\n\x1a", "length 3 4 0\x1a\x1a",
                        "length 3 4 0\r\n\x1a".encode("utf-16"),
                        "length 3 4 0\r\n".encode("utf-16") + b"\x1a"):
            self.assertEqual(self.check(content), clean)

    # Spec: format.text
    def test_utf16_is_decoded_in_full(self):
        for encoding in ("utf-16-le", "utf-16-be"):
            def saved(text):
                return ("\ufeff" + text).encode(encoding, "surrogatepass")
            clean = self.check("length 3 4 0\n" * 2)
            for comment in ("\ud83d", "\ude00", "\U0001f600\u0a0d\u0100", "\u4e2d" * 60000):
                self.assertEqual(self.check(saved(f"length 3 4 0 #{comment}\n" * 2)), clean)
            self.assertIn("not a number", self.check(saved("length 3 4 1\ude002"), status=2))
            self.assertIn("middle of a UTF-16", self.check(saved("length")[:-1], status=2))
            self.assertEqual(self.check(saved("length 3 4 0\n") * 2), clean)
            self.assertEqual(self.check(saved("length 3 4 \u22121"), status=2),
                             self.check("length 3 4 \u22121", status=2))

    # Spec: format.case
    def test_a_spreadsheets_rows_read_alike(self):
        text = self.truevec("cases", "--count", "7")
        rows = [line.split() for line in case_lines(text)]
        clean = self.check(text)
        for content in ("\n".join(",".join(f'"{word}"' for word in row) for row in rows),
                        "\n".join(f'"{line}"' for line in text.splitlines()),
                        text.replace("\n", ",,\n,,\n"), text.replace("\n", ';""\n"";""\n')):
            self.assertEqual(self.check(content), clean)
        self.assertIn("newer truevec", self.check('"# truevec cases, format 2",,', status=2))

    # Spec: format.results
    def test_a_result_file_may_be_quoted(self):
        cases = self.write("cases.txt", "length 3 4 0\n" * 2 + "negate 1 2 3\n")
        plain, quoted = (
            self.truevec("check", "--cases", cases, "--results", self.write("results.txt", results))
            for results in ("5\n5\nunsupported\n",
                            '"5",""\n,\n"length","3","4","0","->","5"\n"unsupported",""\n'))
        self.assertEqual(quoted, plain)

    # Spec: format.comma
    def test_a_comma_inside_a_number_is_named(self):
        self.assertIn("decimal comma", self.check('"length","1,5","2"', status=2))
        self.assertIn("thousands separator", self.check('"length","1,234,567"', status=2))
        for number in ("1,234.5", "-1.234,5"):
            for line in (f"length {number} 7 9", f'length 3 4 0 -> "{number}"'):
                self.assertIn(f"'{number}' has a thousands separator", self.check(line, status=2))
            cases = self.write("cases.txt", f"dot 100,200,300 {number} 7")
            self.assertEqual(warnings_of("check", "truevec", "--cases", cases),
                             [f"truevec: warning: {cases}:1: '{number}' is read as two numbers, "
                              "but may have a thousands separator"])

    # Spec: format.spreadsheet
    def test_what_a_spreadsheet_may_mean_otherwise_gives_a_warning(self):
        cases = self.write("cases.txt", "length,3,(5.5),0\n#REF!,#REF!\n"
                                        "scale (1, 2, 3) (-2) # N/A\nlength(3, 4, nan(1))\n")
        warnings = warnings_of("check", "truevec", "--cases", cases)
        self.assertEqual(len(warnings), 2)
        self.assertIn("cases.txt:1: '(5.5)' is read as positive", warnings[0])
        self.assertIn("cases.txt:2: '#REF!' is read as a comment", warnings[1])

    # Spec: format.range, command.warnings
    def test_a_number_out_of_range_is_read_with_a_warning(self):
        cases = self.write("cases.txt", "length 0 0 0 -> 1e-60\nlength 1e39 0 0\n")
        results = self.write("results.txt", "0\n\n1e40\n")
        self.assertEqual(
            warnings_of("check", "--profile", "exact", "--cases", cases, "--results", results),
            [f"truevec: warning: {cases}:1: '1e-60' is too small for a float, and is read as 0",
             f"truevec: warning: {cases}:2: '1e39' is too large for a float, and is read as inf",
             f"truevec: warning: {results}:3: '1e40' is too large for a float, and is read as inf"])

    # Spec: command.warnings
    def test_warnings_do_not_flood(self):
        cases = self.write("cases.txt", "length 3 4 1e-60\n" * 50)
        self.assertEqual(warnings_of("check", "truevec", "--cases", cases)[10:],
                         [f"truevec: warning: {cases}:11: this and later warnings are not shown"])

    # Spec: command.errors, format.text
    def test_an_error_names_file_line_and_cause(self):
        for line, cause in (("length 1 2", "takes 3 numbers"),
                            ("length 3 4 0 -> 6", "listed result is wrong"),
                            ("length\0", "not text"),
                            ("1" * 70000, "longer than 65536 bytes")):
            self.assertRegex(self.check("length 3 4 0\r\n" + line, status=2),
                             r"cases\.txt:2: .*" + cause)

    # Spec: command.errors
    def test_a_file_that_cannot_be_read_is_named(self):
        for path in (self.folder / "missing.txt", self.folder):
            self.assertIn(f"{path}:", self.truevec("check", "truevec", "--cases", path, status=2))

    # Spec: command.status
    def test_an_empty_file_does_not_pass(self):
        self.assertIn("no case was judged", self.check("# Nothing\n", status=2))


class Meshes(CommandTest):
    def cases(self, content, status=0):
        return self.truevec("cases", "--mesh", self.write("mesh.obj", content), status=status)

    # Spec: format.mesh
    def test_ways_to_write_one_mesh_read_alike(self):
        clean = self.cases(SQUARE)
        self.assertEqual(sum(line.startswith("dot ") for line in case_lines(clean)), 2)
        vertices = SQUARE[:SQUARE.index("f")]
        for content in (vertices + "f 1 2 3 4",
                        vertices + "f -4 -3 -2 -1",
                        vertices + "vt 0 0\nvn 0 0 1\nf 1/1/1 2//1 3/1 \\\n 4 # Quad\nl 1 2",
                        "mtllib missing file.mtl\no a,b\n" + SQUARE.replace("\n", "\r\n"),
                        vertices.replace("\n", " 1 0.5 0\n") + "f\t1\t2\t3\t4"):
            self.assertEqual(self.cases(content), clean, content)

    # Spec: mesh.numbers, format.text
    def test_plus_signs_commas_and_a_control_z_change_nothing(self):
        clean = self.cases(SQUARE)
        for content in (SQUARE.replace("v 0.1 1 0", "v 0.100,1,0").replace("f 1 2 3", "f 1,2,3"),
                        SQUARE.replace("f 1 2 3", "f +1 +2/+1 +3"), SQUARE + "\x1a"):
            self.assertEqual(self.cases(content), clean, content)
        self.assertIn("not a vertex index", self.cases(SQUARE + "f 1 2 +-1", status=2))

    # Spec: mesh.continuation
    def test_a_path_that_ends_in_a_backslash_swallows_nothing(self):
        clean = self.cases(SQUARE)
        for extra in ("g C:\\models\\\n", "usemtl a\\\no b\\\n", "g a \\\n 7 \\\n v\n", "\\\n"):
            for place in (0, SQUARE.index("f"), len(SQUARE)):
                self.assertEqual(self.cases(SQUARE[:place] + extra + SQUARE[place:]), clean, extra)
        for damaged in ("v,1,2,3", "v1 2 3", "V 1 2 3"):
            self.assertIn("not an OBJ keyword",
                          self.cases(f"g C:\\models\\\n{damaged}\n{SQUARE}", status=2))
        self.assertIn("ends in a backslash", self.cases(SQUARE + "f 1 2 3 \\", status=2))

    # Spec: mesh.numbers
    def test_a_number_that_would_be_misread_is_refused(self):
        for line, cause in (("v 1,234.5 7 9", "'1,234.5' may have a thousands separator"),
                            ("v 1,234.5 7", "thousands"), ("v 7 9 -1.234,5", "thousands"),
                            ("v 1,234.5,7,9", "thousands"), ("v 1,234,567 7 9 1", "thousands"),
                            ("f 1,001//1,001 1,002//1,002 1,003//1,003", "thousands"),
                            ("v 1,5.0 7 9", "comma"), ("v 1234,567.5 7 9", "comma"),
                            ('v 1"5 2 3', "quotes"), ("v 1 (2.5) 3", "may be negative"),
                            ("v 1e39 0 0", "'1e39' is too large for a float"),
                            ("v 0 0 -0x1p128", "too large")):
            with self.subTest(line):
                self.assertRegex(self.cases(SQUARE + line, status=2), r"mesh\.obj:7: .*" + cause)

    # Spec: mesh.numbers
    def test_a_tiny_coordinate_is_zero_with_a_warning(self):
        tiny = SQUARE.replace("v 0 0 0", "v 0 1e-60 0")
        self.assertEqual(self.cases(tiny), self.cases(SQUARE))
        self.assertRegex("".join(warnings_of("cases", "--mesh", self.write("mesh.obj", tiny))),
                         r"mesh\.obj:1: '1e-60' is too small")

    # Spec: format.mesh, command.errors
    def test_an_error_names_file_line_and_cause(self):
        for line, cause in (("v 1 abc 3", "'abc' is not a number"), ("v 1 2", "3 coordinates"),
                            ("v 1,5 2,5 3,5", "decimal comma"), ("v1 2 3", "not an OBJ keyword"),
                            ("f 1 2 5", "no vertex 5"), ("f 0 1 2", "no vertex 0"),
                            ("f 1 2 -5", "no vertex -5"), ("f 1 2", "at least 3"),
                            ("f 1 2 x", "not a vertex index")):
            self.assertRegex(self.cases(SQUARE + line, status=2), r"mesh\.obj:7: .*" + cause)
        self.assertIn("no faces", self.cases("v 0 0 0\n", status=2))

    # Spec: format.mesh
    def test_too_large_a_mesh_is_refused(self):
        fan = "f" + " 1" * 10002 + "\n"
        self.assertIn(":506: the mesh has more than 5000000 triangles",
                      self.cases(SQUARE + fan * 500, status=2))


if __name__ == "__main__":
    unittest.main()
