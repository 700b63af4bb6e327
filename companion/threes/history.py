"""What this computer's last games of Threes leave for the next one."""

from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path

from companion.config.scenario import PackPersona
from companion.config.settings import Settings
from companion.config.style import Style
from companion.packs.dealing import Premise, draw, premises
from companion.packs.pack import Pack
from companion.saves.recent import recent_saves, usual_limits
from companion.threes.header import Header
from companion.threes.saved import SavedThrees
from engine.threes.events import Arrested, Asked, Judged
from engine.threes.terms import HouseRules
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

    def premise(self, style: Style, seed: int, pack: Pack | None, host: PackPersona | None) -> Premise:
        """A Crime for a new game, unlike the last few. Raises Problem."""
        return draw(premises(style, pack, host), style, seed, self.crimes, self.visited)

    def carried_over(self, settings: Settings) -> Header:
        """For a new game: the last one's choices, except where a flag or the config has spoken."""
        given = settings.model_dump(include={"persona", "audience"}, exclude_unset=True)
        last = self.last_header.model_dump(exclude={"version", "created", "scenario"}) if self.last_header else {}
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
        history.crimes.add(state.crime)
        if header.scenario and len(history.crimes) <= _LATELY:
            history.visited.add(header.scenario.title)
    return history


def recent_lines(this_game: Path) -> tuple[str, ...]:
    """All that the AI Interrogator said in the last ten games of Threes, apart from this one."""
    others = (save for path, save in recent_saves(SavedThrees) if path.name != this_game.name)
    firsts = (entry.events[0] for save in islice(others, _FRESH_FOR) for entry in save.game.entries)
    return tuple(each.text for each in firsts if isinstance(each, Asked | Judged | Arrested))
