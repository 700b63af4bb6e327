"""Sets a game of Threes up from the phones' lobby. The AI takes the seats that are empty."""

import secrets

from companion.config.settings import Settings
from companion.packs.dealing import chosen_pack
from companion.session.lobby import Chosen, Lobby, Seated, Setting
from companion.story.prose import counted
from companion.threes.header import Header
from companion.threes.history import read_history
from companion.threes.saved import SavedThrees
from companion.threes.suspects.casting import partners
from engine.threes.moves import Start
from prompts.load import characters

_SUSPECTS = "123"


def lobby(chosen: Chosen, seated: Seated, settings: Settings) -> Lobby:
    lengths: list[tuple[str, str | bool]] = [("6", "short"), ("12", "standard"), ("20", "long")]
    manners: list[tuple[str, str | bool]] = [("Typed", False), ("Out loud", True)]
    empty = sum(place not in seated for place in _SUSPECTS)
    return Lobby(
        {place: f"Suspect {place}" for place in _SUSPECTS} | {"interrogator": "Interrogator"},
        [
            Setting(name="length", label="Rounds", value=chosen.get("length", "standard"), options=lengths),
            Setting(name="aloud", label="Lines", value=chosen.get("aloud", False), options=manners),
        ],
        f"Start, with {counted(empty, 'AI Suspect')}" if empty else "Start the interrogation",
    )


def start(chosen: Chosen, seated: Seated, settings: Settings) -> SavedThrees:
    history, seed = read_history(), secrets.randbits(48)
    taken = {name.casefold() for name in seated.values()}
    spare = (key for key in partners(len(characters()), (), seed) if characters()[key].name.casefold() not in taken)
    ai = {place: next(spare) for place in _SUSPECTS if place not in seated}
    cast = {characters()[key].name: key for key in ai.values()}
    choices = {each.name: each.value for each in lobby(chosen, seated, settings).settings}
    seats = {"interrogator": "human" if "interrogator" in seated else "ai", "real_dice": False, "characters": cast}
    header = Header.model_validate(history.carried_over(settings).model_dump() | choices | seats)
    premise = history.premise(header.style, seed, *chosen_pack(settings))
    names = tuple(characters()[ai[place]].name if place in ai else seated[place] for place in _SUSPECTS)
    move = Start(suspects=names, seed=seed, house_rules=history.last_rules, ai_suspects=tuple(cast), **premise.started)
    return SavedThrees.create(header.model_copy(update={"scenario": premise.scenario}), move)
