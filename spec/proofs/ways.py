"""The ways in which a single call can run, from listings/calls.cpp, and a theorem for each: if its
stages are sound, it returns the contract's bits."""

import re
from dataclasses import dataclass

from forms import Form
from listed import listing
from traces import Mutation

# What a way may assume of each stage that it names. With _x, a stage is that of one component.
CLAIMS = {"estimate": "is_sound", "fused_estimate": "is_sound", "recheck": "is_sound",
          "fused_recheck": "is_sound", "pairs": "is_sound", "specials": "finds_specials",
          "expansions": "expands", "native": "is_exact_path", "exact_path": "is_exact_path"}
# The one stage with two results.
EXPANSIONS = "expansions expanded_specials"


@dataclass(frozen=True)
class Way:
    name: str
    term: str

    @property
    def stages(self) -> list[str]:
        named = dict.fromkeys(re.findall(r"\(on (\w+)", self.term))
        return [stage for stage in named if stage != "expanded_specials"]

    def theorem(self, form: Form) -> str:
        """NAME_if takes the stages' theorems in order. NAME is the call, given those stages."""
        parameters = " ".join(EXPANSIONS if each == "expansions" else each for each in self.stages)
        hypotheses = "".join(f"{_claim(form, each)} ->\n  " for each in self.stages)
        return f"""
Definition {self.name} {parameters} (numbers : list value) :=
  {self.term.replace(" F", f" {form.label}.form")}.
Theorem {self.name}_if {{{parameters}}} :
  {hypotheses}returns_the_contract {form.label}.form ({self.name} {parameters}).
Proof. intros. unfold {self.name}. follow_each_branch. Qed.
"""


def label_for(form: Form, stage: str) -> str:
    """Of the form whose stage this is."""
    name = f"{form.name}_x" if stage.endswith("_x") else form.name
    return form.label.replace(form.name, name, 1)


def _claim(form: Form, stage: str) -> str:
    subject = EXPANSIONS if stage == "expansions" else stage
    return f"{CLAIMS[stage.removesuffix('_x')]} {label_for(form, stage)}.form {subject}"


def ways_of(form: Form, *mutations: Mutation, only: str = "") -> list[Way]:
    listed = re.findall(rf"^way {form.label} (\w+)\n(.*?)(?=^way |\Z)",
                        listing("calls", *mutations, only=only), re.MULTILINE | re.DOTALL)
    return [Way(name, term.strip()) for name, term in listed]
