"""An AI Suspect's last words, and its guess at the Crime. It has seen the evidence, and no more."""

from collections.abc import Iterator

from companion.story.cards import blanks_in, fill
from companion.threes.suspects import loyalties
from companion.threes.suspects.context import SuspectContext
from companion.threes.suspects.intent import spoken_of
from engine.chance import shuffled
from engine.threes.events import Account
from engine.threes.moves import Guess, LastWords
from prompts.load import LineKind, spares


def finale_move(context: SuspectContext) -> LastWords | Guess:
    guessing = context.view.finale == "guessing"
    lines = (*_theories(context), *_cards(context, "guess")) if guessing else _cards(context, "last_words")
    text, sources = next((each for each in lines if not context.case.taboo.forbids(each[0])), ("", ()))
    move = Guess if guessing else LastWords
    return move(by=context.me, text=text, passes=not text, source="deck", built_from=sources)


def _theories(context: SuspectContext) -> Iterator[tuple[str, tuple[int, ...]]]:
    """They come with the last pieces of evidence, and only the first is near. No two seats are given the same."""
    view = context.view
    written = next((each.notes.lines["guess"] for each in context.case.rounds if "guess" in each.notes.lines), ())
    told = [beat.event.by for beat in view.story if isinstance(beat.event, Account)]
    seats = sorted(shuffled(view.ai_suspects, context.salt, "guess"), key=lambda name: name not in told)
    # Unless one of them has already told the story, the near miss is left to the people if it can be.
    skips = seats[0] not in told and len(seats) < len(written)
    yield from ((text, ()) for text in written[seats.index(context.me) + skips :][:1])


def _cards(context: SuspectContext, kind: LineKind) -> Iterator[tuple[str, tuple[int, ...]]]:
    things = [each for each in context.case.theory.alive if each.kind in ("object", "animal")]
    thing = next(iter(shuffled(things, context.salt, context.me, kind)), None)
    blanks = {"other": loyalties.scapegoat(context)} | ({"thing": spoken_of(thing.detail, context.me)} if thing else {})
    for cards in (context.character.cards[kind], spares().cards[kind]):
        for card in shuffled(cards, context.salt, context.me):
            if blanks_in(card) <= blanks.keys():
                yield fill(card, blanks), thing.entries if thing and "{thing}" in card else ()
