"""Strict wrappers for the provers, each of which can exit with 0 when it has proved nothing.

A wrapper returns a verdict only for output that it recognises in full. Anything else, such as a
warning, a syntax error or an admitted lemma, raises ToolFailure.
"""

import hashlib
import re
from collections.abc import Sequence
from dataclasses import dataclass

from workspace import BUILD, PROOFS, ToolFailure, once, output_of, run, scratch_folder


@dataclass(frozen=True)
class Verdict:
    """`proved` is false if the prover understood the goal and turned it down."""
    proved: bool
    output: str = ""
    theorems: tuple[str, ...] = ()  # In words, where the report should name them.


COQ_SOURCES = {path.stem: path for path in PROOFS.glob("coq/*/*.v")}
COQ_OBJECTS = BUILD / "coq"
COQC = ("coqc", "-q", "-noglob", "-Q", str(COQ_OBJECTS), "Truevec")
COQ_IMPORT = re.compile(r"From\s+Truevec\s+Require\s+(?:Import\s|Export\s)?([\w\s]+)\.")

# The standard library's axioms for the real numbers, and for the machine integers and floats that
# Interval computes with.
COQ_AXIOMS = re.compile(r"""
    ClassicalDedekindReals\.sig_(forall|not)_dec
  | FunctionalExtensionality\.functional_extensionality_dep
  | Classical_Prop\.classic
  | (Uint63|PrimInt63|PrimFloat|FloatAxioms)\.\w+
""", re.VERBOSE)

# A tactic that gave up or a check that computed `false`, as opposed to a misspelt name or a syntax
# error.
COQ_FAILED_TACTIC = re.compile(
    r"Error:\s+(Tactic failure|Unable to unify|In environment.*Unable to unify"
    r"|Numerical evaluation failed|No applicable tactic"
    r'|The term "eq_refl" has type "true = true"\s+while it is expected to have type)', re.DOTALL)


def _refuse_admitted(source: str) -> None:
    """Print Assumptions only sees what the audited theorems use."""
    if re.search(r"\b(Admitted|admit)\b", source):
        raise ToolFailure("a proof is admitted")


def _coq_imports(source: str) -> list[str]:
    return [name for names in COQ_IMPORT.findall(source) for name in names.split()]


@once
def _compile_coq_library(name: str) -> str:
    """Compiles NAME.v if it or an import has changed. Returns a digest of them all."""
    path = COQ_SOURCES[name]
    source = path.read_text(encoding="utf-8")
    _refuse_admitted(source)
    parts = [source, _coq_version(), *map(_compile_coq_library, _coq_imports(source))]
    digest = hashlib.sha256("".join(parts).encode()).hexdigest()
    stamp = COQ_OBJECTS / f"{name}.digest"
    if not stamp.exists() or stamp.read_text() != digest:
        stamp.unlink(missing_ok=True)
        if output := output_of(*COQC, "-o", COQ_OBJECTS / f"{name}.vo", path):
            raise ToolFailure(f"{path.name} should compile silently:\n{output}")
        stamp.write_text(digest)
    return digest


@once
def _coq_version() -> str:
    return output_of("coqc", "--version")


def coq(source: str, theorems: Sequence[str]) -> Verdict:
    """Checks `source`, and that `theorems` rest on nothing but the standard axioms.

    `From Truevec Require Import Name.` loads Name.v from its folder in coq/.
    """
    _refuse_admitted(source)
    COQ_OBJECTS.mkdir(parents=True, exist_ok=True)
    for name in _coq_imports(source):
        _compile_coq_library(name)
    # One walk over the libraries serves all the theorems.
    audit = "".join(f"let _ := @{name} in " for name in theorems)
    with scratch_folder() as folder:
        path = folder / "Goal.v"
        path.write_text(f"{source}\nDefinition audited := {audit}I.\nPrint Assumptions audited.\n")
        status, output = run(*COQC, path)
    if status == 1 and "Warning" not in output and COQ_FAILED_TACTIC.search(output):
        return Verdict(False, output)
    heading, *lines = output.splitlines() or [""]
    if status != 0 or not theorems or heading not in ("Axioms:", "Closed under the global context"):
        raise ToolFailure(f"coqc exited with {status}:\n{output}")
    assumed = [line.split()[0] for line in lines if line and not line[0].isspace()]
    if unproved := [name for name in assumed if not COQ_AXIOMS.fullmatch(name)]:
        raise ToolFailure(f"the proof assumes {', '.join(unproved)}")
    return Verdict(True)


def coq_output(source: str) -> str:
    """What commands such as `Eval` print."""
    _refuse_admitted(source)
    COQ_OBJECTS.mkdir(parents=True, exist_ok=True)
    for name in _coq_imports(source):
        _compile_coq_library(name)
    with scratch_folder() as folder:
        path = folder / "Query.v"
        path.write_text(source)
        return output_of(*COQC, path)


def z3(script: str) -> Verdict:
    """Before each (check-sat), the script echoes `claim WHAT` or `reach WHERE`.

    A claim must be unsatisfiable. Each place must be satisfiable at least once, or else the
    hypotheses contradict each other. z3 goes on after an error, and exits with 0 after `unknown`.
    """
    with scratch_folder() as folder:
        path = folder / "goal.smt2"
        path.write_text(script)
        # The newer solver takes a hundred times as long over remainders.
        status, output = run("z3", "smt.arith.solver=2", path)
    answers = re.findall(r"^(claim|reach) (.*)\n(sat|unsat)$", output, re.MULTILINE)
    if status != 0 or not 0 < len(answers) == script.count("(check-sat)") or (
            len(output.splitlines()) != 2 * len(answers)):
        odd = [line for line in output.splitlines() if not re.match("claim|reach|(un)?sat$", line)]
        raise ToolFailure("\n".join([f"z3 exited with {status}, and left a goal open:", *odd[:10]]))
    if failed := {what for kind, what, answer in answers if (kind, answer) == ("claim", "sat")}:
        return Verdict(False, "\n".join(f"not shown: {what}" for what in sorted(failed)))
    places = {(where, answer) for kind, where, answer in answers if kind == "reach"}
    if unreached := [where for where, _ in places if (where, "sat") not in places]:
        raise ToolFailure(f"no input reaches {unreached[0]}")
    return Verdict(True)


def gappa(script: str) -> Verdict:
    """Gappa only warns of a wrong hint, and accepts any bound for `?`."""
    if "?" in script:
        raise ToolFailure("a Gappa goal must state its bounds")
    with scratch_folder() as folder:
        path = folder / "goal.g"
        path.write_text(script)
        status, output = run("gappa", path)
    if status == 0 and not output:
        return Verdict(True)
    if status == 1 and "some properties were not satisfied" in output and "Warning" not in output:
        return Verdict(False, output)
    raise ToolFailure(f"gappa exited with {status}:\n{output}")
