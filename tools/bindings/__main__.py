import argparse
import sys

from bindings import __doc__ as description, c_header, python_stubs
from bindings.catalogue import ROOT, operations


def main() -> int:
    parser = argparse.ArgumentParser(prog="bindings", description=description)
    parser.add_argument("--check", action="store_true", help="only report files that are stale")
    is_check = parser.parse_args().check
    listed = operations()
    files = {"include/truevec/c_operations.h": c_header.header(listed),
             "src/bindings/python/truevec/_catalogue.pyi": python_stubs.stubs(listed)}
    stale = [name for name, text in files.items()
             if not (ROOT / name).exists() or (ROOT / name).read_text() != text]
    for name in stale:
        if is_check:
            print(f"{name} is out of date: run ./dev golden")
        else:
            draft = ROOT / f"{name}.new"
            draft.write_text(files[name])
            draft.replace(ROOT / name)
    return 1 if is_check and stale else 0


sys.exit(main())
