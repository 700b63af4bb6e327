"""The box that players type in."""

from dataclasses import dataclass
from typing import ClassVar

from textual import events
from textual.binding import Binding, BindingType
from textual.message import Message
from textual.widget import Widget
from textual.widgets import TextArea

from engine.text.plain import plain, too_long
from tui.widgets.box import MAX_PASTE


class Composer(TextArea):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "send", "Send", show=False, priority=True),
        Binding("ctrl+j,shift+enter,alt+enter", "break_line", "New line", show=False, priority=True),
    ]

    @dataclass
    class Sent(Message):
        text: str

    @dataclass
    class Overflowed(Message):
        reason: str

    def __init__(self) -> None:
        super().__init__(highlight_cursor_line=False)
        self.mid_line = False

    def put(self, text: str) -> None:
        self.text = plain(text)
        self.move_cursor(self.document.end)

    def holds(self, sent: str) -> bool:
        """False for the second of two quick Enters, whose line the first has used."""
        return self.text.startswith(sent)

    def remove_sent(self, sent: str) -> None:
        """Leaves whatever has been typed since."""
        self.put(self.text.removeprefix(sent).lstrip())

    def show_beside(self, menu: Widget) -> None:
        """While the menu is open it has the keyboard, and the box shows only if it holds something."""
        self.display = bool(self.text) or not menu.display
        self.can_focus = not menu.display
        self.set_class(menu.display, "-waiting")

    def action_send(self) -> None:
        def send() -> None:
            self.mid_line = False
            self.post_message(self.Sent(self.text))

        self.call_later(send)  # in turn with the keys before it and after it

    def action_break_line(self) -> None:
        self.call_later(self.insert, "\n")

    def on_key(self, event: events.Key) -> None:
        self.mid_line |= event.is_printable

    def on_paste(self, event: events.Paste) -> None:
        event.stop()
        event.text = plain(event.text)
        if len(event.text) > MAX_PASTE:
            event.prevent_default()
            self.post_message(self.Overflowed(str(too_long(event.text))))
        else:
            self.mid_line = True
