"""The QR code, the room code, and who has taken which seat."""

from collections.abc import Callable
from functools import partial

from segno import QRCode
from textual.app import ComposeResult
from textual.containers import Horizontal, VerticalScroll
from textual.content import Content
from textual.widgets import Static

from companion.phones.room_file import PLACES, Place
from companion.phones.server import PhoneServer
from companion.phones.snapshots import seat_row
from tui.screens.page import Choice, Page
from tui.widgets.menu import Menu

_HELD = {"phone": "phone", "away": "phone, away", "ai": "AI", "open": "free", "keyboard": "keyboard"}
_HALVES = {(0, 0): " ", (1, 0): "▀", (0, 1): "▄", (1, 1): "█"}


class LobbyScreen(Page[None]):
    def __init__(self, host: PhoneServer, set_up: Callable[[], object], stop: Callable[[], object]) -> None:
        super().__init__()
        self._host, self._party = host, host.party
        self._set_up, self._stop = set_up, stop
        self._choices: list[Choice] = []

    def compose(self) -> ComposeResult:
        with Horizontal(classes="page") as page:
            page.border_title, page.border_subtitle = "Scan it, on the same Wi-Fi", "Esc closes; phones stay joined"
            yield Static(blocks(self._host.qr), id="qr")
            with VerticalScroll(can_focus=False):
                yield from (Static(id="invitation"), Static(id="seats"), Menu())

    def on_mount(self) -> None:
        url, *others = (each.removeprefix("http://").removesuffix("/") for each in self._host.urls)
        also = f"\nor {others[0]}" if others else ""
        if url.startswith(("127.", "[::1]")):
            also = "\nOnly this computer can reach that."
        code = (" ".join(self._party.register.code), "bold $primary")
        self.query_one("#invitation", Static).update(
            Content.assemble("Or open ", (url, "bold"), (also, "$faint"), "\nRoom code  ", code)
        )
        self._party.watchers.append(self._changed)
        self._show()

    def on_unmount(self) -> None:
        if self._changed in self._party.watchers:
            self._party.watchers.remove(self._changed)

    def on_option_list_option_selected(self, event: Menu.OptionSelected) -> None:
        self._choices[event.option_index][1]()

    def _changed(self) -> None:
        self.call_later(self._show)

    def _show(self) -> None:
        party = self._party
        rows = [self._row(place) for place in PLACES]
        watching = Content.styled(f"Audience: {len(party.audience) or 'nobody yet'}", "$faint")
        self.query_one("#seats", Static).update(Content("\n").join([*rows, watching]))
        self._choices = [
            ("Back to the game", self.dismiss) if party.session else ("Set up the game", self._set_up),
            (f"Laughs from: the {'audience' if party.register.audience_judges else 'judge'}", self._swap_judges),
            ("Stop hosting", self._stop),
        ]
        for place in PLACES:
            if party.is_a_persons(place) and not party.is_open(place):
                whose = "the Interrogator" if place == "interrogator" else seat_row(party, place)["name"]
                self._choices.append((f"Free {whose}'s seat", partial(party.free, place)))
        menu, labels = self.query_one(Menu), [label for label, _ in self._choices]
        if labels != menu.labels:
            at = menu.highlighted if len(labels) == len(menu.labels) else 0
            menu.offer(labels)
            menu.highlighted = at

    def _row(self, place: Place) -> Content:
        row = seat_row(self._party, place)
        title = "Interrogator" if place == "interrogator" else f"Suspect {place}"
        colour = "$primary" if place == "interrogator" else f"$suspect-{PLACES.index(place)}"
        name = Content.styled(f"{row['name']} " if row["name"] else "", f"bold {colour}").truncate(13, ellipsis=True)
        return Content.assemble((f"{title:13}", "$faint"), name, (f"({_HELD[row['held']]})", "$faint"))

    def _swap_judges(self) -> None:
        self._party.register.audience_judges ^= True
        self._party.changed()


def blocks(code: QRCode) -> Content:
    """Two rows to a line. The light modules are the ink, as they must be where a terminal has no colour."""
    rows = [[1 - dark for dark in row] for row in code.matrix_iter(border=2)]
    rows.append([1] * len(rows[0]))
    pairs = zip(rows[::2], rows[1::2], strict=False)
    drawn = "\n".join("".join(_HALVES[cell] for cell in zip(*pair, strict=True)) for pair in pairs)
    return Content(drawn).highlight_regex("█+", style="on #ffffff")  # or a terminal's line spacing would stripe it
