"""The QR code, the room code, and who has taken which seat."""

from collections.abc import Callable
from functools import partial

from segno import QRCode
from textual.app import ComposeResult
from textual.containers import Horizontal, VerticalScroll
from textual.content import Content
from textual.widgets import Static

from companion.files.jsonl import Fields
from companion.games import GAMES
from companion.phones.server import PhoneServer
from tui.screens.page import Choice, Page
from tui.widgets.menu import Menu

_HELD = {"phone": "phone", "away": "phone, away", "ai": "AI", "open": "free", "keyboard": "keyboard"}
_HALVES = {(0, 0): " ", (1, 0): "▀", (0, 1): "▄", (1, 1): "█"}


class LobbyScreen(Page[None]):
    def __init__(self, host: PhoneServer, set_up: Callable[[], object], stop: Callable[[], object]) -> None:
        super().__init__()
        self._host, self._room = host, host.room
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
        code = (" ".join(self._room.file.code), "bold $primary")
        self.query_one("#invitation", Static).update(
            Content.assemble("Or open ", (url, "bold"), (also, "$faint"), "\nRoom code  ", code)
        )
        self._room.changes.subscribe(self._changed)
        self._show()

    def on_unmount(self) -> None:
        self._room.changes.unsubscribe(self._changed)

    def on_option_list_option_selected(self, event: Menu.OptionSelected) -> None:
        self._choices[event.option_index][1]()

    def _changed(self, notice: str | None) -> None:
        self.call_later(self._show)

    def _show(self) -> None:
        room, seats = self._room, self._room.seats()
        watching = Content.styled(f"Audience: {len(room.spectators) or 'nobody yet'}", "$faint")
        self.query_one("#seats", Static).update(Content("\n").join([*map(_row, seats), watching]))
        judge = "audience" if room.file.audience_judges else "judge"
        laughs = f"Laughs from: the {judge}", partial(room.choose, "audience_judges", judge == "judge")
        self._choices = [
            ("Back to the game", self.dismiss) if room.session else ("Set up the game", self._set_up),
            *[laughs] * room.has_laughs,
            ("Stop hosting", self._stop),
        ]
        for seat in seats:
            if seat["held"] not in ("ai", "open"):
                self._choices.append(
                    (f"Free {seat['name'] or 'the Interrogator'}'s seat", partial(room.free, seat["place"]))
                )
        if not room.session:
            others = (key for key in GAMES if key != room.game)
            self._choices += [(f"Play {GAMES[key].title}", partial(room.choose, "game", key)) for key in others]
        menu, labels = self.query_one(Menu), [label for label, _ in self._choices]
        if labels != menu.labels:
            at = menu.highlighted if len(labels) == len(menu.labels) else 0
            menu.offer(labels)
            menu.highlighted = at


def _row(seat: Fields) -> Content:
    colour = f"$suspect-{int(seat['place']) - 1}" if seat["place"].isdigit() else "$primary"
    name = Content.styled(f"{seat['name']} " if seat["name"] else "", f"bold {colour}").truncate(13, ellipsis=True)
    return Content.assemble((f"{seat['title']:13}", "$faint"), name, (f"({_HELD[seat['held']]})", "$faint"))


def blocks(code: QRCode) -> Content:
    """Two rows to a line. The light modules are the ink, as they must be where a terminal has no colour."""
    rows = [[1 - dark for dark in row] for row in code.matrix_iter(border=2)]
    rows.append([1] * len(rows[0]))
    pairs = zip(rows[::2], rows[1::2], strict=False)
    drawn = "\n".join("".join(_HALVES[cell] for cell in zip(*pair, strict=True)) for pair in pairs)
    return Content(drawn).highlight_regex("█+", style="on #ffffff")  # or a terminal's line spacing would stripe it
