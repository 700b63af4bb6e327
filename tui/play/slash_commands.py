"""Moves that are typed, such as /undo, for terminals that keep some keys for themselves."""

import re
from collections.abc import Iterable

from tui.screens.palette import Command

_LAST_WORD = re.compile(r"(?<!\S)/([a-z]*)\s*\Z", re.IGNORECASE)


def split(text: str) -> tuple[str, str | None]:
    """The words, and the name of any command that ends them."""
    found = _LAST_WORD.search(text[-40:])
    return (text[: -len(found[0])].rstrip(), found[1].lower()) if found else (text, None)


def matching(text: str, commands: Iterable[tuple[Command, bool]]) -> list[tuple[Command, bool]]:
    """On its own, the start of a name is enough. After an answer it takes a whole one, since "/s" may be a joke."""
    words, name = split(text)
    begun = [each for each in commands if name is not None and each[0].typed.startswith(name)]
    exact = [each for each in begun if each[0].typed == name]
    return exact if exact or words else begun
