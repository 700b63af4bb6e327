"""An AI Suspect's choices with the dice."""

from collections.abc import Mapping
from itertools import combinations, product

from companion.threes.suspects.context import SuspectContext
from companion.threes.suspects.loyalties import closes_ranks
from engine.chance import shuffled
from engine.threes.terms import Die


def shift(context: SuspectContext) -> int:
    """Down, where laughs will mend the bond, or else to the face that lets it talk more."""
    offer = context.view.shift
    assert offer
    assert offer.faces
    if context.temper == "difficult" and not closes_ranks(context):
        return max(offer.faces)
    return min(offer.faces)


def count(context: SuspectContext, at_least: int = 1) -> int:
    counts = context.view.counts(context.me) or ()
    roomy = [each for each in counts if each >= at_least] or counts
    return max(roomy) if context.decides_to("hold forth", 5, 10, 15) else min(roomy)


def tells_a_story(context: SuspectContext) -> bool:
    view = context.view
    if context.me not in view.may_recall or view.forced_about:
        return context.me in view.may_recall
    if closes_ranks(context):
        return context.decides_to("recall", 80, 70, 50)  # a stonewall needs all three told
    wanting = any(context.bonded(other) != _wanted(context)[other] for other in context.others)
    return view.round > 2 and wanting and context.decides_to("recall", 18, 12, 10)


def story_subject(context: SuspectContext) -> str:
    def interest(other: str) -> tuple[bool, bool]:
        return context.bonded(other) != _wanted(context)[other], other in context.view.people

    return context.view.forced_about or max(shuffled(context.others, *context.key), key=interest)


def pick_dice(context: SuspectContext, subject: str) -> tuple[Die, Die]:
    """The two with the best hopes, among those whose fall it will be able to read and so end the story on."""

    def hopes(pair: tuple[Die, Die]) -> tuple[bool, int]:
        fits = all(context.me in die for die in pair) and any(subject in die for die in pair)
        legible = all(Die(die.toward, die.holder) in pair or die.toward in context.view.dice for die in pair)
        rolls = product(range(1, 7), repeat=2) if fits and legible else ()
        best = (max(_worth(context, wanted, pair, way) for way in (roll, roll[::-1])) for roll in rolls)
        return fits and legible, sum(best)

    wanted = _wanted(context)
    return max(shuffled(combinations(context.view.may_recall[context.me], 2), *context.key), key=hopes)


def swaps(context: SuspectContext) -> bool:
    dice, faces, wanted = context.view.rolling, context.view.rolled or (), _wanted(context)
    return _worth(context, wanted, dice, faces[::-1]) > _worth(context, wanted, dice, faces)


def bonds_after(context: SuspectContext, dice: tuple[Die, ...], faces: tuple[int, ...]) -> Mapping[str, bool]:
    """With each other Suspect, once these faces land. A bond with a covered die is taken to be lost if it is rolled."""
    seen = {Die(holder, toward): face for holder, held in context.view.dice.items() for toward, face in held.items()}
    seen |= dict(zip(dice, faces, strict=True))
    after = {}
    for other in context.others:
        mine, theirs = Die(context.me, other), Die(other, context.me)
        after[other] = seen[mine] == seen.get(theirs) if {mine, theirs} & set(dice) else context.bonded(other)
    return after


def _worth(context: SuspectContext, wanted: Mapping[str, bool], dice: tuple[Die, ...], faces: tuple[int, ...]) -> int:
    return sum(holds == wanted[other] for other, holds in bonds_after(context, dice, faces).items())


def _wanted(context: SuspectContext) -> dict[str, bool]:
    """Whether it wants a bond with each. Only a difficult friend with a grudge does not."""
    forgiving = context.temper != "difficult" or closes_ranks(context)
    return {other: forgiving or not context.grudge(other) for other in context.others}
