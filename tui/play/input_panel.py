"""The foot of the room: whose turn it is, what it owes, and the box or menu to take it with."""

from collections.abc import Sequence

from textual import on
from textual.app import ComposeResult
from textual.containers import Vertical
from textual.content import Content
from textual.widgets import Static

from companion.story.prose import suspect_colour
from tui.play.steps import Choose, Step, Write
from tui.widgets.composer import Composer
from tui.widgets.menu import Menu

_WRAPPED = 3  # options; a longer list has one line for each


class InputPanel(Vertical):
    def __init__(self) -> None:
        super().__init__()
        self.composer = Composer()
        self.menu = Menu()
        self._offered: object = None
        self._set_aside: str | None = None  # while the box takes a number
        self._coach = Static(id="coach")
        self._turn = Static(id="turn")
        self._reading = Static(id="reading")

    def compose(self) -> ComposeResult:
        yield from (self._coach, self._turn, self.composer, self.menu, self._reading)

    def show(self, step: Step, names: Sequence[str]) -> None:
        colour = suspect_colour(step.who, names) if step.who and step.who in names else "$primary"
        badge = (f" {step.badge} ", f"bold {colour} on $background reverse")
        self._turn.update(Content.assemble(badge, " ", step.prompt, (f" {step.owes}", "bold $primary")))
        choosing = isinstance(step, Choose)
        self.menu.display = choosing
        self._make_room(for_a_number=isinstance(step, Write) and step.number)
        self._show_box()
        offered = (step.who, step.prompt, [label for label, _ in step.options]) if isinstance(step, Choose) else None
        if isinstance(step, Choose) and offered and offered != self._offered:  # a phone's move must not reset the menu
            self.menu.offer(offered[2])
            self.menu.set_class(len(step.options) <= _WRAPPED, "-wraps")
            self.menu.highlighted = step.at if step.options else None
        self._offered = offered
        self.composer.placeholder = Content(step.placeholder if isinstance(step, Write) else "")
        if self.screen.focused is not (wanted := self.menu if choosing else self.composer):
            self.screen.set_focus(wanted)

    @property
    def unsent(self) -> str:
        return self._set_aside or self.composer.text

    def _make_room(self, *, for_a_number: bool) -> None:
        if for_a_number and self._set_aside is None:
            self._set_aside = self.composer.text
            self.composer.put("")
        elif not for_a_number and self._set_aside is not None:
            self.composer.put(f"{self._set_aside} {self.composer.text}".strip())
            self._set_aside = None

    @on(Composer.Changed)
    def _show_box(self) -> None:
        self.composer.show_beside(self.menu)

    def coach(self, advice: str | None) -> None:
        self._coach.display = bool(advice)
        self._coach.update(Content.assemble(("Coach: ", "bold $success"), advice or ""))

    def say(self, reading: Content) -> None:
        self._reading.update(reading)
