"""One page of every kind, with its refusals. Each visit yields responses of the status it names."""

from io import BytesIO
from pathlib import PurePath
from urllib.parse import quote
from zipfile import ZipFile

from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client, override_settings

from explainers.trainer.links import link_to_problem
from tbengine.pairing.systems import MODULES
from tbengine.training.problems import spec_of
from tbengine.training.topics import TOPICS
from tests.crosstables import EVERY_TEAM_TIEBREAK, EVERY_TIEBREAK
from tests.files.samples import ADDS_UP_TO_TWO, TWO_GROUPS, table
from tests.lab.conftest import Lab, form
from tests.rounds.samples import EIGHT, TAMPERED_TWO, trf, with_round
from tests.workbench.samples import upload
from tests.workbench.teams import league

CLUB = "/events/club-night/"


def having(status, response):
    assert response.status_code == status, response.request
    return response


def got(client, root, paths, status=200):
    """A full stop stands for the root itself."""
    for path in paths.split():
        yield having(status, client.get(root + path.removeprefix(".")))


def the_book(client):
    yield from got(client, "/", ". learn/ learn/koya/ search/ search/?q=BH-C1 examples/")
    yield from got(client, "/", "developers/ schemas/chess-json/")
    yield from got(client, "/choose/", "?entrants=6&rounds=2&events=10&whole=1")
    yield from got(client, "/choose/", "?entrants=many", 422)


def uploads(client):
    yield from got(client, "/events/new/", ". ?then=koya blank/")
    yield having(400, client.post("/events/new/", {"text": ""}))
    for text in ("001 1", ADDS_UP_TO_TWO, TWO_GROUPS):
        yield having(422, client.post("/events/new/", {"text": text}))
    yield having(422, client.post("/events/new/blank/", {}))
    root = upload(client, table(**{"Pts.": "312111"}))
    yield from got(client, root, ". reading/ entries/ pairings/1/ export/")
    yield from got(client, root, "owner/ replace-names/ delete/")
    yield having(200, client.post(f"{root}delete/"))
    yield from got(client, root, ".", 410)


def workbench(client):
    yield from got(client, CLUB, ". why/1/2/ ?view=crosstable&cell=1.1")
    yield from got(client, CLUB, "?tiebreaks=BUCH", 422)
    every = f"players/1/?open=all&edits=r3.5b4.1f-0f&tiebreaks={quote(' '.join(EVERY_TIEBREAK))}"
    yield from got(client, CLUB, every)
    every = f"players/1/?open=all&tiebreaks={quote(' '.join(EVERY_TEAM_TIEBREAK))}"
    yield from got(client, upload(client, league()), f"?view=crosstable why/1/2/ entries/ {every}")


def answers(client):
    yield from got(client, CLUB, "diagnose/?who=1&code=BH&value=1 compare/?lists=SB|BH+WIN")
    yield from got(client, CLUB, "what-if/ needs/?edits=r3.5b4.x-x slip/5/ appeal/1/2/ print/")
    yield from got(client, CLUB, "prizes/?prizes=600+300+100&categories=U1800:+50&limit=1")


def rounds(client):
    players, teams = upload(client, trf(with_round(EIGHT, TAMPERED_TWO))), upload(client, league())
    yield from got(client, players, "rounds/ rounds/3/")
    for system in MODULES:
        root = teams if system == "team" else players
        yield from got(client, root, f"rounds/2/?player=1&one=1&other=3&system={system}")


def lab(client):
    yield from got(client, "/lab/", ". systems/?entrants=6&rounds=2&events=10&whole=1")
    yield having(422, client.post("/lab/", form(players="")))
    for system in ("dutch", "shanghai", "kickertool-monrad"):
        director = Lab(client, client.post("/lab/", form(system=system))["Location"].split("/")[2])
        director.play(1)
        yield from got(client, director.root, ". ?round=1 rules/ players/ standings/ share/")
    yield having(422, director.send("result", round=9, number=1, result="1-0"))


def conformance(client):
    address = "/conformance/?tiebreaks=BH&edition=2026"
    yield having(200, client.get(address))
    yield having(422, client.post(address, {}))
    with ZipFile(BytesIO(client.get(address.replace("/?", "/suite/trf/?")).content)) as suite:
        case = next(PurePath(name).stem for name in suite.namelist() if name.endswith(".trf"))
    wrong = SimpleUploadedFile(
        f"{case}.txt", "".join(f"{n} {n} 99\n" for n in range(1, 30)).encode()
    )
    yield having(200, client.post(address, {"outputs": wrong}))


def trainer(client):
    exam = "exam/v1/short/1/2026/7/"
    sat = f"{exam}?started=1700000000"
    yield from got(client, "/train/", f". exam/ {exam} {sat} {sat}&ended=1700000600")
    exercise = "/train/v1/bye-cut-first/1/2026/5/"
    yield from got(client, exercise, "?a-term-8-1=x1&a-term-8-2=9&a-cut-8=1 lecture/?step=2")
    yield from got(client, "/train/v1/encounter-chains/1/2026/5/", "?kind=error&hint=3")
    yield from got(client, "/train/worksheets/", ". v1/7/?topics=cuts,board-count&questions=2")
    yield from got(client, "/train/class/", ". 1/ 2/?step=2 3/?step=3 handout/")
    yield from got(client, "/events/direct-encounter/", "train/")


def every_topic(client):
    for topic in TOPICS:
        yield from got(client, link_to_problem(spec_of(topic, 1, seed=0)), "?hint=3")


def errors(client):
    yield from got(client, "/", "nowhere/ learn/nothing/ events/nothing/", 404)
    strict = Client(enforce_csrf_checks=True, raise_request_exception=False, **client.defaults)
    yield having(403, strict.post("/lab/"))
    yield having(403, strict.post("/events/new/"))
    yield having(400, client.get("/", headers={"host": "not a host"}))
    with override_settings(ROOT_URLCONF="tests.site.urls"):
        yield from got(strict, "/", "broken/", 500)
    with override_settings(ROOT_URLCONF="tests.site.urls", COMPUTING_SECONDS=-1):
        yield from got(client, "/", "endless/", 503)
    with override_settings(CLIENT_BYTES=0):
        yield having(429, client.post("/lab/", form()))
    with override_settings(DATA_UPLOAD_MAX_MEMORY_SIZE=10):
        yield having(413, strict.post("/conformance/", {"text": "x" * 100}))


VISITS = [
    *(the_book, uploads, workbench, answers, rounds, lab, conformance),
    *(trainer, every_topic, errors),
]
