"""Styled text that belongs to no screen. A style is words from the theme, such as "bold $error"."""

from collections.abc import Sequence
from dataclasses import dataclass

from engine.log import Beat
from engine.terms import Record
from engine.text.asides import pieces

Parts = tuple[tuple[str, str], ...]  # (text, style)


@dataclass(frozen=True)
class Paragraph:
    parts: Parts = ()
    margin: tuple[str, str] = ("", "")  # drawn down its left side


def suspect_colour(name: str, suspects: Sequence[str]) -> str:
    return f"$suspect-{suspects.index(name)}"


def short_names(names: Sequence[str], width: int) -> dict[str, str]:
    """Each in at most `width` characters. Names that start alike keep the part where they differ."""

    def cut(name: str) -> str:
        return name if len(name) <= width else f"{name[: width - 1].rstrip()}…"

    def distinct(name: str) -> str:
        others = [other for other in names if other != name]
        alike = max(at for at in range(len(name) + 1) if not at or any(each[:at] == name[:at] for each in others))
        if len(name) <= width or alike < width - 1:
            return cut(name)
        differs = min(alike, len(name) - (width - 2))
        word = name.rfind(" ", 0, alike + 1) + 1
        return f"{name[0]}…{name[word if 0 < word >= alike - (width - 3) else differs :][: width - 2]}"

    short = {name: distinct(name) for name in names}
    if len(set(short.values())) < len(names):
        return {name: f"{name[: width - 1]}{number}" for number, name in enumerate(names, 1)}
    return short


def with_directions(text: str, style: str = "") -> Parts:
    """Stage directions are set in italics. They get brackets too, since not every terminal has italics."""
    return tuple(
        (piece if piece[0] in "([" else f"({piece})", "italic $faint") if unspoken else (piece, style)
        for piece, unspoken in pieces(text)
    )


def words_of(beat: Beat[Record]) -> str:
    """A line's text, or why it has none."""
    return "(struck)" if beat.struck else getattr(beat.event, "text", "") or "(aloud)"


def as_a_sentence(phrase: str) -> str:
    return phrase if phrase.rstrip("\"”'’)").endswith((".", "!", "?", "…")) else f"{phrase}."


def counted(count: int, thing: str) -> str:
    return f"{count} {thing}{'s' * (count != 1)}"
