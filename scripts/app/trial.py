"""Uses a built app as a user would, with no Python on the path, so that a broken one is never wrapped."""

import json
import os
import subprocess
import sys
import tempfile
import time
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import urlsplit

_JOBS = (
    "generate -o deck.toml --seed 1",
    "generate --kind ferry --count 4 -o ferry.toml --seed 1",
    "generate --size 5x7 --planks 1,2,2 --longest --seconds 20 -o longest.toml",
    "check deck.toml",
    "mark deck.toml --card 1 --tag tried",  # locks the deck
    "convert old.toml new.toml",  # decodes a Windows code page
    "check ferry.toml",
    "convert deck.toml deck.csv",
    "print deck.toml -o deck.pdf",
    "print ferry.toml --card 1 -o ferry.png",
    "print deck.toml --layout book --paper 6x9in -o book.pdf",
    "print ferry.toml --layout faces --card-size poker --bleed 3 -o faces.pdf",
    "share deck.toml -o play.html",
    "--help",
)


def try_out(app: Path) -> None:
    program = app / ("Contents/MacOS/rivercross" if app.suffix == ".app" else "rivercross")
    with tempfile.TemporaryDirectory(prefix="rivercross é ") as scratch:
        cache = Path(scratch, "cache")
        Path(scratch, "old.toml").write_text('format = 2\ntitle = "Über den großen Fluss"\n', encoding="cp1252")
        env = {name: value for name, value in os.environ.items() if not name.startswith("PYTHON")}
        env |= {"PATH": "", "RIVERCROSS_CACHE": str(cache), "RIVERCROSS_HOME": scratch}
        for job in _JOBS:
            began = time.perf_counter()
            done = subprocess.run([program, *job.split()], cwd=scratch, env=env, capture_output=True)
            if done.returncode:
                sys.exit(f"The app failed at `{job}`:\n{(done.stdout + done.stderr).decode(errors='replace')}")
            print(f"{time.perf_counter() - began:5.1f} s  rivercross {job}", flush=True)
        _join_a_room(program, scratch, env)
        if compiled := sorted(path.name for path in cache.glob("*/*")):
            sys.exit(f"The app had to compile {', '.join(compiled)}. Add them to generator/warm_up.py.")


def _join_a_room(program: Path, scratch: str, env: dict[str, str]) -> None:
    command: list[Path | str] = [program, "host", "deck.toml", "--address", "127.0.0.1"]
    with subprocess.Popen(command, cwd=scratch, env=env, stdout=subprocess.PIPE, text=True) as host:
        assert host.stdout
        try:
            link = urlsplit(host.stdout.readline().strip())
            if not link.port:
                sys.exit("The app failed at `host`.")
            connection = HTTPConnection(link.netloc, timeout=60)
            connection.request("POST", f"{link.path}?name=Otter", json.dumps({"joining": True}))
            if connection.getresponse().status != 200:
                sys.exit("The app's room let nobody join.")
        finally:
            host.kill()
