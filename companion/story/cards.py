"""A card is a written line with blanks."""

import re
from collections.abc import Iterable, Mapping
from functools import lru_cache

_BLANK = re.compile(r"\{(\w+)\}")
_AT_WHERE = re.compile(r"\b[Aa]t \{where\}")


def blanks_in(card: str) -> set[str]:
    return set(_BLANK.findall(card))


def fill(card: str, blanks: Mapping[str, str], at: str = "at") -> str:
    """`at` is the player's own preposition for {where}, so that nobody lies down "at the cake"."""

    def filling(found: re.Match[str]) -> str:
        text, before = blanks[found[1]], card[: found.start()]
        opens = (
            not before or before.endswith(("? ", "! ", "* ", "“")) or re.search(r"(?:\w{3}|\b[a-z]+|\W)\. $", before)
        )
        return text[0].upper() + text[1:] if opens else text

    card = _AT_WHERE.sub(lambda found: f"{at if found[0].islower() else at.capitalize()} {{where}}", card)
    return _BLANK.sub(filling, card)


def times_drawn(card: str, said: Iterable[str]) -> int:
    longest, *rest = _fixed_parts(card)
    return sum(longest in line and all(part in line for part in rest) for line in said)


@lru_cache(maxsize=4096)
def _fixed_parts(card: str) -> list[str]:
    return sorted(_BLANK.split(_AT_WHERE.sub("{where}", card))[::2], key=len, reverse=True)
