"""Names the Suspects and sets the table for a new game."""

import re
import secrets
from datetime import datetime
from typing import Any

from textual import on
from textual.app import ComposeResult
from textual.containers import Horizontal, VerticalScroll
from textual.content import Content
from textual.widget import Widget
from textual.widgets import Button, Input, Label, Select, Static

from companion.cast.director import rounds_in
from companion.problems import Problem
from companion.table.save import Header, Length
from companion.table.shelf import Shelf
from companion.table.table import Table
from engine.chance import pick
from engine.text.plain import one_line
from engine.threes.dice import all_dice
from engine.threes.moves import Start
from engine.threes.refusal import Refusal
from engine.threes.rules.deal import check_suspects
from engine.threes.terms import MAX_NAME, Dice, HouseRules
from prompts.load import Crime, crimes, script
from tui.screens.sheet import Sheet

_LENGTHS: tuple[Length, ...] = ("short", "standard", "long")
_OWN_SCENE = "A small room with a bright lamp, the morning after."


class SetupScreen(Sheet[Table]):
    AUTO_FOCUS = "Input"

    def __init__(self, shelf: Shelf) -> None:
        super().__init__()
        self._shelf = shelf

    def compose(self) -> ComposeResult:
        last = self._shelf.last_header or Header(created="")
        with VerticalScroll(classes="page", can_focus=False) as page:
            page.border_title, page.border_subtitle = "Who has been brought in?", "Tab moves · Enter goes on · Esc"
            for seat, name in enumerate(self._shelf.last_suspects or script().names):
                yield _row(f"Suspect {seat + 1}", Input(name, max_length=MAX_NAME, classes="name", compact=True))
            yield Button("Start the interrogation", variant="primary", compact=True)
            yield _select(
                "Interrogator", "interrogator", {"ai": "The computer", "human": "A fourth person"}, last.interrogator
            )
            own = Input(placeholder="optional: your own, typed in secret", password=True, id="own", compact=True)
            yield _row("The Crime", own, "own-row")
            lengths: dict[str, str] = {each: f"{each.title()}, about {rounds_in(each)} rounds" for each in _LENGTHS}
            yield _select("Length", "length", lengths, last.length)
            yield _select(
                "Dice",
                "dice",
                {"screen": "Rolled on screen", "real": "We roll real ones"},
                "real" if last.real_dice else "screen",
            )
            yield _row("Six faces", Input(placeholder="such as 2 5 3 3 6 1", id="faces", compact=True), "faces-row")
            yield Static(id="order")
            rollovers = {
                "1-to-6": "A 1 may wrap round to 6",
                "6-to-1": "A 6 may wrap round to 1",
                "none": "Dice never wrap round",
            }
            yield _select("House rule", "rollover", rollovers, self._shelf.last_rules.rollover)
            yield Static(id="problems")

    @on(Select.Changed)
    @on(Input.Changed)
    def _show_what_applies(self) -> None:
        human, real = self._chosen("interrogator") == "human", self._chosen("dice") == "real"
        for row, shown in {"own-row": human, "length-row": not human, "faces-row": real, "order": real}.items():
            self.query_one(f"#{row}").display = shown
        order = ", ".join(f"{die.holder}›{die.toward}" for die in all_dice(self._names))
        self.query_one("#order", Static).update(Content(f"In this order: {order}"))

    @on(Input.Submitted)
    def _next(self, event: Input.Submitted) -> None:
        if event.input.has_class("name"):
            self.focus_next()
        else:
            self._start()

    @on(Button.Pressed)
    def _start(self) -> None:
        names, seed, real = self._names, secrets.randbits(48), self._chosen("dice") == "real"
        header = Header(
            created=datetime.now().astimezone().isoformat(timespec="seconds"),
            interrogator=self._chosen("interrogator"),
            length=self._chosen("length"),
            real_dice=real,
        )
        crime = self._crime(seed)
        try:
            check_suspects(names)
            start = Start(
                suspects=names,
                seed=seed,
                dice=self._real_dice(names) if real else None,
                house_rules=HouseRules(rollover=self._chosen("rollover")),
                crime=crime.text,
                scene=crime.scene,
            )
            self.dismiss(Table.create(header, start))
        except (Refusal, Problem) as problem:
            self.query_one("#problems", Static).update(Content(str(problem)))

    @property
    def _names(self) -> tuple[str, ...]:
        return tuple(one_line(box.value) for box in self.query(".name").results(Input))

    def _chosen(self, name: str) -> Any:
        return self.query_one(f"#{name}", Select).value

    def _crime(self, seed: int) -> Crime:
        own = self.query_one("#own", Input).value.strip()
        if own and self._chosen("interrogator") == "human":
            return Crime(text=own, scene=_OWN_SCENE)
        return pick([crime for crime in crimes() if crime.text not in self._shelf.crimes] or crimes(), seed, "crime")

    def _real_dice(self, names: tuple[str, ...]) -> Dice:
        faces = re.sub(r"[\s,;/]", "", self.query_one("#faces", Input).value)
        if not re.fullmatch("[1-6]{6}", faces):
            raise Problem("Roll two dice each, and type all six faces, each from 1 to 6.")
        dice: Dice = {name: {} for name in names}
        for die, face in zip(all_dice(names), faces, strict=True):
            dice[die.holder][die.toward] = int(face)
        return dice


def _row(label: str, field: Widget, name: str | None = None) -> Horizontal:
    return Horizontal(Label(label), field, classes="row", id=name)


def _select(label: str, name: str, options: dict[str, str], value: str) -> Horizontal:
    pairs = [(text, key) for key, text in options.items()]
    return _row(label, Select(pairs, value=value, allow_blank=False, id=name, compact=True), f"{name}-row")
