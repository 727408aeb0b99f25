"""The table of commands, and the exit status for whatever one of them raises."""

import importlib
import sys
import warnings
from collections.abc import Iterable
from typing import Annotated

import typer

import rivercross
from core.errors import RivercrossError
from core.libraries import load_failure
from rivercross.cli.common import Exit, tell

# Each command's module in this folder, and its function there. A module's EXAMPLES end its help.
COMMANDS = {
    "edit": ("edit", "edit"),
    "generate": ("generate", "generate"),
    "solve": ("solve", "solve"),
    "check": ("check", "check"),
    "keep": ("keep", "keep"),
    "way-in": ("way_in", "way_in"),
    "mark": ("mark", "mark"),
    "compare": ("compare", "compare"),
    "convert": ("convert", "convert"),
    "print": ("printing", "print_cards"),
    "share": ("share", "share"),
    "host": ("host", "host"),
    "results": ("results", "results"),
}


def build_app(commands: Iterable[str] = COMMANDS) -> typer.Typer:
    app = typer.Typer(
        add_completion=False,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["-h", "--help"]},
        epilog="Exit status: 0 done; 1 a card failed or a batch fell short; 2 bad input or an impossible request; "
        "3 a search limit was reached; 130 interrupted.",
    )
    app.callback(invoke_without_command=True)(_studio)
    for name in commands:
        module_name, function = COMMANDS[name]
        module = importlib.import_module(f"rivercross.cli.{module_name}")
        app.command(name, epilog=getattr(module, "EXAMPLES", None))(getattr(module, function))
    return app


def _studio(
    context: typer.Context,
    version: Annotated[bool, typer.Option("--version", help="Show the version.")] = False,
) -> None:
    """A studio for river-crossing puzzles. With no command, it opens the editor."""
    if version:
        print(f"rivercross {rivercross.__version__}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        from rivercross.cli.edit import edit

        edit()


def run(arguments: list[str]) -> int:
    warnings.formatwarning = lambda message, *_, **__: f"rivercross: {message}\n"
    # Importing the other commands would take longer than solving a small card.
    needed = [arguments[0]] if arguments and arguments[0] in COMMANDS else list(COMMANDS)
    try:
        try:
            build_app(needed)(prog_name="rivercross")
        finally:
            sys.stdout.flush()
    except SystemExit as stop:
        return stop.code if isinstance(stop.code, int) else Exit.DONE
    except (RivercrossError, OSError, ImportError) as error:
        tell(f"rivercross: {load_failure(error) or error}")
        return Exit.BAD_INPUT
    except MemoryError:
        tell("rivercross: the machine ran out of memory; try a smaller --max-positions")
        return Exit.LIMIT
    return Exit.DONE
