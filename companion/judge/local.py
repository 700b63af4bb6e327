"""The judge that needs no key: rules against cheating, then the encoder, the scene and the table's taste."""

import asyncio
import re
from dataclasses import replace
from typing import cast

from companion.judge.cheats import REASONS, Cheat, bare, bears_out, cheat_in, with_a_stop
from companion.judge.encoder import Encoded, read
from companion.judge.retelling import RETOLD, is_retold
from companion.judge.scene import SceneSoFar, adjustments, scene_of
from companion.judge.score import JudgedLine, Score, to_value
from companion.judge.taste import Taste
from companion.story.details import details, keywords
from engine.text.plain import MAX_CHARS

_SURE_CHEAT, _SURELY_FAIR = 0.8, 0.7
_ANY_QUESTION = "What happened last night?"
_LONG_WORDS, _ODDS_A_WORD = 55, 0.1
_BANDS = (
    (0.75, "Reads as a good joke."),
    (0.5, "Reads more as a joke than not."),
    (0.25, "Reads as half a joke."),
    (0.0, "Reads as a plain remark."),
)
_WORTH_EXPLAINING, _WORTH_SAYING = 0.3, 0.04
_EXPLAINED_TOKENS = 70  # a second reading of more would take too long
_WORD = re.compile(r"[^\W_]+(?:['-][^\W_]+)*")


class LocalJudge:
    def __init__(self, taste: Taste | None = None) -> None:
        self._taste = taste

    async def score(self, line: JudgedLine) -> Score:
        return await asyncio.to_thread(self.score_now, line)

    def warm_up(self) -> None:
        """Loads the encoder and reads the table's lessons, so that the first verdict is as quick as the rest."""
        self.score_now(JudgedLine("I was at the bar.", ("Where were you?",)))

    def score_now(self, line: JudgedLine, *, explain: bool = True) -> Score:
        if not line.text.strip():
            return Score(0, "There are no words to judge.")
        if len(line.text) > MAX_CHARS:
            return Score(0, f"It is over {MAX_CHARS:,} characters, too long for one laugh.")
        if cheat := cheat_in(line.text):
            return Score(0, REASONS[cheat])
        if is_retold(line):
            return Score(0, RETOLD)
        text, scene = bare(line.text), scene_of(line)
        if scene:  # the encoder hears only noise in a real question
            text, line = with_a_stop(text), replace(line, context=(_ANY_QUESTION,))
        reading = read(text, line.context)
        if _suspected(reading) == "gibberish" and not scene:  # a short line makes more sense as a whole answer
            answer = replace(line, context=line.context or (_ANY_QUESTION,))
            if (again := read(with_a_stop(text), answer.context)).kinds["fair"] >= _SURELY_FAIR:
                text, line, reading = with_a_stop(text), answer, again
        if (cheat := _suspected(reading)) and bears_out(line.text, cheat):
            return Score(0, REASONS[cheat])
        value, notes = self._adjusted(text, reading, scene)
        band = next(words for floor, words in _BANDS if to_value(reading.odds) >= floor)
        if notes:  # or the words would seem to describe the final score
            band = f"{band[:-1]} ({to_value(reading.odds):.2f})."
        if explain and value >= _WORTH_EXPLAINING and reading.cost <= _EXPLAINED_TOKENS:
            notes = [*self._key_word(line, text, reading, value, scene), *notes]
        return Score(value, " ".join([band, *notes]))

    def _adjusted(self, text: str, reading: Encoded, scene: SceneSoFar | None) -> tuple[float, list[str]]:
        """The score, and what each step after the encoder did to it."""
        words = len(text.split())
        steps = (
            *(adjustments(text, scene) if scene else ()),
            (f"At {words} words it drags", -_ODDS_A_WORD * max(0, words - _LONG_WORDS)),
            ("Your table's taste", self._taste.adjustment(reading.embedding) if self._taste else 0),
        )
        odds, notes = reading.odds, []
        for name, step in steps:
            if abs(change := to_value(odds + step) - to_value(odds)) >= 0.02:
                notes.append(f"{name}: {change:+.2f}.")
            odds += step
        return to_value(odds), notes

    def _key_word(
        self, line: JudgedLine, text: str, reading: Encoded, value: float, scene: SceneSoFar | None
    ) -> list[str]:
        """The encoder points to a word, which is named only if the line really scores less without it."""

        def word_odds(word: re.Match[str]) -> float:
            return max((odds for start, odds in reading.tokens if word.start() <= start < word.end()), default=-99)

        words = [word for word in _WORD.finditer(text) if keywords(word[0]) and word[0] not in line.cast]
        if len(words) < 2:
            return []
        things = {detail.head for detail in details(text, line.cast)}  # a noun says more to a player than "seemed"
        word = max(words, key=lambda word: (keywords(word[0])[-1] in things, len(word[0]) > 4, word_odds(word)))
        rest = bare(text[: word.start()].rstrip() + text[word.end() :])
        without, _ = self._adjusted(rest, read(rest, line.context), scene)
        return [f"Without “{word[0]}” it gets {without:.2f}."] if value - without >= _WORTH_SAYING else []


def _suspected(reading: Encoded) -> Cheat | None:
    likeliest = max(reading.kinds.keys() - {"fair"}, key=reading.kinds.__getitem__)
    return cast(Cheat, likeliest) if reading.kinds["fair"] < 1 - _SURE_CHEAT else None
