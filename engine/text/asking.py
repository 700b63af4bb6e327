"""Tells a question from a statement, with or without its question mark."""

from engine.text.lexicon import grammar, words
from engine.text.lexicon.address import ORDERS
from engine.text.lexicon.people import GIVEN_NAMES, HONORIFICS
from engine.text.line import Sentence
from engine.text.phrases import Phrases
from engine.text.stems import looks_finite
from engine.text.tokens import Word, word_at

_QUESTION_MARKS = frozenset("?？؟‽⁇⁈⁉")
_LEAD_INS = grammar.FILLERS | words("and but then or also exactly just wait sir maam please honestly seriously")
_PRONOUNS = grammar.SUBJECTS | grammar.SOMEBODIES | words("there anything something either any")
_ASKED_ABOUT = grammar.SUBJECTS | words("there that this your anyone anybody")
_STARTS_A_SUBJECT = grammar.DETERMINERS | {"there"}
_NEVER_A_NAME = grammar.OPENERS | grammar.AUXILIARIES
_BEFORE_QUESTION_WORD = grammar.PREPOSITIONS - {"like", "as"}
# Questions that drop their first words or their verb.
_CLIPPED = Phrases(
    {
        "opening": """
            care|want to explain|tell|share|comment|try|elaborate|revise, mind telling|explaining|if, how come|about|so
            what about|for|else|if|now|then|next, why not, ever been|seen|heard|met|used, any idea|reason|chance
            anything else|you|to, sound|look familiar, ring a|any bell, recognise|recognize this|these|it, got a|an|any
            remember this|that|him|her|anything, you sure, you expect me, you really think|expect, you call that
            anyone|anybody see|hear|else|with, see|hear|notice anything|anyone|anybody
        """,
        "closing": "right $, correct $, huh $, eh $, yes $, no $, yes or no $, true or false $, or what|not $",
    }
)
_ONLY_EXCLAIMS = {
    "what": words("a an nonsense rubbish utter lovely"),
    "which": words("brings means leaves makes reminds explains"),
    "who": words("cares knew knows"),
    "how": words("dare very"),
}
_MEASURES = words("many much long often far exactly well")
_MAX_LEAD_IN = 8


def is_question(sentence: Sentence) -> bool:
    if _has_question_mark(sentence):
        return True
    if _agrees(sentence.words):
        return False
    start = skip_lead_in(sentence.words)
    return (_opens_question(sentence.words, start) and not _has_subject(sentence.words, start)) or question_within(
        sentence
    )


def question_within(sentence: Sentence) -> bool:
    """Whether a sentence that opens as a statement turns into a question: "you hated him, didnt you"."""
    said = [word for word in sentence.words if not word.quoted]
    marked = _has_question_mark(sentence)
    if "." in sentence.ending and not marked:
        return _ends_with_tag(said)
    if any(each.label == "closing" and each.start and said[each.start].pause for each in _CLIPPED.find(said[-40:])):
        return True
    return _ends_with_tag(said) or any(_turns_to_question(said, at, marked) for at in range(1, len(said)))


def is_lead_in(sentence: Sentence) -> bool:
    """Whether the sentence only gets attention, as "Tony." and "Okay, so." do."""
    return all(map(_leads_in, sentence.words)) and not _has_question_mark(sentence)


def skip_lead_in(said: list[Word]) -> int:
    """Where the sentence proper starts, after words such as "So, Priya,"."""
    at = 0
    while at < min(len(said) - 1, _MAX_LEAD_IN):
        word, after = said[at], said[at + 1]
        unlisted_name = word.text not in _NEVER_A_NAME and after.pause
        if not (_leads_in(word) or unlisted_name or (at and said[at - 1].text in HONORIFICS)):
            break
        if word.text in grammar.MODALS and not word.name and not after.pause:
            break
        at += 1
    return at


def _has_subject(said: list[Word], start: int) -> bool:
    """Whether what passed for a lead-in belongs to the sentence: "tony was the killer", "look who is here"."""
    if said[start].pause or said[start - 1].text in _LEAD_INS - {"look"}:
        return False
    if said[start].text in grammar.AUXILIARIES:
        return word_at(said, start + 1 + (word_at(said, start + 1).text == "not")).text not in _ASKED_ABOUT
    return said[start - 1].text == "look" and word_at(said, start + 2).text not in {"you", "your"}


def _agrees(said: list[Word]) -> bool:
    """The statement "So did I" has a question's word order."""
    return len(said) == 3 and said[0].text == "so" and said[1].text in grammar.AUXILIARIES


def _leads_in(word: Word) -> bool:
    return bool(word.name) or word.text in _LEAD_INS or word.text in GIVEN_NAMES or word.text in HONORIFICS


def _has_question_mark(sentence: Sentence) -> bool:
    """A mark inside a closing quotation belongs to the quoted words, unless they are the whole sentence."""
    ending = sentence.ending
    if sentence.words[-1].quoted and not sentence.words[0].quoted:
        ending = ending[max(ending.rfind(mark) for mark in "\"”'’»") + 1 :]
    return not _QUESTION_MARKS.isdisjoint(ending)


def _turns_to_question(said: list[Word], at: int, marked: bool) -> bool:
    word, after = said[at], word_at(said, at + 1)
    if word.pause or said[at - 1].text in {"so", "and", "but", "then", "now"}:
        relative = word.text in {"who", "which"} and not marked and word_at(said, at + 2).text != "you"
        return (
            not relative and (word.text in grammar.QUESTION_WORDS or _inverted(said, at)) and _opens_question(said, at)
        )
    if word.text in grammar.QUESTION_WORDS:
        clipped = marked and len(said) - at <= 2
        return clipped or (after.text in grammar.AUXILIARIES and word_at(said, at + 2).text in {"you", "your"})
    return False


def _opens_question(said: list[Word], at: int) -> bool:
    if any(each.label == "opening" and each.start == 0 for each in _CLIPPED.find(said[at : at + 4])):
        return True
    if word_at(said, at).text in _BEFORE_QUESTION_WORD:
        at += 1
    if word_at(said, at).text in grammar.QUESTION_WORDS:
        return _question_word_asks(said, at)
    # With no cast, an unknown first word may be the name of whoever is asked.
    unlisted_name = word_at(said, at).text not in _NEVER_A_NAME
    if at == 0 and unlisted_name and said[0].text not in ORDERS:
        if word_at(said, 1).text in grammar.QUESTION_WORDS:
            return _question_word_asks(said, 1)
        return word_at(said, 2).text == "you" and _inverted(said, 1)
    return _inverted(said, at)


def _inverted(said: list[Word], at: int) -> bool:
    """Whether an auxiliary comes before its subject: "did you", but not the command "do not lie"."""
    verb = word_at(said, at).text
    negated = word_at(said, at + 1).text == "not"
    subject = word_at(said, at + 1 + negated)
    if verb not in grammar.AUXILIARIES or subject.pause:
        return False
    if verb in {"do", "have"}:
        command = word_at(said, at + 2 + negated).text in {"dare", "lie", "worry"} and negated
        plural = subject.text in {"these", "those", "any"} or word_at(said, at + 2).text.endswith("s")
        return not command and (subject.text in _PRONOUNS - {"it", "something"} or (plural and not negated))
    if subject.text in {"a", "an"}:
        return False  # "Was a lovely wedding."
    if subject.text in _PRONOUNS or subject.text in grammar.DETERMINERS or _leads_in(subject):
        return subject.text not in _LEAD_INS
    return not negated and verb in {"is", "was", "were", "did", "does", "has"}


def _question_word_asks(said: list[Word], at: int) -> bool:
    """Tells "what did you see" from "what a mess" and "when i find it you are finished"."""
    asker = said[at].text
    rest = said[at + 1 : at + 8]
    if not rest or rest[0].pause:
        return not rest or rest[0].text not in _PRONOUNS | {"that"}  # "Why, that's absurd."
    if rest[0].text in _ONLY_EXCLAIMS.get(asker, ()):
        return False
    if rest[0].text == "the" and word_at(rest, 1).text in {"hell", "heck", "fuck", "devil"}:
        rest = rest[2:]
    elif rest[0].text in grammar.DETERMINERS - {"her"} and len(rest) <= 3:
        return asker == "why"
    for offset, word in enumerate(rest):
        if word.text in grammar.AUXILIARIES:
            return True
        if word.text in grammar.SUBJECTS or (offset == 0 and (word.text in _STARTS_A_SUBJECT or word.name)):
            return asker != "when" and _drops_auxiliary(asker, rest, offset)
        if asker in {"who", "what", "which", "whose"} and looks_finite(word.text):
            return not _second_verb_follows(rest[offset + 1 :])
    if asker == "how":
        return rest[0].text in _MEASURES
    return asker != "when" or len(rest) == 1


def _second_verb_follows(rest: list[Word]) -> bool:
    """As in "what happened next will ruin you", where the question word only opens the subject."""
    for offset, word in enumerate(rest):
        if word.text in grammar.AUXILIARIES:
            return word_at(rest, offset + 1).text not in _ASKED_ABOUT | grammar.DETERMINERS
        if word.text in grammar.SUBJECTS or word.text in grammar.SUBORDINATORS or word.text in grammar.DETERMINERS:
            break
    return False


def _drops_auxiliary(asker: str, rest: list[Word], subject_at: int) -> bool:
    """As in "where you going" and "how long you staying"; "how you sleep is beyond me" has a verb still to come."""
    if subject_at and asker == "who":
        return True
    measured = subject_at == 0 or asker != "how" or rest[0].text in _MEASURES
    return measured and rest[subject_at].text == "you" and not any(word.text in grammar.AUXILIARIES for word in rest)


def _ends_with_tag(said: list[Word]) -> bool:
    tail = [word.text for word in said[-4:]]
    if tail and _leads_in(said[-1]):
        tail.pop()
    if len(said) < 5 or len(tail) < 3:
        return False
    first, second, third = tail[-3:]
    if first in grammar.AUXILIARIES and "not" in (second, third) and {second, third} & grammar.SUBJECTS:
        return said[-4].text not in grammar.SUBJECTS - {"it", "you"} and said[-4].text != "that"
    return second in grammar.AUXILIARIES and third in grammar.SUBJECTS and (said[-2].pause or third != "it")
