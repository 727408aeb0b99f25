"""Brings a table that remembers its layout from one record to another, and touches nothing else in it."""

from collections import Counter
from collections.abc import Callable, Iterable, MutableMapping, MutableSequence
from difflib import SequenceMatcher
from pathlib import Path
from typing import Any

from core.errors import BadInput
from core.formats.fields import Fields, plain_key
from core.formats.keys import Record
from core.formats.records import DECK, deck_from_record, deck_header
from core.formats.source import DeckText, Source
from core.formats.versions import stated_format

Spell = Callable[[Any, str, Any], Any]
"""Makes a value ready to go into a table or list, under a key if it has one."""

PATCH_ERRORS = (BadInput, ValueError, LookupError)


def patch_table(typed: MutableMapping[str, Any], old: Record, new: Record, spell: Spell) -> None:
    spelling = {plain_key(key): key for key in typed}
    for key in old.keys() - new.keys():
        if plain_key(key) in spelling:
            del typed[spelling[plain_key(key)]]
    for key, value in new.items():
        if old.get(key) == value:
            continue
        as_typed = spelling.get(plain_key(key), key)
        if as_typed not in typed or not _patched_within(typed[as_typed], old.get(key), value, spell):
            typed[as_typed] = spell(typed, key, value)


def _patched_within(typed: Any, old: Any, new: Any, spell: Spell) -> bool:
    """False if the value must be written anew."""
    if isinstance(typed, MutableMapping) and isinstance(old, dict) and isinstance(new, dict):
        patch_table(typed, old, new, spell)
        return True
    if isinstance(typed, MutableSequence) and _are_tables(old) and _are_tables(new) and len(typed) == len(old):
        _patch_list(typed, old, new, spell)
        return True
    return False


def _are_tables(value: Any) -> bool:
    return isinstance(value, list) and bool(value) and isinstance(value[0], dict)


def _patch_list(typed: MutableSequence[Any], old: list[Record], new: list[Record], spell: Spell) -> None:
    edits = SequenceMatcher(None, list(map(repr, old)), list(map(repr, new)), autojunk=False).get_opcodes()
    for edit, start, end, new_start, new_end in reversed(edits):
        if edit == "equal":
            continue
        paired = min(end - start, new_end - new_start)
        for offset, record in enumerate(new[new_start + paired : new_end]):
            typed.insert(end + offset, spell(typed, "", record))
        for index in reversed(range(start + paired, end)):
            del typed[index]
        for offset in range(paired):
            record = new[new_start + offset]
            if not _patched_within(typed[start + offset], old[start + offset], record, spell):
                typed[start + offset] = spell(typed, "", record)


def typed_header(source: Source, deck_text: DeckText, header: Record) -> Record:
    """The deck's own keys as the file has them.

    If the file goes back to an older format, the keys that are too new for it are listed too, so that a patch removes
    them even where they were typed empty.
    """
    too_new = (key.name for key in DECK.keys if deck_text.version >= key.since > header["format"])
    return dict.fromkeys(too_new) | deck_header(source.deck) | {"format": deck_text.version}


def states_header(tables: Any, header: Record, folder: Path | None) -> bool:
    """Whether a patched file, less its cards, says what it was meant to."""
    return deck_header(deck_from_record(tables, folder)) | {"format": stated_format(Fields(tables))} == header


def lost_comments(before: Iterable[str], after: Iterable[str]) -> list[str]:
    return list((Counter(before) - Counter(after)).elements())
