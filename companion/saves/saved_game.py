"""A game and its save: the referee decides, the save records, and only then does a move count."""

import secrets
from collections.abc import Callable, Set
from contextlib import ExitStack
from datetime import datetime
from pathlib import Path
from typing import Any, ClassVar, Generic, NamedTuple, Self, TypeVar

from companion.files import home
from companion.files.log_file import LogFile
from companion.saves.echoes import echoes
from companion.saves.format import BaseHeader, Kinds, SaveError, line, read_save
from engine.log import Entry, Log, Proposal, Struck
from engine.terms import Record, Role, check_names
from prompts.load import characters

Headed = TypeVar("Headed", bound=BaseHeader)
Logged = TypeVar("Logged", bound=Log[Any, Any, Any])


class Summary(NamedTuple):
    """Where a game stands, for a list of saves."""

    progress: str
    place: str
    over: bool
    up: tuple[str, ...]


class SavedGame(Generic[Headed, Logged]):
    """Each game adds its views, and what its table can take back."""

    key: ClassVar[str]  # as a header names the game
    header_type: ClassVar[type[BaseHeader]]
    log_type: ClassVar[type[Log[Any, Any, Any]]]

    def __init__(self, header: Headed, log: Logged, file: LogFile | None = None, *, recovered: bool = False) -> None:
        """With no file, as in a simulation, it leaves no trace."""
        self.header, self.log, self.recovered = header, log, recovered
        self.saved_header = header  # `header` also seats the stand-ins
        self.stand_ins: tuple[str, ...] = ()
        self._file = file
        self._views: dict[object, Any] = {}  # until the next move

    @staticmethod
    def summary(header: Headed, log: Logged, /) -> Summary:
        raise NotImplementedError

    @classmethod
    def saved_anew(cls, header: Headed, log: Logged) -> Self:
        file = LogFile(home.saves_folder() / f"{datetime.now():%Y-%m-%d-%H%M%S}-{secrets.token_hex(3)}.jsonl")
        with ExitStack() as on_failure:
            on_failure.callback(file.close)
            file.create(b"".join(map(line, (header, *log.entries))))
            on_failure.pop_all()
        return cls(header, log, file)

    @property
    def is_saved(self) -> bool:
        return self._file is not None

    @property
    def file(self) -> LogFile:
        assert self._file
        return self._file

    def close(self) -> None:
        if self._file:
            self._file.close()

    @property
    def head(self) -> int:
        return self.log.head

    def play(self, *moves: Proposal) -> None:
        """Makes all of these moves, or raises Refusal or SaveError and makes none."""
        head = self.head
        with ExitStack() as on_failure:
            on_failure.callback(self.log.forget_after, head)
            for move in moves:
                self.log.play(move)
            if self._file and self.head > head:
                self._file.append(b"".join(map(line, self.log.entries[head + 1 :])))
            on_failure.pop_all()
        self._views.clear()

    def hand_to_the_ai(self, seats: Set[str | Role]) -> None:
        """For now, and with no mark on the save: a person can take their seat back."""
        self.stand_ins = tuple(name for name in self.log.names if name in seats)
        cast = self.saved_header.characters
        unused = (key for key in characters() if key not in cast.values())
        cast = dict(zip(self.stand_ins, unused, strict=False)) | cast
        chair = {"interrogator": "ai"} if Role.INTERROGATOR in seats else {}
        self.header = self.saved_header.model_copy(update={"characters": cast} | chair)
        self._views.clear()

    def rename(self, old: str, new: str) -> None:
        """The whole save is written again, since every move names its player. Raises Refusal or SaveError."""
        check_names([new if name == old else name for name in self.log.names], "player")
        log = self.log.renamed(old, new)
        cast = {new if name == old else name: key for name, key in self.saved_header.characters.items()}
        header = self.saved_header.model_copy(update={"characters": cast})
        if self._file:
            self._file.create(b"".join(map(line, (header, *log.entries))))
        self.log, self.saved_header = log, header
        self._views.clear()

    def since(self, entry: int) -> list[Record]:
        """The event that each later move began with, secrets included."""
        return [each.events[0] for each in self.log.entries[entry + 1 :]]

    def _last_move(self, wanted: Callable[[Record], bool]) -> Entry | None:
        passed_over: tuple[type[Record], ...] = (Struck, *self.log.bookkeeping)
        moves = (entry for entry in self.log.backwards() if not isinstance(entry.events[0], passed_over))
        return next((entry for entry in moves if wanted(entry.events[0])), None)

    def _with_echoes(self, entry: int, *heads: int) -> list[int]:
        saved = [each.model_dump() for each in self.log.entries]
        return list(dict.fromkeys([entry, *(echo for head in heads for echo in echoes(saved, head, entry))]))

    def _undone(self, entry: int) -> Record | None:
        """What an undo took back, unless it has been struck."""
        entries = self.log.entries
        return None if any(Struck(entry=entry) in each.events for each in entries[entry:]) else entries[entry].events[0]


def resume(path: Path, kinds: Kinds) -> SavedGame[Any, Any]:
    if not path.is_file():
        raise SaveError(f"There is no save at {path}.")
    file = LogFile(path)
    with ExitStack() as on_failure:
        on_failure.callback(file.close)
        save = read_save(file.path, kinds)
        if save.upgraded:
            file.create(b"".join(map(line, (save.header, *save.game.entries))))
        else:
            file.resume(save.whole)
        on_failure.pop_all()
    return save.kind(save.header, save.game, file, recovered=save.torn)
