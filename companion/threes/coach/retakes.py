"""Where a round can be played again from, and how its two takes compare."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import takewhile

from companion.judge import score
from companion.judge.encoder import ScorerBroken
from companion.judge.local import LocalJudge
from companion.threes.coach.lines import PlayerLine, lines_of, rounds_of
from companion.threes.story.rounds import exchanges
from engine.threes import events as e
from engine.threes.view import Beat, View


@dataclass(frozen=True)
class RetakePoint:
    round: int
    entry: int
    text: str


@dataclass(frozen=True)
class Take:
    beats: list[Beat]
    lines: list[tuple[PlayerLine, float | None]]  # the people's, each with the laugh judge's score


def retake_points(view: View) -> list[RetakePoint]:
    """Each round from a person's first move in it, so that the question and any AI answers before it stay the same."""
    found = []
    for number, beats in enumerate(rounds_of(view.story), 1):
        moves = (each for each in beats if isinstance(each.event, e.Said | e.RolledOver))
        theirs = [each for each in moves if getattr(each.event, "by", None) in view.people]
        asked = [beats[0]] if getattr(beats[0].event, "source", None) == "human" else []
        for beat in (theirs or asked)[:1]:
            found.append(RetakePoint(number, beat.entry, getattr(beat.event, "text", "")))
    return found


def compared(view: View, judge: LocalJudge) -> tuple[Take, Take]:
    return _take(view, view.first_take, judge), _take(view, view.story, judge)


def _take(view: View, story: Sequence[Beat], judge: LocalJudge) -> Take:
    assert view.retake
    number, rounds = view.retake, exchanges(story)
    if len(rounds) < number:
        return Take([], [])
    lines = [line for who in view.people for line in lines_of(who, view, story) if line.round == number]
    before = [rounds[number - 1].question, *(said.text for said in rounds[number - 1].answers)]
    told = (_as_told(line, before, view.suspects) for line in lines)
    scores: list[float | None] = [None] * len(lines)
    with suppress(ScorerBroken):  # a verdict has reported it
        scores = [judge.score_now(each, explain=False).value for each in told]
    return Take(rounds_of(story)[number - 1], list(zip(lines, scores, strict=True)))


def _as_told(line: PlayerLine, this_round: list[str], cast: tuple[str, ...]) -> score.JudgedLine:
    context = takewhile(lambda said: not said.endswith(line.text), this_round)
    return score.JudgedLine(line.text, tuple(filter(None, context)), cast=cast)
