"""Remembers which language models have been found to help the local scorer, and which have not."""

from typing import TYPE_CHECKING, Literal

from companion.config.providers import host_of
from companion.files import home
from companion.files.versioned_json import read_json, write_json
from engine.terms import Record

if TYPE_CHECKING:
    from companion.llm.client import Client

VERSION = 1
MAX_BYTES = 1_000_000


class CheckResult(Record):
    server: str
    model: str
    helps: bool
    by: Literal["check", "ratings"]


class _RecordsFile(Record):
    format: Literal["threes-judges"] = "threes-judges"
    version: int = VERSION
    results: tuple[CheckResult, ...]


def result_for(client: "Client") -> CheckResult | None:
    """Raises Problem."""
    return next((each for each in _load() if (each.server, each.model) == _identity(client)), None)


def record(client: "Client", *, helps: bool, by: Literal["check", "ratings"]) -> None:
    """It replaces any earlier result. Raises Problem."""
    server, model = _identity(client)
    others = [each for each in _load() if (each.server, each.model) != (server, model)]
    results = (*others, CheckResult(server=server, model=model, helps=helps, by=by))
    write_json(home.judges_file(), _RecordsFile(results=results), private=True)


def _identity(client: "Client") -> tuple[str, str]:
    return host_of(client.base_url), client.served.name


def _load() -> tuple[CheckResult, ...]:
    way_out = "Delete it to have the models checked again."
    file = read_json(home.judges_file(), _RecordsFile, VERSION, MAX_BYTES, way_out)
    return file.results if file else ()
