"""What this computer's last games of Threes leave for the next one."""

from collections.abc import Collection
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path

from companion.config.scenario import PackPersona
from companion.config.settings import Settings
from companion.config.style import Style
from companion.packs.dealing import Premise, draw, premises
from companion.packs.pack import Pack
from companion.saves.format import Save
from companion.saves.recent import recent_saves, usual_limits
from companion.threes.header import Header, Previously
from companion.threes.narration import outcome
from companion.threes.saved import SavedThrees
from companion.threes.story.case import Case
from engine.terms import Role
from engine.threes.events import Arrested, Asked, Judged, Remarked
from engine.threes.game import Game
from engine.threes.terms import HouseRules
from engine.threes.view import view
from prompts.load import CharacterKey

_LATELY, _FRESH_FOR = 4, 10  # games


@dataclass
class History:
    crimes: set[str] = field(default_factory=set)
    visited: set[str] = field(default_factory=set)  # the titles of packs
    last_suspects: tuple[str, ...] = ()
    last_characters: dict[str, CharacterKey] = field(default_factory=dict)
    last_header: Header | None = None
    last_rules: HouseRules = field(default_factory=HouseRules)
    last_solo: Header | None = None
    solo_name: str | None = None
    finished: dict[frozenset[str], Save[Header, Game]] = field(default_factory=dict)  # the last, by its people

    def previously(self, names: Collection[str], header: Header) -> Previously | None:
        """For a new game. Nothing is brought over that its rating or topics rule out."""
        last = self.finished.get(frozenset(names) - set(header.characters))
        if last is None:
            return None
        seen = view(last.game, Role.INTERROGATOR)
        assert seen.ended
        case = Case.seen_in(seen, header.style)
        things = (each for each in case.theory.inventions if each.kind in ("object", "animal"))
        thing = max(things, key=lambda each: (each.by in seen.people, each.mentions), default=None)
        return Previously(
            crime="" if case.taboo.forbids(case.crime.text) else case.crime.text,
            outcome=outcome(seen)[1],
            jailed=tuple(name for name in seen.ended.jailed if name in names),
            thing=thing.detail.called() if thing else "",
        )

    def premise(self, style: Style, seed: int, pack: Pack | None, host: PackPersona | None) -> Premise:
        """A Crime for a new game, unlike the last few. Raises Problem."""
        return draw(premises(style, pack, host), style, seed, self.crimes, self.visited)

    def carried_over(self, settings: Settings) -> Header:
        """For a new game: the last one's choices, except where a flag or the config has spoken."""
        given = settings.model_dump(include={"persona", "audience"}, exclude_unset=True)
        last = (
            self.last_header.model_dump(exclude={"version", "created", "scenario", "previously"})
            if self.last_header
            else {}
        )
        return Header(**last | usual_limits(settings).model_dump(include={"rating", "avoid"}) | given)


def read_history() -> History:
    history = History()
    for _, save in recent_saves(SavedThrees):
        header, state = save.header, save.game.state
        if header.solo:
            history.solo_name = history.solo_name or state.others(*state.ai_suspects)[0]
        elif not history.last_suspects:
            history.last_suspects, history.last_characters = state.suspects, header.characters
        if not header.guided:  # whose choices were nobody's own
            history.last_solo = history.last_solo or (header if header.solo else None)
            if history.last_header is None:
                history.last_header, history.last_rules = header, state.house_rules
        if state.ended:
            history.finished.setdefault(frozenset(state.others(*state.ai_suspects)), save)
        history.crimes.add(state.crime)
        if header.scenario and len(history.crimes) <= _LATELY:
            history.visited.add(header.scenario.title)
    return history


def recent_lines(this_game: Path) -> tuple[str, ...]:
    """All that the AI Interrogator said in the last ten games of Threes, apart from this one."""
    others = (save for path, save in recent_saves(SavedThrees) if path.name != this_game.name)
    firsts = (entry.events[0] for save in islice(others, _FRESH_FOR) for entry in save.game.entries)
    return tuple(each.text for each in firsts if isinstance(each, Asked | Judged | Arrested | Remarked))
