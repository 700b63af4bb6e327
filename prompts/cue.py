"""The few words that the tuned model is given. `training/tune.py` taught it this form, so the two change together."""

from collections.abc import Sequence

# It knows the Suspect who is asked, the other one in play and the third by these names alone.
STAND_INS = ("Alex", "Sam", "Jo")
ASKED, OTHER = STAND_INS[:2]

# What each job's lines are labelled in the examples.
LABELS = {
    "open": ("Evidence",),
    "exhibit": ("Evidence", ASKED),
    "press": (ASKED,),
    "confront": (OTHER,),
    "draw": (OTHER,),
    "clash": (ASKED, OTHER),
    "callback": ("Earlier", ASKED),
    "cite": ("File", ASKED),
    "wedge": (ASKED,),
    "deal": (ASKED,),
    "corner": (ASKED,),
    "rebuff": (ASKED,),
    "fog": (ASKED,),
}


def cue(persona: str, job: str, opener: str, lines: Sequence[tuple[str, str]]) -> list[dict[str, str]]:
    """`opener` is the question's first word. In a line, [brackets] mark the detail to ask about."""
    return [
        {"role": "system", "content": f"{persona} {job} {opener}"},
        {"role": "user", "content": "\n".join(f"{label}: {text}" for label, text in lines)},
    ]
