"""Runs the download and the embedded server as child processes."""

import asyncio
import json
import secrets
import sys
from asyncio.subprocess import DEVNULL, PIPE, Process
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from importlib.util import find_spec

from companion.config.catalogue import Model
from companion.config.embedded_model import check_gguf
from companion.problems import Problem

START_SECONDS = 180
NO_RUNTIME = (
    "The embedded models need xllamacpp, which is not installed: it has no wheel for some computers. "
    "The written deck plays, or Settings can connect a server such as Ollama."
)

Progress = Callable[[str, int | None], None]  # what is being done, and its percentage if that is known


def has_runtime() -> bool:
    return find_spec("xllamacpp") is not None


async def download(model: Model, progress: Progress) -> None:
    child = await _spawn("download", model.key)
    assert child.stdout
    cause = "the download stopped"
    try:
        async for line in child.stdout:
            report = json.loads(line)
            cause = report.get("problem", cause)
            if "doing" in report:
                progress(report["doing"], report["percent"])
                cause = f"it stopped while {report['doing']}"
        await child.wait()  # killing it as it exits would have asyncio complain on standard error
    finally:
        await _stop(child)
    if not model.installed:
        raise Problem(f"Could not download {model.name}: {cause}.")


@dataclass(frozen=True)
class Server:
    base_url: str
    key: str
    child: Process

    @classmethod
    async def start(cls, model: Model) -> "Server":
        """Returns once the server can answer. Raises Problem."""
        if model.own_file:
            check_gguf(model.own_file)
        child = await _spawn("serve", str(model.path), model.name)
        assert child.stdin
        assert child.stdout
        key = secrets.token_hex(16)  # keeps other programs and web pages off the port
        address = ""
        try:
            child.stdin.write(f"{key}\n".encode())
            with suppress(TimeoutError):
                async with asyncio.timeout(START_SECONDS):
                    async for line in child.stdout:
                        if line.startswith(b"http://"):
                            address = line.decode().strip()
                            break
        finally:
            if not address:
                await _stop(child)
        if not address:
            advice = (
                f"If there is memory to spare, delete {model.path} and retry."
                if model.sources
                else "It may be incomplete, too large for the memory, or of a kind that llama.cpp cannot run."
            )
            raise Problem(f"{model.name} would not start. {advice}")
        return cls(f"{address}/v1", key, child)

    async def stop(self) -> None:
        await _stop(self.child)


async def _spawn(module: str, *arguments: str) -> Process:
    # -P keeps a folder named `engine` or `companion` in the user's directory from shadowing ours.
    command = (sys.executable, "-P", "-m", f"companion.llm.{module}", *arguments)
    try:
        return await asyncio.create_subprocess_exec(*command, stdin=PIPE, stdout=PIPE, stderr=DEVNULL)
    except OSError as error:
        raise Problem(f"Could not start a process for the model: {error.strerror}.") from error


async def _stop(child: Process) -> None:
    with suppress(ProcessLookupError):
        child.kill()
    if child.stdin:
        child.stdin.close()
    await child.wait()
