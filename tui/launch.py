"""Opens the screens from the command line."""

import sys
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from tui.app import ThreesApp

if TYPE_CHECKING:
    from companion.config.settings import Settings
    from companion.phones.address import ListenOptions
    from companion.saves.saved_game import SavedGame
    from companion.session.lobby import Chosen
    from prompts.practice import Skill
    from tui.launch_options import LaunchOptions


def launch(
    flags: dict[str, Any],
    table: Callable[["Settings"], "SavedGame[Any, Any] | None"] = lambda _: None,
    drill: "Skill | None" = None,
    listen_on: "ListenOptions | None" = None,
    set_up: "tuple[str, Chosen] | None" = None,
) -> int:
    """Returns the exit code. No table is set until it is sure to be played."""
    on_a_terminal = sys.stdin.isatty() and sys.stdout.isatty()

    def opening() -> "LaunchOptions":
        from companion.config.settings import load_settings
        from companion.packs.dealing import chosen_pack
        from companion.problems import Problem
        from tui.launch_options import LaunchOptions

        chosen_pack(settings := load_settings(**flags))  # a mistake in it is easier to read outside the app
        if not on_a_terminal:
            raise Problem("The game needs a terminal. For pipes and scripts, see threes --help.")
        return LaunchOptions(settings, table(settings), drill, listen_on, set_up)

    if not on_a_terminal:
        opening()  # which says why not
    game = ThreesApp(opening)
    if problem := game.run():
        raise problem
    return game.return_code or 0
