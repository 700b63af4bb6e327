"""A line that grows a sentence at a time. Each is checked before anyone sees it, so none is ever taken back."""

import re
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from itertools import pairwise

from companion.judge.relevance import denial
from companion.story.claims import read_claim
from companion.story.details import keywords
from companion.threes.interrogator.vetting import out_of_character
from companion.threes.story.contradictions import contradictions
from companion.threes.story.warmth import turn_of
from companion.threes.suspects.context import SuspectContext
from companion.threes.suspects.intent import Intent
from engine.text.implication import UNSURE, suspicions
from engine.text.lexicon.grammar import SPEECH_VERBS
from engine.text.names import mentioned
from engine.text.sameness import is_no_memory
from engine.text.sentences import count_sentences

MAX_WORDS = 32
_MAY_DENY = -0.5  # log-odds; a written line is always at hand
_WHOLE = re.compile(r"[^\W_].*[.!?][\"”'’]?\Z")
_TRAILS_OFF = re.compile(r"(?:\.\.\.|\b(?:[Tt]he|an?|[Aa]nd|[Bb]ut|or|my|our|your|their|because|than|I|Mrs?|Dr)[.!])\Z")
_NOT_SPEECH = re.compile(r"[*\[\](){}<>#_`|]|\b(?:the user|sentences?|in character)\b|\A[^,.:]{1,40}:", re.IGNORECASE)
_MINE = re.compile(r"\bmy \w+")
_QUOTED = re.compile(r"[“\"].*?[”\"]")
_QUOTING = re.compile(
    rf"\b(?:{'|'.join(sorted(SPEECH_VERBS))})\b[^.]{{0,12}}(?:[,:] ?[\"“']|, (?:I|[A-Z][a-z]+ )| [\"“])"
)


@dataclass
class AnswerDraft:
    context: SuspectContext
    intent: Intent
    allowed: Callable[[str], bool]  # by the referee, as the start of the move
    on_sentence: Callable[[str], object] = lambda so_far: None
    sentences: list[str] = field(default_factory=list)
    answers_as_written: bool = False  # its writer meant it as a charge or as none, however it reads

    @property
    def text(self) -> str:
        return " ".join(self.sentences)

    @property
    def owed(self) -> int:
        return self.intent.count - len(self.sentences)

    def add(self, sentence: str) -> None:
        self.sentences.append(sentence)
        self.on_sentence(self.text)

    def objection(self, *sentences: str, as_written: bool = False) -> str | None:
        """Why nobody may say this next, model or deck."""
        cast, whole = self.context.view.suspects, " ".join([*self.sentences, *sentences])
        if self.intent.counted and count_sentences(whole, cast).best != len(self.sentences) + len(sentences):
            return "was not one sentence"
        if any(map(self.context.case.taboo.forbids, sentences)):
            return "went past the table's rating or topics"
        checked = self.intent.counted and not (as_written or self.answers_as_written)
        if checked and self._accused(whole) != self.intent.accuses:
            return f"did not implicate {self.intent.accuses}" if self.intent.accuses else "implicated a friend"
        return None if self.allowed(whole) else "broke a rule of the game"

    def fault(self, sentence: str) -> str | None:
        """What else bars a model's sentence."""
        context, intent = self.context, self.intent
        if out_of_character(sentence) or _NOT_SPEECH.search(sentence):
            return "broke character"
        if not _WHOLE.search(sentence) or _TRAILS_OFF.search(sentence) or len(sentence.split()) > MAX_WORDS:
            return "was cut off, or ran on"
        named = mentioned(sentence, context.view.suspects)
        if context.me in named or (named and _QUOTING.search(sentence)) or self._speaks_as_interrogator(sentence):
            return "spoke for someone else"
        if self._repeats(sentence):
            return "repeated itself"
        if intent.job != "blank" and intent.heard and intent.counted and denial(sentence, intent.heard) > _MAY_DENY:
            return "denied what had been established"
        if intent.job in ("close", "apart") and turn_of(sentence) not in (intent.job, "neither"):
            return "did not fit the roll"
        return "contradicted its own story" if self._contradicts(sentence) else self.objection(sentence)

    def is_weak(self, sentence: str) -> bool:
        """Whether it misses its job, which is worth another try while there is time."""
        intent, whole = self.intent, f"{self.text} {sentence}"
        cast, first, last = self.context.view.suspects, not self.sentences, self.owed == 1
        if intent.job in ("close", "apart"):
            said_twice = set(keywords(sentence)) & set(keywords(self.text)) - set(keywords(" ".join(cast)))
            missed = last and (turn_of(whole) != intent.job or intent.other not in mentioned(whole, cast))
            return missed or bool(said_twice)
        if not first and intent.job != "blank" and self._adds_nothing(sentence):
            return True
        due = intent.hands_to or (None if intent.counted else intent.other)
        if last and due and due not in mentioned(sentence if intent.hands_to else whole, cast):
            return True
        return intent.job != "blank" and first and is_no_memory(sentence, cast)

    def _adds_nothing(self, sentence: str) -> bool:
        """Whether it adds nothing, or opens as the sentence before did, or as two recent ones have."""
        fresh = set(keywords(sentence)) - set(keywords(self.text))
        opening = " ".join(sentence.split()[:3])
        same_opening = self.sentences[-1].startswith(opening) or " ".join(self.context.lines[-12:]).count(opening) > 1
        return same_opening or not (fresh or self.intent.hands_to)

    def _speaks_as_interrogator(self, sentence: str) -> bool:
        """Whether it says "my officers", because the question did."""
        asked = _QUOTED.sub("", self.context.case.questions[-1]) if self.context.case.questions else ""
        return bool(set(_MINE.findall(asked.lower())) & set(_MINE.findall(sentence.lower())))

    def _accused(self, text: str) -> str | None:
        """Where the referee is unsure, an AI Suspect says what it meant, as a person would be asked to."""
        view, meant = self.context.view, self.intent.accuses
        for read in suspicions(text, view.suspects, self.context.me, view.situation)[:1]:
            if read.odds > (0 if meant else UNSURE) and (meant or read.target != self.context.me):
                return read.target
        return None

    def _repeats(self, sentence: str) -> bool:
        words = keywords(sentence)
        if max(Counter(words).values(), default=0) > 2 or sentence in self.sentences:
            return True
        pairs = Counter(pairwise(words))
        again = any(set(words) == set(keywords(each)) for each in self.sentences if len(words) > 1)
        return again or max(pairs.values(), default=0) > 1 or (len(sentence) > 15 and sentence.casefold() in self._said)

    @cached_property
    def _said(self) -> str:
        return " ".join(self.context.lines[-60:]).casefold()

    def _contradicts(self, sentence: str) -> bool:
        context, case = self.context, self.context.case
        claim = read_claim(context.me, sentence, None, context.view.round, False, case.suspects, case.taboo)
        if claim is None or not self.intent.counted or self.intent.job == "blank":
            return False
        return any(next(contradictions([earlier, claim]), None) for earlier in context.own_claims)
