import unittest

from harness import CommandTest

SQUARE = "v 0 0 0\nv 0.1 0 0\nv 0.1 1 0\nv 0 1 0.3\nf 1 2 3\nf 1 3 4\n"


def case_lines(text):
    return [line for line in text.splitlines() if not line.startswith("#")]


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
