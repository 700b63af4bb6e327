"""The terminal's way into Threes."""

from textual.widget import Widget

from companion.llm.manager import ModelManager
from companion.session.lobby import Chosen, Seated
from companion.story.prose import Paragraph
from companion.threes.finale.reveal import credits
from companion.threes.header import Header
from companion.threes.history import read_history
from companion.threes.narration import Narrator
from engine.terms import Role
from engine.threes.game import Game
from engine.threes.view import view
from tui.play.screens import GameScreens
from tui.threes.room import RoomScreen
from tui.threes.setup import SetupScreen
from tui.threes.side_panel import SidePanel


def _set_up(models: ModelManager, seated: Seated | None, chosen: Chosen) -> SetupScreen:
    return SetupScreen(read_history(), models.settings, seated, chosen)


def _replay(header: Header, game: Game) -> tuple[list[Paragraph], Widget]:
    seen = view(game.concluded(), Role.TABLE)
    crime = [Paragraph((("The Crime: ", "bold $error"), (seen.crime, "")))] if seen.crime else []
    return [*Narrator(seen, header).paragraphs(), *crime, *credits(seen)], SidePanel(seen)


SCREENS = GameScreens(RoomScreen, _set_up, _replay)
