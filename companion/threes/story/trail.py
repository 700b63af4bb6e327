"""The evidence that a game has still to show, and the pace at which it must come."""

import re
from dataclasses import replace
from functools import partial

from companion.config.style import Length
from companion.story.cards import times_drawn
from companion.story.details import keywords
from companion.threes.story.case import Case
from companion.threes.story.theory import KINDS
from engine.chance import shuffled
from engine.threes.terms import Notes
from prompts.load import Evidence, WithAnswers, general

_ROUNDS: dict[Length, int] = {"short": 6, "standard": 12, "long": 20}
_PIECES = 8
_ALIKE = 0.4
_ENOUGH_TO_GUESS = 3  # pieces, before one of the last
_CUT_FIRST = (4, 3, 6, 5)  # plots are written to be followed without these


def rounds_in(length: Length) -> int:
    return _ROUNDS[length]


def last_evidence_round(length: Length) -> int:
    """Where there is room, a round is left over for somebody to crack in."""
    return _ROUNDS[length] - (length != "short")


def trail(case: Case) -> list[Evidence]:
    """The Crime's own pieces, with general ones spread between them if there are too few."""
    own = case.crime.trail
    opened = {piece.opens for piece in own if piece.opens}
    stages = [stage for stage in general().stages if stage[0].opens not in opened] if len(own) < _PIECES else []
    spare = [_one_of(stage, case) for stage in stages[: _PIECES - len(own)]]
    placed = [(at / max(1, len(own) - 1), piece) for at, piece in enumerate(own)]
    placed += [((at + 0.5) / (len(spare) + 1), piece) for at, piece in enumerate(spare)]
    return [piece for _, piece in sorted(placed, key=lambda pair: pair[0])]


def pending(case: Case) -> list[Evidence]:
    """As much of the rest of the trail as there is time for, keeping one round of a game for something else."""
    pieces = trail(case)
    start = max((at + 1 for at, piece in enumerate(pieces) if piece.evidence in case.shown), default=0)
    left = [at for at in range(start, len(pieces)) if _may_show(pieces[at], case)]
    room = max(1, last_evidence_round(case.style.length) - len(case.rounds) - (len(case.shown) == len(case.rounds)))

    def needed(at: int) -> tuple[bool, bool, bool, int]:
        piece = pieces[at]
        return (
            at == len(pieces) - 1,
            piece in case.crime.trail,
            piece.opens in KINDS,
            _CUT_FIRST.index(at) if at in _CUT_FIRST else len(pieces) + _PIECES - at,
        )

    return [pieces[at] for at in sorted(sorted(left, key=needed)[-room:])]


def likeness(line: str, piece: Evidence) -> float:
    """From 0 to 1: how surely a question that came with no notes was about this piece."""
    if any(times_drawn(card, [line]) for card in piece.questions):
        return 1
    said = set(keywords(line))
    wordings = (set(keywords(re.sub(r"\{\w+\}", "", card))) for card in piece.questions or [piece.evidence])
    return max(0.99 * len(said & words) / max(len(words), 4 if piece.questions else 1) for words in wordings)


def notes_for(known: Case, logged: Case, piece: Evidence | None, written: WithAnswers | None) -> Notes:
    """For the log, with a question: what it shows, its answers, and what a model has added to the case."""
    crime = known.crime
    lines = {"answer": written.answers, "blame": (written.blame,)} if written else {}
    if piece in crime.trail[-3:] and len(known.shown) >= _ENOUGH_TO_GUESS:
        lines |= {"testify": crime.testimony, "confess": (crime.confession,), "guess": crime.guesses}
    pairs = zip(known.statements(), logged.statements(), strict=True)
    return Notes(
        evidence=piece.evidence if piece else "",
        opens=piece.opens or "" if piece and written is piece else "",
        lines={job: cards for job, cards in lines.items() if any(cards)},
        readings=tuple(
            new.reading.model_copy(update={"entry": new.entries[0]})
            for new, old in pairs
            if new.reading and new.entries and not old.reading
        ),
        trail=() if logged.crime.trail else crime.exhibits,
    )


def with_notes(case: Case) -> Case:
    """For rounds that have no log behind them: the notes that their questions would have had."""
    left, rounds = trail(case), []
    between = [card.question for cards in (*case.crime.cards.values(), *general().cards.values()) for card in cards]
    for exchange in case.rounds:
        if not left or any(times_drawn(card, [exchange.question]) for card in between if "{exhibit}" not in card):
            rounds.append(exchange)
            continue
        piece = max(left, key=partial(likeness, exchange.question))
        if not (exchange.fact or exchange.forced) and likeness(exchange.question, piece) >= _ALIKE:
            left.remove(piece)
            exchange = replace(exchange, notes=notes_for(case, case, piece, piece))
        rounds.append(exchange)
    return replace(case, rounds=rounds)


def _may_show(piece: Evidence, case: Case) -> bool:
    """When the table throws a question out, it wants another subject."""
    return not (
        case.taboo.forbids(piece.evidence) or any(likeness(line, piece) >= 2 * _ALIKE for line in case.withdrawn)
    )


def _one_of(stage: tuple[Evidence, ...], case: Case) -> Evidence:
    def staleness(piece: Evidence) -> tuple[bool, bool, int]:
        drawn = sum(times_drawn(each, case.history) for each in piece.questions)
        return piece.evidence not in case.shown, not _may_show(piece, case), drawn

    return min(shuffled(stage, case.salt, case.crime.text, stage[0].evidence), key=staleness)
