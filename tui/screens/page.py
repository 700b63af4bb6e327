"""Modal pages: a plain one, a form and a report."""

from collections.abc import Callable, Sequence
from typing import Any, ClassVar, TypeVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical, VerticalScroll
from textual.content import Content
from textual.screen import ModalScreen
from textual.widgets import Input, Select, Static

from tui.screens.type_ahead import TypeAheadScreen
from tui.widgets.menu import Menu

Result = TypeVar("Result")
Choice = tuple[str, Callable[[], object]]


def scrolling_page(title: str, hint: str, *, can_focus: bool = False) -> VerticalScroll:
    """The border around a page's widgets. With focus, the arrow keys scroll it."""
    page = VerticalScroll(classes="page", can_focus=can_focus)
    page.border_title, page.border_subtitle = Content(title), hint
    return page


class Page(ModalScreen[Result], TypeAheadScreen[Result]):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape", "dismiss", "Close")]


class FormPage(Page[Result]):
    def chosen(self, name: str) -> Any:
        return self.query_one(f"#{name}", Select).value

    def field(self, name: str) -> Input:
        return self.query_one(f"#{name}", Input)

    def complain(self, text: str) -> None:
        self.query_one("#problems", Static).update(Content(text))


class ReportPage(Page[None]):
    """Something to read, which scrolls, above a menu. A choice closes the page and is then carried out."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("pageup", "page(-1)", show=False, priority=True),
        Binding("pagedown", "page(1)", show=False, priority=True),
    ]

    def __init__(self, title: str, choices: Sequence[Choice]) -> None:
        super().__init__()
        self._heading, self._choices = title, choices

    def body(self) -> ComposeResult:
        raise NotImplementedError

    def compose(self) -> ComposeResult:
        page = Vertical(*self.frame(), Menu(label for label, _ in self._choices), classes="page")
        page.border_title, page.border_subtitle = self._heading, "Esc closes"
        yield page

    def frame(self) -> ComposeResult:
        yield VerticalScroll(*self.body(), id="report", can_focus=False)

    def on_resize(self) -> None:
        self.call_after_refresh(self.offer_scrolling)

    def offer_scrolling(self) -> None:
        report = self.query_one("#report")
        report.border_subtitle = "PgDn and PgUp scroll" if report.max_scroll_y else ""

    def action_page(self, direction: int) -> None:
        report = self.query_one("#report")
        report.scroll_relative(y=direction * (report.size.height - 1), animate=False)

    def on_option_list_option_selected(self, event: Menu.OptionSelected) -> None:
        self.dismiss()
        self._choices[event.option_index][1]()
