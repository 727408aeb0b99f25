"""Small helpers for messages."""

import difflib
from collections.abc import Iterable


def counted(number: int, noun: str, plural: str = "") -> str:
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def listed(items: Iterable[str], joiner: str = "and") -> str:
    """'a', 'a and b', 'a, b and c'."""
    words = list(items)
    return "".join(words) if len(words) < 2 else f"{', '.join(words[:-1])} {joiner} {words[-1]}"


def shortened(text: str, most: int = 60) -> str:
    return text if len(text) <= most else text[: most - 1] + "…"


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:] + ("" if text.endswith((".", "?", "!")) else ".")


def suggestion(wrong: str, choices: Iterable[str]) -> str:
    """The end of a message about a mistyped word."""
    options = {choice.casefold(): choice for choice in choices}
    nearest = difflib.get_close_matches(wrong[:80].casefold(), options, n=1, cutoff=0.55)
    if nearest:
        return f'did you mean "{options[nearest[0]]}"?'
    return f"the choices are {listed(options.values())}" if options else "there are none to choose from"
