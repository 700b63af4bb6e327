"""What a line gains or loses by its place in the scene: it answers, tops or calls back, or else it strays or denies."""

import re
from dataclasses import dataclass

from companion.judge.encoder import likeness
from companion.judge.relevance import denial, is_a_round, last_round, relevance
from companion.judge.score import JudgedLine, to_value
from companion.story.details import keywords

_STORY_LINES, _CHARS = 60, 400
# In log-odds.
_FITS, _STRAYS, _CALLS_BACK, _DENIES = 0.1, -2.0, 1.0, -4.5
_ALIKE, _COMPARED = 0.25, 3  # how alike a callback and its source are at least, and how many sources are tried
_AS_A_CALLBACK = 1.0  # the relevance that one is given at least


@dataclass(frozen=True)
class SceneSoFar:
    question: str
    heard: str  # the question, and its answers so far
    story: tuple[str, ...]  # the lines before that
    cast: tuple[str, ...]


def scene_of(line: JudgedLine) -> SceneSoFar | None:
    """None outside an interrogation, where the encoder's own reading of the context does better."""
    lines = last_round(line.context)
    heard = " ".join(lines)
    if not heard.strip() or not (line.cast or (is_a_round(lines) if line.context[1:] else "?" in heard)):
        return None
    return SceneSoFar(lines[0], heard, (*line.earlier, *line.context[: -len(lines)])[-_STORY_LINES:], line.cast)


def adjustments(text: str, scene: SceneSoFar) -> list[tuple[str, float]]:
    """Each with what to call it."""
    fit = (relevance(text, scene.question) + relevance(text, scene.heard)) / 2
    thing = _called_back(text, scene)
    denies = max(0, to_value(denial(text, scene.heard)) - 0.1) / 0.9
    doubt = to_value(-1.2 * (max(fit, _AS_A_CALLBACK if thing else fit) + 0.5))
    in_place = _FITS + _STRAYS * doubt + 0.06 * min(fit, 8)
    return [
        ("It reads as a denial" if denies > 0.4 else "It may be a denial", _DENIES * denies),
        ("It takes up the round" if in_place > 0 else "It strays from the round", in_place - max(0, in_place) * denies),
        (f"It calls back to “{thing}”", _CALLS_BACK * (1 - denies) * bool(thing)),
    ]


def _called_back(text: str, scene: SceneSoFar) -> str | None:
    """A word from an earlier line on the same subject, which nobody has used in this round."""
    unprompted = set(keywords(text[:_CHARS])) - set(keywords(" ".join((scene.heard, *scene.cast))))
    sources = [(said[:_CHARS], shared) for said in scene.story if (shared := unprompted & set(keywords(said[:_CHARS])))]
    for said, shared in sorted(sources, key=lambda source: -len(source[1]))[:_COMPARED]:
        if likeness(text[:_CHARS], said) >= _ALIKE:
            return max(
                (word for word in re.findall(r"[\w'’]+", text) if shared & set(keywords(word))), key=len, default=None
            )
    return None
