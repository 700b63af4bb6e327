"""The latest saves on this computer, and what a new game takes over from them."""

import json
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import Any

from companion.config.settings import Settings
from companion.config.style import Style
from companion.files import home
from companion.saves.format import Save, SaveError, read_save
from companion.saves.saved_game import SavedGame

RECENT = 30
_HEADER_BYTES = 1_000_000


def dated_saves() -> list[tuple[datetime, Path]]:
    """Newest first."""
    dated = []
    for path in home.saves_folder().glob("*.jsonl"):
        with suppress(OSError, ValueError):
            dated.append((datetime.fromtimestamp(path.stat().st_mtime), path))
    return sorted(dated, reverse=True)


def recent_saves(kind: type[SavedGame[Any, Any]]) -> Iterator[tuple[Path, Save[Any, Any]]]:
    """Those of one game that can be read, newest first."""
    for _, path in dated_saves()[:RECENT]:
        with suppress(SaveError):
            yield path, read_save(path, [kind])


def recent_headers(game: str | None = None) -> Iterator[dict[str, Any]]:
    """Newest first, unchecked, and without the guided games, whose choices were nobody's own."""
    for _, path in dated_saves()[:RECENT]:
        with suppress(OSError, ValueError, AttributeError, RecursionError):
            with path.open("rb") as file:
                header = json.loads(file.readline(_HEADER_BYTES))
            if (
                header.get("format") == "threes-save"
                and game in (None, header.get("game"))
                and not header.get("guided")
            ):
                yield header


def usual_limits(settings: Settings) -> Style:
    """The rating and topics of the last game of any kind, except where a flag or the config has spoken."""
    given = settings.model_dump(include={"rating", "avoid"}, exclude_unset=True)
    for header in recent_headers():
        with suppress(ValueError):
            return Style(**{name: header[name] for name in ("rating", "avoid") if name in header} | given)
    return Style(**given)
