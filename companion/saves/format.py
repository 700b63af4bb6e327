"""The save format: a header line, then one line for each entry of the log."""

import gc
import json
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING, Any, Generic, Literal, TypeVar

from pydantic import Field

from companion.config.style import Rating, Topics
from companion.files.log_reader import LogReader, Rows
from companion.files.log_reader import SaveError as SaveError
from companion.saves.migrations import VERSION, upgrade
from engine.log import Log
from engine.terms import Name, Record, Text
from prompts.load import CharacterKey

if TYPE_CHECKING:
    from companion.saves.saved_game import SavedGame

MAX_BYTES = 50_000_000
_READER = LogReader("threes-save", VERSION, MAX_BYTES, "a Threes save")


def timestamp() -> str:
    return datetime.now().astimezone().isoformat(timespec="seconds")


class BaseHeader(Record):
    """What every game's header has."""

    format: Literal["threes-save"] = "threes-save"
    version: int = VERSION
    game: str
    created: Text = Field(default_factory=timestamp)
    rating: Rating = "teen"
    avoid: Topics = ()
    characters: dict[Name, CharacterKey] = Field(default_factory=dict)  # who plays each AI seat

    @property
    def uses_a_model(self) -> bool:
        return True


Headed = TypeVar("Headed", bound=BaseHeader)
Logged = TypeVar("Logged")
Kinds = Sequence[type["SavedGame[Any, Any]"]]  # the games that the caller can open


@dataclass(frozen=True)
class Save(Generic[Headed, Logged]):
    kind: type["SavedGame[Any, Any]"]
    header: Headed
    game: Logged
    whole: bytes  # the file without a torn last line
    torn: bool
    upgraded: bool  # so `whole` is in an older version


def line(record: Record) -> bytes:
    return record.model_dump_json().encode() + b"\n"


def read_save(path: Path, kinds: Kinds) -> Save[Any, Any]:
    return parse_save(_READER.read(path), path, kinds)


@contextmanager
def uncollected() -> Iterator[None]:
    """A long log is many small objects and no cycles, and the collector would walk them again and again."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


@uncollected()
def parse_save(data: bytes, path: Path | str, kinds: Kinds) -> Save[Any, Any]:
    whole, rows = _READER.split(data, path)
    upgraded = _upgraded(rows)
    return Save(*_replayed(upgraded or rows, path, kinds), whole, whole != data, upgraded is not None)


def _upgraded(rows: Rows) -> Rows | None:
    """None if it is in this version already, or is damaged, which replaying it will explain."""
    with suppress(ValueError, TypeError, LookupError, AttributeError, RecursionError):
        header = json.loads(rows[0][1])
        if header["version"] < VERSION:
            entries = [json.loads(raw) for _, raw in rows[1:]]
            upgrade(header, entries)
            return [
                (number, json.dumps(each).encode()) for (number, _), each in zip(rows, (header, *entries), strict=True)
            ]
    return None


def _replayed(rows: Rows, path: Path | str, kinds: Kinds) -> tuple[type["SavedGame[Any, Any]"], BaseHeader, Any]:
    header: BaseHeader | None = None
    game: Log[Any, Any, Any] | None = None
    for number, raw in rows:
        try:
            if header is None:
                kind, header = _header(path, raw, kinds)
            elif game is None:
                game = kind.log_type(kind.log_type.entry_type.model_validate_json(raw))
            else:
                game.push(game.entry_type.model_validate_json(raw))
        except ValueError as error:
            raise _READER.damaged(path, number, error) from error
    if header is None or game is None:
        raise _READER.problem(f"{path} is damaged: it holds no game.")
    if set(header.characters) != set(game.ai_seats):
        raise _READER.problem(f"{path} is damaged: its AI seats and their characters differ.")
    return kind, header, game


def _header(path: Path | str, raw: bytes, kinds: Kinds) -> tuple[type["SavedGame[Any, Any]"], BaseHeader]:
    fields = json.loads(raw)
    kind = next((each for each in kinds if each.key == fields.get("game")), None)
    if kind is None:
        raise _READER.newer(path)
    if "created" not in fields:
        raise ValueError("it has no date")
    return kind, kind.header_type.model_validate(fields)
