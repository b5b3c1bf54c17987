"""The commands for z3, which are written as the executor walks each path."""

from collections.abc import Iterator
from contextlib import contextmanager


def numeral(n: int) -> str:
    return str(n) if n >= 0 else f"(- {-n})"


def between(low: int, term: str, high: int) -> str:
    return f"(<= {numeral(low)} {term} {numeral(high)})"


def negation(condition: str) -> str:
    return condition[5:-1] if condition.startswith("(not ") else f"(not {condition})"


class Script:
    def __init__(self) -> None:
        self.commands: list[str] = []
        self.path: list[str] = []  # The conditions of the branches taken.
        self._known = {"true"}

    def fresh(self, name: str, sort: str) -> str:
        symbol = f"{name}!{len(self.commands)}"
        self.commands.append(f"(declare-const {symbol} {sort})")
        return symbol

    def knows(self, condition: str) -> bool:
        return condition in self._known

    def assume(self, condition: str) -> None:
        if not self.knows(condition):
            self._known.add(condition)
            self.commands.append(f"(assert {condition})")

    def claim(self, condition: str, meaning: str) -> None:
        if not self.knows(condition):
            self.commands.append(
                f'(push) (assert (not {condition})) (echo "claim {meaning}") (check-sat) (pop)')
            self.assume(condition)

    def reach(self, place: str) -> None:
        """Some path must get here, or else the claims on the way say nothing."""
        self.commands.append(f'(echo "reach {place}") (check-sat)')

    @contextmanager
    def branch(self, condition: str) -> Iterator[None]:
        known = set(self._known)
        self.commands.append("(push)")
        self.path.append(condition)
        self.assume(condition)
        yield
        self.path.pop()
        self.commands.append("(pop)")
        self._known = known
