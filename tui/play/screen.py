"""What the screen of either game does: a transcript, a desk to type or choose at, undo, strikes and push-to-talk."""

from collections.abc import Sequence
from typing import Any, ClassVar, Generic, TypeVar

from textual import on, work
from textual.binding import Binding, BindingType
from textual.content import Content

from companion.problems import Problem
from companion.speech.dictation import Dictation
from companion.story.prose import Paragraph
from engine.log import Spoken
from engine.refusal import Refusal
from engine.text.plain import plain
from tui.play.input_panel import InputPanel
from tui.play.keyboard import Talk
from tui.play.steps import Choose, Outcome, Write, pick_line
from tui.screens.type_ahead import MID_LINE, TypeAheadScreen
from tui.widgets.composer import Composer
from tui.widgets.menu import Menu
from tui.widgets.transcript import Transcript

_DICTATING = {
    "listening": "● Listening. F8 or Enter when you have said it; Esc drops it.",
    "transcribing": "Writing that down…",
}
Talking = TypeVar("Talking", bound=Talk[Any])


class GameScreen(TypeAheadScreen[bool], Generic[Talking]):
    """Dismissed with True when the table wants another game."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("ctrl+z", "undo", "Undo", priority=True, show=False),
        Binding("ctrl+s", "strike", "Strike", priority=True, show=False),
        Binding("f8,ctrl+b", "dictate", "Talk", priority=True, show=False),
        Binding("tab,shift+tab", "pass_along", "Someone else", priority=True, show=False),
        Binding("escape", "cancel", "Cancel", priority=True, show=False),
        Binding("pageup", "page(-1)", "Scroll back", priority=True, show=False),
        Binding("pagedown", "page(1)", "Scroll on", priority=True, show=False),
    ]
    host_called = ""  # whoever speaks a line that is no player's

    def __init__(self, talk: Talking, dictation: Dictation) -> None:
        super().__init__()
        self.talk, self.panel = talk, InputPanel()
        self.box = self.panel.composer
        self._session, self._file = talk.session, talk.session.table.file
        self._dictation = dictation
        self._shown: object = None
        self._heard: int = talk.session.table.head
        self._unread = False
        self._taken_back = ""
        self._last_sent = ""  # it stays in the box until it has made a move
        self._notes: list[Paragraph] = []
        talk.session.on_notice = self.note
        talk.session.held = lambda: bool(talk.detour)  # a menu must not vanish under someone's fingers

    @property
    def _moment(self) -> object:
        """When this changes, there is more to draw than the transcript."""
        return self._session.table.head, self._session.stuck, self._session.ai_is_up

    def _told(self) -> Sequence[Paragraph]:
        raise NotImplementedError

    def _show_the_game(self) -> None:
        raise NotImplementedError

    def on_mount(self) -> None:
        self.panel.composer.put(" ".join(filter(None, (self._file.draft, self.take_pending()))))
        if self._session.table.recovered:
            self.note("The last move was only half written, so it never counted. All the rest is here.")
        self._session.watchers.append(self._stage_changed)
        self.call_later(self._show)

    def on_screen_resume(self) -> None:
        self.talk.catch_up()  # an AI seat may have moved before this screen was watching
        self._show_reading()

    def on_unmount(self) -> None:
        self._file.keep_draft(self.panel.unsent)
        self._session.watchers.remove(self._stage_changed)
        self._session.close()

    def note(self, notice: str) -> None:
        """Puts a notice under the transcript, until a person next speaks."""
        note = Paragraph(((f"! {plain(notice)}", "$warning"),))
        if note not in self._notes:
            self._notes.append(note)
        if self.is_mounted:
            self._show_transcript()

    def _stage_changed(self) -> None:
        table = self._session.table
        news = (entry.events[0] for entry in table.since(self._heard))
        if any(isinstance(event, Spoken) and getattr(event, "source", None) == "human" for event in news):
            self._notes.clear()
        self._heard = table.head
        self.talk.catch_up()
        self.call_later(self._keep_up)

    def _keep_up(self) -> None:
        if self._shown != self._moment:
            self._show()
        else:
            self._show_transcript()

    def _show(self) -> None:
        self.talk.catch_up()
        self._shown = self._moment
        self._show_the_game()
        self._show_transcript()
        self.panel.show(self.talk.step, self.talk.names)
        self._show_reading()
        self.refresh_bindings()

    def _show_transcript(self) -> None:
        self.query_one(Transcript).show([*self._told(), *self._notes])

    def _show_reading(self) -> None:
        self.panel.say(self._reading())

    def show_kept(self) -> None:
        self._show_reading()

    def _reading(self) -> Content:
        talk, step = self.talk, self.talk.step
        if self._dictation.doing:
            return Content.styled(_DICTATING[self._dictation.doing], "bold $error")
        if complaint := talk.complaint or self._session.stuck:
            return Content.styled(f"✗ {plain(complaint)}", "bold $error")
        if isinstance(step, Choose) and self.panel.composer.mid_line:
            return Content.styled(MID_LINE, "$warning")
        if isinstance(step, Write) and step.read:
            return Content.assemble(*step.read(self.panel.composer.text))
        return Content.styled(f"{step.hint} {'Esc goes back.' * bool(talk.detour)}".strip(), "$faint")

    def _follow(self, outcome: Outcome) -> None:
        self.panel.composer.mid_line = False  # a menu that was asked for takes the next key
        self._advance(outcome)

    def _advance(self, outcome: Outcome) -> None:
        if self.talk.follow(outcome):
            self.panel.composer.remove_sent(self._last_sent)
            self._last_sent = ""
            self._file.keep_draft(self.panel.unsent)
        self._show()

    @on(Composer.Sent)
    def _sent(self, event: Composer.Sent) -> None:
        step, text = self.talk.step, event.text.strip()
        if self._dictation.doing:
            self._dictation.finish()
        elif isinstance(step, Write) and (text or step.optional) and self.panel.composer.holds(event.text):
            self._last_sent = event.text
            try:
                self._advance(step.then(text))
            except Refusal as refusal:  # it could not be made into a move
                self.action_explain(str(refusal))
        elif self._session.stuck:
            self._session.retry()

    @on(Composer.Changed)
    def _typed(self) -> None:
        text = self.panel.composer.text
        self.panel.composer.mid_line &= bool(text)
        # News of fast typing can arrive after the Enter that followed it.
        if self.talk.complaint and text != self._last_sent:
            self.talk.drop_complaint()
            self.refresh_bindings()
        if not self.panel.composer.holds(self._last_sent):  # a menu about that line would send it as it was
            self._last_sent = ""
            if isinstance(self.talk.step, Choose):
                self._advance(None)
        if not self._unread:  # a burst of keys is read once
            self._unread = True
            self.call_after_refresh(self._read_typing)

    def _read_typing(self) -> None:
        self._unread = False
        self._file.keep_draft(self.panel.unsent)
        self._show_reading()

    @on(Composer.Overflowed)
    def _overflowed(self, event: Composer.Overflowed) -> None:
        self.action_explain(event.reason)

    @on(Menu.OptionSelected)
    def _chose(self, event: Menu.OptionSelected) -> None:
        step = self.talk.step
        if isinstance(step, Choose) and event.option_index < len(step.options):
            self._follow(step.options[event.option_index][1]())

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "dictate":
            return self._dictation.possible and (bool(self._dictation.doing) or isinstance(self.talk.step, Write))
        if action == "strike":
            return any(isinstance(beat.event, Spoken) and beat.event.text for beat in self.talk.story)
        return self.talk.allows(action)

    def action_cancel(self) -> None:
        self.panel.composer.mid_line &= not self.panel.menu.display
        if self._dictation.doing:
            self.workers.cancel_group(self, "dictation")
        elif self.talk.detour:
            self.talk.detour.pop()
        elif self._session.ai_is_up or self._session.speaker.talking:
            self._session.hurry()
        elif not self.talk.complaint:
            self._start_afresh()
        self.talk.drop_complaint()
        self._show()

    def _start_afresh(self) -> None:
        """For an Esc that has nothing else to cancel."""

    def action_aloud(self) -> None:
        self.talk.aloud = not self.talk.aloud
        self._follow(None)

    def action_dictate(self) -> None:
        if self._dictation.doing:
            self._dictation.finish()
        else:
            self._session.speaker.skip()  # or the microphone would hear it
            self._dictate()

    @work(group="dictation", exclusive=True)
    async def _dictate(self) -> None:
        watching = self.set_interval(0.1, self._show_reading)
        try:
            if words := await self._dictation.take(self.talk.names):
                self._take_down(words)
            else:
                self.talk.complaint = "Nothing was heard. Press F8, speak, and press it again."
        except Problem as problem:
            self.note(f"{problem} You can still type.")
        finally:
            watching.stop()
            self.call_later(self._show)

    def _take_down(self, words: str) -> None:
        self.panel.composer.put(f"{self.panel.composer.text.rstrip()} {words}".lstrip())

    def action_undo(self) -> None:
        words, composer = self.talk.undo(), self.panel.composer
        composer.mid_line = False
        self._show()
        if words:  # in place of those from the last undo, if untouched, and above anything else
            typed = f"{composer.text}\n".removeprefix(f"{self._taken_back}\n")
            self._taken_back = words
            composer.put(f"{words}\n{typed}".removesuffix("\n"))

    def action_strike(self) -> None:
        self._follow(pick_line(self.talk.story, self.host_called))

    def action_export(self) -> None:
        from companion.export.export import write_case_file

        try:
            self.notify(f"Wrote {write_case_file(self._file.path)}", timeout=12, markup=False)
        except Problem as problem:
            self.action_explain(str(problem))

    def action_explain(self, reason: str) -> None:
        self.talk.drop_complaint()
        self.talk.complaint = reason
        self._show_reading()

    def action_page(self, direction: int) -> None:
        transcript = self.query_one(Transcript)
        transcript.scroll_relative(y=direction * (transcript.size.height - 2), animate=False)

    def action_leave(self) -> None:
        self.dismiss(False)
