"""An AI Suspect's written lines: an answer to the question if it came with one, and then the character's own cards."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain

from companion.story.cards import blanks_in, fill, times_drawn
from companion.threes.story.theory import preposition, unbracketed
from companion.threes.suspects.answer_draft import AnswerDraft
from companion.threes.suspects.intent import spoken_of
from engine.chance import below
from engine.text.sentences import split_sentences
from prompts.load import LineKind, spares

_UNFILLED = "Unfilled_blank"


def finish(draft: AnswerDraft) -> None:
    """Goes on from whatever a model has said so far."""
    intent = draft.intent
    if not intent.counted:
        _say_uncounted(draft)
        return
    blanks, last = intent.blanks(draft.context.me), _last_sentence(draft)
    answer = [] if draft.sentences else next(written_answers(draft), [])
    if answer:
        draft.answers_as_written, last = True, last or _take_up_offer(draft)
        blanks = _story_blanks(draft)
    kept = bool(last) and (intent.count > 1 or intent.job in ("setup", "leak"))
    for sentence in answer:
        _say(draft, [[sentence]] if draft.owed > kept else [])
    if not draft.sentences and draft.owed > kept:
        opens: LineKind = intent.job if intent.job not in ("setup", "leak") else "build" if intent.other else "explain"
        _say(draft, ([card] for card in _drawn(draft, opens, blanks)))
    if draft.sentences and intent.job != "blank" and draft.owed > kept:
        # A run with no blank follows from any answer.
        _say(draft, _runs(draft, {} if answer else blanks, draft.owed - kept))
    if last and draft.owed == 1:
        _say(draft, ([card] for card in _drawn(draft, *last)))
    # Odd names, or a long list of topics, can rule out every other card.
    for card in _drawn(draft, "blank", {}) if intent.job == "blank" else spares().fillers:
        if not draft.owed:
            break
        _say(draft, [[card]])


def written_answers(draft: AnswerDraft) -> Iterator[list[str]]:
    """Those that came with the question and can still be given, each without any sentence that cannot be filled."""
    context, intent = draft.context, draft.intent
    exchange, blanks = context.case.rounds[-1], _story_blanks(draft)
    cards = () if intent.job == "blank" else exchange.notes.lines.get("blame" if intent.accuses else "answer", ())
    for card in cards:
        if intent.accuses and exchange.notes.opens in context.case.theory.parts:  # "Jo chose [the tool]"
            card = re.sub(r"\[.+?\]", f"{{{exchange.notes.opens}}}", card)
        known = dict.fromkeys(blanks_in(card), _UNFILLED) | blanks
        filled = fill(unbracketed(card), known, preposition(context.case.theory.parts))
        first, *rest = split_sentences(filled, context.view.suspects) or [_UNFILLED]
        # Once a part is filled, an answer that invents another would deny it.
        rival = card != unbracketed(card) and exchange.notes.opens in context.case.theory.parts
        given = any(said.text.startswith(first) for said in exchange.answers)
        if not (_UNFILLED in first or rival or given or draft.objection(first, as_written=True)):
            yield [first, *(each for each in rest if _UNFILLED not in each)]


def _story_blanks(draft: AnswerDraft) -> dict[str, str]:
    """The open parts, what the question asked about, and a {thing} that is surely one."""
    context, theory = draft.context, draft.context.case.theory
    named = {part: each.detail for part, each in theory.parts.items()}
    for each in reversed(theory.alive):
        if each.is_named_in(context.case.rounds[-1].question):
            named["person" if each.kind == "animal" else each.kind] = each.detail
        if each.kind in ("object", "animal"):
            named["thing"] = each.detail
    blanks = {name: spoken_of(detail, context.me) for name, detail in named.items()}
    return blanks | ({"other": draft.intent.other} if draft.intent.other else {})


def _last_sentence(draft: AnswerDraft) -> tuple[LineKind, dict[str, str]] | None:
    """The job that an answer must end on, with its blanks."""
    intent = draft.intent
    blanks = intent.blanks(draft.context.me)
    if intent.betrayed_by:
        return "betrayed", {"other": intent.betrayed_by}
    return (intent.job, blanks | {"other": intent.hands_to or ""}) if intent.job in ("setup", "leak") else None


def _take_up_offer(draft: AnswerDraft) -> tuple[LineKind, dict[str, str]] | None:
    """After a written answer: take up what a person has just brought in."""
    context, case = draft.context, draft.context.case
    offers = (each for each in case.theory.loose if each.round == len(case.rounds) and each.by in context.view.people)
    offer = next((each for each in offers if each.kind != "place" and context.mentions(each.detail) < 2), None)
    if offer and not draft.intent.accuses:
        return "build", {"thing": spoken_of(offer.detail, context.me)}
    return None


def _say(draft: AnswerDraft, options: Iterable[Sequence[str]]) -> None:
    def fits(option: Sequence[str]) -> bool:
        # Any name after a guilty word reads as a charge, so a set-up leaves room for its last sentence.
        hands_to, room = draft.intent.hands_to, draft.owed > len(option)
        ahead = [spares().cards["setup"][0].format(other=hands_to)] if hands_to and room else []
        return option[0] not in draft.sentences and not draft.objection(
            *option, *ahead, as_written=not draft.intent.accuses
        )

    for sentence in next(filter(fits, options), ()):
        draft.add(sentence)


def _drawn(
    draft: AnswerDraft, job: LineKind, blanks: Mapping[str, str], own: Sequence[str] | None = None
) -> Iterator[str]:
    """Its own cards before the spares. Fresh ones come first, and then those that take up most of what was said."""
    context = draft.context

    def rank(card: str) -> tuple[int, int, int]:
        return times_drawn(card, context.lines), -len(blanks_in(card) - {"other"}), below(1000, *context.key, card)

    for cards in (context.character.cards[job] if own is None else own, spares().cards.get(job, ())):
        fitting = (card for card in cards if blanks_in(card) <= blanks.keys())
        yield from (fill(card, blanks) for card in sorted(fitting, key=rank))


def _runs(draft: AnswerDraft, blanks: Mapping[str, str], length: int) -> Iterator[list[str]]:
    context = draft.context
    worn = draft.intent.thing is not None and context.mentions(draft.intent.thing) > 1

    def rank(run: tuple[str, ...]) -> tuple[int, bool, int]:
        return times_drawn(run[0], context.lines), worn and "{" in "".join(run), below(1000, *context.key, run[0])

    fitting = (run[:length] for run in context.character.runs if blanks_in("".join(run)) <= blanks.keys())
    return ([fill(card, blanks) for card in run] for run in sorted(fitting, key=rank))


def _say_uncounted(draft: AnswerDraft) -> None:
    intent, context = draft.intent, draft.context
    blanks, own = _story_blanks(draft) | intent.blanks(context.me), context.character.cards[intent.job]
    if intent.job in ("close", "apart"):  # each ends one story, and no other
        stories = zip(context.character.cards["recall"], own, strict=True)
        own = tuple(ending for story, ending in stories if fill(story, blanks) == intent.heard)
    # What the evidence adds up to, once enough of it has been shown.
    worked_out = next(
        (each.notes.lines[intent.job] for each in context.case.rounds if intent.job in each.notes.lines), ()
    )
    fresh = [card for card in worked_out if not times_drawn(card, context.lines)]
    pieces = chain(_drawn(draft, intent.job, blanks, () if draft.sentences else fresh or own), spares().fillers)
    _say(draft, (split_sentences(piece, context.view.suspects) for piece in pieces))
