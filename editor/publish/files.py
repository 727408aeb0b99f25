"""The files that a publication is saved in."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from core.errors import BadInput
from core.formats.atomic import check_writable, write_atomically
from core.language import tr
from editor.publish.edition import Page, Printout
from editor.publish.output import OnPage, image_bytes, pdf_bytes
from editor.publish.publication import Publication

Files = dict[Path, Callable[[OnPage], bytes]]
"""Each file, and the function that makes what goes in it."""


def wants_images(path: Path) -> bool:
    if path.suffix.lower() not in (".pdf", ".svg", ".png"):
        raise BadInput(tr("{path}: the output must end in .pdf, .svg or .png", path=path))
    return path.suffix.lower() != ".pdf"


def files_for(publication: Publication, path: Path) -> Files:
    """The first PDF, or a lone image, goes to `path` itself. Others are named after it: week-key.pdf, card-01.png."""

    def named(*parts: str) -> Path:
        return path.with_stem("-".join((path.stem, *filter(None, parts))))

    def image(printout: Printout, page: Page, on_page: OnPage) -> bytes:
        on_page()
        return image_bytes(publication, printout, page, path.suffix)

    if not wants_images(path):
        return {named(one.name): partial(pdf_bytes, publication, one) for one in publication.printouts}
    if len(publication.pages) == 1:
        return {path: partial(image, *publication.pages[0])}
    files: Files = {}
    for printout in publication.printouts:
        digits = max(2, len(str(len(printout.pages))))
        for number, page in enumerate(printout.pages, 1):
            files[named(printout.name, page.name or str(number).zfill(digits))] = partial(image, printout, page)
    return files


def checked(publication: Publication, files: Files, on_page: OnPage = lambda: None) -> Files:
    """For a named printer, all are made now, and what it would refuse joins the publication's warnings."""
    if not publication.edition.options.printer:
        return files

    def kept(data: bytes, on_page: OnPage) -> bytes:
        return data

    made = {path: make(on_page) for path, make in files.items()}
    for path, data in made.items():
        publication.inspect(path.suffix.lower(), data)
    return {path: partial(kept, data) for path, data in made.items()}


def write_files(files: Files, on_page: OnPage = lambda: None) -> None:
    """A file that can't be written is found before any other is replaced."""
    for path in files:
        if path.exists():
            check_writable(path)
    for path, make in files.items():
        write_atomically(path, make(on_page))
