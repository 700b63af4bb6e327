"""What the screen of either game does: a transcript, a panel to type or choose at, undo, strikes and push-to-talk."""

from collections.abc import Iterator
from typing import Any, ClassVar

from textual import on, work
from textual.binding import Binding, BindingType
from textual.content import Content

from companion.export.export import write_case_file
from companion.games import case_file
from companion.problems import Problem
from companion.saves.saved_game import SavedGame
from companion.session.session import Session
from companion.speech.dictation import Dictation
from companion.story.prose import Paragraph
from engine.log import Spoken
from engine.text.plain import plain
from tui.play import slash_commands
from tui.play.input_panel import InputPanel
from tui.play.keyboard import Keyboard
from tui.play.steps import Aiming, Choose, Next, Step, Write
from tui.screens.palette import ANYWHERE, Command, Commands
from tui.screens.type_ahead import MID_LINE, TypeAheadScreen
from tui.widgets.composer import Composer
from tui.widgets.menu import Menu
from tui.widgets.transcript import Transcript

KEYS = {
    "flip": "Ctrl+L",
    "laugh": "Ctrl+L",
    "skip": "Ctrl+N",
    "award": "Ctrl+L",
    "recall": "Ctrl+R",
    "another_question": "Ctrl+N",
    "moves": "Ctrl+P, or /moves,",
    "undo": "Ctrl+Z",
    "strike": "Ctrl+S",
}
_COMMANDS = (
    Command("hint", "Hint", "an angle from the coach (Ctrl+G)", "A hint comes on your turn to speak."),
    Command("dictate", "Push to talk", "speak a draft (F8)", "That needs a microphone, and your turn to speak."),
    Command("aloud", "Out loud, or typed", "speak your lines and tap in what matters, or type"),
    Command("export", "Export the case file", "the story so far, as a page to print or share"),
    Command("leave", "Leave the room", "back to the title; the game is saved"),
)
_TYPED_ONLY = (Command("app.command_palette", "All moves", "", key="moves"),)
_DICTATING = {
    "listening": "● Listening. F8 or Enter when you have said it; Esc drops it.",
    "transcribing": "Writing that down…",
}


class GameScreen(TypeAheadScreen[bool | SavedGame[Any, Any]]):
    """Dismissed with True when the table wants another game, or with the game that follows this one."""

    COMMANDS: ClassVar = {Commands}
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("ctrl+z", "undo", "Undo", priority=True, show=False),
        Binding("ctrl+s", "take('strike')", "Strike", priority=True, show=False),
        Binding("f8,ctrl+b", "dictate", "Talk", priority=True, show=False),
        Binding("tab,shift+tab", "pass_along", "Someone else", priority=True, show=False),
        Binding("escape", "cancel", "Cancel", priority=True, show=False),
        Binding("pageup", "page(-1)", "Scroll back", priority=True, show=False),
        Binding("pagedown", "page(1)", "Scroll on", priority=True, show=False),
    ]
    own_commands: ClassVar[tuple[Command, ...]] = ()

    def __init__(self, session: Session, dictation: Dictation, *, aloud: bool = False) -> None:
        super().__init__()
        self.keyboard, self.panel = Keyboard(session, aloud=aloud), InputPanel()
        self.box = self.panel.composer
        self._session, self._file = session, session.table.file
        self._dictation = dictation
        self._stale = False
        self._heard = session.table.head
        self._unread = False
        self._taken_back = ""
        self._last_sent = ""  # it stays in the box until it has made a move
        self._notes: list[Paragraph] = []
        session.changes.subscribe(self.changed)

    @property
    def step(self) -> Step:
        return self.keyboard.step

    def commands(self) -> Iterator[tuple[Command, bool]]:
        """With whether each is open now."""
        offered = sorted(self.keyboard.actions, key=lambda offer: not offer[1].why_not)
        listed = {action.key: action for _, action in (*self.keyboard.actions, *offered) if action.help}
        for key, action in listed.items():
            offers = self.keyboard.offers(key)
            help = action.help + (f" ({KEYS[key]})" if key in KEYS else "")
            run = "undo" if key == "undo" else f"take({key!r})"
            yield Command(run, action.title, help, action.why_not, key), bool(offers)
        yield from ((each, self.check_action(each.action, ())) for each in (*self.own_commands, *_COMMANDS))

    def run_typed_command(self) -> bool:
        words, name = slash_commands.split(self.panel.composer.text)
        found = self._typed_commands()
        if name is None or (words and not found):
            return False
        if len(found) != 1:
            self.action_explain(f"Type more of it: {_listed(found)}" if found else f"There is no /{name}. Try /moves.")
            return True
        ((command, is_open),) = found
        self.panel.composer.put(words)
        self.call_later(self.run_action, command.action if is_open else f"explain({command.why_not!r})")
        return True

    def _typed_commands(self) -> list[tuple[Command, bool]]:
        if slash_commands.split(self.panel.composer.text)[1] is None:
            return []
        always = ((each, True) for each in (*_TYPED_ONLY, *ANYWHERE))
        return slash_commands.matching(self.panel.composer.text, [*self.commands(), *always])

    def on_mount(self) -> None:
        self.panel.composer.put(" ".join(filter(None, (self._file.draft, self.take_pending()))))
        if self._session.table.recovered:
            self.note("The last move was only half written, so it never counted. All the rest is here.")
        self.call_later(self.show)

    def on_screen_resume(self) -> None:
        self._show_reading()

    def on_unmount(self) -> None:
        self._file.keep_draft(self.panel.unsent)
        self._session.changes.unsubscribe(self.changed)
        self._session.close()

    def note(self, notice: str) -> None:
        """Puts a notice under the transcript, until a person next speaks."""
        self.changed(notice)

    def changed(self, notice: str | None) -> None:
        table = self._session.table
        if any(
            isinstance(each, Spoken) and getattr(each, "source", "") == "human" for each in table.since(self._heard)
        ):
            self._notes.clear()
        self._heard = table.head
        if notice and (note := Paragraph(((f"! {plain(notice)}", "$warning"),))) not in self._notes:
            self._notes.append(note)
        self.keyboard.catch_up()
        if self.is_mounted and not self._stale:
            self._stale = True
            self.call_later(lambda: self.show() if self._stale else None)

    def show(self) -> None:
        self._stale = False
        self._session.turns.pause(bool(self.keyboard.detour))
        self.query_one(Transcript).show([*self.paragraphs(), *self._notes])
        self.panel.show(self.step, self._session.names)
        self._show_reading()
        self.refresh_bindings()

    def paragraphs(self) -> list[Paragraph]:
        return self._session.transcript(KEYS)

    def _show_reading(self) -> None:
        self.panel.say(self._reading())

    def show_kept(self) -> None:
        self._show_reading()

    def _reading(self) -> Content:
        keyboard, step = self.keyboard, self.step
        if self._dictation.doing:
            return Content.styled(_DICTATING[self._dictation.doing], "bold $error")
        if complaint := keyboard.complaint or self._session.turns.stuck:
            way_out = " Ctrl+O overrules." * bool(keyboard.overrulable)
            return Content.assemble((f"✗ {plain(complaint)}", "bold $error"), (way_out, "$faint"))
        if found := self._typed_commands():
            return Content.styled(f"Enter: {found[0][0].name}" if len(found) == 1 else _listed(found), "$primary")
        if why_not := keyboard.why_not:
            return Content.styled(f"This cannot be sent now. {why_not} Esc goes back.", "$warning")
        if isinstance(step, Choose) and self.panel.composer.mid_line:
            return Content.styled(MID_LINE, "$warning")
        if isinstance(step, Write) and step.read:
            heard = "  ·  as heard: mend it, or Enter confirms" * keyboard.dictated
            return Content.assemble(*step.read(self.panel.composer.text), (heard, "$faint"))
        return Content.styled(f"{step.hint} {'Esc goes back.' * bool(keyboard.detour)}".strip(), "$faint")

    def follow(self, following: Next) -> None:
        self.panel.composer.mid_line = False  # a menu that was asked for takes the next key
        self._advance(following)

    def _advance(self, following: Next) -> None:
        assert not isinstance(following, Aiming)
        if self.keyboard.follow(following):
            self.panel.composer.remove_sent(self._last_sent.rstrip())
            self._last_sent = ""
            self._file.keep_draft(self.panel.unsent)
        self.show()

    @on(Composer.Sent)
    def _sent(self, event: Composer.Sent) -> None:
        step, text = self.step, event.text.strip()
        if self._dictation.doing:
            self._dictation.finish()
        elif self.run_typed_command():
            pass
        elif isinstance(step, Write) and (text or step.optional) and self.panel.composer.holds(event.text):
            self._last_sent = event.text
            self._advance(step.then(text))
        elif self._session.turns.stuck:
            self._session.turns.retry()

    @on(Composer.Changed)
    def _typed(self) -> None:
        text = self.panel.composer.text
        self.panel.composer.mid_line &= bool(text)
        # News of fast typing can arrive after the Enter that followed it.
        if self.keyboard.complaint and text != self._last_sent and not self._adds_a_command(text):
            self.keyboard.drop_complaint()
            self.show()
        if not self.panel.composer.holds(self._last_sent.rstrip()):  # a menu about that line would send it as it was
            self._last_sent = ""
            if isinstance(self.step, Choose):
                self._advance(None)
        if not self._unread:  # a burst of keys is read once
            self._unread = True
            self.call_after_refresh(self._read_typing)

    def _adds_a_command(self, text: str) -> bool:
        """Such as /overrule, after a line that was refused."""
        return slash_commands.split(text)[0].rstrip() == self._last_sent.rstrip()

    def _read_typing(self) -> None:
        self._unread = False
        self._file.keep_draft(self.panel.unsent)
        self._show_reading()

    @on(Composer.Overflowed)
    def _overflowed(self, event: Composer.Overflowed) -> None:
        self.action_explain(event.reason)

    @on(Menu.OptionSelected)
    def _chose(self, event: Menu.OptionSelected) -> None:
        step = self.step
        if isinstance(step, Choose) and event.option_index < len(step.options):
            self.follow(step.options[event.option_index][1]())

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        match action:
            case "take":
                return bool(self.keyboard.offers(str(parameters[0])))
            case "dictate":
                return self._dictation.possible and (bool(self._dictation.doing) or isinstance(self.step, Write))
            case "hint":
                return isinstance(self.step, Write)
        return True

    def action_take(self, key: str) -> None:
        self.follow(self.keyboard.begin(key))

    def action_pass_along(self) -> None:
        self.keyboard.pass_along()
        self.follow(None)

    def action_cancel(self) -> None:
        keyboard, session = self.keyboard, self._session
        self.panel.composer.mid_line &= not self.panel.menu.display
        if self._dictation.doing:
            self.workers.cancel_group(self, "dictation")
        elif keyboard.detour:
            keyboard.detour.pop()
        elif session.turns.turn or session.speaker.talking:
            session.turns.hurry()
        elif not keyboard.complaint:
            keyboard.presets.clear()
        keyboard.drop_complaint()
        self.show()

    def action_aloud(self) -> None:
        self.keyboard.aloud = not self.keyboard.aloud
        self.follow(None)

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
            if words := await self._dictation.take(self._session.names):
                self.keyboard.dictated = True
                self.panel.composer.put(f"{self.panel.composer.text.rstrip()} {words}".lstrip())
            else:
                self.keyboard.complaint = "Nothing was heard. Press F8, speak, and press it again."
        except Problem as problem:
            self.note(f"{problem} You can still type.")
        finally:
            watching.stop()
            self.call_later(self.show)

    def action_undo(self) -> None:
        words, composer = self.keyboard.undo(), self.panel.composer
        composer.mid_line = False
        self.show()
        if words:  # in place of those from the last undo, if untouched, and above anything else
            typed = f"{composer.text}\n".removeprefix(f"{self._taken_back}\n")
            self._taken_back = words
            composer.put(f"{words}\n{typed}".removesuffix("\n"))

    def action_export(self) -> None:
        path = self._file.path
        try:
            self.notify(f"Wrote {write_case_file(case_file(path), path)}", timeout=12, markup=False)
        except Problem as problem:
            self.action_explain(str(problem))

    def action_explain(self, reason: str) -> None:
        self.keyboard.drop_complaint()
        self.keyboard.complaint = reason
        self._show_reading()

    def action_page(self, direction: int) -> None:
        transcript = self.query_one(Transcript)
        transcript.scroll_relative(y=direction * (transcript.size.height - 2), animate=False)

    def action_leave(self) -> None:
        self.dismiss(False)


def _listed(commands: list[tuple[Command, bool]]) -> str:
    open_now = [command for command, is_open in commands if is_open] or [command for command, _ in commands]
    return " ".join(f"/{command.typed}" for command in open_now)
