"""Styled text that belongs to no screen. A style is words from the theme, such as "bold $error"."""

from collections.abc import Sequence
from dataclasses import dataclass

from engine.log import Beat
from engine.terms import Record

Parts = tuple[tuple[str, str], ...]  # (text, style)


@dataclass(frozen=True)
class Paragraph:
    parts: Parts = ()
    margin: tuple[str, str] = ("", "")  # drawn down its left side


def suspect_colour(name: str, suspects: Sequence[str]) -> str:
    return f"$suspect-{suspects.index(name)}"


def words_of(beat: Beat[Record]) -> str:
    """A line's text, or why it has none."""
    return "(struck)" if beat.struck else getattr(beat.event, "text", "") or "(aloud)"


def as_a_sentence(phrase: str) -> str:
    return phrase if phrase.rstrip("\"”'’)").endswith((".", "!", "?", "…")) else f"{phrase}."


def counted(count: int, thing: str) -> str:
    return f"{count} {thing}{'s' * (count != 1)}"
