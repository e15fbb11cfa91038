"""`/events/<key>/lab/rules/`: the system, its options, our decisions and the director's."""

from collections.abc import Iterator
from typing import Any

from django.urls import reverse
from django.utils.translation import gettext as _

from explainers.articles.shelf import shelf
from explainers.lab.desk import Desk, desk_page
from explainers.lab.record import record
from explainers.lab.standings import scene_of
from explainers.live.address import Address
from tbengine.model.direction import Entries, Tally
from tbengine.model.rounds import Colour
from tbengine.narrate.labels import level_name, scoring_name
from tbengine.narrate.pairing.checks import confidence_sentence
from tbengine.narrate.pairing.directing import recommendation, seed_sentence
from tbengine.narrate.pairing.vocabulary import SYSTEMS, vocabulary
from tbengine.pairing.directing.state import KICKERTOOL


@desk_page("lab/rules.html")
def page(desk: Desk) -> dict[str, Any]:
    event, system = desk.event, desk.system
    ranking = scene_of(desk.opened, desk.address).after
    logs = [(each, record(event, each)) for each in range(1, desk.coming + 1)]
    article = SYSTEMS[system.key][2]
    return {
        "article": article if article in shelf().pages else "",
        "confidence": confidence_sentence(system),
        "decisions": [_(text) for text in vocabulary(system).decisions],
        "facts": list(_facts(desk)),
        "tiebreaks": [level_name(ranking, level) for level in range(len(ranking.tiebreaks))],
        "shuffle": "" if event.teams else seed_sentence(event),
        "advice": system.is_swiss
        and recommendation("dutch" if event.teams else system.key, len(event.participants)),
        "fixed": not system.is_swiss
        or bool(system.regulation and event.last_paired_round and event.scheduled_rounds),
        "logs": [(each, sentences) for each, sentences in logs if sentences],
        "comparison": Address(reverse("lab-systems"), {}).link(draft=1, **_comparison(desk)),
    }


def _facts(desk: Desk) -> Iterator[tuple[str, object]]:
    event, options = desk.event, desk.options
    yield _("Scoring"), scoring_name(event.scoring)
    if desk.system.has_colours and desk.system.is_swiss and event.first_colour != Colour.UNKNOWN:
        white = event.first_colour is Colour.WHITE
        yield _("No. 1’s first colour"), _("White") if white else _("Black")
    if event.pairing_system.endswith("_BAKU"):
        yield _("Acceleration"), _("The Baku method")
    if event.teams:
        yield _("Boards"), event.team_play.boards
    if desk.system.key not in KICKERTOOL:
        return
    kinds = {Entries.SINGLES: _("Singles"), Entries.DOUBLES: _("Doubles")}
    yield _("Entries"), kinds.get(options.entries, _("Named teams"))
    tallies = {Tally.NONE: _("Who won"), Tally.GOALS: _("Goals"), Tally.SETS: _("Sets")}
    yield _("Results as"), tallies[options.tally]
    if options.to_win:
        yield _("Goals or sets to win"), options.to_win
    yield _("Draws"), _("Allowed") if options.draws else _("Not allowed")
    yield _("A bye"), _("Counts as a win") if options.bye_rating else _("Scores nothing")
    yield _("Pre-draw"), _("On") if options.pre_draw else _("Off")
    if options.pre_draw:
        yield _("Tables"), options.tables or _("One for each match")


def _comparison(desk: Desk) -> dict[str, Any]:
    """The field for the side-by-side page. Ratings go into that address, and names never do."""
    ratings = [player.rating for player in desk.event.players]
    if desk.event.teams or not all(ratings):
        return {"entrants": len(desk.event.participants), "rounds": desk.event.final_round}
    return {"ratings": ",".join(map(str, ratings)), "rounds": desk.event.final_round}
