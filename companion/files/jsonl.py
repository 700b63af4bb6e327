"""JSON Lines in, JSON Lines out."""

import json
from collections.abc import Callable, Iterable, Iterator
from typing import Any

from pydantic import ValidationError

from companion.files.decoding import BadLine
from companion.problems import first_fault
from engine.log import Proposal
from engine.refusal import Refusal

Fields = dict[str, Any]


def replies(lines: Iterable[str | BadLine], serve: Callable[[Fields], Fields]) -> Iterator[Fields]:
    for line in lines:
        if isinstance(line, str) and not line.strip():
            continue
        try:
            yield {"ok": True, **serve(request(line))}
        except ValidationError as error:
            yield {"ok": False, "rule": "bad_input", "reason": first_fault(error)}
        except Refusal as refusal:
            yield {"ok": False, "rule": refusal.rule, "reason": refusal.reason}


def request(line: str | BadLine) -> Fields:
    if isinstance(line, BadLine):
        raise Refusal("bad_input", str(line))
    try:
        fields = json.loads(line, strict=False)
    except json.JSONDecodeError as error:
        raise Refusal("bad_input", f"That line is not JSON: {error.msg} at column {error.colno}.") from None
    except (ValueError, RecursionError):
        raise Refusal("bad_input", "That line has a number too long, or brackets too deep, to read.") from None
    if not isinstance(fields, dict):
        raise Refusal("bad_input", "Each line must be one JSON object, in curly braces.")
    # A null stands for a field left out, except that it declares no implication.
    return {name: value for name, value in fields.items() if value is not None or name == "implicates"}


def as_sent(move: Proposal) -> Fields:
    fields = move.model_dump(mode="json", by_alias=True, exclude_unset=True, exclude={"after"})
    return move.model_dump(include={"move"}) | fields
