"""What is on the table in Threes, as JSON for the phones."""

from companion.files.jsonl import Fields
from companion.threes.header import Header
from companion.threes.narration import outcome, progress
from engine.threes.events import Asked
from engine.threes.view import View


def board(view: View, header: Header, reveal: Fields) -> Fields:
    asked = next((beat.event for beat in reversed(view.story) if isinstance(beat.event, Asked)), None)
    shown: Fields = {
        "round": view.round,
        "progress": progress(view, header),
        "awaiting": view.awaiting,
        "aloud": header.aloud,
        "question": asked.model_dump(include={"to", "text"}) if asked and view.yet_to_answer else None,
        "suspects": [_suspect(view, name) for name in view.suspects],
    }
    if view.ended:
        headline, meaning = outcome(view)
        shown["ended"] = {"headline": headline, "meaning": meaning, "crime": view.crime, "report": "", "honours": []}
        shown["ended"] |= reveal
    return shown


def _suspect(view: View, name: str) -> Fields:
    held = view.dice.get(name, {})
    return {
        "name": name,
        "dice": [{"toward": to, "face": held.get(to), "bond": to in view.bonded(name)} for to in view.others(name)],
        "covered": name in view.covered,
        "recalled": name in view.recalled,
        "hand": name in view.hands,
        "up": name in view.up,
        "jailed": bool(view.ended and name in view.ended.jailed),
    }
