"""The one door into a saved game: the referee decides, the save records, and only then does the move count."""

import secrets
from abc import ABC, abstractmethod
from collections.abc import Callable
from contextlib import ExitStack
from datetime import datetime
from pathlib import Path
from typing import Any, ClassVar, Generic, Self, TypeVar

from companion.files import home
from companion.saves.echoes import echoes
from companion.saves.file import SaveFile
from companion.saves.format import BaseHeader, SaveError, line, read_save
from engine.log import Entry, Log, Proposal, Struck, Undo
from engine.refusal import Refusal
from engine.terms import Record

Headed = TypeVar("Headed", bound=BaseHeader)
Logged = TypeVar("Logged", bound=Log[Any, Any, Any])


class SavedGame(ABC, Generic[Headed, Logged]):
    game: ClassVar[str]  # as a header names it

    def __init__(self, header: Headed, log: Logged, file: SaveFile, *, recovered: bool = False) -> None:
        self.header = header
        self.file = file
        self.recovered = recovered
        self.on_move: Callable[[], object] = lambda: None
        self._game = log
        self._views: dict[object, Any] = {}  # until the next move

    @classmethod
    def saved_anew(cls, header: Headed, log: Logged) -> Self:
        file = SaveFile(home.saves_folder() / f"{datetime.now():%Y-%m-%d-%H%M%S}-{secrets.token_hex(3)}.jsonl")
        with ExitStack() as on_failure:
            on_failure.callback(file.close)
            file.create(b"".join(map(line, (header, *log.entries))))
            on_failure.pop_all()
        return cls(header, log, file)

    @classmethod
    def resume(cls, path: Path) -> Self:
        if not path.is_file():
            raise SaveError(f"There is no save at {path}.")
        file = SaveFile(path)
        with ExitStack() as on_failure:
            on_failure.callback(file.close)
            save = read_save(file.path, cls.game)
            if save.upgraded:
                file.create(b"".join(map(line, (save.header, *save.game.entries))))
            else:
                file.go_on_from(save.whole)
            on_failure.pop_all()
        return cls(save.header, save.game, file, recovered=save.torn)

    def close(self) -> None:
        self.file.close()

    @property
    def head(self) -> int:
        return self._game.head

    def play(self, *moves: Proposal) -> None:
        """Makes all of these moves, or raises Refusal or SaveError and makes none."""
        game, head = self._game, self._game.head
        with ExitStack() as on_failure:
            on_failure.callback(game.forget_after, head)
            for move in moves:
                game.play(move)
            if game.head > head:
                self.file.append(b"".join(map(line, game.entries[head + 1 :])))
            on_failure.pop_all()
        if game.head > head:
            self._views.clear()
            self.on_move()

    def since(self, entry: int) -> list[Entry]:
        """All that has been logged after it, secrets included."""
        return self._game.entries[entry + 1 :]

    @property
    def undoable(self) -> Entry | None:
        """The last move that a person made."""
        passed_over: tuple[type[Record], ...] = (Struck, *self._game.bookkeeping)
        moves = (entry for entry in self._game.backwards() if not isinstance(entry.events[0], passed_over))
        return next((entry for entry in moves if self._is_a_persons(entry.events[0])), None)

    def undo(self) -> None:
        """Takes back the last move that a person made, with the AI's moves since. It uncovers no secret."""
        if (entry := self.undoable) is None:
            raise Refusal("out_of_turn", "There is nothing to undo.")
        self.play(Undo(entry=entry.id))

    @abstractmethod
    def strike(self, entry: int) -> None:
        """Strikes a line, and the AI's lines that were built from it."""

    @abstractmethod
    def _is_a_persons(self, event: Record) -> bool: ...

    def _with_echoes(self, entry: int, *heads: int) -> list[int]:
        saved = [each.model_dump() for each in self._game.entries]
        return list(dict.fromkeys([entry, *(echo for head in heads for echo in echoes(saved, head, entry))]))

    def _undone(self, entry: int) -> Record | None:
        """What an undo took back, unless it has been struck."""
        entries = self._game.entries
        return None if any(Struck(entry=entry) in each.events for each in entries[entry:]) else entries[entry].events[0]
