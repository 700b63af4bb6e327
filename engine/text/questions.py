"""Referees an Interrogator's turn: questions only, after at most one citation of the file."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from engine.text.asking import is_lead_in, is_question, question_within, skip_lead_in
from engine.text.lexicon import grammar, words
from engine.text.lexicon.people import GIVEN_NAMES, HONORIFICS, ROLES
from engine.text.line import Sentence, parse
from engine.text.phrases import Phrases
from engine.text.tokens import Word, word_at

QuestionKind = Literal["question", "cite_file", "force_recollection"]

_FORMULA = ("it", "says", "here", "that", "you")
_CITATIONS = Phrases(
    {
        "formula": "it says here that =you",
        "other words": """
            it say here|in, says here, according to .. file|record|dossier|report|note|folder
            the|your|my|our|this .. file|record|dossier|report|note|folder .. say|show|state|tell|mention|list
            says in .. file|record|dossier, i see|read here, see|read|have it? in|on .. file|record|dossier
        """,
    }
)
_HOW_WELL = Phrases({"force": "how well exactly? =do|=would you really|actually|even|truly? know"})
_AFTER_A_NAME = grammar.ADVERBS | words("anyway exactly though here there and or in to well these huh eh")
_NOT_PEOPLE = words("""
    spanish french german italian english latin morse paris london rome vegas europe america yourself yourselves
    knots boats poison poisons chemistry karate deck room
""")
_FAMILIAR_TITLES = words("aunt auntie uncle cousin big little old young")
_QUOTE_LENGTH = 48


@dataclass(frozen=True)
class ReadQuestion:
    """`fact` is the sentence citing the file; `about` is the X of "How well do you know X?"."""

    legal: bool
    move: Literal["question", "cite_file", "force_recollection"]
    fact: str | None
    about: str | None
    problem: str | None


def read_turn(text: str, cast: Sequence[str] = ()) -> ReadQuestion:
    """Judge a turn. An illegal one still reports the move it was attempting."""
    spoken = parse(text, cast)
    sentences = [each for each in spoken if not is_lead_in(each)]
    citations = [each for each in sentences if _cites(each)]
    fact = next((each.text for each in citations if _has_formula(each)), None)
    about = next(filter(None, (_asked_about(each.words, cast) for each in sentences)), None)
    move: QuestionKind = "cite_file" if citations else "force_recollection" if about else "question"
    problem = _problem(sentences or list(spoken), citations)
    return ReadQuestion(problem is None, move, fact, about, problem)


def _problem(sentences: list[Sentence], citations: list[Sentence]) -> str | None:
    if not sentences:
        return "There is nothing to answer yet: ask the Suspect a question."
    if len(citations) > 1:
        return f"{_quote(citations[1])} cites the file a second time: keep one fact, then ask a question."
    if citations:
        citation = citations[0]
        if not _has_formula(citation):
            return f"{_quote(citation)} is not how the file is cited: begin with “It says here that you…”."
        if citation is not sentences[0]:
            return f"{_quote(citation)} comes too late: cite the file first, then ask your question."
        if len(sentences) == 1 and not question_within(citation):
            return f"{_quote(citation)} needs a question after it: add one to finish the turn."
    statement = next((each for each in sentences[len(citations) :] if not is_question(each)), None)
    if statement:
        return f"{_quote(statement)} is not a question: reword it as one, or leave it out."
    return None


def _cites(sentence: Sentence) -> bool:
    """Whether the sentence asserts something from the file, in the right words or not."""
    if _has_formula(sentence):
        return True
    return not is_question(sentence) and _CITATIONS.occur_in([word for word in sentence.words if not word.quoted])


def _has_formula(sentence: Sentence) -> bool:
    start = skip_lead_in(sentence.words)
    return tuple(word.text for word in sentence.words[start : start + len(_FORMULA)]) == _FORMULA


def _asked_about(sentence: list[Word], cast: Sequence[str]) -> str | None:
    for found in _HOW_WELL.find(sentence):
        at = found.end
        if word_at(sentence, at).text in grammar.POSSESSIVES and word_at(sentence, at + 1).text in ROLES:
            at += 2  # your friend Tony
        elif not cast and word_at(sentence, at).text in _FAMILIAR_TITLES:
            at += 1
        word, after = word_at(sentence, at), word_at(sentence, at + 1)
        if not word.text or word.possessive or word.quoted:
            continue
        if cast and word.name:
            return word.name
        if not cast and _could_be_a_suspect(word, after, word_at(sentence, at + 2)):
            return word.text.title()
    return None


def _could_be_a_suspect(word: Word, after: Word, next_after: Word) -> bool:
    """With no cast to go by: a bare name, with no title or article."""
    if word.text in GIVEN_NAMES:
        return not after.possessive
    if word.text in grammar.OPENERS | grammar.OBJECTS | HONORIFICS | _NOT_PEOPLE or word.text.endswith("ing"):
        return False
    surname_follows = word.capital and after.capital and len(after.text) > 1 and next_after.pause
    plural = word.text.endswith("s") and not word.capital
    return not plural and (after.pause or after.text in _AFTER_A_NAME or surname_follows)


def _quote(sentence: Sentence) -> str:
    text = sentence.text
    if len(text) > _QUOTE_LENGTH:
        text = text[:_QUOTE_LENGTH].rsplit(" ", 1)[0] + "…"
    return f"“{text}”"
