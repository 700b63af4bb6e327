"""The dossier of a run of Hell for Leather."""

from collections.abc import Iterator
from contextlib import suppress

from companion.export.dossier import Chapter, ChapterBuilder, Dossier, Player, Quote, Track, TranscriptLine
from companion.judge import score
from companion.judge.encoder import ScorerBroken
from companion.judge.local import LocalJudge
from companion.leather.narration import cost, leg_name, sum_of
from companion.leather.saved import RunHeader
from companion.story.prose import as_a_sentence, counted, words_of
from engine.leather import events as e
from engine.leather.run import Run, View
from engine.leather.terms import LEGS
from engine.refusal import listed

_BEST, _SCORED = 5, 150


def dossier(header: RunHeader, run: Run) -> Dossier:
    seen = run.view()
    board, frame = seen.board, seen.board.frame
    boards = {state.board.challenges: state.board for state in run.states()}.values()
    outcomes = {
        "won": f"WON: they reached {frame.destination}",
        "lost": f"LOST: {frame.adversary} got every one of them.",
    }
    return Dossier(
        game="leather",
        title=f"{listed(board.names, 'and')}, on the run from {frame.adversary}",
        created=header.created,
        scene=f"{as_a_sentence(frame.prologue)} {as_a_sentence(frame.connection)}",
        ending=board.ending,
        outcome=outcomes[board.ending] if board.ending else f"Still running. {leg_name(board.leg)}.",
        players=tuple(
            Player(name=name, ai=name in board.ai_seats, about=each.sheet.context + "; out" * each.out)
            for name, each in board.team.items()
        ),
        file=tuple(_file(seen)),
        chart=(
            Track(name="The Heat", values=tuple(each.heat for each in boards)),
            *(Track(name=name, values=tuple(each.team[name].trauma for each in boards)) for name in board.names),
        ),
        best_lines=_best(seen),
        transcript=_transcript(seen),
    )


def _file(seen: View) -> Iterator[Quote]:
    for name, each in seen.board.team.items():
        yield Quote(who=name, text=each.sheet.flaw, note="flaw")
        yield Quote(who=name, text=each.sheet.talent, note="talent")
        yield Quote(who=name, text=each.sheet.gripe, note=f"gripe against {each.sheet.against}")
        felonies = (beat for beat in seen.story if isinstance(beat.event, e.FelonyCommitted) and beat.event.by == name)
        yield from (Quote(who=name, text=words_of(beat), note="felony") for beat in felonies)


def _best(seen: View) -> tuple[Quote, ...]:
    """A run keeps no marks, so the local scorer reads the people's latest lines."""
    lines = [
        beat.event for beat in seen.story if isinstance(beat.event, e.Said) and not isinstance(beat.event, e.Awarded)
    ]
    said = {line.text: line.by for line in lines if line.text and (line.by in seen.people or not seen.people)}
    with suppress(ScorerBroken):
        marks = {
            text: LocalJudge().score_now(score.JudgedLine(text), explain=False).value for text in list(said)[-_SCORED:]
        }
        return tuple(
            Quote(who=said[text], text=text)
            for text in sorted(marks, key=lambda text: -marks[text])[:_BEST]
            if marks[text]
        )
    return ()


def _transcript(seen: View) -> tuple[Chapter, ...]:
    minutes, frame, legs = ChapterBuilder(), seen.board.frame, iter(LEGS)
    opens = True
    for beat in seen.story:
        match event := beat.event:
            case e.Narrated():
                if opens and (leg := next(legs, None)):
                    minutes.begin(f"{leg_name(leg)}. {frame.goal(leg)}")
                opens = False
                minutes.add(
                    TranscriptLine(
                        kind="host",
                        by=frame.adversary,
                        text=words_of(beat),
                        aside=f"played by {event.by}" if event.by else "",
                    )
                )
            case e.Awarded() | e.Told(text=""):
                pass
            case e.Said():
                aside = f"staking {counted(event.stake, 'Pip')}" if isinstance(event, e.Challenged) else ""
                aside = "a felony" if isinstance(event, e.FelonyCommitted) else aside
                minutes.add(TranscriptLine(kind="player", by=event.by, text=words_of(beat), aside=aside))
            case e.Thrown():
                minutes.note(f"A {event.landing.outcome.title()}{f': {sum_of(event)}' * bool(event.total)}.")
            case e.Settled(row=row) if row:
                minutes.note(f"The Miss Chart says: {cost(row)}.")
            case e.Traumatised(out=True):
                minutes.note(f"{event.who} is out.")
            case e.Recovered():
                minutes.note(f"{event.who} recovers a Trauma.")
            case e.Cleared():
                opens = True
    return minutes.chapters
