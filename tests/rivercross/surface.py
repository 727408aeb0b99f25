"""Prints all that programs can rely on, as JSON. At a release, its output is kept as tests/samples/release-*.json.

It runs on any release from 0.2.0 on: put that release's folder in PYTHONPATH.
"""

import dataclasses
import inspect
import json
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import rivercross

SAMPLES = Path(__file__).resolve().parents[1] / "samples"
COMMANDS = ("edit", "generate", "solve", "check", "keep", "mark", "convert", "print", "share", "results")
# The designer's way round the left has a shortcut, which `keep` can close.
DETOUR = "[[cards]]\nmap = '''\n. . . .\n* . G .\n. . . .\n* . * .\n. . . .\n*---S .\n'''\n"
# Run in this order, among copies of the samples. A release's list names its runs, so never change one: add another.
RUNS = (
    "solve format-1.toml --json --explore",
    "solve format-1.toml --json --max-positions 1",
    "solve format-2.toml --json",
    "solve rules.json --json",
    "solve missing.toml",
    "check format-1.toml --json",
    "check format-2.toml --json",
    "check format-1.toml --json --card 1 --solution '2F-FH FH-HP'",
    "check format-2.toml --json --card 2 --solution ''",
    "keep detour.toml --json --solution '13-1B 1B-BD BD-DL'",
    "keep detour.toml --json --use 1",
    "results format-1.toml results-1.json --json",
    "results format-2.toml missing.json results-1.json --json",
    "mark format-1.toml --card 1 --tag spring",
    "convert format-1.toml copy.json",
    "convert format-2.toml copy.json",
)


def parameters(function):
    try:
        signature = inspect.signature(function)
    except ValueError:  # an exception with no constructor of its own
        return []
    return [f"{one.name} {one.kind.name} {default_of(function, one)}" for one in signature.parameters.values()]


def default_of(owner, parameter):
    if repr(parameter.default) == "<factory>":
        return repr(owner.__dataclass_fields__[parameter.name].default_factory())
    return "required" if parameter.default is parameter.empty else repr(parameter.default)


def described(value):
    description = {"parameters": parameters(value)}
    if inspect.isclass(value):
        fields = [field.name for field in dataclasses.fields(value)] if dataclasses.is_dataclass(value) else []
        members = {*fields, *dir(value)} - set(dir(Exception))
        description["members"] = sorted(name for name in members if not name.startswith("_"))
        description["bases"] = [base.__name__ for base in value.__mro__[1:] if base.__name__ in rivercross.__all__]
    return description


def run(*arguments, folder=None):
    command = [sys.executable, "-P", "-m", "rivercross", *arguments]
    return subprocess.run(command, capture_output=True, encoding="utf-8", errors="replace", cwd=folder)


def flags(*command):
    text = re.sub(r"\x1b\[[0-9;]*m", "", run(*command, "--help").stdout)
    options = re.findall(r"(?m)^\W{1,2}\s{1,4}(?:\*\s+)?(--[a-z-]+(?:(?:,|\s+)--?[a-z-]+)*)", text)
    return sorted({flag for line in options for flag in re.split(r"[,\s]+", line)})


def json_fields(value, path=""):
    if isinstance(value, dict):
        return {field for key, inner in value.items() for field in json_fields(inner, f"{path}.{key}")}
    if isinstance(value, list):
        return {f"{path}: list", *(field for inner in value for field in json_fields(inner, f"{path}[]"))}
    return {f"{path}: {type(value).__name__}"}


def runs():
    """Each run's exit status, and for each command the fields of its JSON."""
    statuses, fields = {}, {}
    with tempfile.TemporaryDirectory() as folder:
        shutil.copytree(SAMPLES, folder, dirs_exist_ok=True)
        Path(folder, "detour.toml").write_text(DETOUR)
        for line in RUNS:
            command, *arguments = shlex.split(line)
            done = run(command, *arguments, folder=folder)
            statuses[line] = [f"status {done.returncode}"]
            if "--json" in arguments:
                fields[command] = sorted({*fields.get(command, ()), *json_fields(json.loads(done.stdout))})
    return {"statuses": statuses, "json": fields}


def surface():
    return {
        "api": {name: described(getattr(rivercross, name)) for name in sorted(rivercross.__all__)},
        "flags": {"": flags(), **{command: flags(command) for command in COMMANDS}},
        **runs(),
    }


if __name__ == "__main__":
    print(json.dumps(surface(), indent=1))
