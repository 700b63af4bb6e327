"""The saves on this machine."""

from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path

from companion import home
from companion.table.save import Header, SaveError, read_save
from engine.threes.terms import HouseRules

RECENT = 30


@dataclass(frozen=True)
class Unfinished:
    path: Path
    suspects: tuple[str, ...]
    round: int
    played: datetime


@dataclass
class Shelf:
    unfinished: list[Unfinished] = field(default_factory=list)
    just_finished: Path | None = None  # the latest game, if it has ended: its reveal may not have been seen
    problems: list[str] = field(default_factory=list)
    crimes: set[str] = field(default_factory=set)
    last_suspects: tuple[str, ...] = ()
    last_header: Header | None = None
    last_rules: HouseRules = field(default_factory=HouseRules)


def read_shelf() -> Shelf:
    """What the most recent saves hold, newest first."""
    dated = []
    for path in home.saves_folder().glob("*.jsonl"):
        with suppress(OSError):
            dated.append((path.stat().st_mtime, path))
    shelf = Shelf()
    for played, path in sorted(dated, reverse=True)[:RECENT]:
        try:
            save = read_save(path)
        except SaveError as error:
            shelf.problems.append(str(error))
            continue
        state = save.game.state
        if shelf.last_header is None:
            shelf.last_header, shelf.last_suspects, shelf.last_rules = save.header, state.suspects, state.house_rules
            shelf.just_finished = path if state.ended else None
        shelf.crimes.add(state.crime)
        if not state.ended:
            shelf.unfinished.append(Unfinished(path, state.suspects, state.round, datetime.fromtimestamp(played)))
    return shelf
