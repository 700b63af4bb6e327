"""Sets the table from the lobby. The AI takes the seats that are empty."""

import secrets

from companion.config.settings import Settings
from companion.packs.dealing import chosen_pack
from companion.phones.room import Room
from companion.phones.room_file import PLACES
from companion.threes.history import read_shelf
from companion.threes.saved import SavedThrees
from companion.threes.suspects.casting import partners
from engine.threes.moves import Start
from prompts.load import CharacterKey, characters


def set_the_table(party: Room, settings: Settings) -> SavedThrees:
    shelf, seed, seated = read_shelf(), secrets.randbits(48), party.names
    taken = {name.casefold() for name in seated.values()}
    spare = (key for key in partners(len(characters()), (), seed) if characters()[key].name.casefold() not in taken)
    cast: dict[str, CharacterKey] = {}
    names = []
    for place in PLACES[:3]:
        if place in seated:
            names.append(seated[place])
        else:
            key = next(spare)
            names.append(characters()[key].name)
            cast[names[-1]] = key
    choices = {
        "interrogator": "human" if "interrogator" in seated else "ai",
        "length": party.register.length,
        "aloud": party.register.aloud,
        "real_dice": False,
        "characters": cast,
    }
    header = shelf.carried_over(settings).model_copy(update=choices)
    premise = shelf.premise(header.style, seed, *chosen_pack(settings))
    start = Start(
        suspects=tuple(names),
        seed=seed,
        house_rules=shelf.last_rules,
        ai_suspects=tuple(cast),
        **premise.started,
    )
    return SavedThrees.create(header.model_copy(update={"scenario": premise.scenario}), start)
