"""The line of the night, and each player's best."""

from dataclasses import dataclass

from companion.judge.local import LocalJudge
from companion.threes.story.case import Case
from companion.threes.story.judged_lines import line_at


@dataclass(frozen=True)
class BestLine:
    by: str
    text: str


def best_lines(case: Case, judge: LocalJudge) -> list[BestLine]:
    """One for each Suspect who has a line on record, the line of the night first.

    A laugh that a person gave comes before one that the judge gave, and that before any score.
    """
    ranked = []
    for number, exchange in enumerate(case.rounds):
        for seat, said in enumerate(exchange.answers):
            if seat == 2 and exchange.mark:
                score = exchange.mark.score
            else:
                score = judge.score_now(line_at(case.rounds, number, seat, case.suspects), explain=False).value
            standing = 0
            if seat == 2:
                standing = 1 + exchange.by_a_person if exchange.laughed else -exchange.by_a_person
            if said.text and (score or standing > 0):
                ranked.append(((standing, score), BestLine(said.by, said.text)))
    best: dict[str, BestLine] = {}
    for _, line in sorted(ranked, key=lambda each: each[0], reverse=True):
        best.setdefault(line.by, line)
    return list(best.values())
