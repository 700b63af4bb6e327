"""Which Suspects a text refers to."""

from collections.abc import Sequence
from functools import lru_cache

from engine.text.line import read_words


def mentioned(text: str, cast: Sequence[str]) -> list[str]:
    """The cast names referred to, in order of first appearance. Nicknames, typos and stage directions count."""
    return list(_mentioned(text, tuple(cast)))


@lru_cache(maxsize=256)
def _mentioned(text: str, cast: tuple[str, ...]) -> tuple[str, ...]:
    lines = (read_words(line, cast) for line in text.splitlines())
    return tuple(dict.fromkeys(word.name for words in lines for word in words if word.name))
