"""Runs the obligations of every module in obligations/, and fails unless all come out right."""

import argparse
import importlib
import os
import sys
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor, as_completed
from dataclasses import replace

from obligation import Expect, Obligation
from workspace import PROOFS, ToolFailure


def all_obligations(one_fault: bool) -> Iterator[Obligation]:
    for path in sorted((PROOFS / "obligations").glob("[a-z]*.py")):
        faults = 0
        for each in importlib.import_module(f"obligations.{path.stem}").obligations():
            is_fault = each.expect is Expect.REJECTED
            faults += is_fault
            if not (one_fault and is_fault and faults > 1):
                yield replace(each, name=f"{path.stem}: {each.name}")


def fault_of(obligation: Obligation) -> str | None:
    try:
        verdict = obligation.attempt()
    except ToolFailure as failure:
        return str(failure)
    if obligation.expect is Expect.PROVED:
        return None if verdict.proved else f"not proved:\n{verdict.output}"
    return "proved, although it is false" if verdict.proved else None


def judge(obligation: Obligation) -> tuple[bool, str]:
    """Whether it came out right, and its lines of the report."""
    start = time.monotonic()
    fault = fault_of(obligation)
    outcome = obligation.expect.value if fault is None else "FAILED"
    line = f"{outcome:<11} {time.monotonic() - start:5.1f} s  {obligation.name}"
    return (True, line) if fault is None else (False, f"{line}\n{fault}")


def main() -> int:
    parser = argparse.ArgumentParser(prog="./dev prove", description=__doc__)
    parser.add_argument("words", nargs="*", help="run only obligations whose name has one")
    parser.add_argument("--jobs", type=int, default=os.cpu_count(), help="provers to run at once")
    parser.add_argument("--one-fault", action="store_true",
                        help="run every proof, but only the first planted fault of each module")
    options = parser.parse_args()

    chosen = [each for each in all_obligations(options.one_fault)
              if not options.words or any(word in each.name for word in options.words)]
    if not chosen:
        parser.error("no obligation has such a name")
    failures = 0
    with ThreadPoolExecutor(options.jobs) as pool:
        for future in as_completed([pool.submit(judge, each) for each in chosen]):
            right, report = future.result()
            failures += not right
            print(report, flush=True)
    print(f"prove: {len(chosen) - failures} of {len(chosen)} obligations met")
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
