"""Opens the screens from the command line."""

import sys
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from tui.app import ThreesApp

if TYPE_CHECKING:
    from companion.leather.table import RunTable
    from companion.settings import Settings
    from companion.table.table import Table
    from prompts.practice import Skill
    from tui.opening import Chase, Opening
    from web.address import Venue


def launch(
    flags: dict[str, Any],
    table: Callable[["Settings"], "Table | RunTable | None"] = lambda _: None,
    drill: "Skill | None" = None,
    venue: "Venue | None" = None,
    chase: "Chase | None" = None,
) -> int:
    """Returns the exit code. No table is set until it is sure to be played."""
    on_a_terminal = sys.stdin.isatty() and sys.stdout.isatty()

    def opening() -> "Opening":
        from companion.packs.dealing import chosen_pack
        from companion.problems import Problem
        from companion.settings import load_settings
        from tui.opening import Opening

        chosen_pack(settings := load_settings(**flags))  # a mistake in it is easier to read outside the app
        if not on_a_terminal:
            raise Problem("The game needs a terminal. For pipes and scripts, see threes --help.")
        return Opening(settings, table(settings), drill, venue, chase)

    if not on_a_terminal:
        opening()  # which says why not
    game = ThreesApp(opening)
    if problem := game.run():
        raise problem
    return game.return_code or 0
