"""Seating the Suspects and rolling their dice."""

from collections.abc import Sequence

from engine.chance import d6
from engine.refusal import Refusal
from engine.terms import check_length, check_names
from engine.threes.dice import dealt
from engine.threes.events import Started
from engine.threes.moves import Start
from engine.threes.terms import Dice, HouseRules


def check_suspects(names: Sequence[str]) -> None:
    if len(names) != 3:
        raise Refusal("bad_input", f"Threes takes exactly three Suspects, not {len(names)}.")
    check_names(names)


def deal(move: Start) -> Started:
    names = move.suspects
    check_suspects(names)
    if not set(move.ai_suspects) <= set(names):
        raise Refusal("bad_input", "ai_suspects may name only the three Suspects.")
    if move.backstory and not {fact.who for fact in move.backstory.file} <= set(names):
        raise Refusal("bad_input", "The file may hold facts only about the three Suspects.")
    check_length(move.crime, move.scene)
    dice = dealt(names, (d6(move.seed, "deal", number) for number in range(6)))
    if move.dice is not None and _shape(move.dice) != _shape(dice):
        raise Refusal("bad_input", "Real dice need six values: one from each Suspect toward each of the other two.")
    return Started(
        suspects=(names[0], names[1], names[2]),
        seed=move.seed,
        dice=move.dice or dice,
        house_rules=move.house_rules or HouseRules(),
        crime=move.crime,
        scene=move.scene,
        ai_suspects=move.ai_suspects,
        backstory=move.backstory,
    )


def _shape(dice: Dice) -> dict[str, set[str]]:
    return {holder: set(held) for holder, held in dice.items()}
