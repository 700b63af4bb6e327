"""What the command line asks the application to open with."""

from pathlib import Path
from typing import NamedTuple

from companion.config.settings import Settings
from companion.leather.saved import SavedRun
from companion.phones.address import ListenOptions
from companion.threes.saved import SavedThrees
from prompts.practice import Skill


class RunOptions(NamedTuple):
    """Set up Hell for Leather."""

    solo: bool = False
    house_rules: Path | None = None


class LaunchOptions(NamedTuple):
    settings: Settings
    table: SavedThrees | SavedRun | None = None
    drill: Skill | None = None
    listen_on: ListenOptions | None = None  # host from the start
    chase: RunOptions | None = None
