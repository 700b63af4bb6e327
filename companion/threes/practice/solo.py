"""Sets the table for one person and two AI Suspects."""

import secrets
from collections.abc import Sequence

from pydantic import ValidationError

from companion.config.settings import Settings
from companion.config.style import Length
from companion.packs.dealing import chosen_pack
from companion.problems import Problem
from companion.threes.header import Header
from companion.threes.history import History
from companion.threes.saved import SavedThrees
from companion.threes.suspects.casting import partners
from engine.refusal import Refusal
from engine.terms import MAX_NAME
from engine.threes.dice import dealt
from engine.threes.moves import Start
from prompts.load import CharacterKey, characters, crimes
from prompts.practice import first_game

NAME = "Robin"  # until the player gives their own


def solo_table(
    settings: Settings,
    history: History,
    name: str | None = None,
    wanted: Sequence[str] = (),
    length: Length | None = None,
) -> SavedThrees:
    """What is not given is as it was in the last solo game, except for the partners."""
    seed, name = secrets.randbits(48), history.solo_name or NAME if name is None else name
    # A newcomer gets one kind friend and one sly one.
    cast = partners(2, wanted or (() if history.last_solo else ("generous", "wily")), seed, name)
    last = history.last_solo or history.last_header
    header = history.carried_over(settings).model_copy(
        update={"length": length or (last.length if last else "standard")}
    )
    premise = history.premise(header.style, seed, *chosen_pack(settings))
    header = header.model_copy(update={"scenario": premise.scenario})
    return _table(header, name, cast, seed=seed, house_rules=history.last_rules, **premise.started)


def guided_table(settings: Settings, history: History, name: str | None = None) -> SavedThrees:
    script, name = first_game(), history.solo_name or NAME if name is None else name
    header = history.carried_over(settings).model_copy(update={"length": "short", "guided": True, "audience": "easy"})
    crime = next(each for each in crimes() if each.scene == script.scene)
    cast = [script.friend, script.rival]
    dice = dealt(_names(name, cast), script.dice)
    return _table(header, name, cast, seed=secrets.randbits(48), dice=dice, crime=crime.text, scene=crime.scene)


def _names(name: str, cast: Sequence[CharacterKey]) -> list[str]:
    theirs = (characters()[key].name for key in cast)
    return [
        " ".join(name.split()),
        *(f"Big {each}" if each.casefold() == name.strip().casefold() else each for each in theirs),
    ]


def _table(header: Header, name: str, cast: Sequence[CharacterKey], **more: object) -> SavedThrees:
    names = _names(name, cast)
    try:
        start = Start.model_validate({"suspects": names, "ai_suspects": names[1:], **more})
        seated = {"interrogator": "ai", "real_dice": False, "aloud": False}
        seated["characters"] = dict(zip(names[1:], cast, strict=True))
        return SavedThrees.create(header.model_copy(update=seated), start)
    except ValidationError:
        raise Problem(f"A name may have up to {MAX_NAME} characters.") from None
    except Refusal as refusal:
        raise Problem(str(refusal)) from None
