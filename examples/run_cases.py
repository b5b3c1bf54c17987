"""Tests your functions on truevec's cases. Usage: python3 run_cases.py FILE.jsonl"""
import json
import sys
from array import array
from math import copysign, hypot, isnan
from typing import Any

FUNCTIONS: dict[str, Any] = {"length": lambda v: [hypot(*v)],  # Put your own here.
                             "scale": lambda v, s: [x * s[0] for x in v]}
cases = [c for c in map(json.loads, open(sys.argv[1], "rb")) if c.get("op") in FUNCTIONS]
for case in cases or sys.exit("the file has no case for these functions"):
    args = {name: [float(x) for x in numbers] for name, numbers in case["args"].items()}
    got = array("d" if case["out"] == "f64" else "f", FUNCTIONS[case["op"]](**args)).tolist()
    if case.get("either_sign") and sum(x * float(e) for x, e in zip(got, case["expected"])) < 0:
        got = [-x for x in got]  # The same rotation.
    for x, lo, hi in zip(got, map(float, case["lo"]), map(float, case["hi"]), strict=True):
        inside = (lo, copysign(1, lo)) <= (x, copysign(1, x)) <= (hi, copysign(1, hi))  # -0 < +0
        if not inside and not (isnan(x) and isnan(lo)):
            sys.exit(f"{case['request']}: {x} is not in [{lo}, {hi}]")
print(len(cases), "cases passed")
