"""Opens the screens from the command line."""

import sys
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from tui.app import ThreesApp

if TYPE_CHECKING:
    from companion.config.settings import Settings
    from tui.controller import LaunchOptions


def launch(flags: dict[str, Any], table: Callable[["Settings"], Any] = lambda _: None, **options: Any) -> int:
    """Returns the exit code. `table` opens a save, once it is sure to be played. The rest are LaunchOptions."""
    on_a_terminal = sys.stdin.isatty() and sys.stdout.isatty()

    def load_options() -> "LaunchOptions":
        from companion.config.settings import load_settings
        from companion.packs.dealing import chosen_pack
        from companion.problems import Problem
        from tui.controller import LaunchOptions

        chosen_pack(settings := load_settings(**flags))  # a mistake in it is easier to read outside the app
        if not on_a_terminal:
            raise Problem("The game needs a terminal. For pipes and scripts, see threes --help.")
        return LaunchOptions(settings, table(settings), **options)

    if not on_a_terminal:
        load_options()  # which says why not
    game = ThreesApp(load_options)
    if problem := game.run():
        raise problem
    return game.return_code or 0
