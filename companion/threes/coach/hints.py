"""Angles for a player who is stuck. They are made from that player's own view."""

from collections import Counter

from companion.config.style import Style
from companion.story.cards import blanks_in, fill
from companion.story.claims import Claim
from companion.story.details import Detail
from companion.threes.story.case import Case
from companion.threes.story.offers import offer_in_question
from engine.chance import shuffled
from engine.text.names import mentioned
from engine.threes.view import View
from prompts.practice import angles


def hints(view: View, who: str | None, style: Style) -> list[str]:
    """The most pointed first. `who` is None for a human Interrogator."""
    case = Case.seen_in(view, style)
    moments, other = _moments(view, case, who)
    claim = next((each for each in reversed(case.latest_claims) if each.details and other in (each.by, None)), None)
    asked = offer_in_question(case.rounds[-1].question, case.suspects, case.taboo)[1] if case.rounds else None
    thing = claim.details[0] if claim else asked
    earlier = next((each for each in _earlier_things(case, view.round) if not thing or each.head != thing.head), None)
    blanks = {name: each.called(who) for name, each in (("thing", thing), ("earlier", earlier)) if each}
    blanks |= {"other": other} if other else {}
    fitting = (
        sorted(shuffled(angles()[moment], view.head), key=lambda card: not blanks_in(card)) for moment in moments
    )
    return [fill(card, blanks) for cards in fitting for card in cards if blanks_in(card) <= blanks.keys()]


def _earlier_things(case: Case, this_round: int) -> list[Detail]:
    """Objects and people from earlier rounds. The ones that the table made most of come first."""
    first: dict[str, tuple[Detail, Claim]] = {}
    repeats = Counter[str]()
    for claim in case.claims:
        for detail in claim.details:
            _, origin = first.setdefault(detail.head, (detail, claim))
            repeats[detail.head] += origin is not claim

    def fame(detail: Detail) -> int:
        _, claim = first[detail.head]
        leads = claim.details[0] == detail
        return 2 * min(repeats[detail.head], 3) + 2 * leads + claim.punchline + 2 * case.got_a_laugh(claim)

    older = (detail for detail, claim in reversed(first.values()) if claim.round < this_round)
    return sorted((each for each in older if each.kind in ("object", "person")), key=fame, reverse=True)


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
