"""The command line. Each command imports what it needs, so that --help and the first frame stay quick."""

import os
import sys
from enum import StrEnum
from pathlib import Path
from typing import Annotated, Any

import typer

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)


class Length(StrEnum):
    short = "short"
    standard = "standard"
    long = "long"


class PersonaName(StrEnum):
    graves = "graves"
    pym = "pym"
    voss = "voss"
    quill = "quill"


class RatingName(StrEnum):
    family = "family"
    teen = "teen"
    adult = "adult"


class Size(StrEnum):
    standard = "standard"
    small = "small"


class GameName(StrEnum):
    threes = "threes"


File = Annotated[Path | None, typer.Argument(help="JSON Lines; standard input if left out.", show_default=False)]
BaseUrl = Annotated[str | None, typer.Option(metavar="URL", help="An OpenAI-compatible endpoint.")]
Model = Annotated[str | None, typer.Option(metavar="NAME", help="The model to ask for at that endpoint.")]
Timeout = Annotated[float | None, typer.Option(metavar="SECONDS", help="For one whole turn, retries included.")]
NoModel = Annotated[bool, typer.Option("--no-model", help="Play from the written deck.")]
TokenCap = Annotated[int | None, typer.Option(metavar="N", help="Stop using the model after this many tokens.")]
CostCap = Annotated[float | None, typer.Option(metavar="DOLLARS", help="Stop using a paid model at this cost.")]
Persona = Annotated[PersonaName | None, typer.Option(help="Who asks the questions.  [default: graves]")]
Rating = Annotated[RatingName | None, typer.Option(help="What the Interrogator may say.  [default: teen]")]
Avoid = Annotated[list[str] | None, typer.Option(metavar="TOPICS", help="Topics to rule out, with commas between.")]
Rounds = Annotated[Length, typer.Option(help="About 6, 12 or 20 rounds.")]

_SETTINGS = ("base_url", "model", "timeout", "no_model", "token_cap", "cost_cap", "persona", "rating", "avoid")


def _flags(context: typer.Context) -> dict[str, Any]:
    """The flags that outrank settings, which may stand before the command or after it."""
    given = [*context.find_root().params.items(), *context.params.items()]
    return {
        name: value for name, value in given if name in _SETTINGS and value not in (None, (), []) and value is not False
    }


@app.callback(invoke_without_command=True)
def play(
    context: typer.Context,
    resume: Annotated[Path | None, typer.Option(metavar="SAVE", help="Open this save.")] = None,
    base_url: BaseUrl = None,
    model: Model = None,
    timeout: Timeout = None,
    no_model: NoModel = False,
    token_cap: TokenCap = None,
    cost_cap: CostCap = None,
    persona: Persona = None,
    rating: Rating = None,
    avoid: Avoid = None,
) -> None:
    """Threes: three Suspects, one Interrogator, six dice. With no command, it plays."""
    if context.invoked_subcommand:
        return
    from companion.problems import Problem
    from companion.settings import load_settings
    from companion.table.table import Table
    from tui.app import ThreesApp

    settings = load_settings(**_flags(context))
    if not (sys.stdin.isatty() and sys.stdout.isatty()):
        raise Problem("The game needs a terminal. For pipes and scripts, see threes --help.")
    game = ThreesApp(settings, Table.resume(resume) if resume else None)
    game.run()
    raise typer.Exit(game.return_code or 0)


@app.command()
def check(file: File = None) -> None:
    """Read lines of play: sentences, implication, sameness, address."""
    from tui import pipes

    pipes.check(file)


@app.command()
def referee(file: File = None) -> None:
    """Play a game, move by move."""
    from tui import pipes

    pipes.referee(file)


@app.command()
def ask(
    context: typer.Context,
    file: File = None,
    length: Rounds = Length.standard,
    base_url: BaseUrl = None,
    model: Model = None,
    timeout: Timeout = None,
    no_model: NoModel = False,
    token_cap: TokenCap = None,
    cost_cap: CostCap = None,
    persona: Persona = None,
    rating: Rating = None,
    avoid: Avoid = None,
) -> None:
    """Give the Interrogator's next turn for a story."""
    from tui import model_pipes

    model_pipes.ask(file, length.value, _flags(context))


@app.command()
def simulate(
    context: typer.Context,
    games: Annotated[int, typer.Option(min=0, help="How many games.")] = 1,
    seed: Annotated[int, typer.Option(help="The first game's seed; the rest count up.")] = 0,
    length: Rounds = Length.standard,
    game: Annotated[GameName, typer.Option(help="Which game.")] = GameName.threes,
    as_json: Annotated[bool, typer.Option("--json", help="One JSON line a game, with its moves.")] = False,
    base_url: BaseUrl = None,
    model: Model = None,
    timeout: Timeout = None,
    no_model: NoModel = False,
    token_cap: TokenCap = None,
    cost_cap: CostCap = None,
    persona: Persona = None,
    rating: Rating = None,
    avoid: Avoid = None,
) -> None:
    """Have the Interrogator play scripted Suspects."""
    from tui import model_pipes

    model_pipes.simulate(range(seed, seed + games), length.value, as_json, _flags(context))


@app.command()
def download(
    size: Annotated[Size, typer.Argument(help="standard is 2.5 GB, small is 726 MB.")] = Size.standard,
) -> None:
    """Install an embedded model ahead of the first game."""
    from tui import model_pipes

    model_pipes.download(size.value)


@app.command()
def doctor(
    context: typer.Context,
    base_url: BaseUrl = None,
    model: Model = None,
    timeout: Timeout = None,
    no_model: NoModel = False,
) -> None:
    """Say what is configured, what works and what to do next."""
    from tui import model_pipes

    raise typer.Exit(0 if model_pipes.doctor(_flags(context)) else 1)


def main() -> None:
    try:
        app()
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(1)
    except Exception as error:
        from companion.problems import Problem

        if not isinstance(error, Problem):
            raise
        sys.exit(f"threes: {error}")
