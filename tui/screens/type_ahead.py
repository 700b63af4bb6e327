"""Keeps text that is typed while a menu, a page or a button has the keyboard, and tells it from a choice."""

import asyncio
from typing import Any, ClassVar, TypeVar

from textual import events
from textual.content import Content
from textual.screen import Screen
from textual.widgets import Static
from textual.worker import Worker

from engine.text.plain import one_line, plain, too_long
from tui.widgets.box import MAX_PASTE, Box, PendingBox
from tui.widgets.menu import Menu

Result = TypeVar("Result")
NUMBER_PAUSE = 0.5  # seconds in which another key shows that a digit began a line, as in "2 of us"
MID_LINE = "Your words are kept for the answer box. Press Enter, and then carry on."


class TypeAheadScreen(Screen[Result]):
    """Keys reach a screen after its text boxes have taken theirs, and before a menu's or a button's bindings."""

    opens_unasked: ClassVar[bool] = False
    box: Box | None = None  # with none, it uses that of the nearest screen beneath

    def __init__(self, name: str | None = None, id: str | None = None, classes: str | None = None) -> None:
        super().__init__(name, id, classes)
        self._digits = ""  # waiting out the pause
        self._pointed: int | None = None  # where the menu's pointer was before them
        self._typed_ahead = ""  # digits for whatever follows a choice
        self._pause: Worker[None] | None = None
        self._kept = Static(id="kept")
        self._discarded = PendingBox()

    @property
    def takes_secrets(self) -> bool:
        """A key or a Crime that misses its field must not be shown, saved or sent."""
        return any(getattr(field, "password", False) for field in self.query("Input"))

    def on_mount(self) -> None:
        if not self.opens_unasked:
            self._destination.mid_line = False

    def on_key(self, event: events.Key) -> None:
        if self._in_a_text_box:
            if self.box is None:
                self._destination.mid_line = False
        elif self._take(event):
            event.prevent_default().stop()

    def on_paste(self, event: events.Paste) -> None:
        if len(event.text) > MAX_PASTE:
            self.notify(str(too_long(event.text)), severity="error")
        elif event.text and not self._in_a_text_box:
            self._add(self._end_pause(), plain(event.text))

    def on_option_list_option_selected(self, event: Menu.OptionSelected) -> None:
        digits, self._typed_ahead = self._typed_ahead, ""
        for digit in digits:
            self.app.call_later(self.app.simulate_key, digit)

    def show_kept(self) -> None:
        """For a screen that does not show the box itself."""
        box, room = self._destination, self.size.width - 8
        words = one_line(box.text)
        if self.takes_secrets:
            lines = ["That was not typed in a field, so it was not kept.", "Enter, and then Tab to the field."]
        else:
            hint = MID_LINE if box.mid_line else "Your words are kept for the answer box. Ctrl+U deletes them."
            lines = [words if len(words) <= room else f"…{words[-room:]}", hint]
        self._kept.update(Content.assemble((lines[0], "bold"), "\n", (lines[1], "$warning")))
        self._kept.display = box.mid_line if self.takes_secrets else bool(words)
        if self._kept.display and self._kept.parent is None:
            self.mount(self._kept)

    def run_typed_command(self) -> bool:
        """For a screen that has /commands. False if the box does not end in one."""
        return False

    def take_pending(self) -> str:
        """What was typed before this screen opened."""
        pending = self._boxes[0]
        text, pending.mid_line = pending.text, False
        pending.put("")
        return text

    def leave_pending(self, text: str) -> None:
        self._boxes[0].put(text)

    @property
    def _boxes(self) -> list[Box]:
        screens: list[Screen[Any]] = self.app.screen_stack
        return [screen.box for screen in screens if isinstance(screen, TypeAheadScreen) and screen.box]

    @property
    def _destination(self) -> Box:
        return self._discarded if self.takes_secrets else self.box or self._boxes[-1]

    @property
    def _in_a_text_box(self) -> bool:
        return bool(self.focused and self.focused.check_consume_key("a", "a"))

    def _take(self, event: events.Key) -> bool:
        """False if the key is left to the bindings."""
        box, key, character = self._destination, event.key, event.character or ""
        digits, menu = self._end_pause(), self.focused if isinstance(self.focused, Menu) else None
        if menu and not digits:
            self._pointed = menu.highlighted
        if menu and not box.mid_line and (character.isdecimal() if digits else menu.point_at(key)):
            self._wait(menu, digits + character)
        elif event.is_printable and (key != "space" or box.mid_line or digits):
            self._add(digits, character)
        elif key == "enter" and (box.mid_line or len(digits) > 1):
            self._add(digits)
            self._end_line()
            self.run_typed_command()
        elif key == "ctrl+j" and box.mid_line:
            self._add(digits, "\n")
        elif key in ("backspace", "ctrl+u") and not digits:
            box.put(box.text[:-1] if key == "backspace" else "")
            box.mid_line &= bool(box.text)
            self.show_kept()
        else:
            if box.mid_line and key in ("up", "down", "tab", "shift+tab", "escape"):
                self._end_line()
            return False
        return True

    def _add(self, digits: str, text: str = "") -> None:
        box = self._destination
        if digits and isinstance(menu := self.focused, Menu):
            menu.highlighted = self._pointed
        gap = " " if box.text[-1:].strip() and not box.mid_line else ""
        box.put(f"{box.text}{gap}{digits}{text}")
        box.mid_line = True
        self.show_kept()

    def _end_line(self) -> None:
        self._destination.mid_line = False
        self.show_kept()

    def _wait(self, menu: Menu, digits: str) -> None:
        async def choose() -> None:
            await asyncio.sleep(NUMBER_PAUSE)
            self._digits = ""
            if self.is_active and self.focused is menu and menu.labels is offered:
                self._typed_ahead = digits[1:]
                menu.action_select()

        if len(self._boxes) == 1 and not self.opens_unasked:  # outside a game, nobody is part way into an answer
            menu.action_select()
            return
        self._digits, offered = digits, menu.labels
        self._pause = self.run_worker(choose)

    def _end_pause(self) -> str:
        """Returns the digits that were waiting."""
        digits, self._digits = self._digits, ""
        if digits and self._pause:
            self._pause.cancel()
        return digits
