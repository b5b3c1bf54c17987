"""Uses cmake/gate.cmake from a project of its own."""

import os
import shlex
import subprocess
import unittest

from harness import BUILD, ROOT, TRUEVEC, CommandTest

ADAPTER = """
#include <array>
#include "adapter.hpp"
using V = std::array<float, 3>;
int main() {
  truevec::adapter::Adapter<V> adapter("mine");
  adapter.on("dot", [](V a, V b) { return %s; });
  return adapter.run();
}
"""
IN_DOUBLES = "double{a[0]} * b[0] + double{a[1]} * b[1] + double{a[2]} * b[2]"
IN_FLOATS = "a[0] * b[0] + a[1] * b[1] + a[2] * b[2]"


class GateFunctionTest(CommandTest):
    def setUp(self):
        super().setUp()
        self.folder /= "my project"
        self.folder.mkdir()

    def tool(self, *command, succeeds=True, path=os.environ["PATH"]):
        done = subprocess.run(command, cwd=self.folder, env={**os.environ, "PATH": path}, text=True,
                              stdout=subprocess.PIPE, stderr=subprocess.STDOUT, timeout=200,
                              check=False)
        self.assertEqual(done.returncode == 0, succeeds, done.stdout)
        return " ".join(done.stdout.split())

    def configure(self, body, *options, language="NONE", **how):
        self.write("CMakeLists.txt", f"""
            cmake_minimum_required(VERSION 3.22)
            project(mine {language})
            enable_testing()
            include("{ROOT}/cmake/gate.cmake")
            {body}""")
        return self.tool("cmake", "-S", ".", "-B", "build", "-G", "Ninja", *options, **how)

    def build(self, target):
        self.tool("cmake", "--build", "build", "--target", target)

    def ctest(self, *options, **how):
        return self.tool("ctest", "--test-dir", "build", "--no-tests=error", "-V", *options, **how)

    def test_a_target_is_gated_until_it_gets_less_accurate(self):
        self.write("mine.cpp", ADAPTER % IN_DOUBLES)
        self.configure(f"""
            add_executable(mine mine.cpp)
            target_compile_features(mine PRIVATE cxx_std_20)
            target_include_directories(mine PRIVATE "{ROOT}/adapters")
            truevec_add_gate(NAME gate ADAPTER mine BASELINE mine.txt OPTIONS --op dot --count 700)
            """, f"-DTRUEVEC_EXECUTABLE={TRUEVEC}", language="CXX")
        self.build("gate_update_baseline")
        baseline = (self.folder / "mine.txt").read_text()
        self.assertNotIn("cross", baseline)
        self.ctest()

        self.write("mine.cpp", ADAPTER % IN_FLOATS)
        self.build("mine")
        self.assertIn("dot", self.ctest(succeeds=False))
        self.assertEqual((self.folder / "mine.txt").read_text(), baseline)

    def test_only_a_strict_gate_fails_a_harmless_change_of_bits(self):
        script = f"{shlex.quote(TRUEVEC)} eval --bits"
        self.write("cases.txt", "add 1 2 3  4 5 6\nadd 1 0 0  0x1p-24 0 0\n")
        gate = "ADAPTER sh mine.sh BASELINE mine.txt OPTIONS --cases cases.txt"
        self.configure(f"""
            truevec_add_gate(NAME lenient {gate})
            truevec_add_gate(NAME strict STRICT {gate})
            """, path=f"{BUILD}:{os.environ['PATH']}")
        # The last sum is a tie, so both of its neighbours are off by the same amount.
        self.write("mine.sh", script + " | sed s/^0x3f800000/0x3f800001/")
        self.build("strict_update_baseline")
        self.ctest()
        self.write("mine.sh", script)
        self.ctest("-R", "lenient")
        self.assertIn("add", self.ctest("-R", "strict", succeeds=False))

    def test_the_commands_own_target_comes_first(self):
        self.configure(f"""
            add_executable(truevec::command IMPORTED)
            set_target_properties(truevec::command PROPERTIES IMPORTED_LOCATION "{TRUEVEC}")
            truevec_add_gate(NAME gate ADAPTER truevec::command eval --bits BASELINE mine.txt
                             OPTIONS --op dot --count 70)
            """, "-DTRUEVEC_EXECUTABLE=absent")
        self.ctest(succeeds=False)
        self.build("gate_update_baseline")
        self.ctest()

    def test_a_mistake_is_named(self):
        nowhere = "set(CMAKE_FIND_ROOT_PATH absent)\nset(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM ONLY)"
        for arguments, message in [("NAME gate ADAPTER mine", "BASELINE is missing"),
                                   ("NAME gate STRIC", "unknown arguments: STRIC"),
                                   ("NAME gate ADAPTER mine BASELINE b", "put truevec on PATH")]:
            with self.subTest(arguments):
                body = f"{nowhere}\ntruevec_add_gate({arguments})"
                self.assertIn(message, self.configure(body, succeeds=False))


if __name__ == "__main__":
    unittest.main()
