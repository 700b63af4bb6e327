"""An AI Suspect's choices with the dice."""

from collections.abc import Mapping
from itertools import combinations, product

from companion.threes.suspects.loyalties import closes_ranks
from companion.threes.suspects.outlook import Outlook
from engine.chance import shuffled
from engine.threes.terms import Die


def shift(outlook: Outlook) -> int:
    """Down, where laughs will mend the bond, or else to the face that lets it talk more."""
    offer = outlook.view.shift
    assert offer
    assert offer.faces
    if outlook.temper == "difficult" and not closes_ranks(outlook):
        return max(offer.faces)
    return min(offer.faces)


def count(outlook: Outlook, at_least: int = 1) -> int:
    counts = outlook.view.counts(outlook.me) or ()
    roomy = [each for each in counts if each >= at_least] or counts
    return max(roomy) if outlook.fancies("hold forth", 5, 10, 15) else min(roomy)


def tells_a_story(outlook: Outlook) -> bool:
    view = outlook.view
    if outlook.me not in view.may_recall or view.forced_about:
        return outlook.me in view.may_recall
    if closes_ranks(outlook):
        return outlook.fancies("recall", 80, 70, 50)  # a stonewall needs all three told
    wanting = any(outlook.bonded(other) != _wanted(outlook)[other] for other in outlook.others)
    return view.round > 2 and wanting and outlook.fancies("recall", 18, 12, 10)


def story_subject(outlook: Outlook) -> str:
    def interest(other: str) -> tuple[bool, bool]:
        return outlook.bonded(other) != _wanted(outlook)[other], other in outlook.view.people

    return outlook.view.forced_about or max(shuffled(outlook.others, *outlook.key), key=interest)


def pick_dice(outlook: Outlook, subject: str) -> tuple[Die, Die]:
    """The two with the best hopes, among those whose fall it will be able to read and so end the story on."""

    def hopes(pair: tuple[Die, Die]) -> tuple[bool, int]:
        fits = all(outlook.me in die for die in pair) and any(subject in die for die in pair)
        legible = all(_other_end(die) in pair or die.toward in outlook.view.dice for die in pair)
        rolls = product(range(1, 7), repeat=2) if fits and legible else ()
        best = (max(_worth(outlook, wanted, pair, way) for way in (roll, roll[::-1])) for roll in rolls)
        return fits and legible, sum(best)

    wanted = _wanted(outlook)
    return max(shuffled(combinations(outlook.view.may_recall[outlook.me], 2), *outlook.key), key=hopes)


def swaps(outlook: Outlook) -> bool:
    dice, faces, wanted = outlook.view.rolling, outlook.view.rolled or (), _wanted(outlook)
    return _worth(outlook, wanted, dice, faces[::-1]) > _worth(outlook, wanted, dice, faces)


def bonds_after(outlook: Outlook, dice: tuple[Die, ...], faces: tuple[int, ...]) -> Mapping[str, bool]:
    """With each other Suspect, once these faces land. A bond with a covered die is taken to be lost if it is rolled."""
    seen = {Die(holder, toward): face for holder, held in outlook.view.dice.items() for toward, face in held.items()}
    seen |= dict(zip(dice, faces, strict=True))
    after = {}
    for other in outlook.others:
        mine, theirs = Die(outlook.me, other), Die(other, outlook.me)
        after[other] = seen[mine] == seen.get(theirs) if {mine, theirs} & set(dice) else outlook.bonded(other)
    return after


def _worth(outlook: Outlook, wanted: Mapping[str, bool], dice: tuple[Die, ...], faces: tuple[int, ...]) -> int:
    return sum(holds == wanted[other] for other, holds in bonds_after(outlook, dice, faces).items())


def _wanted(outlook: Outlook) -> dict[str, bool]:
    """Whether it wants a bond with each. Only a difficult friend with a grudge does not."""
    forgiving = outlook.temper != "difficult" or closes_ranks(outlook)
    return {other: forgiving or not outlook.grudge(other) for other in outlook.others}


def _other_end(die: Die) -> Die:
    return Die(die.toward, die.holder)
