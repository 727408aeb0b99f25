"""Brings the translations up to date with the source: .venv/bin/python scripts/catalogue.py [LANGUAGE ...]

Each file in core/catalogues, or each one named, gains the new messages, untranslated, and loses those that are gone.
Naming a new language starts its file.
"""

import re
import sys
from pathlib import Path

from babel.messages.catalog import Catalog, Message
from babel.messages.extract import extract_from_file
from babel.messages.pofile import read_po, write_po

ROOT = Path(__file__).resolve().parents[1]
CATALOGUES = ROOT / "core" / "catalogues"
PACKAGES = ("core", "generator", "editor", "rivercross")
EXTRACTORS = {".py": "python", ".js": "javascript"}
# Which arguments of each function are the context, the message and its plural.
KEYWORDS = {"tr": None, "translatable": None, "tr_count": (1, 2), "trCount": (1, 2), "tr_as": ((1, "c"), 2)}


def extracted() -> Catalog:
    """Every message in the source."""
    catalogue = Catalog(project="rivercross")
    for package in PACKAGES:
        for path in sorted((ROOT / package).rglob("*"), key=lambda path: path.parts):
            if path.suffix not in EXTRACTORS:
                continue
            options = {"template_string": True}
            found = extract_from_file(EXTRACTORS[path.suffix], path, KEYWORDS, ("Translators:",), options, True)
            for line, message, comments, context in found:
                place = (path.relative_to(ROOT).as_posix(), line)
                added = catalogue.add(message, locations=[place], auto_comments=comments, context=context)
                added.flags.discard("python-format")  # a per cent sign is only that
    return catalogue


def read_catalogue(language: str) -> Catalog:
    path = CATALOGUES / f"{language}.po"
    if not path.exists():
        return Catalog(language, header_comment="# rivercross", project="rivercross", fuzzy=False)
    with path.open("rb") as file:
        return read_po(file)


def write_catalogue(language: str, catalogue: Catalog) -> None:
    CATALOGUES.mkdir(exist_ok=True)
    _clear_placeholders(catalogue)
    with (CATALOGUES / f"{language}.po").open("wb") as file:
        write_po(file, catalogue, width=120, ignore_obsolete=True, include_lineno=False)


def _clear_placeholders(catalogue: Catalog) -> None:
    """Babel fills the header with made-up names and addresses, such as FULL NAME <EMAIL@ADDRESS>."""
    for field in ("version", "msgid_bugs_address", "last_translator", "language_team"):
        if re.search("VERSION|EMAIL@ADDRESS|LL@li.org", getattr(catalogue, field)):
            setattr(catalogue, field, "")
    if isinstance(catalogue.revision_date, str):
        catalogue.revision_date = catalogue.creation_date


def _is_translated(message: Message) -> bool:
    forms = message.string if isinstance(message.string, list | tuple) else [message.string]
    return all(forms)


def main(languages: list[str]) -> None:
    template = extracted()
    print(f"{len(template):,} messages")
    for language in languages or sorted(path.stem for path in CATALOGUES.glob("*.po")):
        catalogue = read_catalogue(language)
        catalogue.update(template, no_fuzzy_matching=True, update_creation_date=False)
        write_catalogue(language, catalogue)
        missing = sum(not _is_translated(message) for message in catalogue)
        print(f"{language}: {missing:,} to translate")


if __name__ == "__main__":
    main(sys.argv[1:])
