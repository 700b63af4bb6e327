"""The practice history: a header line, then one line for each solo game or drill. Nothing in it is rewritten."""

from contextlib import closing
from datetime import datetime
from pathlib import Path
from typing import Literal

from pydantic import AwareDatetime, ValidationError

from companion.files import home
from companion.files.log_file import LogFile
from companion.files.log_reader import LogReader
from companion.saves.format import line
from companion.threes.coach.skills import Tallies
from engine.terms import Record

VERSION = 1
MAX_BYTES = 20_000_000
_LOCK_SECONDS = 2.0  # for another Threes to finish its line
_READER = LogReader(
    "threes-practice", VERSION, MAX_BYTES, "a Threes history", "Mend it, or move it away to start again."
)


class _Header(Record):
    format: Literal["threes-practice"] = "threes-practice"
    version: int = VERSION


class PracticeResult(Record):
    id: str  # a later line with the same one replaces it, as when a game ends again after a retake
    at: AwareDatetime
    kind: Literal["game", "drill"]
    tallies: Tallies


def now() -> datetime:
    return datetime.now().astimezone().replace(microsecond=0)


def read_results() -> list[PracticeResult]:
    """Oldest first."""
    _, results = _read(home.practice_file())
    return list(results.values())


def record(result: PracticeResult) -> None:
    """It is on disk when this returns. Raises Problem."""
    path = home.practice_file()
    with closing(LogFile(path, _LOCK_SECONDS)) as file:
        whole, known = _read(path)
        if not known:
            file.create(line(_Header()) + line(result))
        elif result.id not in known or known[result.id].tallies != result.tallies:
            file.resume(whole)
            file.append(line(result))


def _read(path: Path) -> tuple[bytes, dict[str, PracticeResult]]:
    """The part of the file that counts, and its results by id."""
    whole, rows = _READER.split(_READER.read(path, missing_ok=True), path)
    results = {}
    for number, raw in rows[1:]:
        try:
            result = PracticeResult.model_validate_json(raw)
        except ValidationError as error:
            raise _READER.damaged(path, number, error) from None
        results[result.id] = result
    return whole, results
