"""Speaks to a room as its page does. Every room here is on the loopback address."""

import json
from http.client import HTTPConnection
from urllib.parse import urlencode, urlsplit

from core.playtests.versions import fingerprint
from tests.results import attempt

LOOPBACK = "127.0.0.1"
WIN = ["2F-FH", "FH-HP"]


def request(link, method="GET", path=None, body=None, headers=None):
    """The status and the text of the answer."""
    parts = urlsplit(link)
    assert parts.hostname == LOOPBACK
    connection = HTTPConnection(LOOPBACK, parts.port, timeout=60)
    try:
        connection.request(method, parts.path if path is None else path, body, headers or {})
        answer = connection.getresponse()
        return answer.status, answer.read().decode()
    finally:
        connection.close()


class Visitor:
    def __init__(self, link, name):
        self.link, self.name = str(link), name

    def post(self, body, headers=None):
        path = f"{urlsplit(self.link).path}?{urlencode({'name': self.name})}"
        return request(self.link, "POST", path, body if isinstance(body, bytes) else json.dumps(body), headers)

    def join(self):
        status, text = self.post({"joining": True})
        assert status == 200, text
        return json.loads(text)

    def play(self, card, log, **more):
        record = attempt(card, log, player=self.name, **more)
        return self.post({"playing": fingerprint(card), "card": fingerprint(card), "attempt": record})
