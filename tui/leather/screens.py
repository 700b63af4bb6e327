"""The terminal's way into Hell for Leather."""

from pathlib import Path

from textual.containers import VerticalScroll
from textual.widget import Widget
from textual.widgets import Static

from companion.leather.house_rules import load_house_rules
from companion.leather.narration import RunNarrator
from companion.leather.saved import RunHeader
from companion.llm.manager import ModelManager
from companion.session.lobby import Chosen, Seated, limits
from companion.story.prose import Paragraph
from engine.leather.run import Run
from tui.leather.run import RunScreen
from tui.leather.setup import RunSetupScreen
from tui.leather.sheets import tally
from tui.play.screens import GameScreens


def _set_up(models: ModelManager, seated: Seated | None, chosen: Chosen) -> RunSetupScreen:
    rules = load_house_rules(Path(str(chosen["house_rules"])) if chosen.get("house_rules") else None)
    return RunSetupScreen(models, rules, seated, limits(chosen, models.settings), solo=bool(chosen.get("solo")))


def _replay(header: RunHeader, run: Run) -> tuple[list[Paragraph], Widget]:
    side = VerticalScroll(Static(tally(run.state.board, None), id="tally"), id="side", can_focus=False)
    return RunNarrator(run.view()).paragraphs(), side


SCREENS = GameScreens(RunScreen, _set_up, _replay)
