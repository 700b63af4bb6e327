"""Sets a game of Threes up: from the phones' lobby, where the AI takes the empty seats, or as the last one was."""

import secrets
from collections.abc import Sequence
from typing import get_args

from companion.config.scenario import PackPersona
from companion.config.settings import Settings
from companion.config.style import Rating
from companion.packs.dealing import Premise, chosen_pack
from companion.packs.finding import all_packs, find_pack
from companion.packs.pack import Pack
from companion.problems import Problem
from companion.saves.recent import recent_headers
from companion.session.lobby import Chosen, Lobby, Seated, Setting, limit_settings, limits
from companion.story.prose import counted
from companion.threes.header import Header
from companion.threes.history import History, read_history
from companion.threes.laughter import laughs_setting
from companion.threes.saved import SavedThrees
from companion.threes.suspects.casting import partners
from engine.refusal import Refusal
from engine.threes.moves import Start
from engine.threes.terms import Dice, HouseRules
from prompts.load import Persona, characters, personas

ANYWHERE = "/"  # in place of a pack's name
_PACKS_OWN = "0"  # in place of a persona
_SUSPECTS = "123"
_Options = list[tuple[str, str | bool]]


def lobby(chosen: Chosen, seated: Seated, settings: Settings) -> Lobby:
    style, last = limits(chosen, settings), next(recent_headers("threes"), {})
    human_chair, empty = "interrogator" in seated, sum(place not in seated for place in _SUSPECTS)
    packs = _packs(settings, style.rating)
    pack = next((key for key in packs if key == chosen.get("pack", settings.pack)), ANYWHERE)
    places: _Options = [("Surprise us", ANYWHERE), *((each.title, key) for key, each in packs.items())]
    hosts: dict[str, PackPersona | Persona] = dict(
        zip(_PACKS_OWN, packs[pack].personas if pack in packs else (), strict=False)
    )
    hosts |= personas()
    asked_for = settings.persona if "persona" in settings.model_fields_set else _PACKS_OWN
    wanted = (chosen.get("persona"), asked_for, last.get("persona"), settings.persona)
    persona = next(str(key) for key in wanted if key in hosts)
    lengths: _Options = [("6", "short"), ("12", "standard"), ("20", "long")]
    manners: _Options = [("Typed", False), ("Out loud", True)]
    laughs = chosen.get("laughs", "table" if last.get("laughs") == "table" else "judge")
    return Lobby(
        {place: f"Suspect {place}" for place in _SUSPECTS} | {"interrogator": "Interrogator"},
        [
            Setting(name="pack", label="Scenario", value=pack, options=places),
            Setting(
                name="persona",
                label="Persona",
                value=persona,
                options=[(each.name, key) for key, each in hosts.items()],
                note=hosts[persona].blurb,
                why_not="A person is the Interrogator." * human_chair,
            ),
            Setting(
                name="length",
                label="Rounds",
                value=chosen.get("length", "standard"),
                options=lengths,
                why_not="With four people playing, the game ends when you end it." * (human_chair and not empty),
            ),
            Setting(name="aloud", label="Lines", value=chosen.get("aloud", False), options=manners),
            laughs_setting(laughs, human_chair=human_chair, people=len(_SUSPECTS) - empty),
            *limit_settings(style),
        ],
        f"Start, with {counted(empty, 'AI Suspect')}" if empty else "Start the interrogation",
    )


def lobby_header(shown: Chosen, history: History, settings: Settings) -> Header:
    """From the value of each of the lobby's settings."""
    own = {name: shown[name] for name in ("length", "aloud", "rating", "avoid") if name in shown}
    own |= {"persona": shown["persona"]} if shown.get("persona") in personas() else {}
    own |= {"laughs": "table" if shown["laughs"] == "table" else "judge"} if "laughs" in shown else {}
    return Header.model_validate(history.carried_over(settings).model_dump() | own)


def start(chosen: Chosen, seated: Seated, settings: Settings) -> SavedThrees:
    history, seed = read_history(), secrets.randbits(48)
    people = [name for place, name in seated.items() if place in _SUSPECTS]
    last = history.finished.get(frozenset(people))
    keys = (*(last.header.characters.values() if last else ()), *partners(len(characters()), (), seed))
    spare = (key for key in dict.fromkeys(keys) if characters()[key].name.casefold() not in map(str.casefold, people))
    ai = {place: next(spare) for place in _SUSPECTS if place not in seated}
    shown = {each.name: each.value for each in lobby(chosen, seated, settings).settings}
    seats = {"interrogator": "human" if "interrogator" in seated else "ai", "real_dice": False}
    cast = {characters()[key].name: key for key in ai.values()}
    header = lobby_header(shown, history, settings).model_copy(update=seats | {"characters": cast})
    pack = _packs(settings, header.rating).get(str(shown["pack"]))
    host = pack.personas[0] if pack and shown["persona"] == _PACKS_OWN else None
    try:
        premise = history.premise(header.style, seed, pack, host)
    except Problem as problem:  # the phones can mend it
        raise Refusal("bad_input", str(problem)) from None
    names = [characters()[ai[place]].name if place in ai else seated[place] for place in _SUSPECTS]
    return new_game(header, names, premise, history, seed)


def again(last: SavedThrees, settings: Settings) -> SavedThrees:
    """The same seats and choices, and another Crime."""
    history, seed = read_history(), secrets.randbits(48)
    header = Header(**last.saved_header.model_dump(exclude={"created", "scenario", "guided"}))
    premise = history.premise(header.style, seed, *chosen_pack(settings))
    return new_game(header, last.log.names, premise, history, seed, last.log.state.house_rules)


def new_game(
    header: Header,
    names: Sequence[str],
    premise: Premise,
    history: History,
    seed: int,
    rules: HouseRules | None = None,
    dice: Dice | None = None,
) -> SavedThrees:
    """Raises Refusal, or Problem if it could not be saved."""
    move = Start(
        suspects=tuple(names),
        seed=seed,
        dice=dice,
        house_rules=rules or history.last_rules,
        ai_suspects=tuple(header.characters),
        **premise.started,
    )
    previously = history.previously(names, header)
    return SavedThrees.create(header.model_copy(update={"scenario": premise.scenario, "previously": previously}), move)


def _packs(settings: Settings, rating: Rating) -> dict[str, Pack]:
    """Those that can be played at this rating."""
    found = {each.name: each.pack for each in all_packs()}
    if settings.pack and settings.pack not in found:
        found = {key: each for key, each in found.items() if key != settings.pack.casefold()}
        found[settings.pack] = find_pack(settings.pack).pack
    ratings = get_args(Rating)
    return {key: each for key, each in found.items() if each and ratings.index(each.rating) <= ratings.index(rating)}
