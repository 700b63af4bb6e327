"""Reads TOML that a person may have edited, and reports a mistake with its file, its place and the fix."""

import re
import tomllib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import accumulate
from pathlib import Path
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from companion.files.decoding import decode
from companion.files.toml_advice import syntax_fix, value_fix
from companion.problems import Problem
from engine.text.plain import one_line

MAX_BYTES = 200_000
MAX_DEPTH = 8
_SHOWN = 10  # mistakes

# A string need not close, or each quotation mark in an open one would start the search again.
_STRING = r'''"""(?:\\.?|[^\\])*?(?:"{3,5}|\Z)|\'\'\'.*?(?:\'{3,5}|\Z)|"(?:\\[^\n]|[^"\\\n])*"?|'[^'\n]*'?'''
_WORDS = re.compile(rf"{_STRING}|#[^\n]*", re.DOTALL)

KeyPath = Sequence[str | int]
Model = TypeVar("Model", bound=BaseModel)


@dataclass(frozen=True)
class TomlFile:
    path: Path | str
    text: str
    fields: dict[str, Any]  # without the version
    version: int

    def read_as(self, model: type[Model], fields: dict[str, Any] | None = None) -> Model:
        """`fields` stands in for the file's own, where they have been merged with others."""
        try:
            return model.model_validate(self.fields if fields is None else fields)
        except ValidationError as error:
            faults = error.errors(include_input=False)  # a value may be a key
            # A list whose only item is wrong is also called too short.
            above = {fault["loc"][:end] for fault in faults for end in range(len(fault["loc"]))}
            real = (fault for fault in faults if not (fault["type"] == "too_short" and fault["loc"] in above))
            first = sorted(real, key=lambda fault: fault["type"] == "missing")  # a misspelt key explains a missing one
            raise self.problem((fault["loc"], value_fix(fault, model)) for fault in first) from None

    def problem(self, mistakes: Iterable[tuple[KeyPath, str]]) -> Problem:
        return Problem("\n".join(self.rows(mistakes)))

    def rows(self, mistakes: Iterable[tuple[KeyPath, str]]) -> list[str]:
        found = list(mistakes)
        rows = [self._at(place, advice) for place, advice in found[:_SHOWN]]
        return [*rows, *[f"And {len(found) - _SHOWN} more."] * (len(found) > _SHOWN)]

    def _at(self, place: KeyPath, advice: str) -> str:
        """As in `crimes[3].trail[2].evidence`, counting from 1."""
        called = "".join(f"[{step + 1}]" if isinstance(step, int) else f".{step}" for step in place if step != "[key]")
        return f"{self.path}: {one_line(f'{called[1:200]}: {advice}' if called else advice)}"


def read_toml(path: Path, version: int) -> TomlFile | None:
    """None if there is no such file. `version` is the newest that is understood."""
    try:
        with path.open("rb") as file:
            return parse_toml(path, file.read(MAX_BYTES + 1), version)
    except FileNotFoundError:
        return None
    except OSError as error:
        raise Problem(f"Could not read {path}: {error.strerror}.") from error


def parse_toml(path: Path | str, data: bytes, version: int) -> TomlFile:
    if len(data) > MAX_BYTES:
        raise Problem(f"{path} is over the limit of {MAX_BYTES:,} bytes. Shorten it.")
    text = decode(data, path).replace("\r\n", "\n").replace("\r", "\n")
    bare = _WORDS.sub(lambda found: "\n" * found[0].count("\n"), text)  # no strings or comments, on the same lines
    if _is_too_deep(bare):
        raise Problem(f"{path} nests more than {MAX_DEPTH} deep. Flatten it, or close a bracket that is open.")
    try:
        fields = tomllib.loads(text)
    except ValueError as error:
        raise Problem(f"{path} is not valid TOML: {error}. {syntax_fix(str(error), text, bare)}") from None
    except RecursionError:
        raise Problem(f"{path} nests more than {MAX_DEPTH} deep. Flatten it.") from None
    given = fields.pop("version", 1)
    file = TomlFile(path, text, fields, given)
    if not isinstance(given, int):
        raise file.problem([(["version"], f"It must be a whole number. Write version = {version}.")])
    if not 1 <= given <= version:
        raise file.problem([(["version"], f"This Threes reads up to version {version}. Update Threes to use it.")])
    return file


def _is_too_deep(bare: str) -> bool:
    """This comes before the parser, which takes minutes over a long enough dotted key."""
    keys = (key for key in re.split("[=,\n]", bare) if not re.search(r"\w \w|\.\.", key[:200]))
    depths = accumulate(1 if mark in "[{" else -1 for mark in re.findall(r"[][{}]", bare))
    return (
        any(line.count(".") > 1000 for line in bare.split("\n"))
        or any(key.count(".") > MAX_DEPTH for key in keys)
        or any(depth > MAX_DEPTH for depth in depths)
    )
