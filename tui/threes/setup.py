"""Names the Suspects and chooses the options for a new game."""

import re
import secrets
from typing import get_args

from pydantic import ValidationError
from textual import on
from textual.app import ComposeResult
from textual.content import Content
from textual.widgets import Button, Input, Select, Static

from companion.config.settings import Settings
from companion.config.style import Length
from companion.packs.dealing import Premise
from companion.packs.finding import all_packs, find_pack
from companion.packs.pack import Pack
from companion.problems import Problem
from companion.session.lobby import Chosen, Seated
from companion.threes.header import Header
from companion.threes.history import History
from companion.threes.saved import SavedThrees
from companion.threes.setup import ANYWHERE, lobby_header, new_game
from companion.threes.story.trail import rounds_in
from engine.chance import shuffled
from engine.refusal import Refusal
from engine.terms import MAX_NAME
from engine.text.plain import one_line
from engine.threes.dice import all_dice, dealt
from engine.threes.rules.deal import check_suspects
from engine.threes.terms import Dice, HouseRules
from prompts.load import STOCK_NAMES, CharacterKey, Crime, characters, personas
from tui.screens.page import FormPage, scrolling_page
from tui.widgets.rows import TOO_MANY_TOPICS, limit_rows, row, select, select_row, text_field

_AUDIENCES = {
    "easy": "Easy: laughs at about one punchline in two",
    "fair": "Fair: laughs at about one in three",
    "stone-faced": "Stone-faced: about one in six",
}
_LINES = {"typed": "Typed, and checked by the referee", "aloud": "Said out loud; tap in what matters"}
_DICE = {"screen": "Rolled on screen", "real": "We roll real ones"}
_ROLLOVERS = {"1-to-6": "A 1 may wrap round to 6", "6-to-1": "A 6 may wrap round to 1", "none": "Dice never wrap round"}
_LAUGHS = {"judge": "The program judges, and so can you", "table": "Only the table judges"}
_HUMAN = "human"
_OWN_SCENE = "A small room with a bright lamp, the morning after."


class SetupScreen(FormPage[SavedThrees]):
    AUTO_FOCUS = ".name, Button"

    def __init__(self, history: History, settings: Settings, seated: Seated | None, chosen: Chosen) -> None:
        """`chosen` is what the lobby shows, if there is one."""
        super().__init__()
        self._last = lobby_header(chosen, history, settings)
        self._seated = seated
        self._history = history
        self._packs = {each.name: each for each in all_packs()}
        self._asked_for = str(chosen.get("pack", settings.pack or ANYWHERE))
        if self._asked_for.casefold() in self._packs:
            self._asked_for = self._asked_for.casefold()
        elif self._asked_for != ANYWHERE:
            self._packs[self._asked_for] = find_pack(self._asked_for)
        self._keeps_persona = "persona" in settings.model_fields_set or chosen.get("persona") in personas()
        self._offered: tuple[str, ...] = STOCK_NAMES  # the names that nobody typed

    def compose(self) -> ComposeResult:
        last = self._last
        players = {_HUMAN: "Played by a person"}
        players |= {key: f"AI: {each.name}, {each.temper}" for key, each in characters().items()}
        with scrolling_page("Who has been brought in?", "Tab moves · Enter goes on · Esc"):
            for seat, name in enumerate(self._history.last_suspects or STOCK_NAMES):
                phone = self._seated and self._seated.get(str(seat + 1))
                if self._seated and name in self._seated.values():
                    name = STOCK_NAMES[seat]
                box = Input(phone or name, max_length=MAX_NAME, classes="name", compact=True, disabled=bool(phone))
                played = _HUMAN if phone else self._history.last_characters.get(name, _HUMAN)
                player = select(f"seat-{seat}", {_HUMAN: "On their phone"} if phone else players, played, "seat")
                player.disabled = bool(phone)
                yield row(f"Suspect {seat + 1}", box, beside=player)
            yield Button("Start the interrogation", variant="primary", compact=True)
            packs = {
                name: f"{name}: {each.pack.title if each.pack else 'it has a mistake'}"
                for name, each in self._packs.items()
            }
            who = _HUMAN if last.interrogator == "human" and self._seated is None else last.persona
            options = self._interrogators(None)
            yield select_row("Interrogator", "interrogator", options, who if who in options else _HUMAN)
            yield select_row("Scenario", "pack", {ANYWHERE: "Anywhere: surprise us"} | packs, self._asked_for)
            own = Input(placeholder="optional: your own, typed in secret", password=True, id="own", compact=True)
            yield row("The Crime", own, "own-row")
            yield select_row("Laughs", "laughs", _LAUGHS, last.laughs)
            yield select_row("Audience", "audience", _AUDIENCES, last.audience)
            lengths = {each: f"{each.title()}, about {rounds_in(each)} rounds" for each in get_args(Length)}
            yield select_row("Length", "length", lengths, last.length)
            yield select_row("Lines", "lines", _LINES, "aloud" if last.aloud else "typed")
            yield from limit_rows(last.style)
            yield select_row("Dice", "dice", _DICE, "real" if last.real_dice else "screen")
            yield row("Six faces", text_field("faces", hint="such as 2 5 3 3 6 1"), "faces-row")
            yield Static(id="order")
            yield select_row("House rule", "rollover", _ROLLOVERS, self._history.last_rules.rollover)
            yield Static(id="problems")

    @on(Select.Changed)
    @on(Input.Changed)
    def _show_what_applies(self) -> None:
        human, real = self.chosen("interrogator") == _HUMAN, self.chosen("dice") == "real"
        paced = not human or bool(self._characters)
        shared = not human and len(self._characters) < 2
        judged = not (human or (shared and self.chosen("laughs") == "table"))
        rows = {"own-row": human, "audience-row": judged, "length-row": paced, "faces-row": real, "order": real}
        rows["laughs-row"] = shared and self._seated is None  # or else the lobby has it
        for name, shown in rows.items():
            self.query_one(f"#{name}").display = shown
        order = ", ".join(f"{die.holder}›{die.toward}" for die in all_dice(self._names))
        self.query_one("#order", Static).update(Content(f"In this order: {order}"))

    @on(Select.Changed, "#pack")
    def _apply_pack(self) -> None:
        """A pack brings its Interrogators, and its names for any that have not been typed."""
        found = self._packs.get(self.chosen("pack"))
        pack = found.pack if found else None
        field, before = self.query_one("#interrogator", Select), self.chosen("interrogator")
        self.complain(found.problem or "" if found else "")
        options = self._interrogators(pack)
        field.set_options((Content(text), key) for key, text in options.items())
        takes_over = "0" in options and before != _HUMAN and not self._keeps_persona
        field.value = "0" if takes_over else before if before in options else self._last.persona
        names = [each.name for each in pack.suspects] if pack and len(pack.suspects) >= 3 else STOCK_NAMES
        offered = tuple(shuffled(names, secrets.randbits(32))[:3]) if pack and names is not STOCK_NAMES else STOCK_NAMES
        for box, old, new in zip(self.query(".name").results(Input), self._offered, offered, strict=True):
            if box.value == old and not box.disabled:
                box.value = new
        self._offered = offered

    def _interrogators(self, pack: Pack | None) -> dict[str, str]:
        if self._seated and "interrogator" in self._seated:
            return {_HUMAN: "On their phone"}
        own = {str(number): f"{each.name}. {each.blurb}" for number, each in enumerate(pack.personas if pack else ())}
        ours = {key: f"{each.name}. {each.blurb}" for key, each in personas().items()}
        return own | ours | {_HUMAN: "A fourth person"}

    @on(Select.Changed, ".seat")
    def _rename(self, event: Select.Changed) -> None:
        """A character brings its own name, unless one has been typed."""
        seat = list(self.query(".seat")).index(event.select)
        name, theirs = list(self.query(".name").results(Input))[seat], [each.name for each in characters().values()]
        if name.disabled:
            return
        if event.value != _HUMAN and name.value in ("", *self._offered, *theirs):
            name.value = characters()[self.chosen(f"seat-{seat}")].name
        elif name.value in theirs and event.select.has_focus_within:
            name.value = self._offered[seat]

    @on(Input.Submitted)
    def _next(self, event: Input.Submitted) -> None:
        if event.input.has_class("name"):
            self.focus_next(".name, Button")
        else:
            self._start()

    @on(Button.Pressed)
    def _start(self) -> None:
        names, seed, real = self._names, secrets.randbits(48), self.chosen("dice") == "real"
        who = self.chosen("interrogator")
        try:
            header = Header(
                interrogator="human" if who == _HUMAN else "ai",
                length=self.chosen("length"),
                real_dice=real,
                persona=who if who in personas() else self._last.persona,
                rating=self.chosen("rating"),
                avoid=(self.field("avoid").value,),
                audience=self.chosen("audience"),
                laughs=self.chosen("laughs"),
                characters=self._characters,
                aloud=self.chosen("lines") == "aloud",
            )
            premise = self._premise(header, seed)
            check_suspects(names)
            rules, dice = HouseRules(rollover=self.chosen("rollover")), self._real_dice(names) if real else None
            self.dismiss(new_game(header, names, premise, self._history, seed, rules, dice))
        except (Refusal, Problem) as problem:
            self.complain(str(problem))
        except ValidationError:
            self.complain(TOO_MANY_TOPICS)

    @property
    def takes_secrets(self) -> bool:
        return any(each.display for each in self.query("#own-row"))

    @property
    def _names(self) -> tuple[str, ...]:
        return tuple(one_line(box.value) for box in self.query(".name").results(Input))

    @property
    def _characters(self) -> dict[str, CharacterKey]:
        seats = {name: self.chosen(f"seat-{seat}") for seat, name in enumerate(self._names)}
        return {name: key for name, key in seats.items() if key != _HUMAN}

    def _premise(self, header: Header, seed: int) -> Premise:
        own = self.field("own").value.strip()
        if own and header.interrogator == "human":
            return Premise(Crime(text=own, scene=_OWN_SCENE))
        found, who = self._packs.get(self.chosen("pack")), self.chosen("interrogator")
        if found and found.problem:
            raise Problem(found.problem)
        pack = found.pack if found else None
        persona = pack.personas[int(who)] if pack and who.isdigit() else None
        return self._history.premise(header.style, seed, pack, persona)

    def _real_dice(self, names: tuple[str, ...]) -> Dice:
        faces = re.sub(r"[\s,;/]", "", self.field("faces").value)
        if not re.fullmatch("[1-6]{6}", faces):
            raise Problem("Roll two dice each, and type all six faces, each from 1 to 6.")
        return dealt(names, map(int, faces))
