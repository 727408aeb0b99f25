"""`rivercross edit`."""

from pathlib import Path
from typing import Annotated

import typer

from rivercross.cli.common import qt_libraries


def edit(
    file: Annotated[Path | None, typer.Argument(help="The deck to open; without one, the last.")] = None,
) -> None:
    """Open the editor: design, generate, playtest and print cards."""
    with qt_libraries():
        from editor.main import run_editor
    run_editor(file)
