"""The QR code, the room code, and who has taken which seat."""

from collections.abc import Callable
from functools import partial

from segno import QRCode
from textual.app import ComposeResult
from textual.containers import Horizontal, VerticalScroll
from textual.content import Content
from textual.widgets import Static

from companion.games import GAMES
from companion.phones import seating
from companion.phones.room import HOST
from companion.phones.server import PhoneServer
from companion.session.lobby import Setting
from tui.screens.page import Choice, Page
from tui.widgets.menu import Menu

_HELD = {"phone": "phone", "away": "phone, away", "ai": "AI", "open": "free", "keyboard": "keyboard"}
_HELD["stand-in"] = "AI, for now"
_SUMMED_UP = ("pack", "frame", "persona", "rating")
_HALVES = {(0, 0): " ", (1, 0): "▀", (0, 1): "▄", (1, 1): "█"}


class LobbyScreen(Page[None]):
    def __init__(self, host: PhoneServer, set_up: Callable[[], object], stop: Callable[[], object]) -> None:
        super().__init__()
        self._host, self._room = host, host.room
        self._set_up, self._stop = set_up, stop
        self._choices: list[Choice] = []
        self._stopping = False

    def compose(self) -> ComposeResult:
        with Horizontal(classes="page") as page:
            page.border_title, page.border_subtitle = "Scan it, on the same Wi-Fi", "Esc closes; phones stay joined"
            yield Static(id="qr")
            with VerticalScroll(can_focus=False):
                yield from (Static(id="invitation"), Static(id="seats"), Menu())

    def on_mount(self) -> None:
        self._room.changes.subscribe(self._changed)
        self._show()

    def on_unmount(self) -> None:
        self._room.changes.unsubscribe(self._changed)

    def on_option_list_option_selected(self, event: Menu.OptionSelected) -> None:
        self._choices[event.option_index][1]()

    def _confirm_stopping(self) -> None:
        self._stopping = not self._stopping
        self._show()

    def _switch_address(self) -> None:
        self._host.invitation.switch()
        self._room.changed()

    def _summary(self) -> list[Content]:
        room = self._room
        shown = [_label(each) for each in room.settings if each.name in _SUMMED_UP and not each.why_not]
        ruled_out = [f"no {each.value}" for each in room.settings if each.name == "avoid" and each.value]
        last = f"Last game: {room.last_game.outcome}" if room.last_game and not room.session else ""
        rows = (f"Audience: {len(room.spectators) or 'nobody yet'}", " · ".join([*shown, *ruled_out]), last)
        return [Content.styled(row, "$faint") for row in rows if row]

    def _changed(self, notice: str | None) -> None:
        self.call_later(self._show)

    def _show(self) -> None:
        room, seats, invitation = self._room, seating.seats(self._room), self._host.invitation
        url, *others = (each.removeprefix("http://").removesuffix("/") for each in invitation.urls)
        alone = "\nOnly this computer can reach that." * url.startswith(("127.", "[::1]"))
        code = (" ".join(room.file.code), "bold $primary")
        self.query_one("#qr", Static).update(blocks(invitation.qr))
        self.query_one("#invitation", Static).update(
            Content.assemble("Or open ", (url, "bold"), (alone, "$faint"), "\nRoom code  ", code)
        )
        self.query_one("#seats", Static).update(Content("\n").join([*map(_row, seats), *self._summary()]))
        self._choices = [
            ("Back to the game", self.dismiss) if room.session else ("Set up the game", self._set_up),
            *(_next_option(each, room.choose) for each in room.settings if each.name == "laughs" and not each.why_not),
            ("Stop hosting", self._confirm_stopping),
            *((f"Use {other}", self._switch_address) for other in others[:1]),
        ]
        for seat in (each for each in seats if each.held != "ai"):
            free = partial(seating.free, room, HOST, seat.place)
            self._choices += [(f"Free {seat.called}'s seat", free)] * (seat.held not in ("open", "stand-in"))
            if room.session and seat.held in ("away", "open"):
                self._choices.append((f"Let the AI play {seat.called}", partial(free, to_the_ai=True)))
        if not room.session:
            games = (key for key in GAMES if key != room.game)
            self._choices += [(f"Play {GAMES[key].title}", partial(room.choose, "game", key)) for key in games]
        if self._stopping:
            self._choices = [("Keep hosting", self._confirm_stopping), ("Stop, and close the room", self._stop)]
        menu, labels = self.query_one(Menu), [label for label, _ in self._choices]
        if labels != menu.labels:
            at = menu.highlighted if len(labels) == len(menu.labels) else 0
            menu.offer(labels)
            menu.highlighted = at


def _label(setting: Setting) -> str:
    return next(label for label, value in setting.options if value == setting.value)


def _next_option(setting: Setting, choose: Callable[[str, str | bool], object]) -> Choice:
    values = [value for _, value in setting.options]
    following = values[(values.index(setting.value) + 1) % len(values)]
    return f"{setting.label}: {_label(setting)}", partial(choose, setting.name, following)


def _row(seat: seating.SeatRow) -> Content:
    colour = f"$suspect-{int(seat.place) - 1}" if seat.place.isdigit() else "$primary"
    name = Content.styled(f"{seat.name} " if seat.name else "", f"bold {colour}").truncate(13, ellipsis=True)
    return Content.assemble((f"{seat.title:13}", "$faint"), name, (f"({_HELD[seat.held]})", "$faint"))


def blocks(code: QRCode) -> Content:
    """Two rows to a line. The light modules are the ink, as they must be where a terminal has no colour."""
    rows = [[1 - dark for dark in row] for row in code.matrix_iter(border=2)]
    rows.append([1] * len(rows[0]))
    pairs = zip(rows[::2], rows[1::2], strict=False)
    drawn = "\n".join("".join(_HALVES[cell] for cell in zip(*pair, strict=True)) for pair in pairs)
    return Content(drawn).highlight_regex("█+", style="on #ffffff")  # or a terminal's line spacing would stripe it
