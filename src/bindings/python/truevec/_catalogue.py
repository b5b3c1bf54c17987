"""Every operation and conversion. Type checkers read _catalogue.pyi in place of this file."""

from ._operations import functions

FUNCTIONS = functions()
globals().update(FUNCTIONS)
__all__ = list(FUNCTIONS)
