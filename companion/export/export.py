"""Writes a save out as a case file."""

from importlib import import_module
from pathlib import Path

from companion.export.dossier import Dossier
from companion.export.formats import FORMATS
from companion.files.atomic import atomic_output
from companion.problems import Problem
from engine.refusal import listed


def exported(case: Dossier, form: str) -> bytes:
    text: str = import_module(f"companion.export.{form}").write(case)
    return text.encode(errors="replace")


def format_of(path: Path) -> str:
    for form, entry in FORMATS.items():
        if path.suffix.lower() in entry.suffixes:
            return form
    suffixes = listed([entry.suffixes[0] for entry in FORMATS.values()], "or")
    raise Problem(f"{path} does not end in {suffixes}. Rename it, or give --format.")


def write_case_file(case: Dossier, save: Path, form: str = "html", to: Path | None = None) -> Path:
    """Returns where: `to`, or else a new file in the current folder."""
    to = to or _free_name(save.stem, FORMATS[form].suffixes[0])
    with atomic_output(to) as draft:
        draft.write_bytes(exported(case, form))
    return to


def _free_name(stem: str, suffix: str) -> Path:
    names = (Path.cwd() / f"{stem}{f'-{number}' * (number > 1)}{suffix}" for number in range(1, 10**6))
    return next(path for path in names if not path.exists())
