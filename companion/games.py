"""Opens a save of either game."""

from pathlib import Path

from companion.leather.saved import SavedRun
from companion.saves.format import OtherGame
from companion.threes.saved import SavedThrees


def resume(path: Path) -> SavedThrees | SavedRun:
    try:
        return SavedThrees.resume(path)
    except OtherGame:
        return SavedRun.resume(path)
