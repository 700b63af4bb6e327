"""Pairs quotation marks and parentheses. A mark with no partner, such as an apostrophe or inches, encloses nothing."""

import re
from dataclasses import dataclass

_MARK = re.compile("[\"“”„«»「」『』'‘’()（）\n]")
_ELISION = re.compile(r"(?:cause|cos|cuz|em|til|till|tis|twas|bout|round|n|kay|sup|scuse|ello|\d\ds?)\b", re.IGNORECASE)
_KINDS = {mark: marks[0] for marks in ('"“”„«»「」『』', "'‘’", "()（）") for mark in marks}


@dataclass(frozen=True)
class Enclosure:
    """The positions of an opening mark and its closing mark."""

    start: int
    end: int
    quotation: bool


def find_enclosures(text: str) -> list[Enclosure]:
    """The outermost enclosures, in order. None spans a line break."""
    found: list[Enclosure] = []
    opened: dict[str, int] = {}
    for match in _MARK.finditer(text):
        at, kind = match.start(), _KINDS.get(match[0])
        if kind is None:
            opened.clear()
        elif kind in opened and _can_close(text, at):
            start = opened.pop(kind)
            while found and found[-1].start > start:
                found.pop()
            if not found or found[-1].end < start:
                found.append(Enclosure(start, at, quotation=kind != "("))
        elif _can_open(text, at):
            opened[kind] = at
    return found


def _can_open(text: str, at: int) -> bool:
    mark, before, after = text[at], text[at - 1 : at], text[at + 1 : at + 2]
    if mark in "“„«「『(（":
        return True
    if mark not in "\"'‘" or before.isalnum() or after.isspace():
        return False
    return mark == '"' or not _ELISION.match(text, at + 1)


def _can_close(text: str, at: int) -> bool:
    mark, before, after = text[at], text[at - 1 : at], text[at + 1 : at + 2]
    if mark in "”»」』)）":
        return True
    return mark in "\"'’“" and not before.isspace() and (mark == '"' or not after.isalnum())
