"""Finds the published cards. They belong to their designers, so they are not part of the project."""

import csv
import os
import re
from pathlib import Path

import pytest

FOLDER = Path(os.environ.get("RIVERCROSS_CASES") or Path(__file__).resolve().parents[2] / "shared" / "cases")


def published_rows():
    if not (FOLDER / "published.tsv").exists():
        pytest.skip("the published cards are not here")
    with (FOLDER / "published.tsv").open(encoding="utf-8") as file:
        return list(csv.DictReader(file, delimiter="\t"))


def printed_solution_of_card_40():
    published_rows()
    return " ".join(re.findall(r"(?m)^    (\w\w-\w\w .*)", (FOLDER / "README.md").read_text("utf-8")))
