"""What a game brings to the terminal. Each has one, as `SCREENS` in tui/GAME/screens.py."""

from collections.abc import Callable
from importlib import import_module
from typing import Any, NamedTuple

from textual.screen import Screen
from textual.widget import Widget

from companion.llm.manager import ModelManager
from companion.session.lobby import Chosen, Seated
from companion.speech.dictation import Dictation
from companion.story.prose import Paragraph
from tui.play.screen import GameScreen


class GameScreens(NamedTuple):
    play: Callable[[Any, Dictation], GameScreen]  # of a session
    # Of who has sat down on a phone, if it is hosted, and of what the lobby or the command line chose. Raises Problem.
    set_up: Callable[[ModelManager, Seated | None, Chosen], Screen[Any]]
    replay: Callable[[Any, Any], tuple[list[Paragraph], Widget]]  # of a header and a log: the transcript and the side


def screens_for(game: str) -> GameScreens:
    """Imported only when it is played, to keep the start quick."""
    screens: GameScreens = import_module(f"tui.{game}.screens").SCREENS
    return screens
