"""The `rivercross` command."""

import gc
import io
import os
import sys
from typing import Annotated

import typer

import rivercross
from core.errors import RivercrossError
from rivercross.cli import check, convert, edit, generate, printing, solve
from rivercross.cli.common import Exit, tell

app = typer.Typer(
    add_completion=False,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
    epilog="Exit status: 0 done; 1 a card failed or a batch fell short; 2 bad input or an impossible request; "
    "3 a search limit was reached; 130 interrupted.",
)
app.command("edit")(edit.edit)
app.command("generate", epilog=generate.EXAMPLES)(generate.generate)
app.command("solve")(solve.solve)
app.command("check")(check.check)
app.command("convert")(convert.convert)
app.command("print")(printing.print_cards)


@app.callback(invoke_without_command=True)
def _studio(
    context: typer.Context,
    version: Annotated[bool, typer.Option("--version", help="Show the version.")] = False,
) -> None:
    """A studio for river-crossing puzzles. With no command, it opens the editor on the Junior deck."""
    if version:
        print(f"rivercross {rivercross.__version__}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        edit.edit()


def _run() -> int:
    try:
        try:
            app(prog_name="rivercross")
        finally:
            sys.stdout.flush()
    except SystemExit as stop:
        return stop.code if isinstance(stop.code, int) else Exit.DONE
    except (RivercrossError, OSError) as error:
        tell(f"rivercross: {error}")
        return Exit.BAD_INPUT
    except MemoryError:
        tell("rivercross: the machine ran out of memory; try a smaller --max-positions")
        return Exit.LIMIT
    return Exit.DONE


def main() -> None:
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # nothing here multiplies matrices; idle threads cost time
    gc.set_threshold(100_000)  # the libraries and a large deck are many objects, and none is garbage
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    status = _run()
    sys.stderr.flush()
    # Everything is saved. Taking Numba and Qt apart, or waiting for a search, would only delay the exit.
    os._exit(status)
