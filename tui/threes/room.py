"""The interrogation room: shows the game, and takes the keyboard's moves."""

from collections.abc import Sequence
from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.content import Content
from textual.widgets import Footer, Static

from companion.speech.dictation import Dictation
from companion.story.prose import Paragraph
from companion.threes.coach import first_game
from companion.threes.coach.hints import hints
from companion.threes.narration import Narrator, progress
from companion.threes.session import ThreesSession
from engine.terms import Role
from tui.play import asides, recollection
from tui.play.conversation import Conversation
from tui.play.palette import Moves
from tui.play.screen import GameScreen
from tui.play.steps import Write, pick_name
from tui.threes.case import CaseScreen
from tui.threes.ending import EndingPages
from tui.threes.side_panel import SidePanel
from tui.widgets.model_status import ModelStatus
from tui.widgets.transcript import Transcript


class RoomScreen(GameScreen[Conversation]):
    COMMANDS: ClassVar = {Moves}
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("ctrl+l", "laugh", "Laugh", priority=True),
        Binding("f2,ctrl+t", "correct", "Implication", priority=True),
        Binding("ctrl+g,f5", "hint", "Hint", priority=True),
        Binding("ctrl+r", "recall", "Recollect", priority=True),
        Binding("ctrl+n", "another_question", "Re-ask", priority=True),
        Binding("ctrl+o", "overrule", "Overrule", priority=True),
        Binding("ctrl+l", "flip_verdict", "Flip", priority=True),
        Binding("f3", "case", "Case", show=False),
        Binding("f4", "secrets", "Cover or peek", show=False),
        Binding("f9", "app.lobby", "Phones"),
    ]
    host_called = "Interrogator"

    def __init__(self, session: ThreesSession, dictation: Dictation) -> None:
        super().__init__(Conversation(session, partial(self.call_later, self.run_action)), dictation)
        self.session, self.table = session, session.table
        self._wall = SidePanel(self.talk.view)
        self._aftermath = EndingPages(self, self.talk, self._follow)
        self._hints = 0
        self._shown_head: int | None = None

    def compose(self) -> ComposeResult:
        with Horizontal(id="bar"):
            yield Static(id="round")
            if self.table.header.uses_a_model:
                yield ModelStatus(self.session.models, "Lines" if self.table.header.characters else "Questions")
        with Horizontal(id="room"):
            yield Transcript()
            yield self._wall
        yield self.panel
        yield Footer(compact=True)

    @property
    def _moment(self) -> object:
        session = self.session
        return session.view.head, session.remote, session.stuck, session.audience.laughing

    def _show_the_game(self) -> None:
        view, step, header = self.talk.view, self.talk.step, self.table.header
        if view.head != self._shown_head:
            self._shown_head, self._hints = view.head, 0
            self.query_one("#round", Static).update(
                Content.assemble(("THREES  ", "bold $primary"), progress(view, header))
            )
            self._wall.show(view)
            guiding = header.guided and not self.session.ai_is_up and view.retake is None
            self.panel.coach(first_game.advice(view) if guiding else None)
        self._wall.triangle.show(view, step.who)

    def _told(self) -> Sequence[Paragraph]:
        return Narrator(self.talk.view, self.table.header).paragraphs(self.session.echo, self.session.speaking)

    def _reading(self) -> Content:
        talk, step, aside = self.talk, self.talk.step, ""
        if talk.overrulable:
            aside = " Ctrl+O overrules."
        elif (
            talk.draft.dictated
            and isinstance(step, Write)
            and step.read
            and not (talk.complaint or self._dictation.doing)
        ):
            aside = "  ·  as heard: mend it, or Enter confirms"
        return Content.assemble(super()._reading(), (aside, "$faint"))

    def _start_afresh(self) -> None:
        self.talk.draft.corrected = False

    def _take_down(self, words: str) -> None:
        self.talk.draft.dictated = True
        super()._take_down(words)

    def action_pass_along(self) -> None:
        if not self.talk.detour and self.talk.draft.candidates:
            self.talk.draft.pass_along()
            self._follow(None)

    def action_correct(self) -> None:
        self.talk.draft.correct(self.panel.composer.text)
        self._follow(None)

    def action_recall(self) -> None:
        self._follow(recollection.begin(self.table, self.talk.view, self.talk.draft.speaker))

    def action_laugh(self) -> None:
        self._follow(self.session.verdict(True))

    def action_overrule(self) -> None:
        if refused := self.talk.overrulable:
            self._follow(refused.model_copy(update={"overrule": True}))

    def action_flip_verdict(self) -> None:
        self.talk.attempt(lambda: self.table.overrule_verdict(self.session.interrogator.second_thoughts))
        self._show()

    def action_another_question(self) -> None:
        self.talk.attempt(self.table.withdraw_question)
        self._show()

    def action_secrets(self) -> None:
        self._follow(asides.secrets(self.table, self.talk.view, self.talk.here, self.talk.interrogator_here))

    def action_raise_hand(self) -> None:
        self._follow(asides.raise_hand(self.talk.view, self.talk.here))

    def action_roll_over(self) -> None:
        self._follow(asides.roll_over(self.talk.view, self.talk.here))

    def action_confess(self) -> None:
        self._follow(asides.confess(self.talk.view, self.talk.here))

    def action_arrest(self) -> None:
        self._follow(asides.arrest())

    def action_cite(self) -> None:
        self.panel.composer.put(f"It says here that you {self.panel.composer.text}")

    def action_force(self) -> None:
        def ask(about: str) -> None:
            self.talk.draft.chosen = to
            self.panel.composer.put(f"{self.panel.composer.text} How well do you know {about}?".lstrip())

        to = self.talk.draft.speaker
        self._follow(pick_name(f"Ask {to} about whom?", self.talk.view.others(to), ask))

    def action_case(self) -> None:
        self.app.push_screen(CaseScreen(self.talk.view, self.table.header))

    def action_hint(self) -> None:
        talk = self.talk
        angles = hints(self.table.view(talk.step.who or Role.TABLE), talk.step.who, self.table.header.style)
        self._hints += 1
        self.panel.coach(angles[(self._hints - 1) % len(angles)])

    def action_retake(self) -> None:
        self._follow(asides.retake(self.talk.view))

    def action_compare(self) -> None:
        self._aftermath.compare()

    def action_reveal(self) -> None:
        self._aftermath.reveal()

    def action_debrief(self) -> None:
        self._aftermath.debrief()
