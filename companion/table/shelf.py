"""The saves on this machine."""

from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path

from companion import home
from companion.table.save import SaveError, read_save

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


def read_shelf() -> Shelf:
    """What the most recent saves hold, newest first."""
    dated = []
    for path in home.saves_folder().glob("*.jsonl"):
        with suppress(OSError):
            dated.append((path.stat().st_mtime, path))
    shelf = Shelf()
    for played, path in sorted(dated, reverse=True)[:RECENT]:
        try:
            state = read_save(path).game.state
        except SaveError as error:
            shelf.problems.append(str(error))
            continue
        if state.ended and not shelf.last_suspects:
            shelf.just_finished = path
        shelf.crimes.add(state.crime)
        shelf.last_suspects = shelf.last_suspects or state.suspects
        if not state.ended:
            shelf.unfinished.append(Unfinished(path, state.suspects, state.round, datetime.fromtimestamp(played)))
    return shelf
