"""Prints all that programs can rely on, as JSON. At a release, its output is kept as tests/samples/release-*.json.

It uses only what every release has, so that it can be run on any of them.
"""

import dataclasses
import inspect
import json
import re
import subprocess
import sys
from pathlib import Path

import rivercross

SAMPLE = Path(__file__).resolve().parents[1] / "samples" / "format-1.toml"
COMMANDS = ("edit", "generate", "solve", "check", "convert", "print")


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


def output(*arguments):
    command = [sys.executable, "-P", "-m", "rivercross", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, encoding="utf-8", errors="replace").stdout


def flags(*command):
    text = re.sub(r"\x1b\[[0-9;]*m", "", output(*command, "--help"))
    options = re.findall(r"(?m)^\W{1,2}\s{1,4}(?:\*\s+)?(--[a-z-]+(?:(?:,|\s+)--?[a-z-]+)*)", text)
    return sorted({flag for line in options for flag in re.split(r"[,\s]+", line)})


def json_fields(value, path=""):
    if isinstance(value, dict):
        return {field for key, inner in value.items() for field in json_fields(inner, f"{path}.{key}")}
    if isinstance(value, list):
        return {f"{path}: list", *(field for inner in value for field in json_fields(inner, f"{path}[]"))}
    return {f"{path}: {type(value).__name__}"}


def surface():
    solved = json.loads(output("solve", SAMPLE, "--json", "--explore"))
    limited = json.loads(output("solve", SAMPLE, "--json", "--max-positions", 1))
    return {
        "api": {name: described(getattr(rivercross, name)) for name in sorted(rivercross.__all__)},
        "flags": {"": flags(), **{command: flags(command) for command in COMMANDS}},
        "json": {
            "solve": sorted(json_fields(solved) | json_fields(limited)),
            "check": sorted(json_fields(json.loads(output("check", SAMPLE, "--json")))),
        },
    }


if __name__ == "__main__":
    print(json.dumps(surface(), indent=1))
