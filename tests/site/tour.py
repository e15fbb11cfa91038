"""An address for every route, on events that the client owns."""

from django.conf import settings

from tests.events.samples import key_of
from tests.lab.conftest import Lab, form

EXERCISE = "/train/v1/buchholz/1/2026/7/"
FIXED = f"""
    / /healthz /learn/ /learn/buchholz/ /learn/brackets/ /learn/buchholz/vectors.json /search/?q=bye
    /sitemap.xml /robots.txt /examples/ /examples/championship.jch /choose/ /developers/
    /conformance/ /conformance/suite/trf/?tiebreaks=WIN /conformance/report/ /conformance/report.css
    /events/new/ /events/new/blank/ /schemas/chess-json.json /schemas/chess-json/ /lab/
    /lab/systems/ /train/ /train/exam/ /train/exam/v1/short/1/2026/7/ /train/new/ {EXERCISE}
    {EXERCISE}lecture/ /train/lecture/direct-encounter/ten/ /train/worksheets/
    /train/worksheets/v1/7/?topics=buchholz /train/class/ /train/class/2/ /train/class/handout/
    /api/v1/tiebreaks /api/v1/openapi.json /api/v2 /events/team-swiss/?match=2.5
    /events/team-swiss/rounds/2/
"""
OF_AN_EVENT = """
    ./ players/2/ why/1/2/ save/ compare/ diagnose/ diagnose/small.trf what-if/ needs/ prizes/
    slip/2/ appeal/1/2/ print/ entries/ pairings/2/ reading/ export/ export/csv/ rounds/ rounds/2/
    train/ train/lecture/ keep/ replace-names/ delete/ owner/ owner/secret/
"""
OF_A_LAB = "./ players/ standings/ knockout.csv rules/ share/"
CALLS = [
    "/tbs",
    *(
        f"/api/v1/{name}"
        for name in ("standings", "why", "explain", "diagnose", "convert", "pairings")
    ),
]
FILE = (settings.CONTENT_DIR / "events" / "club-night.trf").read_text(encoding="utf-8")
PLACES = [
    *FIXED.split(),
    *(f"/events/{{event}}/{page.removeprefix('./')}" for page in OF_AN_EVENT.split()),
    *(f"/events/{{league}}/lab/{page.removeprefix('./')}" for page in OF_A_LAB.split()),
    "/events/{kicker}/lab/",
]


def address(client, place):
    """Makes the event that the place needs."""
    if "{event}" in place:
        return place.format(event=key_of(client.post("/events/new/", {"text": FILE})))
    for name, system in (("league", "shanghai"), ("kicker", "kickertool-monrad")):
        if f"{{{name}}}" in place:
            lab = Lab(client, key_of(client.post("/lab/", form(system=system))))
            lab.play(1)
            return place.format(**{name: (lab.do("accept") if name == "kicker" else lab).key})
    return place
