"""The example that measures an OBJ mesh."""

import random
import subprocess
import unittest
from fractions import Fraction

from harness import BUILD, ROOT, CommandTest

HOUSE = (ROOT / "examples" / "house.obj").read_text()
TRIANGLE = "v 0 0 0\nv 1 0 0\nv 0 1 0\n"


def determinant(a, b, c):
    return sum(a[i] * (b[i - 2] * c[i - 1] - b[i - 1] * c[i - 2]) for i in range(3))


class MeshMeasuresTest(CommandTest):
    def measure(self, path, status=0):
        done = subprocess.run([BUILD / "tests" / "mesh_measures", path], capture_output=True,
                              text=True, timeout=60, check=False)
        self.assertEqual(done.returncode, status, done.stderr)
        return done.stderr if status else done.stdout

    def test_a_house_has_the_measures_of_its_plan(self):
        plain = self.measure(self.write("house.obj", HOUSE))
        # A box of 240 with its centre at a height of 1.5, and a prism of 120 with its own at 4.
        self.assertEqual(plain, f"area 312\nvolume 360\ncentroid 85004 446005 {7 / 3:.17g}\n")
        other = "\ufeff" + HOUSE.partition("\n")[2].replace("\n", "\r\n")
        other = other.replace("f 1 4 3 2", "vn 0 0 -1\nf -10//1 4/1/1 +3 2  # The floor.")
        self.assertEqual(self.measure(self.write("other.obj", other)), plain)

    # Spec: sums.order
    def test_shuffling_the_faces_changes_no_bit(self):
        chance = random.Random(1)
        vertices = [[origin + chance.random() for origin in (85000, 446000, 0)] for _ in range(200)]
        faces = [chance.sample(range(len(vertices)), 3) for _ in range(500)]
        head = "".join(f"v {x!r} {y!r} {z!r}\n" for x, y, z in vertices)
        outputs, plain_volumes = set(), set()
        for _ in range(5):
            chance.shuffle(faces)
            body = "".join(f"f {a + 1} {b + 1} {c + 1}\n" for a, b, c in faces)
            outputs.add(self.measure(self.write("shuffled.obj", head + body)))
            plain = 0.0
            for face in faces:
                plain += determinant(*(vertices[i] for i in face))
            plain_volumes.add(plain)
        self.assertEqual(len(outputs), 1, outputs)
        self.assertGreater(len(plain_volumes), 1, "this mesh is too easy")
        exact = [[Fraction(x) for x in vertex] for vertex in vertices]
        volume = sum(determinant(*(exact[i] for i in face)) for face in faces) / 6
        self.assertIn(f"\nvolume {float(volume):.17g}\n", outputs.pop())

    def test_an_error_names_file_line_and_cause(self):
        for text, error in [
            ("v 1 2\n", ":1: a vertex needs three coordinates"),
            ("\nv 1,5 2 3\n", ":2: '1,5' is not a finite number"),
            ("v 1 2 1e999\n", ":1: '1e999' is not a finite number"),
            (TRIANGLE + "f 1 2\n", ":4: a face needs three corners"),
            (TRIANGLE + "f 1 2 3.5\n", ":4: '3.5' is not an index"),
            (TRIANGLE + "f 1 2 4\n", ":4: '4' is not one of the 3 vertices so far"),
            (TRIANGLE + "f 0 1 2\n", ":4: '0' is not one of the 3 vertices so far"),
            (TRIANGLE + "f -4 1 2\n", ":4: '-4' is not one of the 3 vertices so far"),
            (TRIANGLE, ": there is no 'f' line"),
        ]:
            path = self.write("bad.obj", text)
            self.assertEqual(self.measure(path, status=2), f"{path}{error}\n")
        for path in (self.folder, self.folder / "missing.obj"):
            self.assertEqual(self.measure(path, status=2), f"{path}: cannot read the file\n")


if __name__ == "__main__":
    unittest.main()
