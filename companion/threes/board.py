"""What is on the table in Threes, as JSON for the phones."""

from collections.abc import Set

from companion.files.jsonl import Fields
from companion.story.prose import short_names, with_directions
from companion.threes.closing import Closing
from companion.threes.finale.reveal import credits
from companion.threes.header import Header
from companion.threes.laughter import Laughter, needed
from companion.threes.narration import outcome, progress
from engine.threes.events import Asked
from engine.threes.view import View

_ON_A_CARD, _UNDER_A_DIE = 8, 5  # characters, on the narrowest phone


def board(view: View, header: Header, closing: Closing, laughter: Laughter, audience: Set[str]) -> Fields:
    asked = next((beat.event for beat in reversed(view.story) if isinstance(beat.event, Asked)), None)
    shown: Fields = {
        "round": view.round,
        "progress": progress(view, header),
        "awaiting": view.awaiting,
        "finale": view.finale,
        "aloud": header.aloud,
        "question": asked.model_dump(include={"to", "text"}) if asked and view.yet_to_answer else None,
        "suspects": [_suspect(view, name) for name in view.suspects],
        "punchline": None,
    }
    if punchline := laughter.punchline:
        tally = {"laughing": len(laughter.spectators & audience), "needed": needed(audience)}
        shown["punchline"] = {"answer": punchline.entry, "by": punchline.by, **tally}
    if view.finale == "crime_shown":
        headline, meaning = outcome(view)
        shown["ended"] = {
            "headline": headline,
            "meaning": meaning,
            "crime": view.crime,
            "credits": [each.parts for each in credits(view)],
            "report": closing.filed_report or "",
            "honours": [{"by": each.by, "parts": with_directions(each.text)} for each in closing.honours],
        }
    return shown


def _suspect(view: View, name: str) -> Fields:
    held, short = view.dice.get(name, {}), short_names(view.suspects, _UNDER_A_DIE)
    return {
        "name": name,
        "short": short_names(view.suspects, _ON_A_CARD)[name],
        "dice": [
            {"toward": to, "short": short[to], "face": held.get(to), "bond": to in view.bonded(name)}
            for to in view.others(name)
        ],
        "covered": name in view.covered,
        "recalled": name in view.recalled,
        "hand": name in view.hands,
        "up": name in view.up,
        "jailed": bool(view.ended and name in view.ended.jailed),
    }
