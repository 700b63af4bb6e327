"""Simple Suspects who say written lines, for simulations. Each sees only its own view."""

from collections.abc import Iterator

from engine.chance import below, pick, shuffled
from engine.threes import events as e
from engine.threes import moves as m
from engine.threes.view import View
from prompts.load import script

_TRIES = 20


def candidates(view: View, me: str, seed: int) -> Iterator[m.Play]:
    """Moves for this Suspect's turn, best first. The referee may refuse some."""
    key = (seed, view.head)
    other = pick(view.others(me), *key, "other")

    def say(lines: tuple[str, ...], about: str = other) -> str:
        return pick(lines, *key, "line").format(other=about)

    if view.awaiting == "shift":
        assert view.shift
        assert view.shift.faces
        yield m.Shift(by=me, to=pick(view.shift.faces, *key))
    elif view.awaiting == "finish_recall":
        yield m.FinishRecall(by=me, text=say(script().second_halves), swap=bool(below(2, *key)))
    elif view.awaiting == "side":
        yield m.Side(by=me, ally=other)
    elif view.awaiting == "testify":
        assert view.sided
        yield m.Testify(by=me, text=say(script().testimony, *view.others(view.sided.by, view.sided.ally)))
    elif view.round > 3 and below(70, *key, "roll over") == 0:
        yield m.RollOver(by=me, on=other)
    elif view.round > 3 and below(100, *key, "confess") == 0:
        yield m.Confess(by=me, accomplice=other, text=say(script().confessions))
    elif me in view.may_recall and (view.forced_about or below(10, *key, "recall") == 0):
        dice = tuple(shuffled(view.may_recall[me], *key)[:2])
        yield m.Recall(by=me, text=say(script().first_halves, view.forced_about or other), dice=dice)
    else:
        yield from (_answer(view, me, other, (*key, attempt)) for attempt in range(_TRIES))


def _answer(view: View, me: str, other: str, key: tuple[int, ...]) -> m.Answer:
    count = pick(view.counts(me) or (), *key, "count")
    if len(view.bonded(me)) == 2 and below(4, *key, "loyal"):
        return m.Answer(by=me, text=" ".join(script().blanks[:count]))
    accused = {beat.event.target for beat in view.story if isinstance(beat.event, e.Implicated)}
    other = next(iter(view.others(me, *accused)), other)  # spread the blame
    accuses = view.owes_implication or below(5, *key, "accuse") == 0
    opener = pick(script().charges if accuses else script().alibis, *key, "opener").format(other=other)
    return m.Answer(by=me, text=" ".join([opener, *shuffled(script().asides, *key)[: count - 1]]))
