"""tools/layers.py refuses a folder that uses a later one."""

import runpy
import tempfile
import unittest
from pathlib import Path

from harness import ROOT

faults_in = runpy.run_path(str(ROOT / "tools" / "layers.py"))["faults_in"]


def faults_of(name, text):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, name)
        path.parent.mkdir(parents=True)
        path.write_text(text)
        return list(faults_in(Path(folder)))


class LayersTest(unittest.TestCase):
    def test_earlier_folders_and_outside_headers_are_allowed(self):
        self.assertEqual(faults_of("stages/tuned/a.hpp", '#include "exact/digits.hpp"\n'
                                   '#include "stages/walk.inl"\n#include <truevec/vec3.hpp>\n'), [])

    def test_a_later_folder_is_refused_however_it_is_spelled(self):
        for spelling in ('"stages/walk.inl"', "<stages/walk.inl>", '"../stages/walk.inl"'):
            [fault] = faults_of("exact/a.cpp", f"\n#include {spelling}\n")
            self.assertIn("src/exact/a.cpp:2: exact/ may not use", fault)

    def test_the_oracle_shares_nothing(self):
        self.assertEqual(len(faults_of("oracle/a.cpp", '#include "base/bits.hpp"\n')), 1)

    def test_a_new_folder_must_be_placed(self):
        self.assertEqual(len(faults_of("extras/a.cpp", "")), 1)


if __name__ == "__main__":
    unittest.main()
