"""What a line gains or loses by its place in the scene: it answers, tops or calls back, or else it strays or denies."""

from dataclasses import dataclass

from companion.judge.encoder import likeness
from companion.judge.relevance import denial, is_a_round, relevance
from companion.judge.score import JudgedLine, to_value
from companion.story.details import details, keywords

_ROUND_LINES, _STORY_LINES, _CHARS = 3, 60, 400
# In log-odds.
_FITS, _STRAYS, _CALLS_BACK, _DENIES = 0.2, -2.0, 1.0, -3.5
_ALIKE = 0.12  # the least that a callback shares with its line, beyond one word
_AS_A_CALLBACK = 1.0  # the relevance that one is given at least


@dataclass(frozen=True)
class Scene:
    question: str
    heard: str  # the question, and its answers so far
    story: tuple[str, ...]  # the lines before that
    cast: tuple[str, ...]


def scene_of(line: JudgedLine) -> Scene | None:
    """None outside an interrogation, where the encoder's own reading of the context does better."""
    recent = line.context[-_ROUND_LINES:]
    asked = next((at for at, said in enumerate(recent) if said.rstrip("\"”'’!* ").endswith("?")), 0)
    heard = " ".join(recent[asked:])
    if not heard.strip() or not (line.cast or is_a_round(" ".join(recent)) or (len(recent) == 1 and "?" in heard)):
        return None
    return Scene(recent[asked], heard, (*line.earlier, *line.context[: asked - len(recent)])[-_STORY_LINES:], line.cast)


def adjustments(text: str, scene: Scene) -> list[tuple[str, float]]:
    """Each with what to call it."""
    fit = (relevance(text, scene.question) + relevance(text, scene.heard)) / 2
    thing = _called_back(text, scene)
    denies = max(0, to_value(denial(text, scene.heard)) - 0.25) / 0.75
    doubt = to_value(-1.2 * (max(fit, _AS_A_CALLBACK if thing else fit) + 0.5))
    in_place = _FITS + _STRAYS * doubt + 0.1 * min(fit, 8)
    return [
        ("It reads as a denial", _DENIES * denies),
        ("It takes up the round" if in_place > 0 else "It strays from the round", in_place - max(0, in_place) * denies),
        (f"It calls back to “{thing}”", _CALLS_BACK * (1 - denies) * bool(thing)),
    ]


def _called_back(text: str, scene: Scene) -> str | None:
    """A thing from an earlier round that nobody has mentioned in this one."""
    unprompted = set(keywords(text)) - set(keywords(" ".join((scene.heard, *scene.cast))))
    for thing in details(text[:_CHARS], scene.cast):
        if thing.colour > 0 and (words := unprompted & set(keywords(thing.phrase))):
            sources = [said[:_CHARS] for said in scene.story if words & set(keywords(said[:_CHARS]))]
            if any(likeness(text[:_CHARS], said) >= _ALIKE for said in sources[-2:]):
                return thing.phrase
    return None
