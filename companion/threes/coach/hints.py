"""Angles for a player who is stuck. They are made from the story so far, and hold no secret."""

from collections.abc import Sequence

from companion.config.style import Style
from companion.story.cards import blanks_in, fill
from companion.threes.story.case import Case
from companion.threes.story.offers import offer_in_question
from companion.threes.story.theory import Invention
from engine.chance import shuffled
from engine.text.names import mentioned
from engine.threes.view import View
from prompts.practice import angles


def hints(view: View, who: str | None, style: Style, alive: Sequence[Invention]) -> list[str]:
    """The most pointed first. `who` is None for a human Interrogator. `alive` are the story's live threads."""
    case = Case.seen_in(view, style)
    moments, other = _moments(view, case, who)
    claim = next((each for each in reversed(case.latest_claims) if each.details and other in (each.by, None)), None)
    asked = offer_in_question(case.rounds[-1].question, case.suspects, case.taboo)[1] if case.rounds else None
    fresh = [each.detail for each in alive if each.round == view.round and moments[0] != "accused"]
    thing = next(iter(fresh), max(claim.details, key=lambda each: each.colour) if claim else asked)
    older = [each.detail for each in sorted(alive, key=lambda each: each.by != who) if each.round < view.round]
    older += [detail for each in reversed(case.claims) if each.round < view.round for detail in each.details[:1]]
    earlier = next((each for each in older if each.kind != "time" and not (thing and each.head == thing.head)), None)
    blanks = {name: each.called(who) for name, each in (("thing", thing), ("earlier", earlier)) if each}
    blanks |= {"other": other} if other else {}
    fitting = (
        sorted(shuffled(angles()[moment], view.head), key=lambda card: not blanks_in(card) - {"other"})
        for moment in moments
    )
    return [fill(card, blanks) for cards in fitting for card in cards if blanks_in(card) <= blanks.keys()]


def _moments(view: View, case: Case, who: str | None) -> tuple[list[str], str | None]:
    """What this turn is, and the Suspect whom that concerns."""
    if who is None or view.awaiting in ("ask", "verdict"):
        return ["ask"], None
    if view.awaiting in ("finish_recall", "testify"):
        return [view.awaiting], None
    if view.forced_about:
        return ["recall"], None
    if view.owes_implication:
        return ["implicate"], max(
            view.others(who), key=lambda name: (name not in view.bonded(who), name in case.unaccused)
        )
    if not case.answers:
        return ["file" if case.rounds and case.rounds[-1].fact else "question"], None
    last = "top" if len(case.answers) == 2 else "build"
    for said in reversed(case.answers):
        if said.accuses == who or who in mentioned(said.text.rpartition(". ")[2], case.suspects):
            return ["accused" if said.accuses == who else "set_up", last], said.by
    return [last], case.answers[-1].by
