"""Configures, builds and runs CMake blocks."""

import re
import shutil
from pathlib import Path

from blocks import Block
from workshop import ROOT, Workshop

# A program for each target, which stops building if the target does not bring what it needs.
USERS = {
    "gevec3d": "tests/c_consumer/main.c",
    "kaim": "tests/install/consumer/kaim.cpp",
    "oracle": "tests/install/consumer/oracle.cpp",
    "truevec": "tests/install/consumer/library.cpp",
}


def configure(workshop: Workshop, folder: Path, text: str, build: str) -> None:
    (folder / "CMakeLists.txt").write_text(
        f"cmake_minimum_required(VERSION 3.22)\nproject(mine C CXX)\nenable_testing()\n{text}")
    workshop.run(["cmake", "-S.", f"-B{build}", "-GNinja", "-Werror=dev",
                  f"-DFETCHCONTENT_SOURCE_DIR_TRUEVEC={folder / 'truevec'}"], folder)


def run_project(workshop: Workshop, block: Block) -> None:
    folder = workshop.empty_folder()
    shutil.copy(ROOT / "examples/adapters/vectors.cpp", folder / "my_adapter.cpp")
    programs = {name: USERS.get(target, USERS["truevec"]) for name, target in
                re.findall(r"target_link_libraries\((\w+) \w+ truevec::(\w+)", block.code)
                if f"add_executable({name} " not in block.code}
    text = "".join(f'add_executable({name} "{ROOT / source}")\n'
                   for name, source in programs.items()) + block.code

    if "find_package(truevec" not in block.code:
        # It must configure with the real sources, but it is built with the installed ones, since
        # compiling them for each example would take minutes.
        (folder / "truevec").symlink_to(ROOT)
        configure(workshop, folder, text, "from_source")
        (folder / "truevec").unlink()
        (folder / "truevec").mkdir()
        (folder / "truevec/CMakeLists.txt").touch()
        text = "find_package(truevec REQUIRED)\n" + text
    configure(workshop, folder, text, "build")

    gates = re.findall(r"truevec_add_gate\(NAME (\w+)", block.code)
    workshop.run(["cmake", "--build", "build", "--target", "all",
                  *(f"{gate}_update_baseline" for gate in gates)], folder)
    if gates:
        workshop.run(["ctest", "--test-dir", "build", "--no-tests=error", "-V"], folder)
    for name in programs:
        workshop.run([f"build/{name}"], folder)
