"""Decides, in code, what the Interrogator's next turn is for and whom it is aimed at."""

from dataclasses import dataclass, replace

from companion.cast.case import Case, Statement
from companion.cast.details import best_sentence, keywords, quotable, things
from companion.table.save import Length
from engine.chance import shuffled
from engine.text.names import mentioned
from engine.text.sameness import is_me_too, is_no_memory
from engine.threes.view import View
from prompts.load import Tactic

# One letter a round. A tactic that the story cannot bear gives way to pressing a detail.
_ARCS: dict[Length, str] = {"short": "EPCPFE", "standard": "EPCPFEPCWFBE", "long": "EPCPPFPWBCEPFPBCWFPE"}
_OVERTIME = "PBPW"
_LETTERS: dict[str, Tactic] = {"E": "exhibit", "P": "press", "C": "cite", "F": "force", "B": "callback", "W": "wedge"}
_PATIENCE = 3  # rounds past the length, after which a thin case will do for an arrest
_HEARD_CHARS = 240


@dataclass(frozen=True)
class Plan:
    tactic: Tactic
    to: str
    heard: str = ""  # the sentence to build on
    other: str | None = None
    exhibit: str | None = None

    def blanks(self, cast: tuple[str, ...]) -> dict[str, str]:
        found = things(self.heard, cast)
        thing = max(reversed(found), key=lambda thing: len(thing.split()), default=None)
        if thing and self.tactic == "confront":
            thing = f"the {thing.partition(' ')[2]}"  # the accuser's "my" is not the accused's
        filled = {"thing": thing, "quote": quotable(self.heard), "other": self.other, "exhibit": self.exhibit}
        return {blank: value for blank, value in filled.items() if value}


def rounds_in(length: Length) -> int:
    return len(_ARCS[length])


def time_to_arrest(view: View, case: Case, length: Length) -> bool:
    overtime = view.round - rounds_in(length)
    # A united table has earned its try at a stonewall.
    return view.may_arrest and not view.united and overtime >= (_PATIENCE if case.unaccused else 0)


def direct(case: Case, length: Length) -> Plan:
    played, arc = len(case.rounds), _ARCS[length]
    order = _least_asked(case)
    if not played:
        return Plan("open", order[0], exhibit=case.crime.exhibits[0])

    tactic = _LETTERS[arc[played] if played < len(arc) else _OVERTIME[played % len(_OVERTIME)]]
    threads = _threads(case, case.rounds[-1].answers, order)
    pressing = threads[0] if threads else Plan("fog", order[0])
    # Each Suspect's own best line of the round, the likeliest to be asked first.
    leads = [*threads, *(Plan("fog", name) for name in order)]

    closing_in = played >= len(arc) or (played >= len(arc) - 3 and tactic == "press")
    if closing_in and case.unaccused and played % 3:
        other = shuffled(case.unaccused, *case.key)[0]
        return replace(next(lead for lead in leads if lead.to != other), tactic="corner", other=other)
    return _plan(tactic, case, leads, order, played / (len(arc) - 1)) or pressing


def _plan(tactic: Tactic, case: Case, leads: list[Plan], order: list[str], progress: float) -> Plan | None:
    match tactic:
        case "exhibit":
            exhibits = case.crime.exhibits
            return replace(leads[0], tactic=tactic, exhibit=exhibits[round(progress * (len(exhibits) - 1))])
        case "cite":
            return next((replace(lead, tactic=tactic) for lead in leads if lead.to not in case.cited), None)
        case "force":
            for lead in leads:
                if lead.to not in case.recalled:
                    other = lead.other or next(name for name in order if name != lead.to)
                    return replace(lead, tactic=tactic, other=other)
        case "wedge":
            for lead in leads:
                for pair in case.bonds:
                    if lead.to in pair:
                        return replace(lead, tactic=tactic, other=pair[pair[0] == lead.to])
        case "callback":
            older = [answer for exchange in case.rounds[-8:-1] for answer in exchange.answers if not answer.accuses]
            asked = set(keywords(" ".join(case.questions)))
            loose = [plan for plan in _threads(case, older, order) if not asked >= set(keywords(plan.heard))]
            return replace(loose[0], tactic=tactic) if loose else None
    return None


def _threads(case: Case, answers: list[Statement], order: list[str]) -> list[Plan]:
    """A way to press each answer that has something in it, the most promising first."""
    scored = []
    for answer in answers:
        heard = best_sentence(answer.text, case.suspects)[:_HEARD_CHARS]
        if not keywords(heard) or is_no_memory(answer.text, case.suspects) or is_me_too(answer.text, case.suspects):
            continue
        named = [name for name in mentioned(heard, case.suspects) if name != answer.by]
        if answer.accuses in named:
            plan = Plan("confront", str(answer.accuses), heard, other=answer.by)
        else:
            plan = Plan("press", answer.by, heard)
        score = min(len(keywords(heard)), 4) + 2 * bool(things(heard, case.suspects)) + 2 * (answer is answers[-1])
        score -= order.index(plan.to) + 3 * (plan.to == case.rounds[-1].to)
        scored.append((score, plan))
    plans = [plan for _, plan in sorted(scored, key=lambda pair: -pair[0])]
    # "Another question" should pull another thread.
    turn = len(case.withdrawn) % len(plans) if plans else 0
    return plans[turn:] + plans[:turn]


def _least_asked(case: Case) -> list[str]:
    asked = [exchange.to for exchange in case.rounds]
    return sorted(shuffled(case.suspects, *case.key), key=asked.count)
