"""An AI Suspect's written lines: an answer to the question if it came with one, and then the character's own cards."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain

from companion.story.cards import blanks_in, fill, times_drawn
from companion.threes.story.theory import unbracketed
from companion.threes.suspects.answer_draft import AnswerDraft
from companion.threes.suspects.intent import spoken_of
from engine.chance import below
from engine.text.sentences import split_sentences
from prompts.load import LineKind, spares

_UNFILLED = "Unfilled_blank"


def finish(speech: AnswerDraft) -> None:
    """Goes on from whatever a model has said so far."""
    intent = speech.intent
    if not intent.counted:
        _set_piece(speech)
        return
    blanks, last = intent.blanks(speech.context.me), _last_sentence(speech)
    answer = [] if speech.sentences else next(written_answers(speech), [])
    if answer:
        speech.answers_as_written, last = True, last or _flourish(speech)
        blanks = _story_blanks(speech)
    kept = bool(last) and (intent.count > 1 or intent.job in ("setup", "leak"))
    for sentence in answer:
        _say(speech, [[sentence]] if speech.owed > kept else [])
    if not speech.sentences and speech.owed > kept:
        opens: LineKind = intent.job if intent.job not in ("setup", "leak") else "build" if intent.other else "explain"
        _say(speech, ([card] for card in _drawn(speech, opens, blanks)))
    if speech.sentences and intent.job != "blank" and speech.owed > kept:
        # A run with no blank follows from any answer.
        _say(speech, _runs(speech, {} if answer else blanks, speech.owed - kept))
    if last and speech.owed == 1:
        _say(speech, ([card] for card in _drawn(speech, *last)))
    # Odd names, or a long list of topics, can rule out every other card.
    for card in _drawn(speech, "blank", {}) if intent.job == "blank" else spares().fillers:
        if not speech.owed:
            break
        _say(speech, [[card]])


def written_answers(speech: AnswerDraft) -> Iterator[list[str]]:
    """Those that came with the question and can still be given, each without any sentence that cannot be filled."""
    context, intent = speech.context, speech.intent
    exchange, blanks = context.case.rounds[-1], _story_blanks(speech)
    cards = () if intent.job == "blank" else exchange.notes.lines.get("blame" if intent.accuses else "answer", ())
    for card in cards:
        if intent.accuses and exchange.notes.opens in context.case.theory.parts:  # "Jo chose [the tool]"
            card = re.sub(r"\[.+?\]", f"{{{exchange.notes.opens}}}", card)
        filled = fill(unbracketed(card), dict.fromkeys(blanks_in(card), _UNFILLED) | blanks)
        first, *rest = split_sentences(filled, context.view.suspects) or [_UNFILLED]
        # Once a part is filled, an answer that invents another would deny it.
        rival = card != unbracketed(card) and exchange.notes.opens in context.case.theory.parts
        given = any(said.text.startswith(first) for said in exchange.answers)
        if not (_UNFILLED in first or rival or given or speech.objection(first, as_written=True)):
            yield [first, *(each for each in rest if _UNFILLED not in each)]


def _story_blanks(speech: AnswerDraft) -> dict[str, str]:
    """The open parts, what the question asked about, and a {thing} that is surely one."""
    context, theory = speech.context, speech.context.case.theory
    named = {part: each.detail for part, each in theory.parts.items()}
    for each in reversed(theory.alive):
        if each.is_named_in(context.case.rounds[-1].question):
            named["person" if each.kind == "animal" else each.kind] = each.detail
        if each.kind in ("object", "animal"):
            named["thing"] = each.detail
    blanks = {name: spoken_of(detail, context.me) for name, detail in named.items()}
    return blanks | ({"other": speech.intent.other} if speech.intent.other else {})


def _last_sentence(speech: AnswerDraft) -> tuple[LineKind, dict[str, str]] | None:
    """The job that an answer must end on, with its blanks."""
    intent = speech.intent
    blanks = intent.blanks(speech.context.me)
    if intent.betrayed_by:
        return "betrayed", {"other": intent.betrayed_by}
    return (intent.job, blanks | {"other": intent.hands_to or ""}) if intent.job in ("setup", "leak") else None


def _flourish(speech: AnswerDraft) -> tuple[LineKind, dict[str, str]] | None:
    """After a written answer: take up what a person has just brought in."""
    context, case = speech.context, speech.context.case
    offers = (each for each in case.theory.loose if each.round == len(case.rounds) and each.by in context.view.people)
    offer = next((each for each in offers if each.kind != "place" and context.mentions(each.detail) < 2), None)
    if offer and not speech.intent.accuses:
        return "build", {"thing": spoken_of(offer.detail, context.me)}
    return None


def _say(speech: AnswerDraft, options: Iterable[Sequence[str]]) -> None:
    def fits(option: Sequence[str]) -> bool:
        # Any name after a guilty word reads as a charge, so a set-up leaves room for its last sentence.
        hands_to, room = speech.intent.hands_to, speech.owed > len(option)
        ahead = [spares().cards["setup"][0].format(other=hands_to)] if hands_to and room else []
        return option[0] not in speech.sentences and speech.objection(*option, *ahead) is None

    for sentence in next(filter(fits, options), ()):
        speech.add(sentence)


def _drawn(
    speech: AnswerDraft, job: LineKind, blanks: Mapping[str, str], own: Sequence[str] | None = None
) -> Iterator[str]:
    """Its own cards before the spares. Fresh ones come first, and then those that take up most of what was said."""
    context = speech.context

    def rank(card: str) -> tuple[int, int, int]:
        return times_drawn(card, context.lines), -len(blanks_in(card) - {"other"}), below(1000, *context.key, card)

    for cards in (context.character.cards[job] if own is None else own, spares().cards.get(job, ())):
        fitting = (card for card in cards if blanks_in(card) <= blanks.keys())
        yield from (fill(card, blanks) for card in sorted(fitting, key=rank))


def _runs(speech: AnswerDraft, blanks: Mapping[str, str], length: int) -> Iterator[list[str]]:
    context = speech.context
    worn = speech.intent.thing is not None and context.mentions(speech.intent.thing) > 1

    def rank(run: tuple[str, ...]) -> tuple[int, bool, int]:
        return times_drawn(run[0], context.lines), worn and "{" in "".join(run), below(1000, *context.key, run[0])

    fitting = (run[:length] for run in context.character.runs if blanks_in("".join(run)) <= blanks.keys())
    return ([fill(card, blanks) for card in run] for run in sorted(fitting, key=rank))


def _set_piece(speech: AnswerDraft) -> None:
    intent, context = speech.intent, speech.context
    blanks, own = _story_blanks(speech) | intent.blanks(context.me), context.character.cards[intent.job]
    if intent.job in ("close", "apart"):  # each ends one story, and no other
        stories = zip(context.character.cards["recall"], own, strict=True)
        own = tuple(ending for story, ending in stories if fill(story, blanks) == intent.heard)
    # What the evidence adds up to, once enough of it has been shown.
    worked_out = next(
        (each.notes.lines[intent.job] for each in context.case.rounds if intent.job in each.notes.lines), ()
    )
    fresh = [card for card in worked_out if not times_drawn(card, context.lines)]
    pieces = chain(_drawn(speech, intent.job, blanks, () if speech.sentences else fresh or own), spares().fillers)
    _say(speech, (split_sentences(piece, context.view.suspects) for piece in pieces))
