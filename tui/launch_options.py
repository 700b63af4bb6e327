"""What the command line asks the application to open with."""

from typing import Any, NamedTuple

from companion.config.settings import Settings
from companion.phones.address import ListenOptions
from companion.saves.saved_game import SavedGame
from companion.session.lobby import Chosen
from prompts.practice import Skill


class LaunchOptions(NamedTuple):
    settings: Settings
    table: SavedGame[Any, Any] | None = None
    drill: Skill | None = None
    listen_on: ListenOptions | None = None  # host from the start
    set_up: tuple[str, Chosen] | None = None  # a game, and what was chosen for it
