"""A drill: one task after another, each marked at once."""

import math
import time
from collections.abc import Iterator
from typing import ClassVar

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.widgets import Static

from companion.problems import Problem
from companion.story.prose import Paragraph, suspect_colour
from companion.threes.practice.drill import Drill, next_drill
from companion.threes.practice.history import read_results, record
from companion.threes.practice.tasks import FRIENDS, YOU, Task
from engine.text.plain import plain, too_long
from engine.text.sentences import count_sentences
from prompts.practice import Skill, drills
from tui.screens.palette import Commands
from tui.screens.type_ahead import MID_LINE, TypeAheadScreen
from tui.widgets.composer import Composer
from tui.widgets.key_bar import KeyBar
from tui.widgets.menu import Menu
from tui.widgets.transcript import Transcript

_CAST = (YOU, *FRIENDS)
_INDENT = ("  ", "")
_VERDICTS = {True: ("✓", "$success"), False: ("✗", "$error"), None: ("·", "$faint")}


class DrillScreen(TypeAheadScreen[Skill | None]):
    """Dismissed with the drill to do next, if any."""

    COMMANDS: ClassVar = {Commands}
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("ctrl+o", "overrule", "Overrule", priority=True),
        Binding("escape", "dismiss", "Leave", priority=True),
    ]

    def __init__(self, drill: Drill) -> None:
        super().__init__()
        self.drill = drill
        self._about = drills().drills[drill.skill]
        self._composer, self._menu = Composer(), Menu()
        self.box = self._composer
        self._late: dict[int, str] = {}  # by reply, what was typed after its time ran out
        self._choices: list[Skill | None] = []
        self._problem = ""
        self._paused = drill.tasks[0].seconds is not None  # a clock waits for Enter
        self._deadline = math.inf

    def compose(self) -> ComposeResult:
        yield Static(id="bar")
        yield Transcript()
        yield from (Static(id="turn"), self._composer, self._menu, Static(id="reading"))
        yield KeyBar()

    def on_mount(self) -> None:
        self._composer.put(self.take_pending())
        self.set_interval(0.2, self._tick)
        self._show()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "overrule" or self.drill.arguable

    def action_overrule(self) -> None:
        self.drill.overrule()
        self._record()

    @on(Composer.Sent)
    def _sent(self, event: Composer.Sent) -> None:
        text = plain(event.text).strip()
        if not self._composer.holds(event.text):
            return None
        if self._paused and text and self.drill.replies:
            last = len(self.drill.replies) - 1
            self._late[last] = f"{self._late.get(last, '')} {text}"
        elif self._paused:
            self._paused = False
            return self._next_task()
        elif self.drill.task and text and not too_long(text):
            try:
                self.drill.reply(text)
            except Problem as problem:
                self._problem = str(problem)
                return self._show()
        else:
            return None
        self._composer.remove_sent(event.text)
        return self._next_task()

    @on(Composer.Overflowed)
    def _overflowed(self, event: Composer.Overflowed) -> None:
        self._problem = event.reason
        self._show()

    def _tick(self) -> None:
        if time.monotonic() >= self._deadline:
            self.drill.run_out_of_time(plain(self._composer.text).strip())
            self._composer.put("")
            self._paused = True  # or the rest of what they were typing would answer the next one
            self._next_task()
        elif self._deadline < math.inf:
            self._show_status()

    def _next_task(self) -> None:
        task = self.drill.task
        self._deadline = time.monotonic() + task.seconds if task and task.seconds and not self._paused else math.inf
        self._record()

    def _record(self) -> None:
        """After every reply, so that a drill which is left half done still counts."""
        try:
            if self.drill.tally.tries:
                record(self.drill.result)
            weakest, self._problem = next_drill(read_results()), ""
        except Problem as problem:
            weakest, self._problem = self.drill.skill, str(problem)
        self._choices = [*dict.fromkeys((weakest, self.drill.skill)), None]
        self._show()

    def _show(self) -> None:
        drill, task = self.drill, self.drill.task
        place = f"{min(len(drill.replies) + 1, len(drill.tasks))} of {len(drill.tasks)}"
        self.query_one("#bar", Static).update(Content.assemble((f"{self._about.title}  ", "bold $primary"), place))
        self.query_one(Transcript).show(list(self._paragraphs()))
        order = "Press Enter when you are ready." if self._paused else task.order if task else ""
        order = (
            order if task else f"{drill.tally.hits} of {drill.tally.tries}. " * bool(drill.tally.tries) + "What now?"
        )
        self.query_one("#turn", Static).update(Content.styled(order, "bold"))
        self._menu.display = not task
        self._menu.offer(map(self._label, self._choices))
        self._show_status()
        self.set_focus(self._composer if task else self._menu)
        self.refresh_bindings()

    def _label(self, skill: Skill | None) -> str:
        if skill is None:
            return "Enough for now"
        return "The same drill again" if skill == self.drill.skill else f"Next for you: {drills().drills[skill].title}"

    def _paragraphs(self) -> Iterator[Paragraph]:
        drill, tips = self.drill, iter([f" {self._about.tip}"])
        yield Paragraph(((f"{self._about.blurb} Your friends are {' and '.join(FRIENDS)}.", "italic $faint"),))
        yield Paragraph(((drill.setting, "italic"),))
        for at, (task, (text, marked)) in enumerate(zip(drill.tasks, drill.replies, strict=False)):
            yield from _heard(task)
            yield _spoken(YOU, text or "…")
            sign, colour = _VERDICTS[marked.hit]
            tip = next(tips, "") if marked.hit is False else ""
            yield Paragraph(((f"{sign} {marked.why}", colour), (tip, "$faint")), _INDENT)
            if at in self._late:
                yield Paragraph(((f"Too late:{self._late[at]}", "$faint"),), _INDENT)
        if drill.task and not self._paused:
            yield from _heard(drill.task)
        if self._problem:
            yield Paragraph(((f"! {plain(self._problem)}", "$warning"),))

    def show_kept(self) -> None:
        self._show_status()

    @on(Composer.Changed)
    def _show_status(self) -> None:
        task, text, reading = self.drill.task, self._composer.text, ""
        self._composer.show_beside(self._menu)
        if problem := too_long(text):
            reading = problem
        elif not task and self._composer.mid_line:
            reading = MID_LINE
        elif self._deadline < math.inf:
            left = math.ceil(self._deadline - time.monotonic())
            reading = f"{left:2} s {'█' * left}"
        elif task and task.count and len(self.drill.replies) < 2:  # after that, the counting is the drill
            reading = f"{count_sentences(text, FRIENDS).best} so far"
        self.query_one("#reading", Static).update(Content.styled(reading, "$primary"))

    @on(Menu.OptionSelected)
    def _chose(self, event: Menu.OptionSelected) -> None:
        if skill := self._choices[event.option_index]:
            self.leave_pending(self._composer.text)
        self.dismiss(skill)


def _heard(task: Task) -> Iterator[Paragraph]:
    yield Paragraph()
    for who, text in task.heard:
        yield _spoken(who, text) if who else Paragraph(((text, "bold $primary"),), ("▌ ", "$primary"))


def _spoken(who: str, text: str) -> Paragraph:
    return Paragraph(((f"{who}: ", f"bold {suspect_colour(who, _CAST)}"), (text, "")))
