"""The box that players type in."""

from typing import ClassVar

from textual import events
from textual.binding import Binding, BindingType
from textual.message import Message
from textual.widgets import TextArea

from engine.text.plain import MAX_CHARS, plain, too_long


class Composer(TextArea):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "send", "Send", show=False, priority=True),
        Binding("ctrl+j,shift+enter", "break_line", "New line", show=False, priority=True),
    ]

    class Sent(Message):
        pass

    class Overflowed(Message):
        def __init__(self, reason: str) -> None:
            super().__init__()
            self.reason = reason

    def __init__(self) -> None:
        super().__init__(highlight_cursor_line=False)

    def put(self, text: str) -> None:
        self.text = plain(text)
        self.move_cursor(self.document.end)

    def action_send(self) -> None:
        self.post_message(self.Sent())

    def action_break_line(self) -> None:
        self.insert("\n")

    def on_paste(self, event: events.Paste) -> None:
        event.text = plain(event.text)
        # A little over the limit can be trimmed in the box. A whole book would only hang it.
        if len(event.text) > 5 * MAX_CHARS:
            event.prevent_default().stop()
            self.post_message(self.Overflowed(str(too_long(event.text))))
