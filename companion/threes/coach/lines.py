"""Reads each line that one player said, with what came before it."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import groupby

from companion.judge.encoder import ScorerBroken
from companion.threes.coach import craft, endings
from companion.threes.coach.uptake import TakenUp, Uptake, taken_up
from companion.threes.story.warmth import Warmth
from engine.text.names import mentioned
from engine.threes import events as e
from engine.threes.terms import Effort
from engine.threes.view import Beat, View


@dataclass(frozen=True)
class PlayerLine:
    """An answer, a recollection (quoted by its end), testimony or a confession."""

    round: int
    said: e.Said
    specifics: tuple[str, ...]
    callback: str | None
    verdict: e.Judged | None = None  # on a third answer
    heard: tuple[str, ...] = ()  # before an answer, in its round
    uptake: Uptake | None = None
    score: float = 0.5  # for how well it takes up the offer
    accuses: str | None = None
    gift: str | None = None
    rolled: Warmth | None = None  # the turn that the dice asked of a recollection

    @property
    def text(self) -> str:
        return self.said.text

    @property
    def effort(self) -> Effort:
        return self.said.effort or Effort()

    @property
    def fits_roll(self) -> bool | None:
        """None when the coach cannot tell."""
        fits = endings.fits(self.text, self.rolled) if self.rolled else None
        return fits or None if self.effort.hinted else fits


def rounds_of(story: Sequence[Beat]) -> list[list[Beat]]:
    """Each from its question on."""
    rounds: list[list[Beat]] = []
    for beat in story:
        if isinstance(beat.event, e.Asked):
            rounds.append([])
        if rounds:
            rounds[-1].append(beat)
    return rounds


def lines_of(who: str, view: View, story: Sequence[Beat]) -> Iterator[PlayerLine]:
    """`story` is the view's own, or its first take. Struck lines are left out."""
    earlier: list[str] = []
    cast, bonds = view.suspects, _dealt_bonds(view)
    for number, beats in enumerate(rounds_of(story), 1):
        heard: list[str] = []
        answers = 0
        verdict = next((beat.event for beat in beats if isinstance(beat.event, e.Judged)), None)
        for _, entry in groupby(beats, key=lambda beat: beat.entry):
            said, *results = (beat.event for beat in entry)
            bonds ^= {frozenset(each.between) for each in results if isinstance(each, e.BondChanged)}
            answers += isinstance(said, e.Answered | e.RecollectionEnded)
            if (
                isinstance(said, e.Said)
                and not isinstance(said, e.RecollectionBegun | e.LastWordsSaid)
                and said.by == who
                and said.text
            ):
                ends_a_story = isinstance(said, e.RecollectionEnded)
                whole, before = (f"{heard[-1]} {said.text}", heard[:-1]) if ends_a_story else (said.text, heard)
                found = craft.specifics(whole, [*before, *earlier], cast)
                line = PlayerLine(number, said, tuple(found), craft.callback(whole, earlier, before, cast))
                line = replace(line, verdict=verdict) if answers == 3 else line
                if isinstance(said, e.Answered):
                    line = _as_answer(line, tuple(filter(None, heard)), results, cast)
                elif ends_a_story and (friends := mentioned(f"{whole} {heard[0]}", view.others(who))):
                    line = replace(line, rolled="close" if frozenset((who, friends[0])) in bonds else "apart")
                yield line
            if isinstance(said, e.Asked | e.Said):
                heard.append(said.text)
        earlier += heard[1:]


def _as_answer(line: PlayerLine, heard: tuple[str, ...], results: list[e.Event], cast: tuple[str, ...]) -> PlayerLine:
    charges = (each for each in results if isinstance(each, e.Implicated) and each.target != each.by)
    accused = next((each.target for each in charges), None)
    gift = craft.gift(line.text, accused, cast) if accused else None
    line = replace(line, heard=heard, uptake="unsure", accuses=accused, gift=gift)
    with suppress(ScorerBroken):  # a verdict has reported it
        uptake, score = taken_up(line.text, " ".join(heard)) if heard else TakenUp("unsure", 0.5)
        # A callback, a charge or a laugh earns its place without using the question.
        earned = line.callback or accused or (line.verdict and line.verdict.laughed)
        excused = uptake != "accepted" and (line.effort.hinted or (uptake == "passed" and earned))
        line = replace(line, uptake="unsure" if excused else uptake, score=score)
    return line


def _dealt_bonds(view: View) -> set[frozenset[str]]:
    bonds = set(map(frozenset, view.bonds))
    for beat in view.story:
        if isinstance(beat.event, e.BondChanged):
            bonds ^= {frozenset(beat.event.between)}
    return bonds
