"""`threes pack`: new, check and list."""

from collections.abc import Sequence
from typing import Any

from companion.config.settings import load_settings
from companion.packs.checking import doubts
from companion.packs.finding import all_packs, checked, pack_file
from companion.packs.writing import path_for, write_pack
from companion.problems import Problem
from companion.story.prose import counted
from tui.cli.pipes import emit, show, tell


def new(name: str | None, idea: str | None, flags: dict[str, Any]) -> None:
    if not (name := name or idea):
        raise Problem('Give the pack a name, or say what to draft: threes pack new --draft "our office retreat".')
    path, drafted = path_for(name), None
    if idea is not None:
        from companion.threes.pack_drafting import Drafter
        from tui.cli.models import running_models

        with running_models(load_settings(**flags)) as (runner, models):
            drafted = runner.run(Drafter(idea, models, models.settings.style(), tell).draft())
    write_pack(path, drafted)
    show(str(path))
    tell(f"Edit it, and then play it with `threes --pack {name if name.lower().endswith('.toml') else path.stem}`.")


def check(named: Sequence[str]) -> bool:
    """Whether all of them can be played."""
    ok = True
    for name in named or [each.name for each in all_packs()]:
        try:
            pack = checked(file := pack_file(name))
        except Problem as problem:
            ok = False
            show(str(problem))
            continue
        for row in file.rows(doubts(pack)):
            show(f"Note: {row}")
        show(f"{name} is ready to play: {pack.title}, with {counted(len(pack.crimes), 'Crime')}.")
    return ok


def listing(as_json: bool) -> None:
    for each in all_packs():
        pack = each.pack
        if as_json:
            about = (
                pack.model_dump(include={"title", "setting", "rating"}) | {"crimes": len(pack.crimes)} if pack else {}
            )
            emit({"name": each.name, "path": each.path and str(each.path), "problem": each.problem} | about)
        elif pack:
            crimes = counted(len(pack.crimes), "Crime")
            show(f"{each.name:14} {pack.title:26} {pack.rating:7} {crimes:10} {each.path or ''}".rstrip())
        else:
            show(f"{each.name:14} has a mistake: run `threes pack check {each.name}`")
