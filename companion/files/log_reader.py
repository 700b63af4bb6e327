"""Reads an append-only log in JSON Lines: a header with its format and version, then one line for each entry."""

import codecs
import json
from dataclasses import dataclass
from pathlib import Path

from pydantic import ValidationError

from companion.problems import Problem, first_fault

Rows = list[tuple[int, bytes]]  # each line, after its number
_KEPT = "It has been left as it is."


class SaveError(Problem):
    """A log could not be read or written."""


@dataclass(frozen=True)
class LogReader:
    format: str
    version: int  # the newest that is understood
    max_bytes: int
    called: str  # as in "a save"
    way_out: str = ""

    def read(self, path: Path, *, missing_ok: bool = False) -> bytes:
        try:
            with path.open("rb") as file:
                return file.read(self.max_bytes + 1)
        except OSError as error:
            if missing_ok and isinstance(error, FileNotFoundError):
                return b""
            raise SaveError(f"Could not read {path}: {error.strerror}.") from error

    def split(self, data: bytes, path: Path | str) -> tuple[bytes, Rows]:
        """The data without a half-written last line, and its rows. The first, if any, is a header that we can read."""
        if len(data) > self.max_bytes:
            raise self.problem(f"{path} is over the limit of {self.max_bytes:,} bytes for {self.called}.")
        ended, _, tail = data.rpartition(b"\n")
        whole = ended + b"\n" if ended and tail.strip() and _json(tail) is None else data
        lines = whole.removeprefix(codecs.BOM_UTF8).splitlines()
        rows = [(number, raw) for number, raw in enumerate(lines, 1) if raw.strip()]
        if rows:
            self._check_header(path, *rows[0])
        return whole, rows

    def problem(self, what: str) -> SaveError:
        return SaveError(f"{what} {_KEPT} {self.way_out}".rstrip())

    def damaged(self, path: Path | str, number: int, cause: ValueError | str) -> SaveError:
        said = first_fault(cause) if isinstance(cause, ValidationError) else cause
        return self.problem(f"{path} is damaged at line {number} ({said}).")

    def newer(self, path: Path | str) -> SaveError:
        return SaveError(f"{path} was saved by a newer Threes. Update Threes to open it. {_KEPT}")

    def _check_header(self, path: Path | str, number: int, raw: bytes) -> None:
        fields = _json(raw)
        if not isinstance(fields, dict) or fields.get("format") != self.format:
            raise self.damaged(path, number, f"it does not begin as {self.called} in UTF-8")
        version = fields.get("version")
        if not isinstance(version, int) or version < 1:
            raise self.damaged(path, number, "it has no version")
        if version > self.version:
            raise self.newer(path)


def _json(raw: bytes) -> object:
    """None if it is not JSON in UTF-8."""
    try:
        return json.loads(raw.decode())
    except (ValueError, RecursionError):
        return None
