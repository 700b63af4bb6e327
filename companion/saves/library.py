"""Every save on this machine, and what can be done with one: replay it, branch from it, delete it."""

import re
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Any

from companion.files.log_file import LogFile
from companion.judge.taste import forget_game
from companion.problems import Problem
from companion.saves.format import Kinds, Save, SaveError, read_save, timestamp
from companion.saves.saved_game import SavedGame
from engine.log import Log, Spoken, Undo
from engine.refusal import listed
from engine.text.plain import one_line


@dataclass(frozen=True)
class ListedSave:
    path: Path
    label: str
    resume_label: str | None = None  # if it is unfinished
    problem: str | None = None


def describe(path: Path, played: datetime, kinds: Kinds) -> ListedSave:
    try:
        save = read_save(path, kinds)
    except SaveError as error:
        return ListedSave(path, f"{played:%d %b %Y %H:%M}  cannot be opened: {path.name}", problem=str(error))
    progress, place, over, _ = save.kind.summary(save.header, save.game)
    players = listed(save.game.names, "and")
    label = one_line(f"{played:%d %b %Y %H:%M} · {progress} · {players} · {place}")
    return ListedSave(path, label, None if over else f"Resume {players}: {progress}, {played:%d %b %H:%M}")


class Replay:
    """The game as it stood after each line. What was struck later stays struck, and the Crime waits for the end."""

    def __init__(self, save: Save[Any, Any]) -> None:
        self.kind, self.header = save.kind, save.header
        self._log: Log[Any, Any, Any] = save.game.settled()
        standing = reversed(list(self._log.backwards()))
        self._lines = [entry.id for entry in standing if isinstance(entry.events[0], Spoken)]
        self.last = len(self._lines)

    def at(self, step: int) -> Log[Any, Any, Any]:
        """With that many lines said."""
        log = self._log.fork()
        if step < self.last:
            log.play(Undo(entry=self._lines[step]))
        return log

    def branch(self, step: int) -> SavedGame[Any, Any]:
        """A new save that goes on from there, or from just before the end. It leaves this one as it is."""
        if self.kind.summary(self.header, self.at(step)).over:
            step = next((each for each in reversed(range(step)) if self._a_person_is_up(self.at(each))), 0)
        return self.kind.saved_anew(self.header.model_copy(update={"created": timestamp()}), self.at(step))

    def _a_person_is_up(self, log: Log[Any, Any, Any]) -> bool:
        summary = self.kind.summary(self.header, log)
        return bool(set(summary.up) - set(log.ai_seats)) and not summary.over


def delete(path: Path) -> str | None:
    """With what it taught the judge, or a notice of why not. Raises SaveError, as it does for a game that is open."""
    file = LogFile(path)
    try:
        began = _began(path)
        path.unlink(missing_ok=True)
        file.keep_draft("")
    except OSError as error:
        raise SaveError(f"Could not delete {path}: {error.strerror}.") from error
    finally:
        file.close()
    with suppress(OSError):
        Path(f"{file.path}.lock").unlink()
    try:
        forget_game(began)
    except Problem as problem:
        return f"Its lines may still be in the judge's taste. {problem}"
    return None


def _began(path: Path) -> str:
    """What its lessons are filed under. The rest of the save may be damaged."""
    with suppress(FileNotFoundError), path.open("rb") as file:
        if found := re.search(rb'"created": ?"([ -~]*?)"', file.read(1000)):
            return found[1].decode()
    return ""
