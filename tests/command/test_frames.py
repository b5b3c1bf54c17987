import unittest

from harness import ROOT, CommandTest


class Frames(CommandTest):
    # Spec: command.frames
    def test_lists_each_preset_that_the_docs_do(self):
        rows = [line.split()[:2] for line in self.truevec("frames").split("\n\n")[0].splitlines()]
        docs = (ROOT / "docs" / "presets.md").read_text()
        self.assertGreater(len(rows), 20)
        for name, token in rows[1:]:
            self.assertIn(f"| `{name}` | `{token}` |", docs)

    # Spec: command.frames
    def test_explains_a_conversion(self):
        text = self.truevec("frames", "unity", "blender")
        for words in ("becomes (-x, -z, y)", "scale       1\n", "handedness  flips",
                      "winding     flips", "(1, 2, 3) becomes (-1, -3, 2)", "front: model"):
            self.assertIn(words, text)
        self.assertIn("0.0254", self.truevec("frames", "source", "-x+y+z"))
        self.assertIn("half round", self.truevec("frames", "gltf", "opengl"))

    # Spec: frame.presets
    def test_genesis3d_points_to_its_editors_unit(self):
        self.assertIn("genesis3d_inches", self.truevec("frames", "genesis3d", "opengl"))
        request = "convert_position genesis3d_inches genesis3d 5000 0 0"
        self.assertEqual(self.truevec("eval", request), "127 0 0\n")

    # Spec: command.frames
    def test_assumes_only_what_no_source_confirms(self):
        self.assertNotIn("assumed", self.truevec("frames", "maya", "blender"))
        self.assertNotIn("assumed", self.truevec("frames", "threejs", "genesis3d_inches"))
        self.assertIn("assumed: facing\n", self.truevec("frames", "3dsmax", "gltf"))

    # Spec: command.frames, command.errors
    def test_says_what_is_wrong_with_a_frame(self):
        self.assertIn("did you mean 'blender'?",
                      self.truevec("frames", "unity", "blendr", status=2))
        self.assertIn("FROM and TO", self.truevec("frames", "unity", status=2))
        self.assertRegex(self.truevec("eval", stdin="convert_distance ros +x+x+y 1", status=2),
                         "<stdin>:1: .*x axis is repeated")

    # Spec: frame.formats
    def test_eval_takes_tokens_and_formats(self):
        self.assertEqual(self.truevec("eval", *"convert_distance:f64 -x+y+z:3 ros 1".split()),
                         "0.3333333333333333\n")
        self.assertEqual(self.truevec("eval", "--bits", "convert_distance:f32:f64 ros ros 1"),
                         "0x3ff0000000000000\n")
        self.assertIn("16 hex digits",
                      self.truevec("eval", "convert_distance:f64 ros ros 0x3f800000", status=2))


if __name__ == "__main__":
    unittest.main()
