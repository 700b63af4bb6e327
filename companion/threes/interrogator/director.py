"""Gives the game its arc: chooses each turn's tactic from the round, the ledger and the dice."""

from companion.style import Length
from companion.threes.interrogator import tactics
from companion.threes.interrogator.plan import Plan
from companion.threes.story.case import Case
from engine.threes.view import View
from prompts.load import Tactic

# One beat a round: Open, Listen, Cite, call Back, Exhibit, Force, Wedge, Deal, and X to close.
_ARCS: dict[Length, str] = {"short": "OLCLFX", "standard": "OLLCFEBLWCDX", "long": "OLLCFLBWLECBLDFBCWLX"}
_OVERTIME = "DLBL"  # a game runs over for want of a charge, and a deal asks for one
# The first tactic that the story can bear is taken.
_BEATS: dict[str, tuple[Tactic, ...]] = {
    "O": ("open",),
    "L": ("rebuff", "clash", "corner", "draw"),
    "C": ("rebuff", "cite"),
    "B": ("rebuff", "clash", "callback"),
    "E": ("exhibit",),
    "F": ("rebuff", "force"),
    "W": ("rebuff", "clash", "wedge", "deal"),
    "D": ("rebuff", "clash", "deal"),
    "X": ("close", "callback"),
}
_OTHERWISE: tuple[Tactic, ...] = ("press", "callback", "rebuff", "fog")
_PATIENCE = 3  # rounds past the length, after which a thin case will do for an arrest


def rounds_in(length: Length) -> int:
    return len(_ARCS[length])


def progress(case: Case) -> float:
    return min(1, len(case.rounds) / (rounds_in(case.style.length) - 1))


def time_to_arrest(view: View, case: Case) -> bool:
    overtime = view.round - rounds_in(case.style.length)
    # A united table has earned its try at a stonewall.
    return view.may_arrest and not view.united and overtime >= (_PATIENCE if case.unaccused else 0)


def direct(case: Case) -> Plan:
    played = len(case.rounds)
    beat = _beat(case, played)
    wanted = list(_BEATS[beat])
    if beat == "L" and len(case.bonds) >= 2 and played % 2:
        wanted.insert(wanted.index("draw"), "wedge")  # they are close to walking out
    if case.file and beat in "LBW" and played % 2:
        wanted.insert(1, "cite")  # after a chase, everyone has a record
    # A contradiction that came up during a set piece keeps for one round.
    waited = played > 0 and "clash" not in _BEATS[_beat(case, played - 1)]
    planner = tactics.Planner(case, progress(case), fresh_since=played - waited)
    return next(plan for tactic in (*wanted, *_OTHERWISE) if (plan := planner.plan(tactic)))


def _beat(case: Case, played: int) -> str:
    arc = _ARCS[case.style.length]
    return arc[played] if played < len(arc) else _OVERTIME[played % len(_OVERTIME)]
