"""The three Suspects, their dice and the bonds between them."""

from collections.abc import Iterable

from rich.cells import cell_len
from textual.content import Content
from textual.widget import Widget

from companion.story.prose import short_names, suspect_colour
from engine.chance import d6
from engine.threes.events import DieMoved
from engine.threes.terms import Die
from engine.threes.view import View

_HEIGHT = 10
_DIE_WIDTH = 7
# (holder's seat, the seat it points to): the die's top left corner
_PLACES = {(0, 1): (10, 1), (0, 2): (18, 1), (1, 0): (0, 5), (1, 2): (8, 5), (2, 1): (20, 5), (2, 0): (28, 5)}
_NAMEPLATES = ((9, 0), (0, 9), (18, 9))
# For each pair of seats: (x, y, with a bond, without)
_WIRES = {
    (0, 1): [(3, 2, "╔═BOND═", "╭┄┄┄┄┄┄"), (3, 3, "║", "┊"), (3, 4, "║", "┊")],
    (0, 2): [(25, 2, "═BOND═╗", "┄┄┄┄┄┄╮"), (31, 3, "║", "┊"), (31, 4, "║", "┊")],
    (1, 2): [(15, 6, "═════", "┄┄┄┄┄"), (15, 7, " BOND", "")],
}
_TUMBLES = 6

Patch = tuple[int, int, Content]


class Triangle(Widget):
    def __init__(self, view: View) -> None:
        super().__init__()
        self._view = view
        self._speaker: str | None = None
        self._moved: dict[Die, DieMoved] = {}
        self._tumbles = 0

    def on_mount(self) -> None:
        self._timer = self.set_interval(0.09, self._tumble, pause=True)

    def show(self, view: View, speaker: str | None) -> None:
        moved = _latest_moves(view)
        if moved and moved != self._moved and self.app.animation_level != "none":
            self._tumbles = _TUMBLES
            self._timer.resume()
        self._view, self._speaker, self._moved = view, speaker, moved
        self.refresh()

    def render(self) -> Content:
        view, names = self._view, self._view.suspects
        patches: list[Patch] = []
        for (a, b), wires in _WIRES.items():
            bond = names[b] in view.bonded(names[a])
            style = "bold $primary" if bond else "$faint"
            patches += [(x, y, Content.styled(on if bond else off, style)) for x, y, on, off in wires]
        for (holder, toward), (x, y) in _PLACES.items():
            rows = self._die(Die(names[holder], names[toward]))
            patches += [(x, y + down, row) for down, row in enumerate(rows)]
        patches += [(x, y, self._nameplate(name)) for name, (x, y) in zip(names, _NAMEPLATES, strict=True)]
        return Content("\n").join(_row(patch for patch in patches if patch[1] == y) for y in range(_HEIGHT))

    def _die(self, die: Die) -> list[Content]:
        view, moved = self._view, self._moved.get(die)
        colour = suspect_colour(die.holder, view.suspects)
        toward = short_names(view.suspects, _DIE_WIDTH)[die.toward]
        label = _centred(toward if cell_len(toward) >= _DIE_WIDTH else f"›{toward}", _DIE_WIDTH, "$faint")
        if die.holder not in view.dice:
            return [*(Content.styled(row, colour) for row in (" ▒▒▒▒▒ ", " ▒ ? ▒ ", " ▒▒▒▒▒ ")), label]
        face = view.dice[die.holder][die.toward]
        if moved:
            label = _centred(f"{moved.was} → {moved.now}", _DIE_WIDTH, "bold $primary")
            if self._tumbles:
                face = d6(die, self._tumbles) if moved.why == "recollection" else moved.was
                colour = "$primary" if self._tumbles % 2 else colour
        elif die in view.rolling:
            label = _centred("rolled", _DIE_WIDTH, "bold $primary")
        return [*(Content.styled(row, f"bold {colour}") for row in (" ╭───╮ ", f" │ {face} │ ", " ╰───╯ ")), label]

    def _nameplate(self, name: str) -> Content:
        view = self._view
        if view.ended:
            tag = " JAILED" if name in view.ended.jailed else " free"
        else:
            tag = ("" if name in view.recalled else " ✦") + (" ↑" if name in view.hands else "")
        pointer = "▶ " if name == self._speaker else ""
        room = 17 - cell_len(pointer + tag)
        shown = Content(short_names(view.suspects, room)[name]).truncate(room, ellipsis=True).plain
        return _centred(pointer + shown + tag, 17, f"bold {suspect_colour(name, view.suspects)}")

    def _tumble(self) -> None:
        self._tumbles -= 1
        if self._tumbles <= 0:
            self._timer.pause()
        self.refresh()


def _latest_moves(view: View) -> dict[Die, DieMoved]:
    """The dice that moved last stay marked until a Suspect speaks again."""
    moved: dict[Die, DieMoved] = {}
    for beat in reversed(view.story):
        if isinstance(beat.event, DieMoved) and beat.event.was != beat.event.now:
            moved.setdefault(beat.event.die, beat.event)
        elif beat.event.event in ("answered", "recollection_begun", "recollection_ended"):
            break
    return moved


def _centred(text: str, width: int, style: str) -> Content:
    content = Content.styled(text, style).truncate(width, ellipsis=True)
    return content.pad_left((width - content.cell_length) // 2)


def _row(patches: Iterable[Patch]) -> Content:
    row = Content()
    for x, _, content in sorted(patches, key=lambda patch: patch[0]):
        row = row.pad_right(x - row.cell_length) + content
    return row
