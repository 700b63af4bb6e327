"""The coach's notes on one player's game, each with one of that player's own lines."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from statistics import median
from typing import Literal

from companion.story.prose import counted
from companion.threes.coach import craft
from companion.threes.coach.lines import PlayerLine, lines_of
from companion.threes.coach.skills import Tallies, Tally, weakest
from engine.refusal import Rule, listed
from engine.threes import events as e
from engine.threes.view import View
from prompts.practice import Skill

# Counted from the log; read from the words, and sometimes wrong; or the laugh judge's opinion.
Basis = Literal["counted", "read", "opinion"]

_SLIPS: dict[Rule, str] = {
    "sentence_count": "the count",
    "address": "speaking to a Suspect",
    "same_answer": "repeating an answer",
    "must_implicate": "the duty to implicate",
}
_SECONDS_TO_THINK, _SECONDS_A_SENTENCE = 15, 10


@dataclass(frozen=True)
class Note:
    heading: str
    basis: Basis
    finding: str
    quotes: tuple[tuple[str, PlayerLine], ...] = ()  # each with what it shows


@dataclass(frozen=True)
class Debrief:
    notes: list[Note]
    tallies: Tallies

    @property
    def try_next(self) -> Skill:
        missed = [skill for skill, tally in self.tallies.items() if tally.hits < tally.tries]
        return weakest([self.tallies], among=missed or ["top"])


def debrief(view: View, who: str) -> Debrief:
    lines = list(lines_of(who, view, view.story))
    answers = [line for line in lines if line.uptake]
    said = [beat.event for beat in view.story if isinstance(beat.event, e.Said) and beat.event.by == who]
    slips = Counter(rule for each in said if each.effort for rule in each.effort.slips if rule in _SLIPS)
    makers = (
        _offers(answers),
        _specifics(lines, view.suspects),
        _callbacks(lines),
        _implications(answers),
        _recollection(lines),
    )
    notes = [*makers, _laughs(lines), _time(answers), _slips(slips, lines)] if lines else []
    return Debrief([note for note in notes if note], {skill: tally for skill, tally in _tallies(lines) if tally.tries})


def _tallies(lines: Sequence[PlayerLine]) -> Iterator[tuple[Skill, Tally]]:
    answers = [line for line in lines if line.uptake]
    yield "sentences", Tally.of("sentence_count" not in line.effort.slips for line in answers)
    yield (
        "implicate",
        Tally.of(bool(line.gift) for line in answers if line.accuses and (line.gift or not line.effort.hinted)),
    )
    yield "justify", Tally.of(line.uptake == "accepted" for line in answers if line.uptake != "unsure")
    yield "top", Tally.of(line.verdict.laughed for line in lines if line.verdict)
    yield "turn", Tally.of(fits for line in lines if (fits := line.fits_roll) is not None)
    yield "clock", Tally.of(_in_time(line) for line in answers if line.effort.seconds is not None)


def _in_time(line: PlayerLine) -> bool:
    sentences = line.said.sentences if isinstance(line.said, e.Answered) else 1
    return (line.effort.seconds or 0) <= _SECONDS_TO_THINK + _SECONDS_A_SENTENCE * sentences


def _quoted(lines: Sequence[PlayerLine], shows: Callable[[PlayerLine], object]) -> tuple[tuple[str, PlayerLine], ...]:
    """The first line that shows something."""
    return next((((str(label), line),) for line in lines if (label := shows(line))), ())


def _offers(answers: Sequence[PlayerLine]) -> Note | None:
    taken = Counter[str | None](line.uptake for line in answers)
    verbs = {"accepted": "accepted", "blocked": "blocked", "passed": "passed by"}
    told = [f"{verb} {taken[uptake]}" for uptake, verb in verbs.items() if taken[uptake]]
    if not told:
        return None
    finding = f"In {counted(len(answers), 'answer')}, you plainly {listed(told, 'and')}."
    best = sorted(answers, key=lambda line: -len(line.specifics))
    quotes = _quoted(best, lambda line: line.uptake == "accepted" and "Accepted")
    missed = _quoted(answers, lambda line: line.uptake == "blocked" and "Blocked")
    missed = missed or _quoted(answers, lambda line: line.uptake == "passed" and "Passed by")
    return Note("Offers", "read", finding, quotes + missed)


def _specifics(lines: Sequence[PlayerLine], cast: tuple[str, ...]) -> Note:
    best = sorted(lines, key=lambda line: (-len(line.specifics), -line.round))
    quotes = _quoted(best, lambda line: line.specifics and f"Specific ({', '.join(line.specifics[:3])})")
    unaided = [line for line in lines if not (line.effort.hinted or (line.verdict and line.verdict.laughed))]
    quotes += _quoted(unaided, lambda line: not (line.specifics or craft.specifics(line.text, (), cast)) and "Vague")
    specific = sum(bool(line.specifics) for line in lines)
    return Note("Specifics", "read", f"{specific} of {len(lines)} brought in a detail of your own.", quotes)


def _callbacks(lines: Sequence[PlayerLine]) -> Note:
    things = list(dict.fromkeys(line.callback for line in lines if line.callback))
    finding = f"You brought back {listed([f'“{each}”' for each in things[:5]], 'and')}." if things else "None found."
    return Note("Callbacks", "read", finding, _quoted(lines, lambda line: line.callback and "Callback"))


def _implications(answers: Sequence[PlayerLine]) -> Note:
    charges = [line for line in answers if line.accuses]
    gifts = sum(bool(line.gift) for line in charges)
    quotes = _quoted(charges, lambda line: line.gift and f"For {line.accuses} ({line.gift})")
    quotes += _quoted(charges, lambda line: not (line.gift or line.effort.hinted) and "Bare")
    finding = f"{gifts} of {len(charges)} gave a partner something to use." if charges else "You implicated nobody."
    return Note("Implications", "read", finding, quotes)


def _recollection(lines: Sequence[PlayerLine]) -> Note | None:
    for line in lines:
        if (fits := line.fits_roll) is not None:
            roll = "a bond" if line.rolled == "close" else "no bond"
            finding = f"The roll left {roll}, and your ending {'showed it' if fits else 'did not show it'}."
            return Note("Recollection", "read", finding, (("Ending", line),))
    return None


def _laughs(lines: Sequence[PlayerLine]) -> Note:
    judged = [(line.verdict, line) for line in lines if line.verdict]
    if not judged:
        return Note("Laughs", "counted", "You never had the third answer.")
    verdict, best = max(judged, key=lambda pair: (pair[0].laughed, pair[0].mark.score if pair[0].mark else 0))
    basis: Basis = "counted" if all(each.source == "human" for each, _ in judged) else "opinion"
    finding = f"{sum(each.laughed for each, _ in judged)} of {len(judged)}, when you answered third."
    scored = f", scored {verdict.mark.score:.2f} against {verdict.mark.bar:.2f}" if verdict.mark else ""
    finding += f" The judge, on this one: {verdict.mark.reason}" if verdict.mark and verdict.mark.reason else ""
    return Note("Laughs", basis, finding, ((("Best" if verdict.laughed else "Closest") + scored, best),))


def _time(answers: Sequence[PlayerLine]) -> Note | None:
    timed = [(line.effort.seconds, line) for line in answers if line.effort.seconds is not None]
    if not timed:
        return None
    seconds, slowest = max(timed, key=lambda pair: pair[0])
    finding = f"Typically {median(each for each, _ in timed):.0f} s, typing included."
    return Note("Time to answer", "counted", finding, ((f"Slowest ({seconds:.0f} s)", slowest),))


def _slips(slips: Counter[Rule], lines: Sequence[PlayerLine]) -> Note:
    kinds = [f"{count} on {_SLIPS[rule]}" for rule, count in slips.most_common()]
    finding = f"Refused: {listed(kinds, 'and')}." if kinds else "None."
    return Note("Rule slips", "counted", finding, _quoted(lines, lambda line: line.effort.slips and "Mended"))
