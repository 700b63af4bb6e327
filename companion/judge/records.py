"""Remembers which language models have been found to help the local scorer, and which have not."""

import json
from typing import TYPE_CHECKING, Literal

from pydantic import ValidationError

from companion.config.providers import host_of
from companion.files import home
from companion.files.atomic import atomic_write
from companion.files.decoding import decode
from companion.problems import Problem, first_fault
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
    with atomic_write(home.judges_file(), private=True) as draft:
        draft.write_bytes(_RecordsFile(results=results).model_dump_json(indent=1).encode() + b"\n")


def _identity(client: "Client") -> tuple[str, str]:
    return host_of(client.base_url), client.served.name


def _load() -> tuple[CheckResult, ...]:
    path = home.judges_file()
    try:
        with path.open("rb") as file:
            fields = json.loads(decode(file.read(MAX_BYTES), path))
        if isinstance(fields, dict) and fields.get("version", VERSION) != VERSION:
            raise Problem(f"{path} is not version {VERSION}, which this Threes reads. Update Threes to use it.")
        return _RecordsFile.model_validate(fields).results
    except FileNotFoundError:
        return ()
    except OSError as error:
        raise Problem(f"Could not read {path}: {error.strerror}.") from error
    except (ValueError, RecursionError) as error:
        cause = first_fault(error) if isinstance(error, ValidationError) else error
        raise Problem(f"{path} is damaged ({cause}). Delete it to have the models checked again.") from None
