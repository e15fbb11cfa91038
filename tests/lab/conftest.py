from html import unescape

import pytest
from django.utils.html import strip_tags

from explainers.events.store import open_event

EIGHT = "\n".join(["Ada", "Ben", "Cy", "Dot", "Eve", "Fay", "Gus", "Hal"])


class Lab:
    """A director at one event, who sends what the pages' forms send."""

    def __init__(self, client, key):
        self.client, self.key, self.root = client, key, f"/events/{key}/lab/"

    @property
    def opened(self):
        return open_event(self.key)

    @property
    def event(self):
        return self.opened.event

    def send(self, action, page="", **fields):
        return self.client.post(
            self.root + page, {"action": action, "rev": self.opened.rev, **fields}
        )

    def do(self, action, **fields):
        response = self.send(action, **fields)
        assert response.status_code == 302, alert(response)
        return self

    def refused(self, action, status=422, page="", **fields):
        """The reason given. The event must be as it was."""
        before = self.opened
        response = self.send(action, page, **fields)
        assert response.status_code == status
        assert (self.opened.rev, self.event) == (before.rev, before.event)
        return alert(response)

    def page(self, path=""):
        response = self.client.get(self.root + path)
        assert response.status_code == 200
        return text(response)

    def pairs(self, round_):
        cells = ((p.number, p.rounds[round_ - 1].opponent) for p in self.event.players)
        return {(one, other) for one, other in cells if one < other}

    def results(self, round_):
        return "".join(player.rounds[round_ - 1].result for player in self.event.players)

    def play(self, round_):
        """The lower start number wins every game."""
        self.do("accept")
        for one, _other in self.pairs(round_):
            self.do("result", round=round_, number=one, result="1-0")
        return self


def text(response):
    return unescape(strip_tags(response.content.decode()))


def alert(response):
    found = response.content.decode().partition('role="alert"><ul class="errors">')[2]
    return unescape(strip_tags(found.partition("</ul>")[0])).strip()


def form(**fields):
    usual = {"players": EIGHT, "system": "dutch", "first_colour": "w", "cycles": "1"}
    return {**usual, "entries": "singles", "tally": "none", "preferences": "typea", **fields}


@pytest.fixture
def start(client, db):
    def started(**fields):
        response = client.post("/lab/", form(**fields))
        assert response.status_code == 302, alert(response)
        return Lab(client, response["Location"].split("/")[2])

    return started
