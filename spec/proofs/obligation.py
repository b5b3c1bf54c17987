"""What a module in obligations/ yields from its function `obligations()`."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum

from provers import Verdict


class Expect(Enum):
    PROVED = "proved"
    # A goal from deliberately broken code, which the prover must turn down.
    REJECTED = "rejected"


@dataclass(frozen=True)
class Obligation:
    name: str
    attempt: Callable[[], Verdict]
    expect: Expect = Expect.PROVED
