"""The saves on this machine."""

from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path

from companion.config.scenario import PackPersona
from companion.config.settings import Settings
from companion.config.style import Style
from companion.files import home
from companion.packs.dealing import Premise, draw, premises
from companion.packs.pack import Pack
from companion.saves.format import BaseHeader, Header, RunHeader, SaveError, read_save
from engine.leather.state import Board
from engine.threes.events import Arrested, Asked, Judged
from engine.threes.terms import HouseRules
from prompts.load import CharacterKey

RECENT = 30
ON_THE_RUN = "on the run"
_LATELY, _FRESH_FOR = 4, 10  # games


@dataclass(frozen=True)
class Unfinished:
    path: Path
    players: tuple[str, ...]
    progress: str
    played: datetime


@dataclass
class Shelf:
    unfinished: list[Unfinished] = field(default_factory=list)
    just_finished: Path | None = None  # the latest game, if it has ended: its reveal may not have been seen
    problems: list[str] = field(default_factory=list)
    crimes: set[str] = field(default_factory=set)
    visited: set[str] = field(default_factory=set)  # the titles of packs
    last_suspects: tuple[str, ...] = ()
    last_characters: dict[str, CharacterKey] = field(default_factory=dict)
    last_header: Header | None = None
    last_rules: HouseRules = field(default_factory=HouseRules)
    last_solo: Header | None = None
    solo_name: str | None = None
    last_run: Board | None = None
    last_limits: BaseHeader | None = None  # of either game
    adversaries: set[str] = field(default_factory=set)

    def premise(self, style: Style, seed: int, pack: Pack | None, host: PackPersona | None) -> Premise:
        """A Crime for a new game, unlike the last few. Raises Problem."""
        return draw(premises(style, pack, host), style, seed, self.crimes, self.visited)

    def carried_over(self, settings: Settings) -> Header:
        """For a new game: the last one's choices, except where a flag or the config has spoken."""
        given = settings.model_dump(include={"persona", "rating", "avoid", "audience"}, exclude_unset=True)
        last = self.last_header.model_dump(exclude={"version", "created", "scenario"}) if self.last_header else {}
        limits = self.last_limits.model_dump(include={"rating", "avoid"}) if self.last_limits else {}
        return Header(**last | limits | given)


def dated_saves() -> list[tuple[datetime, Path]]:
    """Newest first."""
    dated = []
    for path in home.saves_folder().glob("*.jsonl"):
        with suppress(OSError, ValueError):
            dated.append((datetime.fromtimestamp(path.stat().st_mtime), path))
    return sorted(dated, reverse=True)


def read_shelf() -> Shelf:
    """What the most recent saves hold."""
    shelf = Shelf()
    for when, path in dated_saves()[:RECENT]:
        try:
            save = read_save(path)
        except SaveError as error:
            shelf.problems.append(str(error))
            continue
        state = save.game.state
        if isinstance(save.header, RunHeader) or not save.header.guided:
            shelf.last_limits = shelf.last_limits or save.header
        if isinstance(save.header, RunHeader):
            _note_run(shelf, path, state.board, when)
            continue
        if state.ended and not (shelf.crimes or shelf.last_run):
            shelf.just_finished = path
        if save.header.solo:
            shelf.solo_name = shelf.solo_name or state.others(*state.ai_suspects)[0]
        elif not shelf.last_suspects:
            shelf.last_suspects, shelf.last_characters = state.suspects, save.header.characters
        if not save.header.guided:  # whose choices were nobody's own
            shelf.last_solo = shelf.last_solo or (save.header if save.header.solo else None)
            if shelf.last_header is None:
                shelf.last_header, shelf.last_rules = save.header, state.house_rules
        shelf.crimes.add(state.crime)
        if save.header.scenario and len(shelf.crimes) <= _LATELY:
            shelf.visited.add(save.header.scenario.title)
        if not state.ended:
            shelf.unfinished.append(Unfinished(path, state.suspects, f"round {state.round}", when))
    return shelf


def recent_lines(this_game: Path) -> tuple[str, ...]:
    """All that the AI Interrogator said in the last ten games of Threes, apart from this one."""
    games: list[list[str]] = []
    for _, path in dated_saves()[:RECENT]:
        if len(games) < _FRESH_FOR and path.name != this_game.name:
            with suppress(SaveError):
                firsts = (entry.events[0] for entry in read_save(path, "threes").game.entries)
                games.append([each.text for each in firsts if isinstance(each, Asked | Judged | Arrested)])
    return tuple(line for lines in games for line in lines)


def _note_run(shelf: Shelf, path: Path, board: Board, played: datetime) -> None:
    if board.awaiting:
        shelf.unfinished.append(Unfinished(path, board.names, ON_THE_RUN, played))
    elif not (shelf.crimes or shelf.last_run):
        shelf.just_finished = path
    shelf.last_run = shelf.last_run or board
    shelf.adversaries.add(board.frame.adversary)
