"""The mutation tool itself, on a program of a few lines."""

import os
import subprocess
import sys
import unittest

from harness import ROOT, CommandTest

sys.path.insert(0, str(ROOT / "tools"))

from mutate.mutants import mutants_of  # noqa: E402
from mutate.survivors import complaints, read_reasons  # noqa: E402
from mutate.weave import blamed, woven  # noqa: E402

PROGRAM = """\
extern "C" int printf(const char*, ...);
template <int A, int B> struct Pair { int x = A, y = B; };
constexpr int kStep = 3;  // 1 + 1
int main(int count, char**) {
  static_assert(2 > 1);
  Pair<4, 6> pair;
  if (count < 2) count += !count ? 7 : pair.x *
                                       kStep;
  printf("%d - 1", -count);
}
"""


class Mutate(CommandTest):
    def compile(self, text):
        return subprocess.run(
            ["c++", "-std=c++20", "-include", ROOT / "tools/mutate/switch.hpp", "-o",
             self.folder / "program", self.write("program.cpp", text)],
            capture_output=True, text=True, check=False).stderr

    def output(self, **environment):
        return subprocess.run([self.folder / "program"], env=os.environ | environment, text=True,
                              capture_output=True, check=True).stdout

    def test_each_switch_makes_just_its_own_change(self):
        mutants = list(mutants_of("program.cpp", PROGRAM))
        self.assertEqual(self.compile(woven(mutants)), "")
        log = self.folder / "reached"
        self.assertEqual(self.output(MUTANTS_REACHED=str(log)), "-13 - 1")
        self.assertEqual(
            [(m.source.word(m.index), m.replacement, int(self.output(MUTANT=m.name).split()[0]))
             for m in mutants],
            [("3", "4", -17), ("<", "<=", -13), ("<", ">", -1), ("2", "3", -13), ("+=", "-=", 11),
             ("!", "!!", -8), ("7", "8", -13), ("x", "y", -19), ("*", "+", -8), ("-", "", 13)])
        reached = log.read_text().split()
        self.assertEqual([m.replacement for m in mutants if m.name not in reached], ["8"])

    def test_the_compiler_is_understood_when_it_refuses_one(self):
        mutants = list(mutants_of("program.cpp", 'int main(int n, char** v) { v = n + v + 1; }'))
        refused = blamed(self.compile(woven(mutants)), mutants)
        self.assertEqual([mutant.applied()[28:] for mutant in refused], ["v = n - v + 1; }"])

    def test_an_edit_renames_only_the_mutants_of_its_line(self):
        before = list(mutants_of("program.cpp", PROGRAM))
        edited = "\n\n" + PROGRAM.replace("kStep = 3", "kStep = 5")
        after = {mutant.name for mutant in mutants_of("program.cpp", edited)}
        self.assertEqual([mutant.line for mutant in before if mutant.name not in after], [3])

    def test_survivors_and_stale_reasons_are_reported(self):
        mutants = list(mutants_of("program.cpp", PROGRAM))
        killed, explained, survivor, stale, untried = (mutant.name for mutant in mutants[:5])
        reasons = read_reasons(f"# A comment\n{explained} Why,\n         in two lines\n"
                               f"{stale} Why\n{untried} Why\n00000000 Why\n")
        killers = {killed: "Some.Test", explained: None, survivor: None, stale: "Some.Test"}
        self.assertEqual([line.split()[:2] for line in complaints(mutants, killers, reasons)],
                         [["SURVIVED", survivor], ["STALE", stale], ["STALE", "00000000"]])
        self.assertRaises(SystemExit, read_reasons, killed)


if __name__ == "__main__":
    unittest.main()
