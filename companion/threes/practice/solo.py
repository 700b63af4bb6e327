"""Sets the table for one person and two AI Suspects."""

import secrets
from collections.abc import Sequence

from pydantic import ValidationError

from companion.config.settings import Settings
from companion.config.style import Length
from companion.packs.dealing import Premise, chosen_pack
from companion.problems import Problem
from companion.threes.header import Header
from companion.threes.history import History
from companion.threes.saved import SavedThrees
from companion.threes.setup import new_game
from companion.threes.suspects.casting import partners
from engine.refusal import Refusal
from engine.terms import MAX_NAME
from engine.threes.dice import dealt
from engine.threes.terms import Dice
from prompts.load import CharacterKey, characters, crimes
from prompts.practice import first_game


def solo_table(
    settings: Settings,
    history: History,
    name: str,
    wanted: Sequence[str] = (),
    length: Length | None = None,
) -> SavedThrees:
    """What is not given is as it was in the last solo game, except for the partners."""
    seed = secrets.randbits(48)
    # A newcomer gets one kind friend and one sly one.
    cast = partners(2, wanted or (() if history.last_solo else ("generous", "wily")), seed, name)
    last = history.last_solo or history.last_header
    header = history.carried_over(settings).model_copy(
        update={"length": length or (last.length if last else "standard")}
    )
    premise = history.premise(header.style, seed, *chosen_pack(settings))
    return _table(header, name, cast, premise, history, seed)


def guided_table(settings: Settings, history: History, name: str) -> SavedThrees:
    script = first_game()
    header = history.carried_over(settings).model_copy(update={"length": "short", "guided": True, "audience": "easy"})
    premise = Premise(next(each for each in crimes() if each.scene == script.scene))
    cast = [script.friend, script.rival]
    return _table(header, name, cast, premise, History(), secrets.randbits(48), dealt(_names(name, cast), script.dice))


def _names(name: str, cast: Sequence[CharacterKey]) -> list[str]:
    theirs = (characters()[key].name for key in cast)
    return [
        " ".join(name.split()),
        *(f"Big {each}" if each.casefold() == name.strip().casefold() else each for each in theirs),
    ]


def _table(
    header: Header,
    name: str,
    cast: Sequence[CharacterKey],
    premise: Premise,
    history: History,
    seed: int,
    dice: Dice | None = None,
) -> SavedThrees:
    names = _names(name, cast)
    seated = {"interrogator": "ai", "real_dice": False, "aloud": False}
    header = header.model_copy(update=seated | {"characters": dict(zip(names[1:], cast, strict=True))})
    try:
        return new_game(header, names, premise, history, seed, dice=dice)
    except ValidationError:
        raise Problem(f"A name may have up to {MAX_NAME} characters.") from None
    except Refusal as refusal:
        raise Problem(str(refusal)) from None
