"""Picks a Frame and seats the team for a run."""

from collections.abc import Sequence

from pydantic import ValidationError
from textual import on
from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.content import Content
from textual.widgets import Button, Input, Select, Static

from companion.config.style import Style
from companion.leather.frame_draft import SEATS, FrameDraft
from companion.leather.narration import CREDIT
from companion.leather.saved import SavedRun
from companion.leather.setup import fitting_frames, recent_runs, ruled_out, seat_run
from companion.llm.manager import ModelManager
from companion.problems import Problem
from companion.session.lobby import Seated
from engine.leather.framing import check_frame, check_team
from engine.leather.house import HouseRules
from engine.leather.terms import TEAM_SIZES
from engine.refusal import Refusal
from engine.terms import MAX_NAME, check_names
from engine.text.plain import one_line
from prompts.load import STOCK_NAMES
from tui.leather.guide import GuideScreen, pages
from tui.screens.page import FormPage, scrolling_page
from tui.widgets.rows import TOO_MANY_TOPICS, limit_rows, row, select, select_row

_NAMES = (*STOCK_NAMES, "Mei", "Sam")
_PLAYERS = {"human": "Played by a person", "ai": "Played by the AI"}


class RunSetupScreen(FormPage[SavedRun]):
    AUTO_FOCUS = "#run"
    HELP_PAGE = "leather/help.md"

    def __init__(
        self, models: ModelManager, rules: HouseRules, seated: Seated | None, usual: Style, *, solo: bool = False
    ) -> None:
        super().__init__()
        self._models, self._rules, self._usual = models, rules, usual
        runs, self._seated = recent_runs(), {int(at) - 1: name for at, name in (seated or {}).items() if at.isdigit()}
        last = runs[0] if runs else None
        ready = [FrameDraft.of_ready_frame(each) for each in fitting_frames(self._usual).values()]
        played = {run.frame.adversary for run in runs}
        ready.sort(key=lambda each: each.given[None, "adversary"] in played)  # an unplayed one first
        own = FrameDraft(
            "Our own", "Build it field by field. With no capable model, it is played with general cards.", _NAMES
        )
        again = [FrameDraft.of_run(last.frame, [each.sheet for each in last.team.values()])] if last else []
        self._drafts = [*ready, own, *again]
        self._count = len(last.names) if last and not solo else min(TEAM_SIZES)
        self._count = max(self._count, *(seat + 1 for seat in self._seated), 0)
        ai_before = [last.names.index(name) for name in last.ai_seats] if last else []
        self._named_for = ready[0]  # whose names are in the boxes
        self._warned: str | None = None
        unfinished = any(run.awaiting for run in runs)
        self._footnote = "You have a run under way: Esc, and then Resume.\n" * unfinished + CREDIT
        self._ai = (
            [seat for seat in SEATS if seat not in self._seated] if self._seated else SEATS[1:] if solo else ai_before
        )

    def compose(self) -> ComposeResult:
        with scrolling_page("Hell for Leather", "Tab moves · Enter goes on · Esc"):
            yield select_row("Frame", "frame", {str(at): each.title for at, each in enumerate(self._drafts)}, "0")
            yield Static(id="blurb")
            yield select_row("Team", "size", {str(size): f"{size} characters" for size in TEAM_SIZES}, str(self._count))
            for seat in SEATS:
                given = self._seated.get(seat) or self._drafts[0].cast[seat]
                name = Input(given, max_length=MAX_NAME, classes="name", compact=True)
                player = select(f"seat-{seat}", _PLAYERS, "ai" if seat in self._ai else "human")
                name.disabled = player.disabled = seat in self._seated
                yield row(f"Character {seat + 1}", name, f"row-{seat}", beside=player)
            with Horizontal(id="buttons"):
                yield Button("Run for it", variant="primary", compact=True, id="run")
                yield Button("Change the Frame and characters", compact=True, id="change")
            yield from limit_rows(self._usual)
            yield from (Static(id="problems"), Static(self._footnote, id="order"))

    @on(Select.Changed)
    def _show_what_applies(self) -> None:
        draft = self._draft
        for seat, box in enumerate(self.query(".name").results(Input)):
            self.query_one(f"#row-{seat}").display = seat < int(self.chosen("size"))
            if box.value == _name(self._named_for, seat) and not box.disabled:
                box.value = _name(draft, seat)
        self._named_for = draft
        prologue = draft.value((None, "prologue"), ())
        blurb = Content.assemble((f"{draft.blurb} ", "$primary"), (prologue, "$faint"))
        self.query_one("#blurb", Static).update(blurb)

    @on(Input.Submitted)
    def _next(self) -> None:
        self.focus_next(".name, #run")

    @on(Button.Pressed)
    def _pressed(self, event: Button.Pressed) -> None:
        names = [one_line(box.value) for box in self.query(".name").results(Input)][: int(self.chosen("size"))]
        try:
            check_names(names, "character")
            style = Style(rating=self.chosen("rating"), avoid=(self.field("avoid").value,))
        except Refusal as refusal:
            return self.complain(str(refusal))
        except ValidationError:
            return self.complain(TOO_MANY_TOPICS)
        ready = event.button.id == "run" and self._is_complete(names)
        if ready and (clash := ruled_out(self._draft, names, style)) and clash != self._warned:
            self._warned = clash
            return self.complain(f"This touches a topic that you ruled out: “{clash[:70]}”. Change it, or press again.")
        return self._start(names, style) if ready else self._guide(0, names, style)

    def _is_complete(self, names: Sequence[str]) -> bool:
        try:
            check_frame(self._draft.frame())
            check_team(self._draft.team(names))
        except Refusal:
            return False
        return True

    def _guide(self, at: int, names: Sequence[str], style: Style) -> None:
        def turned(onward: bool | None) -> None:
            self.call_later(self._guide, at + 1 if onward else at - 1, names, style)

        guide = pages(names, lambda: check_team(self._draft.team(names)))
        if at == len(guide):
            self._start(names, style)
        elif at >= 0:
            self.app.push_screen(GuideScreen(guide[at], self._draft, names, style, self._models), turned)

    def _start(self, names: Sequence[str], style: Style) -> None:
        ai = [name for seat, name in enumerate(names) if self.chosen(f"seat-{seat}") == "ai"]
        try:
            self.dismiss(seat_run(self._draft.frame(), self._draft.team(names), ai, style, self._rules))
        except (Refusal, Problem) as problem:
            self.complain(str(problem))

    @property
    def _draft(self) -> FrameDraft:
        return self._drafts[int(self.chosen("frame"))]


def _name(draft: FrameDraft, seat: int) -> str:
    return draft.cast[seat] if seat < len(draft.cast) else _NAMES[seat]
