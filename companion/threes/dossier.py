"""The dossier of a game of Threes. It is built from the shared screen's view, so it holds no secret."""

from collections.abc import Iterator
from itertools import combinations

from companion.export.dossier import Chapter, ChapterBuilder, ChargeRow, Dossier, Player, Quote, Track, TranscriptLine
from companion.story.prose import words_of
from companion.threes.finale.reveal import guesses
from companion.threes.header import Header
from companion.threes.narration import outcome
from companion.threes.story.rounds import exchanges
from engine.refusal import listed
from engine.terms import Role
from engine.threes import events as e
from engine.threes.dice import bonds
from engine.threes.game import Game
from engine.threes.view import View, view

_BEST = 5
_DOING: dict[type, str] = {
    e.RecollectionBegun: "remembering",
    e.RecollectionEnded: "going on",
    e.Testified: "testifying",
    e.Confessed: "confessing",
    e.LastWordsSaid: "last words",
}


def dossier(header: Header, game: Game) -> Dossier:
    seen = view(game.concluded(), Role.TABLE)
    events = [beat.event for beat in seen.story]
    cited = [Quote(who=each.to, text=each.fact) for each in events if isinstance(each, e.Asked) and each.fact]
    record = [
        Quote(who=fact.who, text=f"You {fact.text}.", note=fact.kind)
        for fact in (seen.backstory.file if seen.backstory else ())
    ]
    headline = ": ".join(outcome(seen)) if seen.ended else f"Still open, in round {max(seen.round, 1)}."
    return Dossier(
        game="threes",
        title=f"The case of {listed(seen.suspects, 'and')}",
        created=header.created,
        scene=seen.scene,
        crime=seen.crime,
        ending=seen.ended and seen.ended.ending,
        outcome=headline,
        report=next((each.text for each in reversed(events) if isinstance(each, e.Reported) and seen.ended), ""),
        players=tuple(
            Player(name=name, ai=name in seen.ai_suspects, about=_fate(seen, name)) for name in seen.suspects
        ),
        file=(*record, *cited),
        evidence=tuple(_charges(seen)),
        chart_title="When each bond held, by round (0 is the deal)",
        chart=_bonds(game),
        guesses=tuple(Quote(who=each.by, text=each.text, note=each.credit) for each in guesses(seen)),
        best_lines=_best(seen),
        transcript=_transcript(seen, header.host_name),
    )


def _fate(seen: View, name: str) -> str:
    return "" if not seen.ended else "jailed" if name in seen.ended.jailed else "walked free"


def _charges(seen: View) -> Iterator[ChargeRow]:
    number, said = 0, ""
    for beat in seen.story:
        number += isinstance(event := beat.event, e.Asked)
        if isinstance(event, e.Answered):
            said = words_of(beat)
        elif isinstance(event, e.Implicated):
            yield ChargeRow(target=event.target, way=event.way, by=event.by, round=number, text=said)


def _bonds(game: Game) -> tuple[Track, ...]:
    """As they stood at the end of each round. Bonds are public, even under a covering hand."""
    last = {state.round: state for state in game.states()}
    held = [{frozenset(pair) for pair in bonds(state.dice)} for state in last.values()]
    pairs = combinations(game.names, 2)
    return tuple(
        Track(name=" and ".join(pair), values=tuple(int(frozenset(pair) in each) for each in held)) for pair in pairs
    )


def _best(seen: View) -> tuple[Quote, ...]:
    """The punchlines that got laughs, and then those that came nearest, by the marks that they were given."""
    rounds = [(number, each) for number, each in enumerate(exchanges(seen.story), 1) if len(each.answers) == 3]
    judged = [
        (number, each)
        for number, each in rounds
        if each.answers[-1].text and (each.laughed or (each.mark and each.mark.score))
    ]
    judged.sort(key=lambda pair: (not pair[1].laughed, -(pair[1].mark.score if pair[1].mark else 1)))
    return tuple(
        Quote(who=each.answers[-1].by, text=each.answers[-1].text, note=f"round {number}{', a laugh' * each.laughed}")
        for number, each in judged[:_BEST]
    )


def _transcript(seen: View, host: str) -> tuple[Chapter, ...]:
    minutes, number = ChapterBuilder(), 0
    for beat in seen.story:
        match event := beat.event:
            case e.Asked():
                minutes.begin(f"Round {(number := number + 1)}")
                minutes.add(TranscriptLine(kind="host", by=host, text=words_of(beat), aside=f"to {event.to}"))
            case e.LastWordsSaid(text="", spoken=False):
                pass
            case e.Said():
                aside = _DOING.get(type(event), "")
                minutes.add(TranscriptLine(kind="player", by=event.by, text=words_of(beat), aside=aside))
            case e.Judged() | e.Arrested() | e.Remarked():
                if event.text:
                    minutes.add(TranscriptLine(kind="host", by=host, text=event.text))
                if isinstance(event, e.Judged) and event.laughed:
                    minutes.note("A laugh. All six dice drop.")
            case e.Implicated():
                whom = "themselves" if event.by == event.target else event.target
                minutes.note(f"{event.by} gives {whom} the {event.way.title()}.")
            case e.RolledOver():
                minutes.note(f"{event.by} rolls over on {event.on}.")
            case e.Sided():
                minutes.note(f"{event.by} sides with {event.ally}.")
    return minutes.chapters
