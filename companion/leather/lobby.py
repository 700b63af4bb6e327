"""Sets a run up from the phones' lobby: a ready-made Frame, any part of which the players can rewrite."""

from collections.abc import Iterator

from companion.config.settings import Settings
from companion.leather.frame_draft import FieldKey, FrameDraft
from companion.leather.house_rules import load_house_rules
from companion.leather.saved import SavedRun
from companion.leather.setup import fitting_frames, seat_run
from companion.session.lobby import Chosen, Lobby, Seated, Setting, limit_settings, limits
from companion.story.prose import counted
from engine.leather.terms import GORE_THRESHOLDS, TEAM_SIZES, Frame
from prompts.leather import briefs

_SHEET = ("context", "flaw", "talent", "against", "gripe")


def lobby(chosen: Chosen, seated: Seated, settings: Settings) -> Lobby:
    frames = fitting_frames(limits(chosen, settings))
    key, draft, names = _drafted(chosen, seated, settings)
    titles: list[tuple[str, str | bool]] = [(each.title, name) for name, each in frames.items()]
    sizes: list[tuple[str, str | bool]] = [(str(size), str(size)) for size in TEAM_SIZES]
    empty = len(names) - sum(str(at) in seated for at in range(1, len(names) + 1))
    return Lobby(
        {str(at): f"Character {at}" for at in range(1, len(names) + 1)},
        [
            Setting(name="frame", label="Frame", value=key, options=titles, note=draft.blurb, resets=True),
            Setting(name="size", label="Team", value=str(len(names)), options=sizes),
            *limit_settings(limits(chosen, settings)),
            *(_setting(field, draft, names) for field in _fields(len(names))),
        ],
        f"Run for it, with {counted(empty, 'AI teammate')}" if empty else "Run for it",
    )


def start(chosen: Chosen, seated: Seated, settings: Settings) -> SavedRun:
    _, draft, names = _drafted(chosen, seated, settings)
    ai = [name for at, name in enumerate(names, 1) if str(at) not in seated]
    return seat_run(draft.frame(), draft.team(names), ai, limits(chosen, settings), load_house_rules())


def _drafted(chosen: Chosen, seated: Seated, settings: Settings) -> tuple[str, FrameDraft, list[str]]:
    frames = fitting_frames(limits(chosen, settings))
    key = next((key for key in frames if key == chosen.get("frame")), next(iter(frames)))
    draft, taken = FrameDraft.of_ready_frame(frames[key]), {name.casefold() for name in seated.values()}
    ready = (f"Big {name}" if name.casefold() in taken else name for name in draft.cast)
    size = int(chosen.get("size", min(TEAM_SIZES)))
    names = [seated.get(str(at)) or name for at, name in zip(range(1, size + 1), ready, strict=False)]
    written = {field: str(chosen[_name(field)]) for field in _fields(size) if chosen.get(_name(field))}
    # A new Flaw leaves the ready-made Gripe against it, so that nobody else has to write before the start.
    draft.written = {field: text for field, text in written.items() if field[1] != "flaw"}
    draft.written = {(seat, "gripe"): draft.value((seat, "gripe"), names) for seat in range(size)} | written
    return key, draft, names


def _fields(size: int) -> Iterator[FieldKey]:
    yield from ((None, name) for name in Frame.model_fields)
    yield from ((seat, part) for seat in range(size) for part in _SHEET)


def _name(field: FieldKey) -> str:
    seat, part = field
    return part if seat is None else f"{seat + 1}.{part}"


def _setting(field: FieldKey, draft: FrameDraft, names: list[str]) -> Setting:
    seat, part = field
    options: list[tuple[str, str | bool]] = []
    if part == "gore_threshold":
        options = [(str(each), str(each)) for each in GORE_THRESHOLDS]
    elif part == "against":
        options = [(name, str(at)) for at, name in enumerate(names) if at != seat]
    advice = briefs().advice["gripe" if part == "against" else part]
    return Setting(
        name=_name(field),
        label="Hurt by" if part == "against" else advice.called,
        value=draft.value(field, names),
        options=options,
        group="Change the Frame" if seat is None else f"Change {names[seat]}'s character",
    )
