"""The Means, Motive and Opportunity board, the file and the story so far."""

from textual.content import Content

from companion.story.prose import short_names, suspect_colour
from engine.terms import MAX_NAME
from engine.text.implication import WAYS
from engine.text.plain import one_line
from engine.threes.events import Answered, Asked, Implicated
from engine.threes.view import View

_NAME_WIDTH = 9


def board(view: View) -> Content:
    charges = [(beat.event.target, beat.event.way) for beat in view.story if isinstance(beat.event, Implicated)]
    heading = "Evidence".ljust(_NAME_WIDTH) + "".join(f" {way.title()}" for way in WAYS)
    rows = [Content.styled(heading, "bold $faint on $panel")]
    for name in view.suspects:
        row = _name(view, name, _NAME_WIDTH).truncate(_NAME_WIDTH, ellipsis=True, pad=True)
        for way in WAYS:
            times = charges.count((name, way))
            mark = f"◆×{times}" if times > 3 else "◆" * times or "·"
            row += Content.styled(f" {mark:^{len(way)}}", "$error" if times else "$faint")
        rows.append(row)
    return Content("\n").join(rows)


def file(view: View) -> Content:
    """The facts on file, newest first."""
    facts = [
        Content.assemble(
            _name(view, event.to, 12),
            ": ",
            one_line(event.fact).partition(" that ")[2] or event.fact,
        )
        for event in (beat.event for beat in reversed(view.story))
        if isinstance(event, Asked) and event.fact
    ]
    if not facts:
        return Content.assemble(("The file: ", "bold $faint"), ("no facts cited yet.", "$faint"))
    return Content("\n").join(Content.styled("File on ", "bold $faint") + fact for fact in facts)


def record(view: View) -> Content:
    """What a run of Hell for Leather has left on file, cited or not."""
    facts = view.backstory.file if view.backstory else ()
    return Content("\n").join(Content.assemble(_name(view, fact.who), f": you {fact.text}") for fact in facts)


def story(rows: list[tuple[str, str]]) -> Content:
    return Content("\n").join(Content.assemble((f"{heading}: ", "bold $faint"), entries) for heading, entries in rows)


def charge_sheet(view: View) -> Content:
    """Each Suspect, with the words that implicated them."""
    against: dict[str, list[Content]] = {name: [] for name in view.suspects}
    said = ""
    for beat in view.story:
        if isinstance(event := beat.event, Answered):
            said = "(struck)" if beat.struck else f"“{one_line(event.text)}”"
        elif isinstance(event, Implicated):
            against[event.target].append(
                Content.assemble((f"◆ {event.way.title()} ", "$error"), said, (f" ({event.by})", "$faint"))
            )
    sheets = [Content("\n").join([_name(view, name), *lines]) for name, lines in against.items() if lines]
    return Content("\n\n").join(sheets) if sheets else Content.styled("Nobody has been implicated.", "$faint")


def _name(view: View, name: str, width: int = MAX_NAME) -> Content:
    return Content.styled(short_names(view.suspects, width)[name], f"bold {suspect_colour(name, view.suspects)}")
