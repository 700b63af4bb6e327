"""The practice history: a header line, then one line for each solo game or drill. Nothing in it is rewritten."""

import codecs
import json
from contextlib import closing
from datetime import datetime
from pathlib import Path
from typing import Literal

from pydantic import AwareDatetime, ValidationError

from companion.files import home
from companion.problems import Problem, first_fault
from companion.saves.file import SaveFile
from companion.saves.format import line, untorn
from companion.threes.coach.skills import Tallies
from engine.terms import Record

VERSION = 1
MAX_BYTES = 20_000_000
_PATIENCE = 2.0  # seconds, for another Threes to finish its line
_KEPT = "It has been left as it is. Mend it, or move it away to start again."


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


def read_history() -> list[PracticeResult]:
    """Oldest first."""
    path = home.practice_file()
    return _parse(_whole(path), path)


def record(result: PracticeResult) -> None:
    """It is on disk when this returns. Raises Problem."""
    path = home.practice_file()
    with closing(SaveFile(path, _PATIENCE)) as file:
        whole = _whole(path)
        known = {each.id: each.tallies for each in _parse(whole, path)}
        if not whole.strip():
            file.create(line(_Header()) + line(result))
        elif known.get(result.id) != result.tallies:
            file.go_on_from(whole)
            file.append(line(result))


def _whole(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except FileNotFoundError:
        return b""
    except OSError as error:
        raise Problem(f"Could not read {path}: {error.strerror}.") from error
    if len(data) > MAX_BYTES:
        raise Problem(f"{path} is over the limit of {MAX_BYTES:,} bytes. {_KEPT}")
    return untorn(data)


def _parse(data: bytes, path: Path) -> list[PracticeResult]:
    results: dict[str, PracticeResult] = {}
    rows = [
        (number, raw) for number, raw in enumerate(data.removeprefix(codecs.BOM_UTF8).splitlines(), 1) if raw.strip()
    ]
    for number, raw in rows:
        try:
            if number == rows[0][0]:
                _check_header(raw, path)
            else:
                result = PracticeResult.model_validate_json(raw)
                results[result.id] = result
        except (ValueError, RecursionError) as error:
            cause = first_fault(error) if isinstance(error, ValidationError) else "it is not a Threes history in UTF-8"
            raise Problem(f"{path} is damaged at line {number} ({cause}). {_KEPT}") from None
    return list(results.values())


def _check_header(raw: bytes, path: Path) -> None:
    fields = json.loads(raw.decode())
    if not isinstance(fields, dict) or "format" not in fields:
        raise ValueError
    if _Header.model_validate(fields).version != VERSION:
        raise Problem(f"{path} is not version {VERSION}, which this Threes reads. Update Threes to use it.")
