"""What the Interrogator says between questions: a greeting, a reaction, or the words of an arrest."""

from companion.story.cards import blanks_in, fill, times_drawn
from companion.threes.interrogator.vetting import is_fit
from companion.threes.interrogator.written import own_cards
from companion.threes.story.case import Case
from engine.chance import below
from engine.text.questions import read_turn
from prompts.load import Remark

_ONLY_ABOUT_A_THING = ("straight", "echo", "again")
_ABOUT_THE_NIGHT = ("arrest", "testimony", "confession", "too_close")  # and not about the last answer


def remark(kind: Remark, case: Case, **named: str) -> tuple[str, tuple[int, ...]]:
    """With the entries that it was built from. Empty when there is nothing to say, or no fresh way to say it."""
    last, looks_back = case.answers[-1] if case.answers else None, kind in _ABOUT_THE_NIGHT
    things = (each for each in case.theory.alive if each.kind in ("object", "animal"))
    if not looks_back:
        things = (each for each in things if last and each.entries == last.entries and each.by == last.by)
    thing = next(things, None)
    blanks = named | ({"thing": thing.detail.called(None if looks_back else thing.by)} if thing else {})
    said = [*case.history, *case.remarks, *(exchange.reaction for exchange in case.rounds)]
    if kind == "straight" and (any(exchange.reaction for exchange in case.rounds[-2:]) or below(2, *case.key)):
        return "", ()
    cards = [card for card in own_cards(case, kind) if blanks_in(card) <= blanks.keys()]
    cards = [card for card in cards if blanks_in(card) or kind not in _ONLY_ABOUT_A_THING]
    persona = case.style.interrogator.cards.get(kind, ())
    for card in sorted(cards, key=lambda card: below(100 if card in persona else 250, *case.key, card)):
        line = fill(card, blanks)
        if not times_drawn(card, said) and is_fit(line, case) and read_turn(line, case.suspects).legal:
            return line, thing.entries if thing and "{thing}" in card else ()
    return "", ()
