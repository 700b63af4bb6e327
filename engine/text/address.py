"""Whether an answer is spoken to the Interrogator. Talking about a Suspect is fine; talking to one is not."""

from collections.abc import Sequence

from engine.text.asides import separate
from engine.text.lexicon import address as lists
from engine.text.lexicon import grammar
from engine.text.lexicon.people import INTERROGATORS, ROLES
from engine.text.line import Sentence, parse, read_words
from engine.text.phrases import Phrases
from engine.text.stems import looks_finite
from engine.text.tokens import Word, word_at

_GROUP = Phrases({"suspects": lists.THE_OTHER_TWO, "anyone": lists.ANY_GROUP, "ours": lists.SHARED_SECRETS})
_REPORTING = Phrases({"reporting": lists.REPORTING})
_TURNING = Phrases({"aside": lists.SPEAKING_ASIDE, "facing": lists.FACING})
_PLEAS = Phrases({"plea": lists.PLEAS})
_WARNINGS = Phrases({"warning": lists.WARNINGS})
_POINTING = Phrases({"pointing": lists.POINTING_OUT})
_PEOPLE = ROLES | lists.EPITHETS | lists.PET_NAMES
_REACH = 14  # how many words away a clue can be and still bear on a name


def to_interrogator(text: str, cast: Sequence[str], speaker: str | None) -> bool:
    """False only on a clear sign that another Suspect is being spoken to."""
    sentences = parse(text, cast)
    spoken = [_own_words(sentence) for sentence in sentences]
    to_officer = any(map(_calls_the_officer, spoken))
    if not to_officer and sentences and _turns_to_a_suspect(text, cast, speaker, sentences[0]):
        return False
    for index, said in enumerate(spoken):
        if _calls_the_others(said, to_officer):
            return False
        following = spoken[index + 1] if index + 1 < len(spoken) else []
        ending = sentences[index].ending
        for at, word in enumerate(said):
            if word.name and word.name != speaker and not word.possessive:
                if len(said) == 1 and _answers_a_question(sentences, index):
                    continue
                if _is_called(said, at, following, ending):
                    return False
    return True


def _own_words(sentence: Sentence) -> list[Word]:
    """The words before any report of what was said at the time, and outside quotation marks."""
    said = [word for word in sentence.words if not word.quoted]
    for found in _REPORTING.find(said):
        after = word_at(said, found.end)
        promise = word_at(said, found.start - 1).text == "you" or after.text == "you"
        if not promise and (after.pause or after.name or after.text in lists.CALLS) and after.text:
            return said[: found.end]
    return said


def _calls_the_officer(said: list[Word]) -> bool:
    """Whether there is an "officer" spoken to, rather than "the officer" spoken of."""
    return any(
        word.text in INTERROGATORS and not {word_at(said, at - 1).text, word_at(said, at - 2).text} & {"the", "nice"}
        for at, word in enumerate(said)
    )


def _turns_to_a_suspect(text: str, cast: Sequence[str], speaker: str | None, first: Sentence) -> bool:
    """A direction aims the line: "*whispers to Rose*" always, "*turns to Rose*" if a "you" or an order follows."""
    labels = set()
    for direction in separate(text).directions:
        words = read_words(direction, cast)
        if any(word.name and word.name != speaker for word in words):
            labels |= {found.label for found in _TURNING.find(words) if found.label != "aside" or found.start <= 1}
    if not labels:
        return False
    if "aside" in labels:
        return True
    named = any(word.name or word.text in {"he", "she", "his", "her"} for word in first.words)
    return not named and (_has_you(first.words) or _speaks_to(first.words, 0))


def _calls_the_others(said: list[Word], to_officer: bool) -> bool:
    for found in _GROUP.find(said):
        set_off = said[found.start].pause or word_at(said, found.start - 1).text in lists.CALLS
        if found.label == "suspects" and not to_officer:
            return True
        if found.label == "ours" and not to_officer and (set_off or word_at(said, found.start - 1).text == "just"):
            return True
        if found.label == "anyone" and set_off and not to_officer:
            after = word_at(said, found.end)
            if after.pause or after.text in grammar.SUBJECTS or _gives_order(said, found.end):
                return True
    return False


def _answers_a_question(sentences: Sequence[Sentence], index: int) -> bool:
    return index > 0 and any(word.text in {"who", "whose", "whom"} for word in sentences[index - 1].words)


def _is_called(said: list[Word], at: int, following: list[Word], ending: str) -> bool:
    """Whether the name at `at` is a form of address rather than a part of the sentence."""
    if said[at].marks.endswith("@") and at == 0 and not looks_finite(word_at(said, 1).text):
        return True
    start = at
    while start > max(0, at - _REACH) and not said[start].pause and said[start - 1].text in lists.CALLS:
        start -= 1
    if start <= _REACH and all(word.text in lists.CALLS for word in said[:start]):
        return _opens_with_call(said, at, following, ending)
    if word_at(said, at + 1).pause:
        return _closes_with_call(said, start, at, asks="?" in ending)
    if said[start].pause:
        return _runs_into_a_remark(said, at)
    if _between_clauses(said, at):
        return True
    after = said[at + 1].text
    return _ends_a_plea(said, at) and not looks_finite(after) and after not in grammar.ADVERBS and after != "and"


def _runs_into_a_remark(said: list[Word], at: int) -> bool:
    """No comma follows the name, so it may be the subject of a bare verb, as in dialect."""
    rest = said[at + 1 : at + _REACH]
    rest = rest[: next((end for end, word in enumerate(rest) if word.pause), len(rest))]
    first, second = rest[0].text, word_at(rest, 1).text
    if (first, second) == ("do", "not"):
        doubled = any(word.text in grammar.NEGATIONS for word in rest[2:])
        return not doubled and _WARNINGS.occur_in(rest)
    if first in lists.ORDERS - {"tell", "stop", "please"} and not _has_you(rest):
        habit = (first == "be" and second.endswith("ing")) or (first == "own" and second in grammar.DETERMINERS)
        if habit or any(word.text in lists.TELLING for word in rest):
            return False
    return _speaks_to(said, at + 1)


def _between_clauses(said: list[Word], at: int) -> bool:
    """Whether a name with no commas round it belongs to neither side: "I warned you Tony you went too far"."""
    before, first, second = said[max(0, at - _REACH) : at], said[at + 1].text, word_at(said, at + 2).text
    if before[-1].text in {"why", "how", "where", "what"} and _starts_clause(said, at - 1):
        return first in grammar.AUXILIARIES and second == "you"
    if first == "you":
        return before[-1].text in {"swear", "do"} or _tacked_on(before, asks=False)
    return first in {"i", "we"} and second not in lists.HEDGES and _tacked_on(before, asks=False)


def _opens_with_call(said: list[Word], at: int, following: list[Word], ending: str) -> bool:
    """The name comes first, perhaps after "hey" or "thanks"."""
    greeted = any(word.text in lists.GREETINGS for word in said[max(0, at - _REACH) : at])
    after = word_at(said, at + 1)
    if after.name == said[at].name:
        return _has_you(said[at : at + _REACH])
    if not after.text:
        if greeted or (at > 0 and "?" in ending and said[at - 1].text in {"right", "really", "seriously"}):
            return True
        if not following or _about_someone(following):
            return False
        if "?" in ending:
            return following[0].text in {"anything", "help", "back", "say", "tell", "please", "hello"}
        return _speaks_to(following, 0) or ("!" in ending and following[0].text in lists.OPENS_A_REMARK)
    if not after.pause:
        if greeted:
            return _speaks_to(said, at + 1) or after.text in grammar.SUBJECTS | {"but"}
        return _runs_into_a_remark(said, at)
    rest = said[at + 1 : at + 1 + _REACH]
    if after.name or after.text == "and":
        return len(rest) > 1 and rest[1].pause and _speaks_to(rest, 1)
    if greeted or after.text in lists.PET_NAMES:
        return True
    if _resumes(rest) or _calls_the_officer(rest):
        return False
    if _speaks_to(rest, 0) or after.text in lists.ORDERS_OR_PAST:
        return True
    if after.text in {"who", "whose", "his", "her"} or _is_hedge(rest):
        return False
    if any(word.text in {"he", "she"} for word in rest[:4]):
        return _has_you(rest) and rest[0].text != "you"
    full_clause = after.text in lists.OPENS_A_REMARK or any(word.text in grammar.AUXILIARIES for word in rest[1:])
    return _has_you(rest) or "?" in ending or (full_clause and after.marks.strip() == ",")


def _is_hedge(rest: list[Word]) -> bool:
    """As in "Tony, I think", which names him in answer to a question."""
    return len(rest) <= 4 and rest[0].text == "i" and rest[-1].text in lists.HEDGES


def _resumes(rest: list[Word]) -> bool:
    """Whether the name turns out to be the subject, after an aside: "Rose, of all people, had the gun"."""
    return any(
        word.pause and looks_finite(word.text) and word.text not in lists.CALLS and not _speaks_to(rest, at)
        for at, word in enumerate(rest[1:], start=1)
    )


def _about_someone(said: list[Word]) -> bool:
    return said[0].text in {"he", "she", "his", "her", "it", "that"} or _calls_the_officer(said)


def _closes_with_call(said: list[Word], start: int, at: int, *, asks: bool) -> bool:
    """The name ends a clause. `start` is where any "hey" or "thanks" before it begins."""
    before = said[max(0, start - _REACH) : start]
    if _ends_a_plea(said, at) or any(word.text in lists.GREETINGS for word in said[start:at]):
        return True
    if not said[start].pause:
        return _tacked_on(said[max(0, at - _REACH) : at], asks=asks)
    if start < at and asks:
        return True
    after = word_at(said, at + 1)
    if before[-1].text == "you" or (after.text == "and" and word_at(said, at + 2).text == "you"):
        return True
    if after.text and _interrupts(before, after, asks=asks):
        return True
    listed = before[-1].name or after.name or (after.text in {"and", "or"} and not _has_you(before))
    if listed or any(mark in said[start].marks for mark in ":(") or (before[-1].text in grammar.DANGLING and not asks):
        return False
    if after.text and (looks_finite(after.text) or after.text in {"who", "he", "she", "his", "her"}):
        return after.text in grammar.AUXILIARIES and word_at(said, at + 2).text == "you"
    if _points_out(before) or before[-1].text in INTERROGATORS:
        return False
    if asks and len(before) == 1 and before[0].text == "who":
        return False  # "Who, Tony?"
    if before[-1].text in ROLES and not _has_you(before):
        return False
    if _has_you(before) or _has_you(said[at + 1 : at + _REACH]) or _gives_order(before, 0) or asks:
        return True
    about_them = any(word.text in {"he", "she", "him", "her", "his", "one"} for word in before)
    return not about_them and said[start].marks.strip() == "," and start == at and not after.text


def _interrupts(before: list[Word], after: Word, *, asks: bool) -> bool:
    """Whether the words before a name in commas could not be describing that person: "But why, Tony, was it open?"."""
    texts = [word.text for word in before if word.text not in lists.CALLS and word.text != "exactly"]
    if asks and 0 < len(texts) <= 2 and texts[0] in grammar.QUESTION_WORDS:
        return texts[-1] not in _PEOPLE and not looks_finite(texts[-1])
    return after.text == "is" and 0 < len(texts) <= 2 and texts[-1] in lists.POINTS


def _tacked_on(before: list[Word], *, asks: bool) -> bool:
    """With no comma, a last-word name is a call only if the clause was complete without it."""
    last = before[-1]
    if last.text in lists.NEEDS_A_NAME or last.text in grammar.DANGLING or last.name or _points_out(before):
        return False
    pleads = any(found.start == 0 for found in _PLEAS.find(before))
    if pleads and last.text not in ROLES and last.text not in grammar.PREPOSITIONS:
        return not looks_finite(last.text)
    start = max(at for at, word in enumerate(before) if word.pause or at == 0)
    texts = [word.text for word in before[start:] if word.text not in lists.CALLS]
    if not texts or not lists.NAMING.isdisjoint(texts[-4:]) or not _is_complete(texts):
        return False
    return _has_you(before) or _gives_order(before, start) or _is_question(texts, marked=asks)


def _is_complete(texts: list[str]) -> bool:
    """Whether a clause has no room for a name as its last word."""
    *_, fourth, third, second, last = "", "", "", *texts
    if last in _PEOPLE and second != "are":
        return texts[:2] == ["you", "are"] and "a" in (second, third) and not texts[2].endswith("ing")
    if last in lists.PARTICLES:
        return second in grammar.OBJECTS | {"this", "that", "shut", "sit", "calm", "go", "get", "back", "give"}
    if last in lists.ENDS_A_CLAUSE:
        return True
    # The last of two words after "the" may be a verb: "did the cook poison Tony".
    if third in grammar.DETERMINERS and (fourth in grammar.PREPOSITIONS or second in {"last", "other", "own"}):
        return not (last in grammar.PREPOSITIONS or last.endswith("ing") or looks_finite(last))
    return second in grammar.DETERMINERS and last not in grammar.PREPOSITIONS


def _is_question(texts: list[str], *, marked: bool) -> bool:
    """Whether a complete clause asks something to which the name cannot be the answer, as it is in "was it Tony"."""
    if texts[0] in grammar.QUESTION_WORDS:
        inverted = len(texts) > 2 and texts[1] in grammar.BE
        return (marked or inverted) and not (texts[-1] in {"it", "this", "that"} and texts[0] in {"who", "why", "how"})
    return marked and texts[0] in grammar.BE and len(texts) > 2 and texts[-1] in lists.ENDS_A_CLAUSE - {"it", "that"}


def _points_out(before: list[Word]) -> bool:
    """Whether the clause leads up to a name: "there is only one man for it, Tony"."""
    return any(not _has_you(before[: found.start]) or before[0].text == "if" for found in _POINTING.find(before))


def _ends_a_plea(said: list[Word], at: int) -> bool:
    before = said[max(0, at - _REACH) : at]
    return any(found.end == len(before) and _starts_clause(before, found.start) for found in _PLEAS.find(before))


def _starts_clause(said: list[Word], at: int) -> bool:
    return said[at].pause or said[at - 1].text in lists.CALLS


def _speaks_to(said: list[Word], at: int) -> bool:
    """Whether the words from `at` are plainly aimed at a listener: a "you", an order or a direct question."""
    near = said[at : at + 5]
    texts = [word.text for word in near] + [""] * 3
    if word_at(near, 1).pause and texts[0] in grammar.AUXILIARIES:
        return False  # "Omar was, you know, busy"
    if _calls_the_officer(near):
        return False
    if texts[0] in grammar.SECOND_PERSON:
        return not (texts[1] in {"see", "know", "understand"} and word_at(near, 2).pause)
    if texts[0] in grammar.AUXILIARIES and texts[1 + (texts[1] == "not")] in {"you", "i", "we"}:
        return True
    if texts[0] in grammar.QUESTION_WORDS - {"who", "whom", "whose", "which", "when"}:
        return texts[1] in grammar.AUXILIARIES or texts[1] == "the" or "you" in texts
    if texts[0] in {"i", "we"} and at > 0 and not near[0].pause:
        return True
    return _gives_order(said, at) or any(found.start == 0 for found in _PLEAS.find(near))


def _gives_order(said: list[Word], at: int) -> bool:
    if word_at(said, at).text in {"just", "now", "oh", "so", "and", "ok", "okay"}:
        at += 1
    first, second = word_at(said, at), word_at(said, at + 1)
    if first.text == "do":
        return second.text == "not" and word_at(said, at + 2).text not in {"know", "remember", "think"}
    if first.text in lists.ORDERS_OR_PAST:
        return second.text in {"me", "us", "up"} or (second.text in {"that", "it"} and first.text != "hit")
    return first.text in lists.ORDERS and not first.name


def _has_you(said: list[Word]) -> bool:
    """Whether there is a "you" other than the idle one of "you know" and "if you ask me"."""
    for at, word in enumerate(said):
        if word.text in grammar.SECOND_PERSON:
            verb, after = word_at(said, at + 1).text, word_at(said, at + 2)
            idle = (verb in {"know", "see"} and after.pause) or (verb, after.text) in {("ask", "me"), ("must", "know")}
            idle = idle or (verb == "want" and word_at(said, at - 1).text in {"if", "person", "one", "man", "woman"})
            if not idle and after.text not in {"honour", "honor"} and verb not in {"honour", "honor"}:
                return True
    return False
