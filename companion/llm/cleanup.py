"""Takes a model's thinking, control tokens and stray marks out of what it wrote."""

import re

_THINKS = re.compile(
    r"<(?:think|thinking|thought|reasoning)>|\[THINK\]|<\|channel\|>analysis|<\|channel>", re.IGNORECASE
)
_DONE_THINKING = re.compile(
    r"</(?:think|thinking|thought|reasoning)>|\[/THINK\]|<\|channel\|>final<\|message\|>|<channel\|>", re.IGNORECASE
)
# What follows one of these is the next speaker's turn.
_END_OF_TURN = re.compile(r"<[|｜][\w▁]{1,30}[|｜]>|<turn\|>|</?(?:end_of_turn|start_of_turn|eos)>|</s>")


def has_thought(text: str) -> bool:
    return bool(_THINKS.search(text) or _DONE_THINKING.search(text))


def spoken(text: str) -> str:
    said = _THINKS.split(_DONE_THINKING.split(text)[-1])[0]
    return next((part.strip() for part in _END_OF_TURN.split(said) if part.strip()), "")


def without_dangling(text: str) -> str:
    """Drops an asterisk or a quotation mark at either end that has no partner."""
    for _ in range(3):
        marks = re.sub(r"(?<=\w)\*+(?=\w)", "", text)  # not those of a starred-out oath
        unpaired = {
            "**": marks.count("**") % 2,
            "*": marks.replace("**", "").count("*") % 2,
            '"': text.count('"') % 2,
            "“": text.count("“") > text.count("”"),
            "”": text.count("”") > text.count("“"),
            "'": text.endswith(("?'", ".'", "!'")) and not re.search(r"(?<!\w)'\w", text),
        }
        for mark in filter(unpaired.__getitem__, unpaired):
            text = (text.removesuffix(mark) if text.endswith(mark) else text.removeprefix(mark)).strip()
    return text
