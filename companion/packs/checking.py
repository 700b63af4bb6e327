"""What the referee and the cast would make of a pack's lines."""

import re
from collections.abc import Iterator, Mapping, Sequence

from companion.config.scenario import BLANKS, PARTS, CardKind
from companion.files.toml import KeyPath
from companion.packs.pack import Answers, Pack, PackCrime
from companion.story.cards import fill
from companion.story.details import keywords
from companion.story.secrets import gives_away
from companion.story.taboo import taboo
from engine.refusal import Refusal, listed
from engine.terms import check_names
from engine.text.questions import read_turn
from prompts.load import STOCK_NAMES, FileCard

Mistake = tuple[KeyPath, str]
_THINGS = ("thing", "object", "person", "place", "earlier", "exhibit", *PARTS)
_SAMPLES = dict.fromkeys(_THINGS, "the harpoon") | dict.fromkeys(("claim", "charge"), "you hid it") | {"other": "Tony"}
_IN_EVIDENCE = (*PARTS, "object", "person", "place")
_WRONG_BRACKETS = re.compile(rf"[\[<]({'|'.join(_SAMPLES)})[\]>]")
_A_SENTENCE = re.compile(r"(?i)^(?:why|he|she|they|it|there|you|we|i) |[.?!]$")
_BRACES = re.compile(r"\{[^{}]*\}|[{}]")


def mistakes(pack: Pack) -> Iterator[Mistake]:
    """These would spoil a game, so the pack is not played."""
    yield from _cards(("questions",), pack.questions)
    for number, host in enumerate(pack.personas):
        yield from _cards(("personas", number, "questions"), host.questions)
    for number, fact in enumerate(pack.file):
        yield from _citation(("file", number), FileCard(**fact.model_dump()))
    for number, suspect in enumerate(pack.suspects):
        yield from _citation(("suspects", number), FileCard(fact=suspect.fact, question="Why?")) if suspect.fact else ()
    for number, crime in enumerate(pack.crimes):
        yield from _plot(("crimes", number), crime)
    try:
        check_names([each.name for each in pack.suspects])
    except Refusal as refusal:
        yield ("suspects",), str(refusal)


def doubts(pack: Pack) -> Iterator[Mistake]:
    """A game would only pass over these lines, or be the duller for them."""
    limits = taboo(pack.rating, (), tuple(each.name for each in pack.suspects))
    for place, text in _texts(pack.model_dump(exclude={"rating"})):
        if limits.forbids(text):
            word = next((word for word in re.findall(r"[\w'’-]+", text) if limits.forbids(word)), text)
            yield place, f"“{word}” reads as past the pack's {pack.rating} rating. Reword it, or raise the rating."
        if found := _WRONG_BRACKETS.search(text):
            yield place, f"If {found[0]} is a blank, write {{{found[1]}}}."
    seen = set()
    for number, written in enumerate(pack.crimes):
        crime = pack.crime(written)
        if crime.text.casefold() in seen:
            yield ("crimes", number, "text"), "An earlier Crime is the same. Remove one."
        seen.add(crime.text.casefold())
        public, secrets = keywords(" ".join([crime.scene, *crime.exhibits])), crime.secrets
        if told := [word for word in secrets if set(keywords(word)) & set(public)]:
            yield ("crimes", number, "secrets"), f"The scene or a clue already says {told[0]!r}. Reword it."
        known = set(keywords(" ".join([crime.scene, *STOCK_NAMES])))
        for at, piece in enumerate(crime.trail):
            clue, asked = piece.evidence, f"Why did we find {piece.evidence}?"
            place = ("crimes", number, "trail", at, "evidence") if written.trail else ("crimes", number, "clues", at)
            for which, card in enumerate(piece.questions):
                if gives_away(re.sub(_BRACES, "it", card), crime, known, of_the_plot=True):
                    yield (*place[:-1], "questions", which), "It gives the Crime away. Use other words."
            if not read_turn(asked, STOCK_NAMES).legal or _A_SENTENCE.search(clue):
                yield place, "Name only the thing, as it would follow “Why did we find”."
            elif gives_away(asked, crime, known):
                yield place, "It gives the Crime away. Use other words."


def _plot(place: KeyPath, crime: PackCrime) -> Iterator[Mistake]:
    if bool(crime.clues) == bool(crime.trail):
        yield (*place, "clues"), "Give at least 1 clue, or else a trail of evidence, but not both."
    for at, piece in enumerate(crime.trail):
        for which, card in enumerate(piece.questions):
            yield from _question((*place, "trail", at, "questions", which), card, _IN_EVIDENCE)
        yield from _answers((*place, "trail", at), piece)
    for at, fact in enumerate(crime.file):
        yield from _citation((*place, "file", at), FileCard(fact=fact.fact, question=fact.question))
        yield from _answers((*place, "file", at), fact)
    for tactic, written in crime.cards.items():
        for at, each in enumerate(written):
            here = (*place, "cards", tactic, at)
            yield from _question((*here, "question"), each.question, ("other", *PARTS), forces=tactic == "force")
            yield from _answers(here, each)
    for at, card in enumerate(crime.report):
        yield from _blanks((*place, "report", at), card, ("by", *PARTS, "how", "why"))
    for kind, cards in crime.parts.items():
        for at, card in enumerate(cards):
            yield from _blanks((*place, "parts", kind, at), card, ("who", "thing"))
    for at, card in enumerate(crime.testimony):
        yield from _blanks((*place, "testimony", at), card, ("other", *PARTS))
    for at, card in enumerate(crime.guesses):
        yield from _blanks((*place, "guesses", at), card, ())
    yield from _blanks((*place, "confession"), crime.confession or "", ("other", *PARTS))


def _answers(place: KeyPath, written: Answers) -> Iterator[Mistake]:
    for at, card in enumerate(written.answers):
        yield from _blanks((*place, "answers", at), card, PARTS)
    yield from _blanks((*place, "blame"), written.blame or "", ("other", *PARTS))


def _cards(place: KeyPath, cards: Mapping[CardKind, Sequence[str]]) -> Iterator[Mistake]:
    for kind, lines in cards.items():
        for at, card in enumerate(lines):
            yield from _question((*place, kind, at), card, BLANKS[kind])


def _question(place: KeyPath, card: str, allowed: Sequence[str], forces: bool = False) -> Iterator[Mistake]:
    if faults := list(_blanks(place, card, allowed)):
        yield from faults
    elif (turn := read_turn(fill(card, _SAMPLES), STOCK_NAMES)).legal and forces != bool(turn.about):
        yield place, "A force card, and no other, ends “how well do you know {other}?”"
    elif not turn.legal or turn.fact:
        yield place, "The Interrogator speaks only in questions. Make each sentence one."
    elif not card.rstrip("\"”'’!*").endswith("?"):
        yield place, "End it with a question mark."


def _blanks(place: KeyPath, card: str, allowed: Sequence[str]) -> Iterator[Mistake]:
    blanks = [f"{{{name}}}" for name in allowed]
    if stray := [found for found in _BRACES.findall(card) if found not in blanks]:
        yield place, f"{stray[0][:40]} is not a blank here. {f'Use {listed(blanks)}.' if blanks else 'Remove it.'}"


def _citation(place: KeyPath, card: FileCard) -> Iterator[Mistake]:
    turn = read_turn(f"{card.citation} Why?", STOCK_NAMES)
    if (
        re.match(r"(?i)(?:you|he|she|they|i|is|has|was)\b(?!-)|it says here", card.fact)
        or card.fact.endswith(".")
        or not (turn.legal and turn.fact)
    ):
        yield (*place, "fact"), "Write the rest of one sentence that begins “It says here that you”, with no full stop."
    elif not (card.question.endswith("?") and read_turn(f"{card.citation} {card.question}", STOCK_NAMES).legal):
        yield (*place, "question"), "The Interrogator speaks only in questions. Make it one."


def _texts(value: object, place: KeyPath = ()) -> Iterator[Mistake]:
    if isinstance(value, str):
        yield place, value
    elif isinstance(value, dict | tuple):
        for step, inner in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _texts(inner, (*place, step))
