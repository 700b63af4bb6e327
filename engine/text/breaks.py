"""Judges whether a sentence ends in the gap between two words."""

import re
import unicodedata

from engine.text.gaps import Break, Gap
from engine.text.items import ITEM
from engine.text.lexicon import abbreviations as short
from engine.text.lexicon import grammar
from engine.text.stems import looks_finite

STOPS = ".!?…。！？｡．‼⁇⁈⁉‽؟۔।॥።"

_STOP = re.compile(f"[{STOPS}]")
_ELLIPSIS = re.compile(r"\. ?\.|…")
_EXCLAMATION = re.compile("[!?‼⁇⁈⁉‽]")
_FOREIGN_STOP = re.compile("[。！？｡．؟۔।॥።]")
_CLOSED_AFTER_STOP = re.compile(f"[{STOPS}][\"”’'»」』)）]")
_GOES_ON_AFTER_STOP = re.compile(f"[{STOPS}][\"”’')]? ?[,;:][^{STOPS}]*+$")
_TIME_WORDS = (
    grammar.NUMBERS
    | short.TIMES
    | short.SHORT_FORMS
    | short.AFTER_TIMES
    | {"exactly", "precisely", "roughly", "approx", "approximately", "maybe", "just", "sometime", "last", "night"}
)
_JOINS_A_CLAUSE = (
    grammar.DANGLING
    | grammar.SUBORDINATORS
    | grammar.QUESTION_WORDS
    | grammar.WITNESS_VERBS
    | {"then", "that", "time", "thing", "all", "like", "cause", "cuz", "sure", "did", "do"}
)
_BEFORE_A_CLAUSE = grammar.COORDINATORS | grammar.FILLERS | {"then", "that"}
_NEVER_FIRST = grammar.PREPOSITIONS | {"and", "or", "is", "was", "are", "were"}
_NEVER_A_NAME = grammar.OPENERS | grammar.CLAUSE_OPENERS | grammar.PREPOSITIONS | grammar.ADVERBS | grammar.FILLERS
_BEFORE_A_STREET = grammar.NUMBERS | {"on", "to", "down", "up", "along", "off"}
_VOWEL = re.compile(r"[aeiouy\d]")
_LOOK_BACK = 12


def judge(gap: Gap) -> Break:
    """The verdict on one gap."""
    if "\n" in gap.marks:
        return _line_break(gap)
    if ITEM in gap.marks:
        return _item(gap)
    if not _STOP.search(gap.marks):
        return _pictures(gap) if any(unicodedata.category(mark) == "So" for mark in gap.marks) else Break.NO
    if _GOES_ON_AFTER_STOP.search(gap.marks[:_LOOK_BACK]):
        return Break.NO
    if _CLOSED_AFTER_STOP.search(gap.marks):
        return _closed_quotation(gap)
    if _FOREIGN_STOP.search(gap.marks):
        return Break.YES
    if _EXCLAMATION.search(gap.marks):
        return _exclamation(gap)
    if _ELLIPSIS.search(gap.marks):
        return _ellipsis(gap)
    return _full_stop(gap)


def runs_on(gap: Gap) -> bool:
    """Whether a new clause starts with no mark at all, as in "i didnt do it i wasnt there"."""
    return (
        gap.after in {"i", "im", "ive", "he", "she", "we", "they"}
        and gap.at - gap.start >= 2
        and gap.word(gap.start - gap.at) not in grammar.SUBORDINATORS
        and gap.before not in _JOINS_A_CLAUSE
    )


def _line_break(gap: Gap) -> Break:
    """A line break ends a sentence, unless the line was plainly wrapped."""
    if _STOP.search(gap.marks):
        return Break.NO if gap.before in short.TITLES and not gap.opener_follows else Break.YES
    if gap.marks.count("\n") > 1 or gap.opener_follows:
        return Break.LIKELY if "," in gap.marks or gap.before in grammar.COORDINATORS else Break.YES
    if gap.before in grammar.DANGLING or "," in gap.marks:
        return Break.UNLIKELY
    return Break.LIKELY if gap.capitalised and not gap.capital_follows else Break.YES


def _item(gap: Gap) -> Break:
    """An item of a list is a sentence, unless the list is plainly part of one."""
    if _STOP.search(gap.marks):
        return Break.YES
    if gap.before in grammar.DANGLING or any(mark in gap.marks for mark in ",;:"):
        return Break.UNLIKELY
    if gap.opener_follows or not gap.words[gap.at + 1].islower():
        return Break.YES
    return Break.UNLIKELY if gap.capitalised else Break.LIKELY


def _pictures(gap: Gap) -> Break:
    """An emoji or a stage direction often does the work of a full stop."""
    if gap.before in grammar.DANGLING or gap.before in grammar.FILLERS or "," in gap.marks or "°" in gap.marks:
        return Break.NO
    if gap.opener_follows:
        return Break.LIKELY
    return Break.UNLIKELY if gap.after in grammar.OPENERS - grammar.PREPOSITIONS - grammar.COORDINATORS else Break.NO


def _closed_quotation(gap: Gap) -> Break:
    """The stop sits inside a closing quotation mark or parenthesis, so the outer sentence may go on."""
    if _STOP.match(gap.marks.rstrip()[-1:]):
        return Break.YES
    firm = "." in gap.marks and not _ELLIPSIS.search(gap.marks) and not _is_abbreviation(gap)
    if _speech_tag_follows(gap):
        if gap.opens_with_quote and not firm:
            return Break.NO
        if gap.words[gap.at + 1].islower() and (gap.capitalised or gap.opens_with_quote):
            return Break.UNLIKELY  # a full stop typed for a comma
    if not gap.words[gap.at + 1][0].islower():
        unsure = not firm and (gap.after == "i" or gap.after not in grammar.OPENERS)
        return Break.UNLIKELY if unsure and (_main_clause_is_due(gap) or ")" in gap.marks) else Break.YES
    if gap.opener_follows and gap.after != "then":
        return Break.YES if firm else Break.UNLIKELY if _main_clause_is_due(gap) else Break.LIKELY
    if firm and not gap.capitalised and gap.after not in grammar.PREPOSITIONS:
        return Break.LIKELY
    return Break.UNLIKELY if gap.after == "then" else Break.NO


def _speech_tag_follows(gap: Gap) -> bool:
    if gap.capital_follows and gap.after in grammar.OPENERS and gap.after != "i":
        return False
    return any(gap.word(offset) in grammar.SPEECH_VERBS for offset in (1, 2, 3))


def _exclamation(gap: Gap) -> Break:
    if gap.capitalised and gap.words[gap.at + 1].islower() and gap.before in {"oh", "ah", "alas", "lo"}:
        return Break.UNLIKELY
    if gap.words[gap.at + 1][0].islower() and not gap.opener_follows:
        if any(mark in gap.marks for mark in "—–-("):
            return Break.NO
        if gap.words[gap.at].istitle() and gap.before in short.EXCLAIMED_NAMES:
            return Break.NO
        if gap.capitalised and gap.words[gap.at].istitle() and gap.at > gap.start and gap.before not in gap.names:
            return Break.UNLIKELY
    return Break.YES


def _ellipsis(gap: Gap) -> Break:
    """Dots are a hesitation, unless a whole new clause follows a finished one."""
    fresh_start = gap.words[gap.at + 1].istitle() and gap.after in grammar.OPENERS and gap.after != "i"
    starts_again = gap.at > gap.start and (gap.word(-1), gap.before) == (gap.word(1), gap.word(2))
    if starts_again or gap.before.partition("'")[0] == gap.after:
        return Break.NO
    if gap.before in grammar.DANGLING or gap.before in grammar.FILLERS or gap.before in {"mean", "like"}:
        return Break.LIKELY if fresh_start else Break.NO
    if fresh_start:
        return Break.YES
    if gap.capital_follows and not gap.words[gap.at + 1][1:].isupper():
        return Break.LIKELY
    if gap.after in grammar.SUBJECTS or gap.after in gap.names:
        return Break.LIKELY if gap.at - gap.start >= 2 else Break.UNLIKELY
    return Break.UNLIKELY if gap.clause_follows else Break.NO


def _full_stop(gap: Gap) -> Break:
    word, written = gap.before, gap.words[gap.at]
    if gap.after[:1].isdigit() and gap.marks.endswith(" ."):
        return Break.NO  # a .38 revolver
    if gap.marks.startswith("°.") and word == "n":
        return Break.NO
    if gap.marks.replace(" ", "") in {".&", "./", ".+"}:
        return Break.LIKELY if gap.clause_follows and not _is_abbreviation(gap) else Break.NO
    if not gap.marks.startswith(".") or (word in gap.names and len(word) > 1 and "." not in word):
        return Break.YES
    if gap.marks == "." and gap.after in short.SUFFIXES and not gap.words[gap.at + 1].istitle():
        return Break.NO
    if gap.after[:1].isdigit() and word in short.BEFORE_NUMBERS:
        return _before_number(gap)
    if word in short.TITLES or (word in short.WORDLIKE_TITLES and written.istitle()):
        return _title(gap)
    if word in short.WORDLIKE_TITLES - short.SHORT_FORMS and gap.after not in _NEVER_A_NAME:
        return _wordlike_title(gap)
    if word in short.CONNECTIVES and not (len(word) == 1 and written.isupper()):
        return Break.YES if word == "approx" and gap.opener_follows else Break.NO
    if len(word) == 1 and word.isalpha() and written.upper() != written.lower():
        return _initial(gap)
    if _is_abbreviation(gap):
        return _abbreviation(gap)
    return _unlisted(gap)


def _unlisted(gap: Gap) -> Break:
    """A small letter next, from a writer who uses capitals, hints at an abbreviation that is in no list."""
    written, following = gap.words[gap.at], gap.words[gap.at + 1]
    if not gap.capitalised or not following.islower():
        return Break.YES
    label = written.istitle() and gap.at > gap.start and len(written) <= 6 and not gap.clause_follows
    if label or (following in _NEVER_FIRST and len(written) <= 4):
        carries_on = label and following in grammar.PREPOSITIONS
        return Break.LIKELY if _VOWEL.search(gap.before) and not carries_on else Break.UNLIKELY
    return Break.YES


def _before_number(gap: Gap) -> Break:
    """Tells "cabin no. 12" from "I said no. 3 times"."""
    if gap.before not in {"no", "sat", "sun", "may", "art", "max"}:
        return Break.LIKELY if gap.words[gap.at] == "Ed" else Break.NO
    if gap.at == gap.start:
        return Break.LIKELY if gap.before == "no" else Break.NO
    if gap.words[gap.at].istitle():
        return Break.LIKELY if gap.before in gap.names else Break.NO
    if gap.word(-1) in grammar.SPEECH_VERBS | grammar.OBJECTS | grammar.SUBJECTS or gap.before != "no":
        return Break.YES
    return Break.LIKELY if gap.word(-1) in grammar.BE and gap.capitalised else Break.NO


def _is_abbreviation(gap: Gap) -> bool:
    word = gap.before
    if word in short.SHORT_FORMS:
        return word not in short.ALSO_WORDS or not _is_whole_word(gap)
    if word in short.WORDLIKE_SHORT_FORMS:
        dated = gap.after in short.SHORT_FORMS or gap.after in short.AFTER_TIMES
        return gap.words[gap.at].istitle() and (dated or not gap.capital_follows)
    if word in {"am", "pm", "in"} or word.endswith(("am", "pm")):
        return gap.capitalised and not gap.capital_follows and (word[0].isdigit() or gap.word(-1)[:1].isdigit())
    return "." in word and word[-1].isalpha() and len(word.rpartition(".")[2]) == 1


def _is_whole_word(gap: Gap) -> bool:
    """Tells "Mm. Nice" and "I met Jan. Nice woman" from "9 mm. rounds" and "Jan. 5"."""
    counted = gap.word(-1)[:1].isdigit() or gap.word(-1) in grammar.NUMBERS | {"et", "few"}
    if counted or gap.after[:1].isdigit() or gap.words[gap.at + 1] in _NEVER_FIRST:
        return False
    return gap.capital_follows or gap.before in grammar.FILLERS or (gap.at == gap.start and not gap.capitalised)


def _title(gap: Gap) -> Break:
    """A title ends a sentence only where it is a noun: "the dr.", "Main St."."""
    street = gap.before in short.STREETS and _names_a_street(gap)
    if gap.opener_follows and gap.after not in gap.names:
        if street or gap.after in grammar.SUBJECTS:
            return Break.YES
        if gap.word(-1) in grammar.DETERMINERS:
            named = gap.words[gap.at].istitle() and gap.after in {"no", "who"}
            return Break.UNLIKELY if named else Break.YES
    placed = street and gap.word(-2) in _BEFORE_A_STREET
    return Break.LIKELY if placed and gap.capital_follows and looks_finite(gap.word(2)) else Break.NO


def _names_a_street(gap: Gap) -> bool:
    """Tells "on Elm Dr." from "I met Dr."."""
    name = gap.word(-1)
    if not name or name in _NEVER_A_NAME:
        return False
    if name[0].isdigit() or (gap.words[gap.at - 1].istitle() and gap.at - 1 > gap.start):
        return True
    if gap.words[gap.at].istitle() and gap.words[gap.at - 1].islower():
        return False
    return not looks_finite(name) or gap.word(-2) in _BEFORE_A_STREET


def _wordlike_title(gap: Gap) -> Break:
    """Tells "i saw gen. ortiz" from "i was a sales rep. long hours"."""
    noun = not grammar.DETERMINERS.isdisjoint((gap.word(-1), gap.word(-2))) and gap.word(-1) not in _NEVER_FIRST
    return Break.LIKELY if noun or gap.after in gap.names or gap.before == "hon" else Break.NO


def _initial(gap: Gap) -> Break:
    if len(gap.word(1)) == 1 and gap.after not in "ia" and gap.after.isalpha():
        return Break.NO
    if gap.capitalised and gap.words[gap.at + 1].islower() and not gap.opener_follows:
        return Break.NO
    labelled = gap.word(-1) in short.LETTERED and gap.words[gap.at - 1] != "A"
    if labelled or gap.words[gap.at] in {"u", "k", "x"}:
        return Break.YES
    if gap.before == "i" or (gap.before == "a" and gap.at == gap.start > 1 and gap.words[gap.at - 1].istitle()):
        middle_initial = gap.at > gap.start and gap.words[gap.at - 1].istitle() and gap.after not in grammar.OPENERS
        return Break.UNLIKELY if middle_initial else Break.YES
    if gap.after == "a" and gap.words[gap.at + 2 : gap.at + 3] and gap.words[gap.at + 2].istitle():
        return Break.NO
    return Break.YES if gap.opener_follows and gap.after not in gap.names else Break.NO


def _abbreviation(gap: Gap) -> Break:
    """One dot serves both the abbreviation and the sentence, so the words around it must decide."""
    is_time = gap.before.lstrip("0123456789:.") in short.TIMES
    proper_noun = gap.words[gap.at + 1].istitle() and gap.after not in grammar.OPENERS
    if proper_noun and not gap.opener_follows:
        if not is_time:
            closes = gap.before == "etc" or gap.word(-1)[:1].isdigit() or gap.after in short.TITLES
            noun = gap.words[gap.at] in short.SHORT_FORMS - short.WORDLIKE_TITLES  # as typed, so in lower case
            return Break.LIKELY if closes or noun else Break.NO
        if gap.after in short.AFTER_TIMES:
            return Break.NO
    elif not gap.opener_follows and not (is_time and _subject_and_verb_follow(gap)):
        carries_on = gap.after in grammar.PREPOSITIONS or gap.after in grammar.COORDINATORS
        return Break.UNLIKELY if not gap.capitalised and gap.after in grammar.OPENERS and not carries_on else Break.NO
    if gap.words[gap.at + 1].istitle() and not proper_noun and gap.after != "i":
        return Break.YES
    if _only_sets_the_time(gap):
        return Break.NO
    if _main_clause_is_due(gap):
        return Break.UNLIKELY
    return Break.YES if gap.capital_follows or gap.after in grammar.SUBJECTS else Break.LIKELY


def _subject_and_verb_follow(gap: Gap) -> bool:
    """As in "…9 p.m. felix came", where the name has no capital to give it away."""
    unlisted = gap.after not in grammar.OPENERS and gap.after not in _TIME_WORDS and gap.after not in _NEVER_FIRST
    return not gap.capitalised and unlisted and not looks_finite(gap.after) and looks_finite(gap.word(2))


def _only_sets_the_time(gap: Gap) -> bool:
    """Whether the clause so far is an opening such as "At about 3 p.m."."""
    prepositions = 0
    for back in range(1, _LOOK_BACK):
        word = gap.word(-back)
        if gap.at - back < gap.after_comma or word in _BEFORE_A_CLAUSE:
            if word != "and" or not (gap.word(-back - 1)[:1].isdigit() or gap.word(-back - 1) in short.TIMES):
                return prepositions > 0
        elif word in grammar.PREPOSITIONS:
            prepositions += 1
        elif word not in _TIME_WORDS and not word[0].isdigit():
            return False
    return False


def _main_clause_is_due(gap: Gap) -> bool:
    """Whether the sentence opened with "when", "if" or the like, and no comma has closed that clause."""
    first, second = gap.word(gap.start - gap.at), gap.word(gap.start - gap.at + 1)
    return first in grammar.SUBORDINATORS and second not in grammar.AUXILIARIES and gap.after_comma == gap.start
