"""Writes a run as a transcript."""

from collections.abc import Iterator, Mapping

from companion.story.prose import Paragraph, as_a_sentence, counted, suspect_colour, with_directions, words_of
from engine.leather import events as e
from engine.leather.house import MissChartRow
from engine.leather.run import Beat, View
from engine.leather.terms import LEGS, STANDING_DIE, Frame, Leg

HOUSE = "⌂"
CREDIT = "Hell for Leather is by Sebastian Hickey (Cobweb Games)."
CIRCLES = {"beginner": "Beginner's circle", "expert": "Expert circle"}
_TIPS = {
    "play": "Take turns to say what you do. When a friend adds to the story, {award} gives them a Story Pip.",
    "pip": "With a Pip, you can make a line a Challenge: stake all your Pips on one throw.",
    "heat": "The Heat grows with each Challenge. Topple it, and all its dice count against you.",
}
_GAP = Paragraph()
_INDENT = ("  ", "")
_BADGES = {"hit": "$success", "miss": "$warning", "collapse": "$error"}


def leg_name(leg: Leg) -> str:
    return "The Destination" if leg == "destination" else f"Checkpoint {LEGS.index(leg) + 1}: {leg.title()}"


def cost(row: MissChartRow) -> str:
    trauma = {"nobody": "", "thrower": ", and a Trauma", "everyone": ", and a Trauma for everyone"}[row.trauma]
    return f"Pips lost{trauma}" if row.lose_pips else f"Pips kept{trauma}" if trauma else "a slip, Pips kept"


def sum_of(thrown: e.Thrown) -> str:
    """How a throw's total came about."""
    landing = thrown.landing
    if landing.outcome == "collapse":
        standing = thrown.heat - len(landing.fallen)
        rest = [f"{standing} standing × {STANDING_DIE}"] * bool(standing)
        return f"{' + '.join([*map(str, landing.fallen), *rest])} = {thrown.total}"
    rank = (thrown.total or 0) - (landing.d10 or 0)
    return f"{landing.d10} on the d10" + f" + Felony Rank {rank} = {thrown.total}" * bool(rank)


def badge(thrown: e.Thrown) -> tuple[str, str]:
    outcome = thrown.landing.outcome
    return f" {outcome.upper()} ", f"bold {_BADGES[outcome]} on $background reverse"


class RunNarrator:
    def __init__(self, view: View, controls: Mapping[str, str] | None = None) -> None:
        """`controls` names what the tips point to. With none, there are no tips."""
        self._controls = controls or {}
        self._view, self._board = view, view.board
        self._taught = set() if view.people and controls else set(_TIPS)
        self._violent = self._board.violent_at(view.board.rules.heat.start)
        self._heading: Leg | None = LEGS[0]  # owed before the Adversary next speaks
        self._ending: e.Ended | None = None

    def paragraphs(self, speaking: tuple[str | None, str] | None = None) -> list[Paragraph]:
        """`speaking` is an AI teammate, or None for the Adversary, and its line so far."""
        told = list(_prologue(self._board.frame))
        for beat in self._view.story:
            told += self._tell(beat)
        if speaking and speaking[0]:
            told.append(Paragraph((self._name(speaking[0]), (f": {speaking[1]}", ""))))
        elif speaking:
            told += self._adversary(speaking[1], "")
        return told

    def _tell(self, beat: Beat) -> Iterator[Paragraph]:
        match event := beat.event:
            case e.Narrated():
                yield from self._adversary(words_of(beat), event.by)
                yield from _outcome(self._ending) if self._ending else self._tip("play")
            case e.Contributed():
                yield self._speech(beat, event, "")
            case e.Awarded():
                yield from self._award(event)
            case e.Challenged():
                talent = f", with {self._board.team[event.by].sheet.talent}" * event.talent
                yield self._speech(beat, event, f" stakes {counted(event.stake, 'Pip')}{talent}")
            case e.Thrown():
                yield Paragraph((badge(event), (f" {sum_of(event)}" if event.total else "", "")), _INDENT)
            case e.FelonyCommitted():
                yield self._speech(beat, event, f" commits a felony, Rank {event.rank}")
            case e.Told() if event.text or beat.struck:
                yield self._speech(beat, event, "")
            case _:
                yield from self._consequence(event)

    def _consequence(self, event: e.Event) -> Iterator[Paragraph]:
        match event:
            case e.Settled():
                yield from _notes((f"Miss Chart: {cost(event.row)}.", "$warning")) if event.row else ()
                if self._violent != (violent := self._board.violent_at(event.heat)):
                    turn = "It turns violent." if violent else "Things calm down."
                    yield from _notes(
                        (f"The Heat is {event.heat} high. {turn}", "bold $error" if violent else "$faint")
                    )
                self._violent = violent
                yield from self._tip("heat")
            case e.PipsMoved(into="cup"):
                yield from _notes((f"{counted(event.count, 'Victory Point')} into the Cup.", "$success"))
            case e.Traumatised():
                fate = " is out." if event.out else " takes a Trauma."
                yield from _notes(self._name(event.who), (fate, "bold $error" if event.out else "$error"))
            case e.TookOver():
                yield from _notes(self._name(event.by), ("'s player takes over ", "$faint"), self._name(event.who))
            case e.Recovered():
                yield from _notes(
                    ("Two Hits: ", "$success"), self._name(event.who), (" recovers a Trauma.", "$success")
                )
            case e.Cleared(leg=leg) if leg != LEGS[-1]:
                self._heading = LEGS[LEGS.index(leg) + 1]
                expert = " Not one Trauma, so it's the Expert circle from here on." * event.expert
                yield from _notes((f"Checkpoint cleared.{expert}", "bold $success"))
            case e.Ended():
                self._ending = event

    def _adversary(self, words: str, by: str | None) -> Iterator[Paragraph]:
        frame = self._board.frame
        yield _GAP
        if leg := self._heading:
            self._heading = None
            yield Paragraph(((f"{leg_name(leg).upper()} · ", "$faint"), (frame.goal(leg), "bold")))
        colour = "$error" if self._violent else "$primary"
        yield Paragraph(
            (
                (f"{frame.adversary[:1].upper()}{frame.adversary[1:]}{f' ({by})' * bool(by)}: ", f"bold {colour}"),
                *with_directions(words, colour),
            ),
            ("▌ ", colour),
        )

    def _award(self, event: e.Awarded) -> Iterator[Paragraph]:
        given = (f"● Pip for {event.to}", "$success") if event.given else ("○ No Pip", "$faint")
        yield Paragraph(
            (given, (f"{',' * event.given} from {event.by}" + f": {event.text}" * bool(event.text), "$faint")), _INDENT
        )
        if event.given and event.to in self._view.people:
            yield from self._tip("pip")

    def _speech(self, beat: Beat, line: e.Said, doing: str) -> Paragraph:
        style = "italic $faint" if beat.struck or not line.text else ""
        return Paragraph(
            (
                self._name(line.by),
                (f"{doing}: ", "bold"),
                *(((words_of(beat), style),) if style else with_directions(line.text)),
            )
        )

    def _name(self, name: str) -> tuple[str, str]:
        return name, f"bold {suspect_colour(name, self._board.names)}"

    def _tip(self, name: str) -> Iterator[Paragraph]:
        if name not in self._taught:
            self._taught.add(name)
            yield Paragraph(
                (("Tip: ", "bold italic $faint"), (_TIPS[name].format_map(self._controls), "italic $faint")), _INDENT
            )


def _prologue(frame: Frame) -> Iterator[Paragraph]:
    yield Paragraph(((CREDIT, "$faint"),))
    yield Paragraph(((f"{as_a_sentence(frame.prologue)} {as_a_sentence(frame.connection)}", "italic"),))
    yield Paragraph(
        (("From: ", "bold $faint"), (frame.drop_off, ""), ("\nTo: ", "bold $faint"), (frame.destination, ""))
    )


def _outcome(ended: e.Ended) -> Iterator[Paragraph]:
    words, colour = (" CLEAN AWAY ", "$success") if ended.ending == "won" else (" CAUGHT ", "$error")
    yield Paragraph(((words, f"bold {colour} on $background reverse"), (f" The run is {ended.ending}.", "bold")))


def _notes(*parts: tuple[str, str]) -> Iterator[Paragraph]:
    yield Paragraph(parts, _INDENT)
