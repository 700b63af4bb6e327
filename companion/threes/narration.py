"""Writes the story as a transcript, and explains each rule the first time that it matters."""

from collections.abc import Iterator, Mapping

from companion.story.prose import Paragraph, Parts, suspect_colour, with_directions
from companion.threes.coach import first_game
from companion.threes.finale.reveal import ink
from companion.threes.header import Header
from companion.threes.story.trail import rounds_in
from engine.refusal import listed
from engine.threes import events as e
from engine.threes.view import Beat, View
from prompts.load import characters

_PREMISE = "Last night you three did something terrible. Only {} knows what. Make up the rest."
_UNITED = "Three bonds, three stories told. Hold together through a whole round, and you all walk."
_TIPS = {
    "answer": "All three answer. Use as many sentences as one of your two dice shows. Each is labelled "
    "with the friend it faces.",
    "duty": "From now on, each round someone must give a Suspect Means, Motive or Opportunity. If nobody has, the "
    "last to answer must.",
    "file": "The file is never wrong, so explain it. Nobody has to implicate this round.",
    "forced": "That forces a recollection (✦): a story that rerolls two dice. You each get one a game.",
    "recoil": "The accused's die steps away from the accuser's.",
    "bond": "Matching dice are a bond. You may echo each other, and say “I don't remember” instead of implicating. "
    "That must still fit your count.",
    "laugh": "If a round's last answer makes you laugh, {laugh} says so, until the next answer. All six dice drop.",
    "arrest": "All three of you are implicated now, so the Interrogator can arrest you between rounds.",
    "story": "{recall} swaps your answer for a recollection (✦), once a game. Three bonds and three stories told, "
    "held for a round, and you all walk.",
    "ending": "Had enough of your friends? {moves} lets you roll over on one, or confess.",
}
_UNSUPPORTED = "! The words don't say so. {undo} takes it back; {strike} strikes the line."
_AFTER_VERDICTS = ("laugh", "bond", "story", "ending")  # one a round, or the screen is all tips
_GAP = Paragraph()
_HA = (" HA! ", "bold $success on $background reverse")
_INDENT = ("  ", "")
_INTERROGATORS_BAR = ("▌ ", "$primary")


def outcome(view: View) -> tuple[str, str]:
    """An ending's headline, and what it means."""
    ended = view.ended
    assert ended
    jailed, free = (listed(names or ("nobody",), "and") for names in (ended.jailed, view.others(*ended.jailed)))
    return {
        "stonewall": ("STONEWALL", "Nobody cracked. All three walk out into the sun, guilty as anything."),
        "rolled_over": ("ROLLED OVER", f"{jailed} takes the fall. {free} make the afternoon flight."),
        "confession": ("CONFESSION", f"{jailed} go down together. {free} will send a postcard."),
        "mass_arrest": ("MASS ARREST", f"{jailed} are all going down, on each other's evidence."),
    }[ended.ending]


def progress(view: View, header: Header) -> str:
    if view.retake:
        return f"Round {view.retake}, second take"
    rounds = first_game.length() if header.guided else rounds_in(header.length)
    planned = f" of about {rounds}" if header.interrogator == "ai" or header.characters else ""
    return "Case closed" if view.ended else f"Round {max(view.round, 1)}{planned}"


def introductions(view: View, header: Header) -> Iterator[Paragraph]:
    if view.backstory and view.backstory.file:
        felonies = sum(fact.kind == "felony" for fact in view.backstory.file)
        tally = f"{felonies or 'no'} felon{'y' if felonies == 1 else 'ies'}"
        yield Paragraph(((f"The chase is on file: your Flaws, your Gripes, and {tally}.", "italic $faint"),))
        return
    for name, key in header.characters.items():
        character = characters()[key]
        about = f" ({character.temper}). {character.blurb}"
        yield Paragraph(((name, f"bold {suspect_colour(name, view.suspects)}"), (about, "$faint")))


class Narrator:
    def __init__(self, view: View, header: Header, keys: Mapping[str, str] | None = None) -> None:
        """`keys` names the controls that the tips point to. With none, there are no tips."""
        self._view = view
        self._keys = keys or {"undo": "Undo", "strike": "Strike"}
        self._header = header
        self._round = 0
        self._accused: set[str] = set()
        # In the guided game the coach does the teaching, and AI Suspects need no keys.
        self._taught = set(_TIPS) if header.guided or not keys else set() if view.people else {"story", "ending"}

    def paragraphs(self, echo: str | None = None, speaking: tuple[str, str] | None = None) -> list[Paragraph]:
        """`speaking` is an AI Suspect, and its line so far."""
        view, header = self._view, self._header
        premise = _PREMISE.format(header.host_name if header.interrogator == "ai" else "the Interrogator")
        told = [Paragraph(((view.scene, "italic"),)), Paragraph(((premise, "italic $faint"),))]
        told += introductions(view, header)
        if last := header.previously:
            told.append(Paragraph((("Last time: ", "bold $faint"), (f"{last.crime} {last.outcome}".strip(), "$faint"))))
        for beat in view.story:
            told += self._tell(beat)
        if speaking:
            told.append(Paragraph((*self._lead(speaking[0], ""), *with_directions(speaking[1]))))
        if echo:
            told.append(Paragraph(with_directions(echo, "$primary"), _INTERROGATORS_BAR))
        if view.united and not view.ended:
            told.append(Paragraph(((_UNITED, "bold $success"),)))
        return told

    def _tell(self, beat: Beat) -> Iterator[Paragraph]:
        match event := beat.event:
            case e.Asked():
                yield from self._question(beat, event)
            case e.Answered():
                yield self._speech(beat, event.by, "")
            case e.RecollectionBegun():
                yield self._speech(beat, event.by, "remembers")
            case e.RecollectionEnded():
                yield self._speech(beat, event.by, "goes on")
            case e.Testified():
                yield self._speech(beat, event.by, "testifies")
            case e.Confessed():
                yield self._speech(beat, event.by, f"confesses, naming {event.accomplice}")
            case e.Implicated():
                target = "themselves" if event.target == event.by else event.target
                yield _aside(f"◆ implicates {target}: {event.way.title()}", "$error")
                self._accused.add(event.target)
                if not event.supported:
                    yield _aside(_UNSUPPORTED.format_map(self._keys), "$error")
            case e.DieMoved(why="implication" | "recollection"):
                change = f"stays on {event.now}" if event.was == event.now else f"{event.was} → {event.now}"
                yield _aside(f"■ {event.die.holder}'s die toward {event.die.toward}: {change}")
                if event.why == "implication":
                    yield from self._tip("recoil")
            case e.Rolled():
                yield _aside(f"■ rolls {listed(event.faces, 'and')}")
            case e.BondChanged(between=pair, holds=holds):
                yield _aside(f"═ {listed(pair, 'and')} {'have a bond' if holds else 'lose their bond'}", "$primary")
            case e.Judged():
                yield from self._verdict(beat, event)
            case e.RolledOver():
                yield from (_GAP, Paragraph(((f"{event.by} rolls over on {event.on}!", "bold $error"),)))
            case e.Sided():
                yield Paragraph(((f"{event.by} sides with {event.ally}.", "bold $error"),))
            case e.Arrested(text=text) if text:
                yield from (_GAP, _interrogator(beat))
            case e.Remarked(text=text) if text:
                yield _interrogator(beat, style="$primary")
            case e.LastWordsSaid() if event.text or event.spoken or beat.struck:
                yield self._speech(beat, event.by, "is led away")
            case e.Advanced() if self._view.finale in ("guesses_shown", "crime_shown"):
                yield from self._guesses(beat)
            case e.Covered():
                yield _aside(f"■ {event.by} {'covers' if event.covered else 'uncovers'} their dice")
            case e.Ended():
                headline, meaning = outcome(self._view)
                yield from (
                    _GAP,
                    Paragraph(((f" {headline} ", "bold $error on $background reverse"), (f" {meaning}", ""))),
                )

    def _question(self, beat: Beat, event: e.Asked) -> Iterator[Paragraph]:
        self._round += 1
        label = " · overruled" if event.overruled else ""
        name = (event.to, f"bold {suspect_colour(event.to, self._view.suspects)}")
        yield _GAP
        yield Paragraph(((f"ROUND {self._round} · to ", "$faint"), name, (label, "$faint")))
        yield _interrogator(beat)
        if event.fact is not None:
            yield from self._tip("file")
        elif event.about:
            yield from self._tip("forced")
        else:
            yield from self._tip("duty" if self._round > 1 else "answer")

    def _verdict(self, beat: Beat, event: e.Judged) -> Iterator[Paragraph]:
        if event.text:
            yield _interrogator(beat, style="$primary")
        if event.laughed:
            crowd = f"{event.crowd.laughs} of {event.crowd.of} in the audience laughed. " if event.crowd else ""
            yield Paragraph((_HA, (f" {crowd}All six dice drop.", "$success")), _INDENT)
        for rule in _AFTER_VERDICTS[self._round - 1 : self._round]:
            if rule != "laugh" or self._header.interrogator == "ai":
                yield from self._tip(rule)
        if len(self._accused) == 3:
            yield from self._tip("arrest")

    def _guesses(self, advance: Beat) -> Iterator[Paragraph]:
        """All together, where they were shown."""
        story = self._view.story
        shown = next(beat for beat in story if isinstance(beat.event, e.Advanced) and beat.event.stage != "guessing")
        made = [beat for beat in story if isinstance(beat.event, e.Guessed) and (beat.event.text or beat.struck)]
        if made and advance is shown:
            yield from (_GAP, Paragraph((("THE GUESSES", "$faint"),)))
            for beat in made:
                guess = beat.event
                assert isinstance(guess, e.Guessed)
                colour = "$faint" if guess.spectator else ink(guess.name, self._view)
                yield Paragraph(((f"{guess.name}: ", f"bold {colour}"), *_words(beat, "")))

    def _speech(self, beat: Beat, by: str, manner: str) -> Paragraph:
        remarks = {"overruled": " (overruled)", "confirmed": " (count confirmed)"}
        remark = "".join(text for flag, text in remarks.items() if getattr(beat.event, flag, False))
        return Paragraph((*self._lead(by, manner), *_words(beat, ""), (remark, "$faint")))

    def _lead(self, by: str, manner: str) -> Parts:
        colour = suspect_colour(by, self._view.suspects)
        return (by, f"bold {colour}"), (f" {manner}: " if manner else ": ", colour)

    def _tip(self, rule: str) -> Iterator[Paragraph]:
        if rule not in self._taught:
            self._taught.add(rule)
            yield Paragraph(
                (("Tip: ", "bold italic $faint"), (_TIPS[rule].format_map(self._keys), "italic $faint")), _INDENT
            )


def _interrogator(beat: Beat, style: str = "bold $primary") -> Paragraph:
    return Paragraph(_words(beat, style), _INTERROGATORS_BAR)


def _words(beat: Beat, style: str) -> Parts:
    assert isinstance(beat.event, e.Spoken)
    if beat.struck:
        return (("████ struck from the record ████", "$faint"),)
    return ("(aloud) " * getattr(beat.event, "spoken", False), "italic $faint"), *with_directions(
        beat.event.text, style
    )


def _aside(text: str, style: str = "$faint") -> Paragraph:
    return Paragraph(((text, style),), _INDENT)
