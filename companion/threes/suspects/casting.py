"""Picks the characters for a table's AI seats."""

from collections.abc import Sequence
from typing import get_args

from companion.problems import Problem
from engine.chance import shuffled
from engine.refusal import listed
from prompts.load import CharacterKey, Temper, characters


def partners(seats: int, wanted: Sequence[str], seed: int, player: str = "") -> list[CharacterKey]:
    """`wanted` holds characters and tempers, and one temper alone is for every seat."""
    asked = [each for entry in wanted for each in entry.replace(",", " ").casefold().split()]
    known = [*get_args(Temper), *characters()]
    if unknown := [each for each in asked if each not in known]:
        raise Problem(f"There is no partner called {unknown[0]!r}. Choose from {listed(known)}.")
    if len(asked) > seats:
        raise Problem(f"There are seats for only {seats} partners.")
    if len(asked) == 1 and asked[0] in get_args(Temper):
        asked *= seats
    free = [key for key in shuffled(characters(), seed, "casting") if key in asked or key != player.strip().casefold()]
    cast = [key for key in free if key in asked]
    tempers = [each for each in asked if each not in characters()]
    for temper in [*tempers, *[""] * seats][: seats - len(cast)]:
        cast.append(min((key for key in free if key not in cast), key=lambda key: _misfit(key, temper)))
    return cast


def _misfit(key: CharacterKey, temper: str) -> int:
    tempers = get_args(Temper)
    return abs(tempers.index(characters()[key].temper) - tempers.index(temper)) if temper else 0
