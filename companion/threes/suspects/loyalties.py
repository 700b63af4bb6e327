"""Whom an AI Suspect stands by, whom it blames, and when it cracks."""

from companion.threes.story.trail import last_evidence_round, rounds_in
from companion.threes.suspects.context import SuspectContext
from engine.chance import shuffled
from engine.text.names import mentioned

_WORTH_OF_A_BOND = {"generous": 6, "wily": 2, "difficult": -1}  # in charges: a difficult friend likes a betrayal


def closes_ranks(context: SuspectContext) -> bool:
    """Whether it is playing for a stonewall. Early on, there is a story to build first."""
    view, length = context.view, rounds_in(context.style.length)
    needed = {"generous": 2 - (len(view.recalled) == 3), "wily": 2, "difficult": 3 - (len(view.recalled) == 3)}
    within_reach = len(view.bonds) >= needed[context.temper]
    return view.united or (within_reach and length / 3 < view.round <= length + 1)


def scapegoat(context: SuspectContext) -> str:
    def appeal(other: str) -> int:
        loyalty = (6 if closes_ranks(context) else _WORTH_OF_A_BOND[context.temper]) * context.bonded(other)
        # A charge is an offer, so a person gets more of them, and so does anyone who has had none.
        offer = (other in context.view.people) + 3 * (not context.charges[other])
        asked_about = 4 * (other in mentioned(context.case.rounds[-1].question, context.others))
        return asked_about + offer + min(context.grudge(other), 2) - context.charges[other] // 2 - loyalty

    return max(shuffled(context.others, *context.key), key=appeal)


def ally(context: SuspectContext) -> str:
    """Whose side it takes, once one friend has rolled over on the other."""
    return max(
        shuffled(context.others, *context.key),
        key=lambda other: 3 * context.bonded(other) - 2 * context.grudge(other) - context.charges[other],
    )


def rolls_over_on(context: SuspectContext) -> str | None:
    prime = _prime_suspect(context)
    if prime is None or prime == context.me or (context.bonded(prime) and context.temper != "difficult"):
        return None
    return prime if context.decides_to("roll over", 8, 18, 35) else None


def confesses_with(context: SuspectContext) -> str | None:
    if _prime_suspect(context) == context.me and context.decides_to("confess", 45, 30, 18):
        return max(context.others, key=lambda other: context.grudge(other) + context.charges[other])
    return None


def _prime_suspect(context: SuspectContext) -> str | None:
    """The Suspect with most against them, once the story is told."""
    view, length = context.view, rounds_in(context.style.length)
    # The last piece of evidence has been shown and answered.
    story_is_told = view.round + (len(context.case.answers) == 2) > last_evidence_round(context.style.length)
    if not view.may_break or not story_is_told or len(view.bonds) == 3:
        return None
    first, second, _ = sorted(view.suspects, key=lambda name: -context.charges[name])
    clear = context.charges[first] > context.charges[second] or view.round > length
    return first if clear and context.charges[first] >= 1 + length // 6 else None
