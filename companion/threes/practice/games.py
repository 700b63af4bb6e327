"""Puts finished games in the practice history."""

from datetime import datetime

from companion.threes.coach.debrief import debrief
from companion.threes.practice.history import PracticeResult, now, record
from companion.threes.saved import SavedThrees


def record_game(table: SavedThrees) -> None:
    """Only one with a single human Suspect, since the history is one person's. Raises Problem."""
    view = table.view()
    if view.ended and view.retake is None and len(view.people) == 1:
        tallies = debrief(view, view.people[0]).tallies
        if tallies:
            record(PracticeResult(id=table.file.path.stem, at=_began(table), kind="game", tallies=tallies))


def _began(table: SavedThrees) -> datetime:
    try:
        return datetime.fromisoformat(table.header.created).astimezone()
    except ValueError:
        return now()
