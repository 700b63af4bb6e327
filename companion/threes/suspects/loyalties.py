"""Whom an AI Suspect stands by, whom it blames, and when it cracks."""

from companion.threes.story.trail import last_evidence_round, rounds_in
from companion.threes.suspects.outlook import Outlook
from engine.chance import shuffled
from engine.text.names import mentioned

_WORTH_OF_A_BOND = {"generous": 6, "wily": 2, "difficult": -1}  # in charges: a difficult friend likes a betrayal


def closes_ranks(outlook: Outlook) -> bool:
    """Whether it is playing for a stonewall. Early on, there is a story to build first."""
    view, length = outlook.view, rounds_in(outlook.style.length)
    needed = {"generous": 2 - (len(view.recalled) == 3), "wily": 2, "difficult": 3 - (len(view.recalled) == 3)}
    within_reach = len(view.bonds) >= needed[outlook.temper]
    return view.united or (within_reach and length / 3 < view.round <= length + 1)


def scapegoat(outlook: Outlook) -> str:
    def appeal(other: str) -> int:
        loyalty = (6 if closes_ranks(outlook) else _WORTH_OF_A_BOND[outlook.temper]) * outlook.bonded(other)
        # A charge is an offer, so a person gets more of them, and so does anyone who has had none.
        offer = (other in outlook.view.people) + 3 * (not outlook.charges[other])
        asked_about = 4 * (other in mentioned(outlook.case.rounds[-1].question, outlook.others))
        return asked_about + offer + min(outlook.grudge(other), 2) - outlook.charges[other] // 2 - loyalty

    return max(shuffled(outlook.others, *outlook.key), key=appeal)


def ally(outlook: Outlook) -> str:
    """Whose side it takes, once one friend has rolled over on the other."""
    return max(
        shuffled(outlook.others, *outlook.key),
        key=lambda other: 3 * outlook.bonded(other) - 2 * outlook.grudge(other) - outlook.charges[other],
    )


def rolls_over_on(outlook: Outlook) -> str | None:
    doomed = _doomed(outlook)
    if doomed is None or doomed == outlook.me or (outlook.bonded(doomed) and outlook.temper != "difficult"):
        return None
    return doomed if outlook.fancies("roll over", 8, 18, 35) else None


def confesses_with(outlook: Outlook) -> str | None:
    if _doomed(outlook) == outlook.me and outlook.fancies("confess", 45, 30, 18):
        return max(outlook.others, key=lambda other: outlook.grudge(other) + outlook.charges[other])
    return None


def _story_is_told(outlook: Outlook) -> bool:
    """The last piece of evidence has been shown and answered."""
    return outlook.view.round + (len(outlook.case.answers) == 2) > last_evidence_round(outlook.style.length)


def _doomed(outlook: Outlook) -> str | None:
    """The Suspect with most against them, once the story is ripe."""
    view, length = outlook.view, rounds_in(outlook.style.length)
    if not view.may_break or not _story_is_told(outlook) or len(view.bonds) == 3:
        return None
    first, second, _ = sorted(view.suspects, key=lambda name: -outlook.charges[name])
    clear = outlook.charges[first] > outlook.charges[second] or view.round > length
    return first if clear and outlook.charges[first] >= 1 + length // 6 else None
