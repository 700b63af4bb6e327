"""What the menu says about the latest saves, cached in a file so that starting need not load the games.

The file holds only what the menu shows. If it is missing, damaged or unwritable, the saves are read instead.
"""

import json
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from companion.files import home

_LATEST = 30


class MenuSave(NamedTuple):
    path: Path
    resume_label: str  # empty once the game is over
    problem: str


def latest_saves() -> list[MenuSave]:
    """Newest first. It reads those that have changed, and brings the cache up to date."""
    file = home.saves_folder().with_name("menu-cache.json")
    cached, entries, saves = _load(file), {}, []
    for played, path, key in _listing()[:_LATEST]:
        entries[key] = cached.get(key) or _read(path, played)
        saves.append(MenuSave(path, *entries[key]))
    if entries != cached:
        _store(file, entries)
    return saves


def _listing() -> list[tuple[datetime, Path, str]]:
    """Each save's key changes with its contents, with its permissions, and when Threes is updated."""
    installed, found = Path(__file__).stat().st_mtime_ns, []
    for path in home.saves_folder().glob("*.jsonl"):
        with suppress(OSError, ValueError):
            stat = path.stat()
            played = datetime.fromtimestamp(stat.st_mtime)
            found.append((played, path, f"{path} {stat.st_size} {played} {stat.st_ctime_ns} {installed}"))
    return sorted(found, reverse=True)


def _load(file: Path) -> dict[str, tuple[str, str]]:
    with suppress(OSError, ValueError, TypeError, AttributeError, RecursionError):
        entries = {key: (label, problem) for key, (label, problem) in json.loads(file.read_bytes()).items()}
        if all(isinstance(text, str) for entry in entries.values() for text in entry):
            return entries
    return {}


def _read(path: Path, played: datetime) -> tuple[str, str]:
    from companion.games import KINDS
    from companion.saves.library import describe

    save = describe(path, played, KINDS)
    return save.resume_label or "", save.problem or ""


def _store(file: Path, entries: dict[str, tuple[str, str]]) -> None:
    from companion.files.atomic import atomic_write
    from companion.problems import Problem

    with suppress(Problem), atomic_write(file, private=True) as draft:
        draft.write_text(json.dumps(entries), encoding="utf-8")
