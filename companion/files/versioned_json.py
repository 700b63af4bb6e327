"""Reads and writes a small JSON file that has a version."""

import json
from pathlib import Path
from typing import TypeVar

from pydantic import BaseModel, ValidationError

from companion.files.atomic import atomic_write
from companion.files.decoding import decode
from companion.problems import Problem, first_fault

Model = TypeVar("Model", bound=BaseModel)


def read_json(path: Path, model: type[Model], version: int, max_bytes: int, way_out: str) -> Model | None:
    """None if there is no such file. `version` is the newest, and `way_out` says what to do about a damaged one."""
    try:
        with path.open("rb") as file:
            data = file.read(max_bytes + 1)
        if len(data) > max_bytes:
            raise Problem(f"{path} is over the limit of {max_bytes:,} bytes. {way_out}")
        fields = json.loads(decode(data, path))
        if isinstance(fields, dict) and fields.get("version", version) not in range(1, version + 1):
            raise Problem(f"{path} has a newer or unknown version. Update Threes to use it. {way_out}")
        return model.model_validate(fields)
    except FileNotFoundError:
        return None
    except OSError as error:
        raise Problem(f"Could not read {path}: {error.strerror}.") from error
    except (ValueError, RecursionError) as error:
        cause = first_fault(error) if isinstance(error, ValidationError) else error
        raise Problem(f"{path} is damaged ({cause}). {way_out}") from None


def write_json(path: Path, content: BaseModel, *, private: bool = False) -> None:
    with atomic_write(path, private=private) as draft:
        draft.parent.mkdir(parents=True, exist_ok=True)
        draft.write_bytes(content.model_dump_json(indent=1).encode() + b"\n")
