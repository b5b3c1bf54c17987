"""Installs truevec, and uses it from projects outside the checkout."""

import json
import os
import re
import shlex
import shutil
import subprocess
import sys
import tarfile
import tempfile
import unittest
from pathlib import Path

import symbols

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("TRUEVEC_BUILD_DIR", ROOT / "build")).resolve()
VERSION = re.findall(r"project\(truevec VERSION (\S+)", (ROOT / "CMakeLists.txt").read_text())[0]
DEVELOPERS_PACKAGES = ["Boost", "GTest", "fmt", "CLI11", "nlohmann_json", "Python3"]


def without(*packages: str) -> list[str]:
    return [f"-DCMAKE_DISABLE_FIND_PACKAGE_{package}=ON" for package in packages]


def files_in(folder: Path) -> set[Path]:
    return {path.relative_to(folder) for path in folder.rglob("*") if not path.is_dir()}


def run(*command: str | Path, folder: Path, succeeds: bool = True, **variables: str) -> str:
    done = subprocess.run(command, cwd=folder, env={**os.environ, **variables}, text=True,
                          stdout=subprocess.PIPE, stderr=subprocess.STDOUT, check=False)
    if (done.returncode == 0) != succeeds:
        raise AssertionError(f"{command} gave status {done.returncode}:\n{done.stdout[-6000:]}")
    return done.stdout


class Outside(unittest.TestCase):
    """Each class has a folder for its installation, and each test a copy of the consumer."""

    folder: Path
    prefix: Path

    @classmethod
    def setUpClass(cls) -> None:
        cls.folder = Path(tempfile.mkdtemp())
        cls.addClassCleanup(shutil.rmtree, cls.folder)
        cls.prefix = cls.folder / "moved here"

    def setUp(self) -> None:
        self.project = Path(tempfile.mkdtemp(dir=self.folder))
        shutil.copytree(ROOT / "tests/install/consumer", self.project, dirs_exist_ok=True)
        shutil.copy(ROOT / "tests/c_consumer/main.c", self.project / "gevec3d.c")
        shutil.copy(ROOT / "examples/adapters/vectors.cpp", self.project / "adapter.cpp")

    def tool(self, *command: str | Path, succeeds: bool = True) -> str:
        return run(*command, folder=self.project, succeeds=succeeds)

    def configure(self, *options: str, succeeds: bool = True) -> str:
        return self.tool("cmake", "-S.", "-Bbuild", "-GNinja", f"-DCMAKE_PREFIX_PATH={self.prefix}",
                         *without(*DEVELOPERS_PACKAGES), *options, succeeds=succeeds)

    def build_and_test(self, count: int, *more_targets: str) -> None:
        self.tool("cmake", "--build", "build", "--target", "all", *more_targets)
        self.assertIn(f"0 tests failed out of {count}\n",
                      self.tool("ctest", "--test-dir", "build", "--output-on-failure"))
        headers = self.tool("ninja", "-C", "build", "-t", "deps")
        self.assertIn("truevec/vec3.hpp", headers)
        self.assertNotRegex(headers, "/(boost|gtest|fmt|hwy)/")

    def pkg_config(self, *arguments: str) -> list[str]:
        [found] = self.prefix.rglob("pkgconfig")
        return shlex.split(run("pkg-config", *arguments, folder=self.project,
                               PKG_CONFIG_PATH=str(found)))

    def run_with_pkg_config(self, package: str, compiler: list[str], *arguments: Path) -> str:
        [found] = self.prefix.rglob("pkgconfig")
        self.tool(*compiler, "-o", "program", *self.pkg_config("--cflags", "--libs", package))
        return run("./program", *arguments, folder=self.project, LD_LIBRARY_PATH=str(found.parent))

    def library(self, name: str) -> Path:
        [path] = self.prefix.rglob(name)
        return path


class TarballTest(Outside):
    """The build that the other tests use: a static library, with everything else."""

    @classmethod
    def setUpClass(cls) -> None:
        super().setUpClass()
        run("cpack", "--config", BUILD / "CPackConfig.cmake", "-B", cls.folder, folder=cls.folder)
        [tarball] = cls.folder.glob(f"truevec-{VERSION}-*.tar.gz")
        with tarfile.open(tarball) as archive:
            archive.extractall(cls.folder)
        (cls.folder / tarball.name.removesuffix(".tar.gz")).rename(cls.prefix)

    def test_it_holds_what_is_installed(self) -> None:
        self.tool("cmake", "--install", BUILD, "--prefix", self.project / "installed")
        self.assertEqual(files_in(self.project / "installed"), files_in(self.prefix))
        self.assertLessEqual(files_in(ROOT / "include"), files_in(self.prefix / "include"))
        self.assertEqual(files_in(ROOT / "tests/golden"),
                         files_in(self.prefix / "share/truevec/golden"))
        self.assertIn("MIT", (self.prefix / "share/doc/truevec/LICENSE").read_text())

    def test_the_interval_files_are_small_and_run_without_truevec(self) -> None:
        folder = shutil.copytree(self.prefix / "share/truevec/intervals", self.project / "copy")
        self.assertLess(sum(path.stat().st_size for path in folder.iterdir()), 2_000_000)
        for name, operation, profile in [("vectors", "within_cone", "textbook"),
                                         ("vectors_f64", "dot:f64", "textbook"),
                                         ("geometry", "rotation_between", "textbook"),
                                         ("wgsl", "reflect", "wgsl"), ("opencl", "lerp", "opencl")]:
            _, *cases = map(json.loads, (folder / f"{name}.jsonl").read_text().splitlines())
            self.assertIn((operation, profile), {(case["op"], case["profile"]) for case in cases})
        self.assertRegex(run(sys.executable, "run_cases.py", "vectors.jsonl", folder=folder,
                             PATH=""), r"\A\d{2,} cases passed")

    def test_no_file_points_into_the_checkout(self) -> None:
        for name in files_in(self.prefix):
            content = (self.prefix / name).read_bytes()
            if content.startswith(b"\x7fELF"):  # Its debugging information may.
                content = self.tool("readelf", "--dynamic", self.prefix / name).encode()
            elif name.suffix == ".a":
                continue
            for folder in (ROOT, BUILD):
                self.assertNotRegex(content, rb"(?<![\w./-])%s\b" % re.escape(bytes(folder)), name)

    def test_find_package(self) -> None:
        self.configure("-DCOMPONENTS=oracle;judge;command")
        self.build_and_test(7, "gate_update_baseline")

    def test_pkg_config_from_c(self) -> None:
        self.run_with_pkg_config("truevec-gevec3d", ["cc", "-std=c89", "gevec3d.c"])

    # Spec: c.header, c.errors
    def test_the_c_interface_is_strict_c99(self) -> None:
        self.run_with_pkg_config("truevec-c", ["cc", "-std=c99", "-pedantic-errors", "-Wall",
                                               "-Wextra", "-Wstrict-prototypes", "-Werror",
                                               "c_interface.c"])

    def test_the_c_interface_exports_what_its_headers_declare(self) -> None:
        text = "".join(path.read_text() for path in (ROOT / "include/truevec").glob("*.h"))
        self.assertCountEqual(symbols.exported(self.library("libtruevec_c.so")),
                              re.findall(r"^\w.*[ *](truevec_\w+)\(", text, re.MULTILINE))

    def test_pkg_config_from_cpp(self) -> None:
        for package, source in [("truevec", "library.cpp"), ("truevec-kaim", "kaim.cpp"),
                                ("truevec-oracle", "oracle.cpp")]:
            self.run_with_pkg_config(package, ["c++", "-std=c++20", source])

    def test_the_judges_page_shows_what_its_example_prints(self) -> None:
        page = (ROOT / "docs/judge.md").read_text()
        blocks = re.findall(r"```cpp\n(.*?)```", page, re.DOTALL)
        (self.project / "page.cpp").write_text("".join(blocks))
        self.tool("c++", "-std=c++20", "-ffp-contract=off", "page.cpp", "-o", "page",
                  *self.pkg_config("--cflags", "--libs", "truevec-judge", "gtest_main"))
        output = self.tool("./page", succeeds=False)
        [shown] = re.findall(r"```text\n(.*?)```", page, re.DOTALL)
        number = re.compile(r"-?\d[\d.e+-]*")  # They move with any change to the families.
        self.assertIn(number.sub("N", shown), number.sub("N", output))
        self.assertIn(" 1 FAILED TEST", output)

    def test_gevec3d_exports_its_own_functions_alone(self) -> None:
        header = (ROOT / "include/truevec/compat/Vec3d.h").read_text()
        self.assertCountEqual(symbols.exported(self.library("libtruevec_gevec3d.so")),
                              re.findall(r"GENESISCC (geVec3d_\w+)\(", header))

    def test_the_versions_agree(self) -> None:
        self.assertRegex(self.tool(self.prefix / "bin/truevec", "--version"),
                         rf"\Atruevec {VERSION}\nSIMD target: (AVX-512|AVX2|SSE4|NEON|scalar)\n\Z")
        self.assertEqual(self.pkg_config("--modversion", "truevec"), [VERSION])

    def test_the_command_finds_every_adapter(self) -> None:
        names = [path.name for path in (BUILD / "adapters").iterdir()
                 if path.is_file() and os.access(path, os.X_OK) and "example" not in path.name]
        self.assertIn("glm", names)
        for name in names:
            self.tool(self.prefix / "bin/truevec", "check", name, "--op",
                      "rotate" if name == "scipy" else "dot", "--count", "70")

    def test_the_command_runs_with_the_checkout_gone(self) -> None:
        # In a mount namespace of its own, empty folders cover the checkout and the build.
        private = ["unshare", "--mount", "--map-root-user"]
        if subprocess.run([*private, "true"], capture_output=True, check=False).returncode != 0:
            self.skipTest("this user may not make a mount namespace")
        script = """mount -t tmpfs none "$1"; mount -t tmpfs none "$2"; test ! -e "$2/dev"
                    "$3/bin/truevec" check glm --op dot --count 70
                    "$3/bin/truevec" check glm --cases "$3/share/truevec/golden/cross.txt" """
        self.assertIn("GLM", self.tool(*private, "sh", "-ec", script, "sh", BUILD, ROOT,
                                       self.prefix))


class SharedLibraryTest(Outside):
    """The library alone. Unoptimised, it has the most symbols that could leak."""

    @classmethod
    def setUpClass(cls) -> None:
        super().setUpClass()
        run("cmake", "-S", ROOT, "-Bbuild", "-GNinja", "-DCMAKE_BUILD_TYPE=None",
            "-DBUILD_SHARED_LIBS=ON", "-DTRUEVEC_BUILD_COMMAND=OFF",
            # One SIMD target shows all that Highway could leak, in half the time.
            "-DCMAKE_CXX_FLAGS=-DTRUEVEC_VECTOR_TARGETS=HWY_SSE4",
            *without(*DEVELOPERS_PACKAGES), folder=cls.folder)
        # Installing must build the rest, as it must after `./dev check`.
        run("cmake", "--build", "build", "--target", "truevec", folder=cls.folder)
        run("cmake", "--install", "build", "--prefix", cls.folder / "installed", folder=cls.folder)
        shutil.rmtree(cls.folder / "build")
        (cls.folder / "installed").rename(cls.prefix)

    def test_it_exports_the_public_symbols_alone(self) -> None:
        exported = symbols.exported(self.library("libtruevec.so"))
        self.assertIn("truevec::presets()", exported)
        self.assertEqual(symbols.unmarked(exported, ROOT / "include/truevec"), [])

    def test_every_operation_links_and_gives_the_golden_bits(self) -> None:
        runner = "".join(f'#include "{path}"\n' for path in (ROOT / "tests/matrix").glob("*.cpp")
                         if not path.stem.endswith("_test"))
        (self.project / "golden.cpp").write_text(runner)
        self.run_with_pkg_config("truevec", ["c++", "-std=c++20", f"-I{ROOT}/tests", "golden.cpp"],
                                 *(self.prefix / "share/truevec/golden").iterdir())

    def test_find_package_needs_no_highway(self) -> None:
        self.configure(*without("hwy"))
        self.build_and_test(4)

    def test_a_part_that_was_left_out_is_named(self) -> None:
        self.assertIn("has no truevec::oracle",
                      self.configure("-DCOMPONENTS=oracle", succeeds=False))
        self.assertEqual(list(self.prefix.rglob("*oracle*")), [])
        self.assertEqual(list(self.prefix.rglob("*judge*")), [])


class FetchContentTest(Outside):
    @classmethod
    def setUpClass(cls) -> None:
        """A repository of the files as they are now, committed or not."""
        super().setUpClass()
        for name in ("cmake", "include", "src"):
            shutil.copytree(ROOT / name, cls.folder / "origin" / name)
        shutil.copy(ROOT / "CMakeLists.txt", cls.folder / "origin")
        for command in ("init -b main", "add .", "-c user.name=test -c user.email= commit -m test"):
            run("git", *command.split(), folder=cls.folder / "origin", GIT_CONFIG_GLOBAL=os.devnull)

    def test_the_judge_needs_only_boost_and_fmt(self) -> None:
        """It is only configured here. TarballTest links the same sources."""
        self.configure(f"-DTRUEVEC_URL={(self.folder / 'origin').as_uri()}", "-DCOMPONENTS=judge",
                       "-DTRUEVEC_BUILD_JUDGE=ON", "-DCMAKE_DISABLE_FIND_PACKAGE_Boost=OFF",
                       "-DCMAKE_DISABLE_FIND_PACKAGE_fmt=OFF")
        self.assertRegex(self.tool("ninja", "-C", "build", "-t", "commands", "judge"),
                         r"-o judge .*libtruevec_judge\.a .*libtruevec_oracle\.a")

    def test_without_highway_it_needs_no_package_and_installs_nothing(self) -> None:
        options = [f"-DTRUEVEC_URL={(self.folder / 'origin').as_uri()}", *without("hwy")]
        self.assertIn("-DTRUEVEC_USE_HIGHWAY=OFF", self.configure(*options, succeeds=False))
        self.configure(*options, "-DTRUEVEC_USE_HIGHWAY=OFF")
        self.build_and_test(4)
        self.tool("cmake", "--install", "build", "--prefix", self.prefix)
        self.assertFalse(self.prefix.exists())


if __name__ == "__main__":
    unittest.main()
