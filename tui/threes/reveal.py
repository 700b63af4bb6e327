"""The Crime, at last, and the closing report."""

import re
from collections.abc import Awaitable, Callable, Sequence

from textual import work
from textual.app import ComposeResult
from textual.content import Content
from textual.widgets import Static

from companion.story.prose import suspect_colour, with_directions
from companion.threes.best_lines import BestLine
from companion.threes.finale.reveal import credits
from companion.threes.header import Header
from companion.threes.narration import outcome
from companion.threes.story.case import Case
from engine.refusal import listed
from engine.text.plain import one_line
from engine.threes.view import View
from tui.screens.page import Choice, ReportPage
from tui.widgets.menu import Menu

_HONOUR_CHARS = 180
_CREDITED = 3  # guesses
_EXPLAINED = 2  # pieces of evidence


class RevealScreen(ReportPage):
    def __init__(
        self,
        view: View,
        header: Header,
        report: Callable[[], Awaitable[str]],
        best_lines: Callable[[], Awaitable[list[BestLine]]],
        choices: Sequence[Choice],
    ) -> None:
        super().__init__("The Crime", choices)
        self._view = view
        self._header = header
        self._report = report
        self._best_lines = best_lines

    def frame(self) -> ComposeResult:
        headline, meaning = outcome(self._view)
        case = Case.seen_in(self._view, self._header.style)
        yield Static(Content(case.crime.text), id="crime")
        shown = [re.sub("^an? ", "the ", each) for each in case.shown[-_EXPLAINED:]]
        if shown:
            yield Static(Content.styled(f"Which explains {listed(shown, 'and')}.", "italic"), classes="centred")
        earned = [Content.assemble(*each.parts) for each in credits(self._view)]
        more = [Content.styled(f"The case file has {len(earned) - _CREDITED} more.", "$faint")] * (
            len(earned) > _CREDITED
        )
        if earned:
            yield Static(Content("\n").join([*earned[:_CREDITED], *more]), id="credits")
        yield from super().frame()
        yield Static(id="honours")
        yield Static(Content.assemble((f"{headline} ", "bold $error"), meaning), id="outcome", classes="centred")

    def body(self) -> ComposeResult:
        yield Static(Content.styled("It is being typed…", "$faint"))

    def on_mount(self) -> None:
        self.query_one("#report").border_title = Content(f"Closing report of {self._header.style.interrogator.name}")
        # A second Enter must not start another game.
        self.query_one(Menu).highlighted = 0 if self._header.characters and self._view.people else 1
        self._show_report()
        self._show_best_lines()

    @work
    async def _show_best_lines(self) -> None:
        rows = []
        for place, each in enumerate(await self._best_lines()):
            colour = suspect_colour(each.by, self._view.suspects)
            title = f"{each.by}'s best: " if place else f"★ Line of the night, {each.by}: "
            words = one_line(each.text)
            if len(words) > _HONOUR_CHARS:  # keep the punchline
                words = f"…{words[-_HONOUR_CHARS:].split(' ', 1)[-1]}"
            rows.append(
                Content.assemble((title, f"bold {colour}"), *with_directions(f"“{words}”", "" if place else "bold"))
            )
        if len(rows) > 1:  # the report needs the room, so the rest follow it
            await self.query_one("#report").mount(Static(Content("\n").join(["", *rows[1:]])))
            del rows[1:]
        self.query_one("#honours", Static).update(Content("\n").join(rows))
        self.call_after_refresh(self.offer_scrolling)

    @work
    async def _show_report(self) -> None:
        text = await self._report()
        self.query_one("#report Static", Static).update(
            Content(text.replace("\n", "\n\n" if self.app.size.height >= 30 else "\n  "))
        )
        self.call_after_refresh(self.offer_scrolling)
