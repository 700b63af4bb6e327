"""The options that commands share."""

from collections.abc import Callable
from functools import wraps
from inspect import Parameter, Signature, signature
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal

import typer

from companion.export.formats import FORMAT_NAMES
from prompts.personas import PersonaKey

if TYPE_CHECKING:
    CaseFormat = str
else:
    CaseFormat = Literal[*FORMAT_NAMES]

# These repeat the games' own types, which are too slow to import for --help.
LengthOption = Literal["short", "standard", "long"]
RatingName = Literal["family", "teen", "adult"]
AudienceName = Literal["easy", "fair", "stone-faced"]
JudgeOption = Literal["auto", "local", "model", "blend"]
RolloverOption = Literal["1-to-6", "6-to-1", "none"]
DrillName = Literal["sentences", "implicate", "justify", "top", "turn", "clock"]
OutputOption = Literal["table", "jsonl", "csv"]
InputOption = Literal["text", "paragraphs", "jsonl", "csv"]

FileArgument = Annotated[Path | None, typer.Argument(help="JSON Lines; standard input if left out.")]
SaveOption = Annotated[Path | None, typer.Option(metavar="SAVE", help="Open this save.")]
PlayersName = Annotated[str | None, typer.Option("--name", metavar="NAME", help="Yours. It is remembered.")]
PartnersOption = Annotated[
    list[str] | None,
    typer.Option(metavar="WHO", help="generous, wily or difficult, or characters by name, with commas between."),
]
Rounds = Annotated[LengthOption, typer.Option(help="About 6, 12 or 20 rounds.")]
HouseRulesOption = Annotated[
    Path | None, typer.Option(metavar="FILE", help="Hell for Leather's house rules.  [default: your own, or ours]")
]

_SETTINGS: dict[str, Any] = {
    "base_url": Annotated[str | None, typer.Option(metavar="URL", help="An OpenAI-compatible endpoint.")],
    "model": Annotated[str | None, typer.Option(metavar="NAME", help="The model at that endpoint, or a .gguf file.")],
    "timeout": Annotated[float | None, typer.Option(metavar="SECONDS", help="For one turn or line, with retries.")],
    "no_model": Annotated[bool | None, typer.Option("--no-model", help="Use no language model.")],
    "token_cap": Annotated[int | None, typer.Option(metavar="N", help="Stop using the model after this many tokens.")],
    "cost_cap": Annotated[float | None, typer.Option(metavar="DOLLARS", help="Stop using a paid model at this cost.")],
    "pack": Annotated[str | None, typer.Option(metavar="NAME | FILE", help="A scenario: see `threes pack list`.")],
    "persona": Annotated[PersonaKey | None, typer.Option(help="Who asks the questions.  [default: graves]")],
    "rating": Annotated[RatingName | None, typer.Option(help="What the AI may say.  [default: teen]")],
    "avoid": Annotated[list[str] | None, typer.Option(metavar="TOPICS", help="To rule out, with commas between.")],
    "audience": Annotated[AudienceName | None, typer.Option(help="How hard it is to get a laugh.  [default: fair]")],
    "judge": Annotated[JudgeOption | None, typer.Option(help="The local scorer, the model or both.  [default: auto]")],
    "voice": Annotated[bool | None, typer.Option("--voice/--no-voice", help="Have the AI seats speak aloud.")],
}
SERVER, CAPS, LIMITS = ("base_url", "model", "timeout"), ("token_cap", "cost_cap"), ("rating", "avoid")
MODEL, LAUGHS, TABLE = (*SERVER, "no_model", *CAPS), ("audience", "judge"), tuple(_SETTINGS)

CommandFunction = Callable[..., None]


def taking(*names: str) -> Callable[[CommandFunction], CommandFunction]:
    """Adds these settings to the signature that Typer reads. The command gets them from `flags`."""

    def add_to(command: CommandFunction) -> CommandFunction:
        @wraps(command)
        def run(**given: Any) -> None:
            command(**{name: value for name, value in given.items() if name not in names})

        more = (Parameter(name, Parameter.KEYWORD_ONLY, default=None, annotation=_SETTINGS[name]) for name in names)
        whole = Signature([*signature(command).parameters.values(), *more])
        vars(run)["__signature__"] = whole
        run.__annotations__ = {name: each.annotation for name, each in whole.parameters.items()}
        return run

    return add_to


def flags(context: typer.Context) -> dict[str, Any]:
    """The flags that outrank settings, which may stand before the command or after it."""
    given = [*context.find_root().params.items(), *context.params.items()]
    return {name: value for name, value in given if name in _SETTINGS and value not in (None, (), [])}
