"""The first stages of signed_angle, quaternion_angle and from_axis_angle."""

from collections.abc import Callable, Iterator
from functools import partial

from coq_terms import Formulas, Terms, mantissa_and_exponent
from listed import STATEMENT
from obligation import Expect, Obligation
from provers import Verdict, coq
from traces import Mutation, Node, Trace, traces

RESTS_ON = ("rounding_tests",)

Graphs = dict[str, Trace]

HEADER = """
From Coq Require Import Reals ZArith List Lra.
From Truevec Require Import Formula Expression PairWitness PairBalls PointAngle HalfAngle.
Import ListNotations.
"""

# Each tape's outputs, as PointAngle.v has them.
TAPES = {
    "signed_angle_point": "signed_angle_point",
    "quaternion_angle_point": "quaternion_angle_point",
    "on_unit_circle": "(on_unit_circle 0, on_unit_circle 1)",
    "axis_factors": "(axis_factor 0, axis_factor 1, axis_factor 2, axis_factor 3)",
}


class ShortTerms(Terms):
    """A large constant has an odd mantissa too, which shows that it is a double."""

    def _term(self, node: Node) -> str:
        if node.operation != "const" or node.value == 0:
            return super()._term(node)
        mantissa, exponent = mantissa_and_exponent(node.value)
        zeros = (mantissa & -mantissa).bit_length() - 1
        return f"Const ({mantissa >> zeros}) ({exponent + zeros})"


def balls_of(terms: Terms, trace: Trace) -> list[str]:
    names = [terms[each] for each in trace.outputs]
    return [f"Ball {' '.join(names[i:i + 3])}" for i in range(0, len(names), 3)]


def step_claims(graphs: Graphs) -> str:
    """That the traces are the terms which the theory is about."""
    models = {
        "ball_steps": "let (a, b) := (Ball (Input 0) (Input 1) (Input 2), "
                      "Ball (Input 3) (Input 4) (Input 5)) in "
                      "[opposite a; plus a b; plus a (opposite b); times a b]",
        "half_turns": "half_turns",
        "moved_apart": "moved_apart (Input 0, Input 1)",
        "turned_back": "turned_back",
    }
    source = ""
    for name, model in models.items():
        trace = graphs[name]
        terms = ShortTerms(f"{name}_", *trace.outputs)
        traced = (f"({', '.join(terms[each] for each in trace.outputs)})" if len(trace.outputs) == 2
                  else f"[{'; '.join(balls_of(terms, trace))}]")
        source += f"""{terms.definitions()}
Theorem {name}_is_traced : {traced} = {model}.
Proof. reflexivity. Qed.
"""
    return source


def series_claims(graphs: Graphs) -> str:
    source = ""
    for name in (name for name in graphs if name.startswith("series_")):
        _, count, quarter = name.split("_")
        sine, cosine, scale = graphs[name].outputs
        terms = ShortTerms(f"{name}_", sine, cosine)
        source += f"""{terms.definitions()}
Theorem {name} : half_angle_is_right {int(scale.value)} {quarter} {terms[sine]} {terms[cosine]}.
Proof. check_series {int(count) // 2 - 1}%nat. Qed.
"""
    return source


def tape_claims(graphs: Graphs) -> str:
    source = ""
    for name, model in TAPES.items():
        tape, pairs = graphs[f"{name}.tape"], graphs[f"{name}.pairs"]
        formulas, terms = Formulas(f"{name}_f", *tape.outputs), Terms(f"{name}_", *pairs.outputs)
        outputs, limit = [formulas[each] for each in tape.outputs], tape.properties["limit"]
        source += f"""{formulas.definitions()}{terms.definitions()}
Theorem {name}_is_traced : ({", ".join(outputs)}) = {model}.
Proof. reflexivity. Qed.
"""
        for output, ball in zip(outputs, balls_of(terms, pairs), strict=True):
            source += f"""
Theorem {output}_is_held : tape_is_held {limit} {output} ({ball}).
Proof. apply accepted_tape_is_held. vm_cast_no_check (eq_refl true). Qed.
Example {output}_passes : ~ given_up sample (head ({ball})).
Proof. apply passes_guards_sound. vm_cast_no_check (eq_refl true). Qed.
"""
    return source


def prove_stages() -> Verdict:
    """Only unfused, since these stages run on scalars."""
    graphs = traces("angles")
    claims = step_claims(graphs) + series_claims(graphs) + tape_claims(graphs)
    theory = ["moved_apart_encloses", "point_angle_is_right", "signed_angle_has_point",
              "quaternion_angle_has_point", "quaternion_angle_is_specified", "half_angle_applies",
              "steps_apply"]
    return coq(HEADER + claims, [*STATEMENT.findall(claims), *theory])


def prove_broken(claims_of: Callable[[Graphs], str], mutation: Mutation) -> Verdict:
    only = "tapes" if claims_of is tape_claims else "no tapes"
    claims = claims_of(traces("angles", mutation, only=only))
    return coq(HEADER + claims, STATEMENT.findall(claims))


BALLS, CIRCLE = "stages/tuned/pair_balls.inl", "stages/tuned/circle.inl"
BROKEN = [
    ("a bound that is not handed on", step_claims, Mutation(BALLS, " + b.size() * a.bound", "")),
    ("a wrong digit of pi", step_claims, Mutation(CIRCLE, "f23e32edp-78", "f23e32fdp-78")),
    ("too small a tail", series_claims, Mutation(CIRCLE, "Real(2.0 * terms + 1)", "Real(1.0)")),
    ("a quarter turn the wrong way", series_claims,
     Mutation(CIRCLE, "std::exchange(cosine, -sine)", "-std::exchange(cosine, sine)")),
    ("the wrong radius", tape_claims,
     Mutation("formula/angles.hpp", "inner(q, q) * inner(r, r)", "inner(q, r) * inner(r, r)")),
]


def obligations() -> Iterator[Obligation]:
    yield Obligation("first stages", prove_stages)
    for fault, claims_of, mutation in BROKEN:
        yield Obligation(fault, partial(prove_broken, claims_of, mutation), Expect.REJECTED)
