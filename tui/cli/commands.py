"""The command line. Each command imports what it needs, so that --help stays quick."""

from pathlib import Path
from typing import Annotated, Any

import typer

from tui.cli import options as o

app = typer.Typer(pretty_exceptions_enable=False, rich_markup_mode=None)
packs = typer.Typer(help="Write, check and list scenario packs.", no_args_is_help=True, rich_markup_mode=None)
app.add_typer(packs, name="pack")


def _version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print(f"threes {version('threes-companion')}")
        raise typer.Exit


def _resumed(save: Path | None) -> Any:
    from companion.games import resume

    return resume(save) if save else None


@app.callback(invoke_without_command=True)
@o.taking(*o.TABLE)
def play(
    context: typer.Context,
    resume: Annotated[Path | None, typer.Option(metavar="SAVE", help="Open this save.")] = None,
    version: Annotated[
        bool, typer.Option("--version", callback=_version, is_eager=True, help="Print the version.")
    ] = False,
) -> None:
    """Threes: three Suspects, one Interrogator, six dice. With no command, it plays."""
    if context.invoked_subcommand:
        return
    from tui.launch import launch

    raise typer.Exit(launch(o.flags(context), lambda _: _resumed(resume)))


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

        return serve(listen_on, o.flags(context))
    from tui.launch import launch

    raise typer.Exit(launch(o.flags(context), listen_on=listen_on))


@app.command()
@o.taking(*o.TABLE)
def solo(
    context: typer.Context,
    name: o.PlayersName = None,
    partners: o.PartnersOption = None,
    length: Annotated[o.LengthOption | None, typer.Option(help="About 6, 12 or 20 rounds.")] = None,
) -> None:
    """Play one Suspect, with two AI Suspects and a coach."""
    from companion.threes.history import read_history
    from companion.threes.practice.solo import solo_table
    from tui.launch import launch

    rounds: Any = length.value if length else None
    raise typer.Exit(
        launch(o.flags(context), lambda settings: solo_table(settings, read_history(), name, partners or (), rounds))
    )


@app.command()
@o.taking(*o.MODEL, *o.LIMITS, "voice")
def leather(
    context: typer.Context,
    solo: Annotated[bool, typer.Option("--solo", help="Seat AI teammates beside you.")] = False,
    resume: Annotated[Path | None, typer.Option(metavar="SAVE", help="Open this save.")] = None,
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
    from tui.launch import launch

    if not resume:
        load_house_rules(house_rules)  # a mistake is easier to read here than on the title screen
    chosen: dict[str, str | bool] = {"solo": solo, "house_rules": str(house_rules or "")}
    raise typer.Exit(launch(o.flags(context), lambda _: _resumed(resume), set_up=("leather", chosen)))


@app.command()
@o.taking("voice")
def learn(context: typer.Context, name: o.PlayersName = None) -> None:
    """Learn the rules in a guided game of five minutes."""
    from companion.threes.history import read_history
    from companion.threes.practice.solo import guided_table
    from tui.launch import launch

    raise typer.Exit(launch(o.flags(context), lambda settings: guided_table(settings, read_history(), name)))


@app.command()
@o.taking(*o.LIMITS)
def drill(
    context: typer.Context,
    which: Annotated[
        o.DrillName | None, typer.Argument(help="Your weakest skill if left out.", show_default=False)
    ] = None,
) -> None:
    """Practise one skill for two minutes."""
    from companion.threes.practice.drill import next_drill
    from companion.threes.practice.history import read_results
    from tui.launch import launch

    raise typer.Exit(launch(o.flags(context), drill=which.value if which else next_drill(read_results())))


@app.command()
def stats(as_json: Annotated[bool, typer.Option("--json", help="Every result, as one JSON line.")] = False) -> None:
    """Plot your practice over time."""
    from tui.cli.stats import stats

    stats(as_json)


@app.command()
def export(
    save: Annotated[
        Path | None, typer.Argument(help="A save; your latest game if left out.", show_default=False)
    ] = None,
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


@packs.command("new")
@o.taking(*o.SERVER, *o.CAPS, *o.LIMITS)
def pack_new(
    context: typer.Context,
    name: Annotated[str | None, typer.Argument(help="A name, or a path ending in .toml.", show_default=False)] = None,
    draft: Annotated[
        str | None, typer.Option(metavar="IDEA", help='Have a model draft it: "our office retreat".')
    ] = None,
) -> None:
    """Start a pack, from an example or a model's draft."""
    from tui.cli import packs as packing

    packing.new(name, draft, o.flags(context))


@packs.command("check")
def pack_check(
    named: Annotated[
        list[str] | None, typer.Argument(metavar="[NAME | FILE]...", help="All of them if left out.")
    ] = None,
) -> None:
    """Find a pack's mistakes, each with its place and the fix."""
    from tui.cli import packs as packing

    raise typer.Exit(0 if packing.check(named or ()) else 1)


@packs.command("list")
def pack_list(as_json: Annotated[bool, typer.Option("--json", help="One JSON line a pack.")] = False) -> None:
    """List the packs that ship, and your own."""
    from tui.cli import packs as packing

    packing.listing(as_json)


@app.command()
def check(file: o.FileArgument = None) -> None:
    """Read lines of play: sentences, implication, sameness, address."""
    from tui.cli import pipes

    pipes.check(file)


@app.command()
def referee(file: o.FileArgument = None) -> None:
    """Play a game, move by move."""
    from tui.cli import pipes

    pipes.referee(file)


@app.command()
@o.taking(*o.MODEL, "persona", *o.LIMITS)
def ask(
    context: typer.Context,
    file: o.FileArgument = None,
    length: o.Rounds = o.LengthOption.standard,
) -> None:
    """Give the Interrogator's next turn for a story."""
    from tui.cli import model_commands as model_pipes

    model_pipes.ask(file, length.value, o.flags(context))


@app.command()
@o.taking(*o.MODEL, "pack", "persona", *o.LIMITS, *o.LAUGHS)
def simulate(
    context: typer.Context,
    games: Annotated[int, typer.Option(min=0, help="How many games.")] = 1,
    seed: Annotated[int, typer.Option(help="The first game's seed; the rest count up.")] = 0,
    length: o.Rounds = o.LengthOption.standard,
    partners: o.PartnersOption = None,
    rollover: Annotated[o.RolloverOption, typer.Option(help="The house rule.")] = o.RolloverOption.one_to_six,
    game: Annotated[o.GameName, typer.Option(help="Which game.")] = o.GameName.threes,
    house_rules: o.HouseRulesOption = None,
    as_json: Annotated[bool, typer.Option("--json", help="One JSON line a game, with its moves.")] = False,
) -> None:
    """Have AI seats play whole games."""
    from tui.cli import model_commands as model_pipes

    if game is o.GameName.leather:
        model_pipes.simulate_runs(range(seed, seed + games), house_rules, as_json, o.flags(context))
        return
    if house_rules:
        raise typer.BadParameter("It is for --game leather. Threes has --rollover.", param_hint="--house-rules")
    model_pipes.simulate(
        range(seed, seed + games), length.value, partners or [], rollover.value, as_json, o.flags(context)
    )


@app.command()
@o.taking(*o.LAUGHS, *o.MODEL)
def judge(
    context: typer.Context,
    given: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[LINE | FILE]...",
            help="Lines, or files: text, a spreadsheet, JSON, subtitles or a save. Standard input if left out.",
            show_default=False,
        ),
    ] = None,
    before: Annotated[
        list[str] | None, typer.Option("--context", metavar="LINE", help="What was said before it. May be repeated.")
    ] = None,
    form: Annotated[
        o.Format | None, typer.Option("--format", help="[default: table on a terminal, else jsonl]")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Short for --format jsonl.")] = False,
    output: Annotated[Path | None, typer.Option("--output", "-o", metavar="FILE", help="Write to this file.")] = None,
    rank: Annotated[
        bool | None, typer.Option(help="Put the best first.  [default: all but jsonl]", show_default=False)
    ] = None,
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

    order = command.Order(
        given=given or (),
        context=before or (),
        kind=kind.value if kind else None,
        named=Named(column, ratings, sheet),
        format="jsonl" if as_json else form.value if form else None,
        to=None if str(output) == "-" else output,
        rank=rank,
        top=top,
        taste=taste,
    )
    raise typer.Exit(0 if command.judge(order, o.flags(context)) else 1)


@app.command()
def taste(reset: Annotated[bool, typer.Option("--reset", help="Forget it all.")] = False) -> None:
    """Show what overrules have taught the laugh judge."""
    from tui.cli.judge.taste import taste

    taste(reset)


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
    from tui.cli import model_commands as model_pipes

    model_pipes.download(model)


@app.command()
@o.taking(*o.SERVER, "no_model")
def doctor(context: typer.Context) -> None:
    """Say what is configured, what works and what to do next."""
    from tui.cli import model_commands as model_pipes

    raise typer.Exit(0 if model_pipes.doctor(o.flags(context)) else 1)
