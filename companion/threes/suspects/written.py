"""An AI Suspect's lines from its written deck: an opener for the job, and then as much of one run as the dice allow."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain

from companion.threes.interrogator.cards import blanks_in, fill, times_drawn
from companion.threes.suspects.speech import Speech
from engine.chance import below
from engine.text.sentences import split_sentences
from prompts.load import Job, spares


def finish(speech: Speech) -> None:
    """Goes on from whatever a model has said so far."""
    intent = speech.intent
    if not intent.counted:
        _set_piece(speech)
        return
    blanks, closes = intent.blanks(speech.outlook.me), intent.job in ("setup", "leak")
    if not speech.sentences and speech.owed > closes:
        opens: Job = intent.job if not closes else "build" if intent.other else "explain"
        _say(speech, ([card] for card in _drawn(speech, opens, blanks)))
    if speech.sentences and intent.job != "blank" and speech.owed > closes:
        _say(speech, _runs(speech, blanks, speech.owed - closes))
    if closes and speech.owed == 1:
        _say(speech, ([card] for card in _drawn(speech, intent.job, blanks | {"other": intent.hands_to or ""})))
    # Odd names, or a long list of topics, can rule out every other card.
    for card in _drawn(speech, "blank", {}) if intent.job == "blank" else spares().fillers:
        _say(speech, [[card]] if speech.owed else [])


def _say(speech: Speech, options: Iterable[Sequence[str]]) -> None:
    def fits(option: Sequence[str]) -> bool:
        # Any name after a guilty word reads as a charge, so a set-up leaves room for its last sentence.
        hands_to, room = speech.intent.hands_to, speech.owed > len(option)
        ahead = [spares().cards["setup"][0].format(other=hands_to)] if hands_to and room else []
        return option[0] not in speech.sentences and speech.objection(*option, *ahead) is None

    for sentence in next(filter(fits, options), ()):
        speech.add(sentence)


def _drawn(speech: Speech, job: Job, blanks: Mapping[str, str], own: Sequence[str] | None = None) -> Iterator[str]:
    """Its own cards before the spares. Fresh ones come first, and then those that take up most of what was said."""
    outlook = speech.outlook

    def rank(card: str) -> tuple[int, int, int]:
        return times_drawn(card, outlook.lines), -len(blanks_in(card) - {"other"}), below(1000, *outlook.key, card)

    for cards in (outlook.character.cards[job] if own is None else own, spares().cards.get(job, ())):
        fitting = (card for card in cards if blanks_in(card) <= blanks.keys())
        yield from (fill(card, blanks) for card in sorted(fitting, key=rank))


def _runs(speech: Speech, blanks: Mapping[str, str], length: int) -> Iterator[list[str]]:
    outlook = speech.outlook
    worn = speech.intent.thing is not None and outlook.mentions(speech.intent.thing) > 1

    def rank(run: tuple[str, ...]) -> tuple[int, bool, int]:
        return times_drawn(run[0], outlook.lines), worn and "{" in "".join(run), below(1000, *outlook.key, run[0])

    fitting = (run[:length] for run in outlook.character.runs if blanks_in("".join(run[:length])) <= blanks.keys())
    return ([fill(card, blanks) for card in run] for run in sorted(fitting, key=rank))


def _set_piece(speech: Speech) -> None:
    intent, character = speech.intent, speech.outlook.character
    blanks, own = intent.blanks(speech.outlook.me), character.cards[intent.job]
    if intent.job in ("close", "apart"):  # each ends one story, and no other
        stories = zip(character.cards["recall"], own, strict=True)
        own = tuple(ending for story, ending in stories if fill(story, blanks) == intent.heard)
    pieces = chain(_drawn(speech, intent.job, blanks, () if speech.sentences else own), spares().fillers)
    _say(speech, (split_sentences(piece, speech.outlook.view.suspects) for piece in pieces))
