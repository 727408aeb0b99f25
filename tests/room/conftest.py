import pytest

from tests.processes import launch
from tests.room.visitor import LOOPBACK


@pytest.fixture
def host():
    """Starts `rivercross host` on the loopback address. Its `link` is the first line that it prints."""
    processes = []

    def start(path, *more, port=0):
        process = launch("host", path, "--address", LOOPBACK, "--port", port, *more)
        processes.append(process)
        process.link = process.stdout.readline().strip()
        assert process.link, process.stderr.read()
        return process

    yield start
    for process in processes:
        process.kill()
        assert "Traceback" not in process.communicate()[1]
