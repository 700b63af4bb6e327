"""Brings an older save up to date. The nth step turns version n into version n + 1."""

from collections.abc import Callable
from itertools import pairwise, takewhile

from companion.config.scenario import as_report
from companion.saves.echoes import Saved, echoes


def _add_the_style(header: Saved, entries: list[Saved]) -> None:
    _add(header, persona="graves", rating="teen", avoid=[])


def _add_the_audience(header: Saved, entries: list[Saved]) -> None:
    _add(header, audience="fair")


def _add_the_ai_suspects(header: Saved, entries: list[Saved]) -> None:
    _add(header, characters={}, guided=False, aloud=False, scenario=None)


def _strike_the_missed_echoes(header: Saved, entries: list[Saved]) -> None:
    """A strike used to pass over a short word, and one that had been used before."""
    missed: dict[int, set[int]] = {}  # by the line that the table struck
    for before, entry in pairwise(entries):
        if _is_a_strike(entry):
            line = entry["events"][0]["entry"]
            # Each echo that was caught has an entry of its own, just after the table's.
            if not _is_a_strike(before) or entries[line]["events"][0].get("source", "human") == "human":
                caught = {each["events"][0]["entry"] for each in takewhile(_is_a_strike, entries[entry["id"] :])}
                missed[line] = set(echoes(entries, entry["id"], line)) - caught
        struck = [event["entry"] for event in entry["events"] if event["event"] == "struck"]  # an undo carries them too
        more = {echo for line in struck for echo in missed.get(line, ())} - set(struck)
        entry["events"] += [{"event": "struck", "entry": echo} for echo in sorted(more)]


def _to_version_5(header: Saved, entries: list[Saved]) -> None:
    _strike_the_missed_echoes(header, entries)
    for entry in entries:  # there was no finale, so an ending showed the Crime at once
        if header["game"] == "threes" and entry["events"][-1]["event"] == "ended":
            entry["events"].append({"event": "advanced", "stage": "crime_shown"})
    started = entries[0]["events"][0]
    past = started.get("backstory") or {}
    if parts := past.pop("parts", None):
        trail = [{"evidence": each} for each in past["exhibits"]]
        past["plot"] = {
            "text": started["crime"],
            "secrets": past["secrets"],
            "trail": trail,
            "report": as_report(parts),
        }


STEPS: tuple[Callable[[Saved, list[Saved]], None], ...] = (
    _add_the_style,
    _add_the_audience,
    _add_the_ai_suspects,
    _to_version_5,
)
VERSION = len(STEPS) + 1


def upgrade(header: Saved, entries: list[Saved]) -> None:
    """In place."""
    for step in STEPS[header["version"] - 1 :]:
        step(header, entries)
    header["version"] = VERSION


def _add(header: Saved, **fields: object) -> None:
    header.update(fields | header)


def _is_a_strike(entry: Saved) -> bool:
    return bool(entry["events"][0]["event"] == "struck")
