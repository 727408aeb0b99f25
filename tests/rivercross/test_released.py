"""A program written against a release keeps working: the present surface holds all of each recorded one."""

import json
import subprocess
import sys

import pytest

from tests.support import ROOT, SAMPLES, environment

RELEASES = sorted(SAMPLES.glob("release-*.json"))


@pytest.fixture(scope="module")
def present():
    script = ROOT / "tests" / "rivercross" / "surface.py"
    return json.loads(subprocess.check_output([sys.executable, "-P", script], env=environment(COLUMNS="300")))


def is_the_same_default(released, present):
    """A default that is a record may gain fields at its end."""
    return present == released or (
        released.endswith(")") and "=" in released and present.startswith(released[:-1] + ", ")
    )


def breaks_in_parameters(released, present):
    """Each parameter is "name kind default". A required one may gain a default, and a new one must have one."""
    before = {name: rest for name, *rest in (one.split(" ", 2) for one in released)}
    now = {name: rest for name, *rest in (one.split(" ", 2) for one in present)}
    breaks = [f"{name} is new and required" for name in now.keys() - before.keys() if now[name][1] == "required"]
    for place, (name, (kind, default)) in enumerate(before.items()):
        if name not in now:
            breaks.append(f"{name} is gone")
        elif kind != "KEYWORD_ONLY" and (now[name][0], list(now).index(name)) != (kind, place):
            breaks.append(f"{name} has moved")
        elif default != "required" and not is_the_same_default(default, now[name][1]):
            breaks.append(f"{name} has another default")
    return breaks


def breaks(released, present):
    found = []
    for name, was in released["api"].items():
        now = present["api"].get(name)
        if now is None:
            found.append(f"{name} is gone")
            continue
        found += [f"{name}: {one}" for one in breaks_in_parameters(was["parameters"], now["parameters"])]
        for part in ("members", "bases"):
            found += [f"{name} has lost {one}" for one in was.get(part, []) if one not in now[part]]
    for part in ("flags", "statuses", "json"):
        for command, was in released.get(part, {}).items():
            found += [f"{command} has lost {one}" for one in was if one not in present[part][command]]
    return found


def test_nothing_released_is_gone_or_changed(present):
    assert RELEASES
    for release in RELEASES:
        assert breaks(json.loads(release.read_text("utf-8")), present) == [], release.name


@pytest.mark.parametrize(
    ("present", "found"),
    [
        (["a POSITIONAL_OR_KEYWORD 0", "b KEYWORD_ONLY 1", "c KEYWORD_ONLY 2"], []),
        (["c POSITIONAL_OR_KEYWORD 0", "a POSITIONAL_OR_KEYWORD 0", "b KEYWORD_ONLY 1"], ["a has moved"]),
        (["a POSITIONAL_OR_KEYWORD required", "b KEYWORD_ONLY 2"], ["b has another default"]),
        (["a POSITIONAL_OR_KEYWORD required", "c KEYWORD_ONLY required"], ["c is new and required", "b is gone"]),
    ],
)
def test_what_counts_as_a_break(present, found):
    assert breaks_in_parameters(["a POSITIONAL_OR_KEYWORD required", "b KEYWORD_ONLY 1"], present) == found


def test_a_default_record_may_gain_fields_but_not_change_them():
    assert is_the_same_default("Theme(ink='')", "Theme(ink='', blurb='')")
    assert not is_the_same_default("Theme(ink='')", "Theme(ink='red', blurb='')")
    assert not is_the_same_default("(1, 2)", "(1, 2, 3)")
