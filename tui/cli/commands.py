"""The command line. Each command imports what it needs, so that --help stays quick."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Annotated, Any, Literal

import typer

from tui.cli import options as o

app = typer.Typer(pretty_exceptions_enable=False, rich_markup_mode=None)
pack_app = typer.Typer(help="Write, check and list scenario packs.", no_args_is_help=True, rich_markup_mode=None)
app.add_typer(pack_app, name="pack")


def _version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print(f"threes {version('threes-companion')}")
        raise typer.Exit


def _launch(context: typer.Context, **options: Any) -> None:
    from tui.launch import launch

    raise typer.Exit(launch(o.flags(context), **options))


def _alone(context: typer.Context, table_for: Callable[..., Any], name: str | None) -> None:
    from companion.threes.history import read_history

    if name is None:
        _launch(context, solo=table_for)
    _launch(context, table=lambda settings: table_for(settings, read_history(), name))


def _resumed(save: Path | None) -> Any:
    from companion.games import resume

    return resume(save) if save else None


@app.callback(invoke_without_command=True)
@o.taking(*o.TABLE)
def play(
    context: typer.Context,
    resume: o.SaveOption = None,
    version: Annotated[
        bool, typer.Option("--version", callback=_version, is_eager=True, help="Print the version.")
    ] = False,
) -> None:
    """Threes: three Suspects, one Interrogator, six dice. With no command, it plays."""
    if not context.invoked_subcommand:
        _launch(context, table=lambda _: _resumed(resume))


@app.command()
@o.taking(*o.TABLE)
def host(
    context: typer.Context,
    headless: Annotated[bool, typer.Option("--headless", help="No screen: print the address, and serve.")] = False,
    bind: Annotated[str | None, typer.Option(metavar="ADDRESS", help="Listen here.  [default: every network]")] = None,
    port: Annotated[
        int | None, typer.Option(min=0, max=65535, metavar="N", help="0 for any free port.  [default: 3333]")
    ] = None,
    new: Annotated[bool, typer.Option("--new", help="A new room code, and empty seats.")] = False,
) -> None:
    """Let players join from their phones."""
    from companion.phones.address import ListenOptions

    listen_on = ListenOptions(bind, port, new)
    if headless:
        from tui.cli.host import serve

        serve(listen_on, o.flags(context))
    else:
        _launch(context, listen_on=listen_on)


@app.command()
@o.taking(*o.TABLE)
def solo(
    context: typer.Context,
    name: o.PlayersName = None,
    partners: o.PartnersOption = None,
    length: Annotated[o.LengthOption | None, typer.Option(help="About 6, 12 or 20 rounds.")] = None,
) -> None:
    """Play one Suspect, with two AI Suspects and a coach."""
    from companion.threes.practice.solo import solo_table
    from companion.threes.suspects import casting

    casting.partners(2, partners or (), 0)  # a mistake is easier to read here than on the title screen
    _alone(context, partial(solo_table, wanted=partners or (), length=length), name)


@app.command()
@o.taking(*o.MODEL, *o.LIMITS, "voice")
def leather(
    context: typer.Context,
    solo: Annotated[bool, typer.Option("--solo", help="Seat AI teammates beside you.")] = False,
    resume: o.SaveOption = None,
    house_rules: o.HouseRulesOption = None,
    edit_rules: Annotated[
        bool, typer.Option("--edit-rules", help="Print the path of your own house rules file, made if need be.")
    ] = False,
    target: Annotated[Path | None, typer.Option(metavar="FILE", help="Write a Target to print: .html or .svg.")] = None,
) -> None:
    """Play Hell for Leather, a chase for 3 to 5."""
    from companion.leather.house_rules import copy_house_rules, load_house_rules
    from companion.leather.printable import write_target

    if target:
        write_target(target)
        print(f"Wrote {target}. Print it at full size.")
    if edit_rules:
        print(copy_house_rules())
    if target or edit_rules:
        return
    if not resume:
        load_house_rules(house_rules)  # a mistake is easier to read here than on the title screen
    chosen: dict[str, str | bool] = {"solo": solo, "house_rules": str(house_rules or "")}
    _launch(context, table=lambda _: _resumed(resume), set_up=("leather", chosen))


@app.command()
@o.taking("voice")
def learn(context: typer.Context, name: o.PlayersName = None) -> None:
    """Learn the rules in a guided game of five minutes."""
    from companion.threes.practice.solo import guided_table

    _alone(context, guided_table, name)


@app.command()
@o.taking(*o.LIMITS)
def drill(
    context: typer.Context,
    which: Annotated[o.DrillName | None, typer.Argument(help="Your weakest skill if left out.")] = None,
) -> None:
    """Practise one skill for two minutes."""
    from companion.threes.practice.drill import next_drill
    from companion.threes.practice.history import read_results

    _launch(context, drill=which or next_drill(read_results()))


@app.command()
def stats(as_json: Annotated[bool, typer.Option("--json", help="Every result, as one JSON line.")] = False) -> None:
    """Plot your practice over time."""
    from tui.cli.stats import stats

    stats(as_json)


@app.command()
def export(
    save: Annotated[Path | None, typer.Argument(help="A save; your latest game if left out.")] = None,
    form: Annotated[
        o.CaseFormat | None, typer.Option("--format", help="[default: by the file's name, or html]")
    ] = None,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", metavar="FILE", help="- for standard output.")
    ] = None,
) -> None:
    """Write a game up as a case file."""
    from tui.cli.export import export

    export(save, form, output)


@pack_app.command("new")
@o.taking(*o.SERVER, *o.CAPS, *o.LIMITS)
def pack_new(
    context: typer.Context,
    name: Annotated[str | None, typer.Argument(help="A name, or a path ending in .toml.")] = None,
    draft: Annotated[
        str | None, typer.Option(metavar="IDEA", help='Have a model draft it: "our office retreat".')
    ] = None,
) -> None:
    """Start a pack, from an example or a model's draft."""
    from tui.cli import packs

    packs.new(name, draft, o.flags(context))


@pack_app.command("check")
def pack_check(
    named: Annotated[
        list[str] | None, typer.Argument(metavar="[NAME | FILE]...", help="All of them if left out.")
    ] = None,
) -> None:
    """Find a pack's mistakes, each with its place and the fix."""
    from tui.cli import packs

    raise typer.Exit(0 if packs.check(named or ()) else 1)


@pack_app.command("list")
def pack_list(as_json: Annotated[bool, typer.Option("--json", help="One JSON line a pack.")] = False) -> None:
    """List the packs that ship, and your own."""
    from tui.cli import packs

    packs.listing(as_json)


@app.command()
def check(file: o.FileArgument = None) -> None:
    """Read lines of play: sentences, implication, sameness, address."""
    from companion.headless.check import check
    from tui.cli.pipes import answer_each

    answer_each(file, check)


@app.command()
def referee(file: o.FileArgument = None) -> None:
    """Play a game, move by move."""
    from companion.headless.referee import Referee
    from tui.cli.pipes import answer_each

    referee = Referee()
    answer_each(file, referee.play, referee.standing)


@app.command()
@o.taking(*o.MODEL, "persona", *o.LIMITS)
def ask(context: typer.Context, file: o.FileArgument = None, length: o.Rounds = "standard") -> None:
    """Give the Interrogator's next turn for a story."""
    from tui.cli import model_commands

    model_commands.ask(file, length, o.flags(context))


@app.command()
@o.taking(*o.MODEL)
def coach(context: typer.Context, file: o.FileArgument = None) -> None:
    """Read replies as a scene partner would: accepted, passed by or blocked."""
    from tui.cli import model_commands

    model_commands.coach(file, o.flags(context))


@app.command()
@o.taking(*o.MODEL, "pack", "persona", *o.LIMITS, *o.LAUGHS)
def simulate(
    context: typer.Context,
    games: Annotated[int, typer.Option(min=0, help="How many games.")] = 1,
    seed: Annotated[int, typer.Option(help="The first game's seed; the rest count up.")] = 0,
    length: o.Rounds = "standard",
    partners: o.PartnersOption = None,
    rollover: Annotated[o.RolloverOption, typer.Option(help="The house rule.")] = "1-to-6",
    game: Annotated[Literal["threes", "leather"], typer.Option(help="Which game.")] = "threes",
    house_rules: o.HouseRulesOption = None,
    as_json: Annotated[bool, typer.Option("--json", help="One JSON line a game, with its moves.")] = False,
) -> None:
    """Have AI seats play whole games."""
    from tui.cli import model_commands

    seeds = range(seed, seed + games)
    if game == "leather":
        model_commands.simulate_runs(seeds, house_rules, as_json, o.flags(context))
    elif house_rules:
        raise typer.BadParameter("It is for --game leather. Threes has --rollover.", param_hint="--house-rules")
    else:
        model_commands.simulate(seeds, length, partners or [], rollover, as_json, o.flags(context))


@app.command()
@o.taking(*o.LAUGHS, *o.MODEL)
def judge(
    context: typer.Context,
    given: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[LINE | FILE]...",
            help="Lines, or files: text, a spreadsheet, JSON, subtitles or a save. Standard input if left out.",
        ),
    ] = None,
    before: Annotated[
        list[str] | None, typer.Option("--context", metavar="LINE", help="What was said before it. May be repeated.")
    ] = None,
    form: Annotated[
        o.OutputOption | None, typer.Option("--format", help="[default: table on a terminal, else jsonl]")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Short for --format jsonl.")] = False,
    output: Annotated[Path | None, typer.Option("--output", "-o", metavar="FILE", help="Write to this file.")] = None,
    rank: Annotated[bool | None, typer.Option(help="Put the best first.  [default: all but jsonl]")] = None,
    top: Annotated[int | None, typer.Option(min=1, max=10**9, metavar="N", help="Only the best N.")] = None,
    kind: Annotated[
        o.InputOption | None, typer.Option("--input", help="How to read the input, if it is guessed wrong.")
    ] = None,
    column: Annotated[str | None, typer.Option(metavar="NAME", help="The column that holds the lines.")] = None,
    sheet: Annotated[str | None, typer.Option(metavar="NAME", help="The sheet of a workbook to read.")] = None,
    ratings: Annotated[
        str | None, typer.Option(metavar="COLUMN", help="Report only how well each judge agrees with these ratings.")
    ] = None,
    taste: Annotated[bool, typer.Option("--taste", help="Use what your table's overrules have taught.")] = False,
) -> None:
    """Score lines for humour, and rank them."""
    from companion.headless.joke_files.columns import Named
    from tui.cli.judge import command

    options = command.JudgeOptions(
        given=given or (),
        context=before or (),
        kind=kind,
        named=Named(column, ratings, sheet),
        format="jsonl" if as_json else form,
        to=None if str(output) == "-" else output,
        rank=rank,
        top=top,
        taste=taste,
    )
    raise typer.Exit(0 if command.judge(options, o.flags(context)) else 1)


@app.command()
def taste(reset: Annotated[bool, typer.Option("--reset", help="Forget it all.")] = False) -> None:
    """Show what overrules have taught the laugh judge."""
    from companion.files import home
    from companion.judge.taste import forget_taste, load_taste
    from engine.text.plain import one_line

    if reset:
        forget_taste()
        print("The judge has forgotten your table's taste.")
    elif lessons := load_taste().lessons:
        for lesson in lessons:
            print(f"{'funny' if lesson.laughed else 'not funny':11}{one_line(lesson.text)}")
        print(f"These overrules are kept in {home.taste_file()}. `threes taste --reset` forgets them.")
    else:
        print("The judge has learnt nothing yet. In a game, Ctrl+L overrules a verdict and teaches it.")


@app.command()
def download(
    model: Annotated[
        str,
        typer.Argument(
            help="standard (1.9 GB, or 6.2 GB if it has to be converted), voice (534 MB), a GGUF file's path, "
            "or a hub name: owner/repo, owner/repo:Q4_K_M or owner/repo/file.gguf."
        ),
    ] = "standard",
) -> None:
    """Install and choose an embedded model, or install the speech models."""
    from tui.cli import model_commands

    model_commands.download(model)


@app.command()
@o.taking(*o.SERVER, "no_model")
def doctor(context: typer.Context) -> None:
    """Say what is configured, what works and what to do next."""
    from tui.cli import model_commands

    raise typer.Exit(0 if model_commands.doctor(o.flags(context)) else 1)
