"""One page of the guided set-up: a few fields, the advice for each, and a suggestion on request."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import ClassVar

from textual import events, on, work
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.widgets import Button, Input, Select, Static

from companion.config.style import Style
from companion.leather.frame_draft import FieldKey, FrameDraft
from companion.leather.setup import suggest
from companion.llm.manager import ModelManager
from engine.leather.terms import GORE_THRESHOLDS, MAX_PHRASE, Frame
from engine.refusal import Refusal
from engine.text.plain import one_line
from prompts.leather import briefs
from tui.screens.page import FormPage, scrolling_page
from tui.widgets.rows import row, select


@dataclass(frozen=True)
class GuidePage:
    title: str
    keys: Sequence[FieldKey]
    check: Callable[[], object] = lambda: None  # may raise Refusal


def pages(names: Sequence[str], check_gripes: Callable[[], object]) -> list[GuidePage]:
    """Gripes come last, since each is about another character's Flaw."""
    frame = GuidePage("Build a Frame", [(None, name) for name in Frame.model_fields])
    characters = [
        GuidePage(f"Who is {name}?", [(seat, part) for part in ("context", "flaw", "talent")])
        for seat, name in enumerate(names)
    ]
    gripes = [(seat, part) for seat in range(len(names)) for part in ("against", "gripe")]
    return [frame, *characters, GuidePage("Gripes", gripes, check_gripes)]


class GuideScreen(FormPage[bool]):
    """Dismissed with True to go on. What is typed is kept either way."""

    AUTO_FOCUS = "Input"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("ctrl+g,f5", "suggest", "Suggest", priority=True),
        Binding("ctrl+z", "restore", "Undo", priority=True),
    ]

    def __init__(
        self, page: GuidePage, draft: FrameDraft, names: Sequence[str], style: Style, models: ModelManager
    ) -> None:
        super().__init__()
        self._page, self._draft, self._names, self._style, self._models = page, draft, names, style, models
        self._keys = {f"field-{at}": key for at, key in enumerate(page.keys)}
        self._suggested: set[str] = set()
        self._replaced: dict[Input, str] = {}  # the words that a suggestion took the place of

    def compose(self) -> ComposeResult:
        with scrolling_page(self._page.title, "Ctrl+G suggests · Enter goes on · Esc goes back"):
            for name, key in self._keys.items():
                yield row(self._label(key), self._widget(name, key))
            yield Button("Next", variant="primary", compact=True)
            yield from (Static(id="problems"), Static(id="advice"))

    def _label(self, key: FieldKey) -> str:
        seat, part = key
        if seat is not None and part == "against":
            return self._names[seat][:15]
        return "  because" if part == "gripe" else briefs().advice[part].called.removesuffix(" Checkpoint")

    def _widget(self, name: str, key: FieldKey) -> Input | Select[str]:
        (seat, part), value = key, self._draft.value(key, self._names)
        if part == "gore_threshold":
            return select(name, {str(each): str(each) for each in GORE_THRESHOLDS}, value)
        if part == "against":
            flaws = ((at, who, self._draft.value((at, "flaw"), self._names)) for at, who in enumerate(self._names))
            options = {str(at): f"was hurt by {who}, who is {flaw}" for at, who, flaw in flaws if at != seat}
            return select(name, options, value)
        return Input(value, "Ctrl+G for a suggestion", max_length=MAX_PHRASE, id=name, compact=True)

    @on(Input.Changed)
    def _typed(self, event: Input.Changed) -> None:
        self._draft.write(self._keys[str(event.input.id)], one_line(event.value), self._names)
        self._advise()

    @on(Select.Changed)
    def _picked(self, event: Select.Changed) -> None:
        seat, part = key = self._keys[str(event.select.id)]
        self._draft.write(key, str(event.value), self._names)
        if part == "against":  # a ready-made Gripe follows its object
            box = self.field(f"field-{self._page.keys.index((seat, 'gripe'))}")
            box.value = self._draft.value((seat, "gripe"), self._names)

    @on(events.DescendantFocus)
    def _advise(self) -> None:
        key = self._keys.get(self.focused.id or "") if self.focused else None
        advice = briefs().advice["gripe" if key[1] == "against" else key[1]].text if key else ""
        box = self.focused
        whole = f"\n{one_line(box.value)}" if isinstance(box, Input) and len(box.value) >= box.size.width else ""
        self.query_one("#advice", Static).update(Content.assemble((advice, "$primary"), whole))

    @on(Input.Submitted)
    def _next_field(self) -> None:
        self.focus_next("Input, Button")

    @on(Button.Pressed)
    def _go_on(self) -> None:
        try:
            for box in self.query(Input):
                if not box.value.strip():
                    box.focus()
                    raise Refusal("bad_input", "This one is still empty. Write a few words, or press Ctrl+G.")
            self._page.check()
        except Refusal as refusal:
            self.complain(str(refusal))
        else:
            self.dismiss(True)

    @work(exclusive=True)
    async def action_suggest(self) -> None:
        if not isinstance(box := self.focused, Input):
            return
        before, box.placeholder = box.value, "Thinking…"
        text, notice = await suggest(
            self._keys[str(box.id)], self._draft, self._names, self._style, self._models, self._suggested
        )
        self._suggested.add(text)
        self.complain(notice or "")
        box.placeholder = ""
        if text and box.value == before:
            box.value = text
            if before.strip() and before not in self._suggested:
                self._replaced[box] = before
                self.complain(notice or "Ctrl+Z brings back what was there.")

    def action_restore(self) -> None:
        if isinstance(box := self.focused, Input) and box in self._replaced:
            box.value = self._replaced.pop(box)
            self.complain("")
