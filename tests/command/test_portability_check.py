"""The lint check of tools/portability.py."""

import runpy
import sys
import unittest

from harness import ROOT

sys.path.insert(0, str(ROOT / "tools"))
faults_in = runpy.run_path(str(ROOT / "tools" / "portability.py"))["faults_in"]


class PortabilityCheckTest(unittest.TestCase):
    def test_what_msvc_would_see_is_refused(self):
        for code in ["__builtin_clz(x);", "[[gnu::cold]] void f();", 'asm("");',
                     "#pragma GCC ivdep", "#ifdef __GNUC__\n__int128 x;\n#endif",
                     "#ifdef __GNUC__\n#else\n__builtin_clz(x);\n#endif",
                     "#ifdef __GNUC__\n#endif\n__builtin_clz(x);",
                     "#ifndef NDEBUG\n__builtin_trap();\n#endif",
                     "#if defined(__SSE2__) || defined(_M_X64)\n__builtin_clz(x);\n#endif"]:
            self.assertEqual(len(list(faults_in(code))), 1, code)

    def test_what_it_would_not_see_or_has_passes(self):
        for code in ["// __int128", "__m128 x;",
                     "#if defined(__GNUC__) && (A || B)\n#if C\nasm();\n#endif\n#endif",
                     "#ifdef _MSC_VER\n#else\n__builtin_clz(x);\n#endif",
                     "#if A\n#elif !defined(_WIN32)\n__attribute__((cold))\n#endif",
                     "#if __has_builtin(__builtin_clz)\n__builtin_clz(x);\n#endif"]:
            self.assertEqual(list(faults_in(code)), [], code)


if __name__ == "__main__":
    unittest.main()
