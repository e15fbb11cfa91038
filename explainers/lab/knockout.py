"""The top of the table as the seeds of a knockout."""

from dataclasses import dataclass

from django.utils.translation import gettext as _

from explainers.lab.director import director_of
from tbengine.formats.spreadsheets import write_csv
from tbengine.model.notes import refusal
from tbengine.narrate.labels import name
from tbengine.narrate.language import Sentence, listed, say
from tbengine.pairing.directing import teams
from tbengine.tiebreaks.choosing import parse_whole
from tbengine.tiebreaks.ranking import Ranking


@dataclass(frozen=True)
class Knockout:
    seeds: list[int]  # start numbers
    names: list[str]
    cautions: list[Sentence]

    @property
    def matches(self) -> list[tuple[int, int]]:
        """By seed, down the draw. Against 0, a seed goes straight to the next round."""
        size, places = len(self.seeds), [1]
        while len(places) < size:
            places = [seed for own in places for seed in (own, 2 * len(places) + 1 - own)]
        return [(a, b if b <= size else 0) for a, b in zip(places[::2], places[1::2], strict=True)]

    @property
    def text(self) -> str:
        def seeded(seed: int) -> str:
            return f"({seed}) {self.names[seed - 1]}"

        bye = _("{name}: bye")
        return "\n".join(
            f"{seeded(one)} – {seeded(other)}" if other else bye.format(name=seeded(one))
            for one, other in self.matches
        )

    @property
    def csv(self) -> bytes:
        meets = dict(self.matches) | {other: one for one, other in self.matches}
        rows = [
            [seed, called, self.names[meets[seed] - 1] if meets[seed] else None]
            for seed, called in enumerate(self.names, 1)
        ]
        return write_csv([[_("Seed"), _("Name"), _("First opponent")], *rows])


def still_in(ranking: Ranking) -> list[int]:
    event = ranking.event
    return [n for n in ranking.order if not teams.has_withdrawn(event, event.by_number[n])]


def knockout(ranking: Ranking, typed: str) -> Knockout:
    """Whoever has withdrawn is passed over. Raises InputError."""
    event = ranking.event
    order, director = still_in(ranking), director_of(event)
    gone = set(ranking.order) - set(order)
    if len(order) < 2:
        raise refusal("lab-too-few-for-a-knockout")
    seeds = order[: parse_whole(_("the knockout"), typed.strip(), 2, len(order))]
    cautions = []
    if director.next_round(event) <= event.final_round or director.open_games(event):
        cautions.append(say(_("The event is not over, so these seeds may still change.")))
    above = ranking.order[: ranking.order.index(seeds[-1])]
    if passed := [name(event, number) for number in above if number in gone]:
        cautions.append(say(_("Passed over, having withdrawn: {names}."), names=listed(passed)))
    for tie in ranking.places:
        level = [number for number in tie.members if number not in gone]
        if len(level) > 1 and not set(level).isdisjoint(seeds):
            text = _("{names} are level on every tie-break, and are seeded by start number.")
            if not set(level) <= set(seeds):
                text = _(
                    "{names} are level on every tie-break, and not all of them qualify. They are "
                    "taken by start number here: settle it by a play-off or by lot."
                )
            cautions.append(say(text, names=listed([name(event, number) for number in level])))
    return Knockout(seeds, [str(name(event, number)) for number in seeds], cautions)
