"""Every save on this machine, and what can be done with one: replay it, branch from it, delete it."""

import re
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Any

from companion.judge.taste import forget_game
from companion.leather.saved import SavedRun
from companion.problems import Problem
from companion.saves.file import SaveFile
from companion.saves.format import RunHeader, Save, SaveError, read_save, timestamp
from companion.threes.saved import SavedThrees
from engine.log import Log, Spoken, Undo
from engine.refusal import listed
from engine.text.plain import one_line
from engine.threes.game import Game
from engine.threes.moves import KeepTake


@dataclass(frozen=True)
class ListedSave:
    path: Path
    label: str
    problem: str | None = None


def describe(path: Path, played: datetime) -> ListedSave:
    try:
        save = read_save(path)
    except SaveError as error:
        return ListedSave(path, f"{played:%d %b %Y %H:%M}  cannot be opened: {path.name}", str(error))
    state = save.game.state
    if isinstance(save.header, RunHeader):
        standing = f"chase, {state.board.ending or 'running'}"
        place = state.board.frame.adversary
    else:
        standing = state.ended.ending.replace("_", " ") if state.ended else f"round {state.round}"
        place = state.scene if save.header.scenario is None else save.header.scenario.title
    return ListedSave(
        path, one_line(f"{played:%d %b %Y %H:%M} · {standing} · {listed(save.game.names, 'and')} · {place}")
    )


class Replay:
    """The game as it stood after each line. What was struck later stays struck, and the Crime waits for the end."""

    def __init__(self, save: Save[Any, Any]) -> None:
        self.header = save.header
        self._log: Log[Any, Any, Any] = save.game.fork()
        if isinstance(self._log, Game) and self._log.state.retake:
            self._log.play(KeepTake(take="second"))
        standing = reversed(list(self._log.backwards()))
        self._lines = [entry.id for entry in standing if isinstance(entry.events[0], Spoken)]
        self.last = len(self._lines)

    def at(self, step: int) -> Log[Any, Any, Any]:
        """With that many lines said."""
        log = self._log.fork()
        if step < self.last:
            log.play(Undo(entry=self._lines[step]))
        return log

    def branch(self, step: int) -> SavedThrees | SavedRun:
        """A new save that goes on from there, or from just before the end. It leaves this one as it is."""
        if _is_over(self.at(step)):
            step = next((each for each in reversed(range(step)) if _a_player_is_up(self.at(each))), 0)
        header = self.header.model_copy(update={"created": timestamp()})
        kind: Any = SavedRun if isinstance(header, RunHeader) else SavedThrees
        table: SavedThrees | SavedRun = kind.saved_anew(header, self.at(step))
        return table


def _is_over(log: Log[Any, Any, Any]) -> bool:
    return bool(log.state.ended if isinstance(log, Game) else log.state.board.ending)


def _a_player_is_up(log: Log[Any, Any, Any]) -> bool:
    return bool(set(log.state.up if isinstance(log, Game) else log.state.board.up) - set(log.ai_seats))


def delete(path: Path) -> str | None:
    """With what it taught the judge, or a notice of why not. Raises SaveError, as it does for a game that is open."""
    file = SaveFile(path)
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
