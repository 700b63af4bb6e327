"""The dossier of a run of Hell for Leather."""

from collections.abc import Iterator
from contextlib import suppress

from companion.export.dossier import Chapter, ChapterBuilder, Dossier, Player, Quote, Track, TranscriptLine
from companion.judge import score
from companion.judge.encoder import ScorerBroken
from companion.judge.local import LocalJudge
from companion.leather.narration import HOUSE, cost, leg_name, sum_of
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
        "won": f"WON: they reached {frame.destination} {HOUSE}",
        "lost": f"LOST: {frame.adversary} got every one of them. {HOUSE}",
    }
    return Dossier(
        game="leather",
        title=f"{listed(board.names, 'and')}, on the run from {frame.adversary}",
        created=header.created,
        scene=f"{as_a_sentence(frame.prologue)} {as_a_sentence(frame.connection)}",
        legend=f"{HOUSE} marks what rests on a house rule, which is not the author's.",
        ending=board.ending,
        outcome=outcomes[board.ending] if board.ending else f"Still running. {leg_name(board.leg)}.",
        players=tuple(
            Player(name=name, ai=name in board.ai_seats, about=each.sheet.context + "; out" * each.out)
            for name, each in board.team.items()
        ),
        file=tuple(_file(seen)),
        chart_title=f"The Heat {HOUSE} and each one's Traumas, Challenge by Challenge",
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
        yield Quote(who=name, text=_totals(seen, name), note="totals")


def _totals(seen: View, name: str) -> str:
    events = [beat.event for beat in seen.story]
    pips = sum(isinstance(each, e.Awarded) and each.given and each.to == name for each in events)
    points = sum(
        each.count for each in events if isinstance(each, e.PipsMoved) and each.into == "cup" and each.who == name
    )
    talents = sum(isinstance(each, e.Challenged) and each.talent and each.by == name for each in events)
    return (
        f"{counted(pips, 'Pip')} earned, {counted(points, 'Victory Point')}, {counted(talents, 'use')} of the Talent."
    )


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
    minutes, board, legs = ChapterBuilder(), seen.board, iter(LEGS)
    opens, violent = True, board.violent_at(board.rules.heat.start)
    for beat in seen.story:
        match event := beat.event:
            case e.Narrated():
                if opens and (leg := next(legs, None)):
                    minutes.begin(f"{leg_name(leg)}. {board.frame.goal(leg)}")
                opens = False
                aside = f"played by {event.by}" if event.by else ""
                minutes.add(TranscriptLine(kind="host", by=board.frame.adversary, text=words_of(beat), aside=aside))
            case e.Awarded(given=False) | e.Told(text=""):
                pass
            case e.Awarded():
                minutes.note(f"{event.by} awards {event.to} a Pip" + (f": {event.text}" if event.text else "."))
            case e.Said():
                minutes.add(TranscriptLine(kind="player", by=event.by, text=words_of(beat), aside=_aside(seen, event)))
            case e.Thrown():
                minutes.note(f"A {event.landing.outcome.title()}{f': {sum_of(event)}' * bool(event.total)}.")
            case e.Settled():
                if event.row:
                    minutes.note(f"The Miss Chart {HOUSE} says: {cost(event.row)}.")
                if violent != board.violent_at(event.heat):
                    violent = not violent
                    turn = "It turns violent." if violent else "Things calm down."
                    minutes.note(f"The Heat is {event.heat} high. {turn} {HOUSE}")
            case e.PipsMoved(into="cup"):
                minutes.note(f"{event.who} puts {counted(event.count, 'Victory Point')} into the Cup.")
            case e.Traumatised():
                minutes.note(f"{event.who} is out {HOUSE}." if event.out else f"{event.who} takes a Trauma.")
            case e.TookOver():
                minutes.note(f"{event.by}'s player takes over {event.who} {HOUSE}.")
            case e.Recovered():
                minutes.note(f"Two Hits for the team {HOUSE}: {event.who} recovers a Trauma.")
            case e.Cleared() if event.leg != LEGS[-1]:
                opens = True
                minutes.note(f"Checkpoint cleared {HOUSE}." + " It is the Expert circle from here on." * event.expert)
    return minutes.chapters


def _aside(seen: View, line: e.Said) -> str:
    if isinstance(line, e.Challenged):
        talent = f", with the Talent {HOUSE}: {seen.board.team[line.by].sheet.talent}" * line.talent
        return f"staking {counted(line.stake, 'Pip')} {HOUSE}{talent}"
    return f"a felony, Rank {line.rank} {HOUSE}" if isinstance(line, e.FelonyCommitted) else ""
