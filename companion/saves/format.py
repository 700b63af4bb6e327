"""The save format: a header line, then one line for each entry of the log."""

import codecs
import gc
import json
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING, Any, Generic, Literal, TypeVar

from pydantic import Field, ValidationError

from companion.config.style import Rating, Topics
from companion.problems import Problem, first_fault
from companion.saves.migrations import VERSION, upgrade
from engine.log import Log
from engine.terms import Name, Record, Text
from prompts.load import CharacterKey

if TYPE_CHECKING:
    from companion.saves.saved_game import SavedGame

MAX_BYTES = 50_000_000


class SaveError(Problem):
    pass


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


Rows = list[tuple[int, bytes]]  # each line, after its number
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
    try:
        with path.open("rb") as file:
            return parse_save(file.read(MAX_BYTES + 1), path, kinds)
    except OSError as error:
        raise SaveError(f"Could not read {path}: {error.strerror}.") from error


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
    if len(data) > MAX_BYTES:
        raise SaveError(f"{path} is over the limit of {MAX_BYTES:,} bytes for a save.")
    whole = untorn(data)
    rows = [
        (number, raw) for number, raw in enumerate(whole.removeprefix(codecs.BOM_UTF8).splitlines(), 1) if raw.strip()
    ]
    upgraded = _upgraded(rows)
    return Save(*_replayed(upgraded or rows, path, kinds), whole, whole != data, upgraded is not None)


def _upgraded(rows: Rows) -> Rows | None:
    """None if it is in this version already, or is damaged, which replaying it will explain."""
    with suppress(ValueError, TypeError, LookupError, AttributeError, RecursionError):
        header = json.loads(rows[0][1])
        if 1 <= header["version"] < VERSION:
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
            cause = first_fault(error) if isinstance(error, ValidationError) else error
            raise SaveError(f"{path} is damaged at line {number} ({cause}). It has been left as it is.") from error
    if header is None or game is None:
        raise SaveError(f"{path} is damaged: it holds no game. It has been left as it is.")
    if set(header.characters) != set(game.ai_seats):
        raise SaveError(f"{path} is damaged: its AI seats and their characters differ. It has been left as it is.")
    return kind, header, game


def untorn(data: bytes) -> bytes:
    """Without a last line that was only half written."""
    ended, _, tail = data.rpartition(b"\n")
    return ended + b"\n" if ended and tail.strip() and not _is_json(tail) else data


def _header(path: Path | str, raw: bytes, kinds: Kinds) -> tuple[type["SavedGame[Any, Any]"], BaseHeader]:
    fields = json.loads(raw) if _is_json(raw) else None
    if not isinstance(fields, dict) or fields.get("format") != "threes-save":
        raise ValueError("it does not begin as a Threes save in UTF-8")
    version = fields.get("version")
    if not isinstance(version, int) or version < 1:
        raise ValueError("it has no version")
    kind = next((each for each in kinds if each.key == fields.get("game")), None)
    if version > VERSION or kind is None:
        raise SaveError(f"{path} was saved by a newer Threes. Update to open it. It has been left as it is.")
    if "created" not in fields:
        raise ValueError("it has no date")
    return kind, kind.header_type.model_validate(fields)


def _is_json(raw: bytes) -> bool:
    try:
        json.loads(raw)
    except (ValueError, RecursionError):
        return False
    return True
