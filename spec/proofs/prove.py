"""Runs the obligations of every module in obligations/, and fails unless all come out right."""

import argparse
import importlib
import os
import re
import sys
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor, as_completed
from dataclasses import replace

from obligation import Expect, Obligation
from obligations import whole_call
from workspace import PROOFS, ToolFailure


MODULES = sorted(path.stem for path in (PROOFS / "obligations").glob("[a-z]*.py"))


def obligations_of(module: str, one_fault: bool) -> Iterator[Obligation]:
    faults = 0
    for each in importlib.import_module(f"obligations.{module}").obligations():
        is_fault = each.expect is Expect.REJECTED
        faults += is_fault
        if not (one_fault and is_fault and faults > 1):
            yield replace(each, name=f"{module.replace('_', '-')}: {each.name}")


def foundations_of(module: str) -> set[str]:
    """The modules that it names in RESTS_ON, and theirs."""
    named = getattr(importlib.import_module(f"obligations.{module}"), "RESTS_ON", ())
    return {*named}.union(*map(foundations_of, named))


def chosen_by(words: list[str], one_fault: bool) -> list[Obligation]:
    """Those with one of the words in their name, and the proofs that they rest on."""
    # An operation's two formats are proved together.
    words = [re.sub(r"[_:]f(32|64)$", "", word).replace("-", "_") for word in words]
    listed = {module: list(obligations_of(module, one_fault)) for module in MODULES}

    def is_named(each: Obligation) -> bool:
        return not words or any(word in each.name.replace("-", "_") for word in words)

    # The theorem of a part of a call is applied to each operation in whole_call.
    needed = {"whole_call"} if {*words} & {*whole_call.PARTS_OF_A_CALL} else set()
    proving = {module for module, own in listed.items()
               if any(is_named(each) and each.expect is Expect.PROVED for each in own)}
    needed = needed.union(*map(foundations_of, needed | proving))
    return [each for module, own in listed.items() for each in own
            if is_named(each) or (module in needed and each.expect is Expect.PROVED)]


def judge(obligation: Obligation) -> tuple[bool, str]:
    """Whether it came out right, and its lines of the report."""
    start = time.monotonic()
    try:
        verdict = obligation.attempt()
        right = verdict.proved == (obligation.expect is Expect.PROVED)
        if right:
            details = "".join(f"\n  {line}" for line in verdict.theorems)
        else:
            details = ("\nproved, although it is false" if verdict.proved
                       else f"\nnot proved:\n{verdict.output}")
    except ToolFailure as failure:
        right, details = False, f"\n{failure}"
    outcome = obligation.expect.value if right else "FAILED"
    return right, f"{outcome:<11} {time.monotonic() - start:5.1f} s  {obligation.name}{details}"


def main() -> int:
    parser = argparse.ArgumentParser(prog="./dev prove", description=__doc__)
    parser.add_argument("words", nargs="*",
                        help="run only the obligations whose name has one, and what they rest on")
    parser.add_argument("--jobs", type=int, default=os.cpu_count(), help="provers to run at once")
    parser.add_argument("--one-fault", action="store_true",
                        help="run every proof, but only the first planted fault of each module")
    options = parser.parse_args()

    chosen = chosen_by(options.words, options.one_fault)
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
