"""Writes a save out as a case file."""

from collections.abc import Callable
from pathlib import Path

from companion.export import as_fountain, as_html, as_markdown
from companion.export.dossier import Dossier
from companion.files.atomic import atomic_output
from companion.problems import Problem

FORMATS: dict[str, tuple[str, Callable[[Dossier], str]]] = {
    "html": (".html", as_html.write),
    "markdown": (".md", as_markdown.write),
    "fountain": (".fountain", as_fountain.write),
    "json": (".json", lambda case: case.model_dump_json(indent=2) + "\n"),
}


def exported(case: Dossier, form: str) -> bytes:
    return FORMATS[form][1](case).encode(errors="replace")


def format_of(path: Path) -> str:
    suffix = path.suffix.lower()
    known = {ending: form for form, (ending, _) in FORMATS.items()} | {".htm": "html", ".markdown": "markdown"}
    if suffix not in known:
        raise Problem(f"{path} does not end in .html, .md, .fountain or .json. Rename it, or give --format.")
    return known[suffix]


def write_case_file(case: Dossier, save: Path, form: str = "html", to: Path | None = None) -> Path:
    """Returns where: `to`, or else a new file in the current folder."""
    to = to or _free_name(save, form)
    with atomic_output(to) as draft:
        draft.write_bytes(exported(case, form))
    return to


def _free_name(save: Path, form: str) -> Path:
    names = (Path.cwd() / f"{save.stem}{f'-{number}' * (number > 1)}{FORMATS[form][0]}" for number in range(1, 10**6))
    return next(path for path in names if not path.exists())
