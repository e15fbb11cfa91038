"""The `pairing` service of `POST /tbs`. The pairs are those of gacrux 1.11.65."""

from base64 import b64encode
from urllib.parse import urlencode

import pytest

from explainers import heavy
from tests.cli.samples import EXHAUSTED, ROUND_3, SPRING
from tests.tbs.test_protocol import command, form

BASE64 = b64encode(SPRING.read_bytes()).decode()


def pairing(**fields):
    return command(**{"service": "pairing", "base64": BASE64, **fields})


@pytest.mark.parametrize("unpaired", [["3"], [3], "3"])
def test_a_request_with_every_field(unpaired):
    answer = pairing(
        input_file="spring.trf",
        tournament_number="1",
        pairing=True,
        method=["dutch"],
        top_color="w",
        maxmeets=1,
        current_round=2,
        unpaired=unpaired,
        exchange=[],
    )
    assert (answer["filetype"], answer["status"]["code"]) == ("Pairing", 0)
    assert answer["pairingResult"]["pairs"] == [[2, 1], [4, 6], [5, 8], [7, 0]]


def test_with_only_the_file_it_pairs_the_next_round():
    assert pairing(tiebreak=["BH"])["pairingResult"]["pairs"] == ROUND_3
    posted = form(urlencode({"service": "pairing", "content": BASE64}))
    assert posted["pairingResult"]["pairs"] == ROUND_3


def test_a_check():
    assert pairing(check=True)["pairingResult"]["check"] is True
    answer = pairing(check=True, current_round=2, exchange=["4-3", "2-1"])
    assert (answer["status"]["code"], answer["pairingResult"]["check"]) == (1, False)


@pytest.mark.parametrize(
    ("fields", "code"),
    [
        ({"maxmeets": "often"}, 500),
        ({"unpaired": [{}]}, 500),
        ({"current_round": 5}, 504),
        ({"method": ["swiss"]}, 510),
        ({"base64": b64encode(b"nonsense").decode()}, 401),
        ({"base64": b64encode(EXHAUSTED).decode()}, 505),
    ],
)
def test_failures_have_a_status(fields, code):
    status = pairing(**fields)["status"]
    assert (status["code"], len(status["error"])) == (code, 1)


def test_work_past_the_deadline_says_so(monkeypatch):
    def run(*_arguments):
        raise TimeoutError

    monkeypatch.setattr(heavy, "run", run)
    assert "more time" in pairing()["status"]["error"][0]


def test_the_tiebreak_service_ignores_these_fields():
    assert command(base64=BASE64, maxmeets="often")["status"]["code"] == 0
