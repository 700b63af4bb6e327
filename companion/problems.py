"""Errors that a user can act on."""

from pydantic import ValidationError

from engine.text.plain import one_line


class Problem(Exception):
    """Its message is shown to the user as it is."""


def first_fault(error: ValidationError, skip: int = 0) -> str:
    """The first bad field and what is wrong with it, without its value, which may be a key."""
    fault = error.errors(include_input=False)[0]
    place = ".".join(map(str, fault["loc"][skip:]))
    return one_line(f"{place}: {fault['msg']}" if place else fault["msg"])[:400]
