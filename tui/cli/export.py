"""`threes export`."""

import sys
from pathlib import Path

from companion.export.export import exported, format_of, write_case_file
from companion.export.formats import FORMAT_NAMES
from companion.files import home
from companion.games import case_file
from companion.problems import Problem
from companion.saves.recent import dated_saves
from tui.cli.pipes import tell


def export(named: Path | None, form: str | None, to: Path | None) -> None:
    """With no file named, it goes down a pipe, or on a terminal into a new file here."""
    piped = str(to) == "-" or (to is None and not sys.stdout.isatty())
    form = FORMAT_NAMES.get(form or "") or (format_of(to) if to and not piped else "html")
    path = _find(named)
    if piped:
        sys.stdout.buffer.write(exported(case_file(path), form))
        sys.stdout.buffer.flush()
    else:
        tell(f"Wrote {write_case_file(case_file(path), path, form, to)}.")


def _find(named: Path | None) -> Path:
    if named is None:
        if not (saves := dated_saves()):
            raise Problem("There are no saved games yet. Play one, or name a save.")
        return saves[0][1]
    in_library = home.saves_folder() / f"{named.name.removesuffix('.jsonl')}.jsonl"
    return in_library if not named.exists() and in_library.is_file() else named
