"""A tournament's competitors, as players and teams."""

from collections.abc import Iterator
from decimal import Decimal
from itertools import chain

from msgspec.structs import replace

from tbengine.formats.figures import whole_number
from tbengine.formats.jch import schema
from tbengine.formats.jch.letters import points
from tbengine.formats.players import PlayerRecord, Players, sex_of, title_of, year_of
from tbengine.formats.privacy import person, public
from tbengine.formats.report import Report
from tbengine.formats.teams import TeamRecord, Teams
from tbengine.model.event import Participant, Player, Withdrawal
from tbengine.model.limits import check_size
from tbengine.model.rounds import ABSENT, Result
from tbengine.model.scoring import Scoring
from tbengine.model.teams import Match

Listed = dict[int, tuple[schema.Competitor, str]]  # by start number, each with its path


class Competitors:
    def __init__(
        self, event: schema.Event, tournament: schema.Tournament, path: str, report: Report
    ) -> None:
        self._report = report
        self._rating_list = tournament.rating_list
        self._profiles = {profile.id: profile for profile in event.profiles}
        self._teams = {team.id: team for team in event.teams or ()}
        top = [(each, f"{path}.competitors[{n}]") for n, each in enumerate(tournament.competitors)]
        in_teams = tournament.team_tournament or any(each.cplayers for each, _path in top)
        self.team_entries = self._listed(iter(top if in_teams else ()))
        members = (
            (player, f"{where}.cplayers[{index}]")
            for team, where in top
            for index, player in enumerate(team.cplayers)
        )
        self.player_entries = self._listed(members if in_teams else iter(top))

    def _listed(self, entries: Iterator[tuple[schema.Competitor, str]]) -> Listed:
        listed: Listed = {}
        for competitor, path in entries:
            check_size(len(listed) + 1, 0)
            if competitor.cid in listed:
                self._report.fault_in(f"{path}.cid", "start-number-twice", number=competitor.cid)
            listed[competitor.cid] = competitor, path
        return dict(sorted(listed.items()))

    def players(self, rounds: int) -> Players:
        check_size(len(self.player_entries), rounds)
        return {n: self._player(*entry, rounds) for n, entry in self.player_entries.items()}

    def _player(self, entry: schema.Competitor, path: str, rounds: int) -> PlayerRecord:
        profile = self._profiles.get(entry.profile_id or 0, schema.Profile(id=-1))
        if entry.profile_id and profile.id != entry.profile_id:
            self._report.fault_in(f"{path}.profileId", "id-unknown", id=entry.profile_id)
        listed = [each for each in profile.rating or () if each.list == self._rating_list]
        rating = entry.rating or next(iter(listed), schema.Rating())
        name = ", ".join(filter(None, (profile.last_name.strip(), profile.first_name.strip())))
        return PlayerRecord(
            0,
            entry.cid,
            [ABSENT] * rounds,
            name=person(profile.fide_name or name),
            rating=rating.rating or None,
            title=title_of(public(profile.fide_title)),
            federation=person(profile.federation),
            sex=sex_of(profile.sex),
            birth_year=year_of(str(profile.birth)),
            total=points(entry.game_points),
            rank=None if self.team_entries else entry.rank or None,
            fide_id=whole_number(str(profile.fide_id)) or 0,
            withdrawn=entry.present is False,
        )

    def teams(self, reserves: tuple[int, ...]) -> Teams:
        teams: Teams = {}
        unlisted = frozenset(reserves)
        for number, (entry, _path) in self.team_entries.items():
            ids = [entry.team_id, *(player.team_id for player in entry.cplayers)]
            named = next((self._teams[each] for each in ids if each in self._teams), None)
            members = sorted(entry.cplayers, key=lambda player: player.order or 0)
            teams[number] = TeamRecord(
                0,
                number,
                public(named.team_name) if named else "",
                [player.cid for player in members if player.cid not in unlisted],
                points(entry.match_points),
                points(entry.game_points),
                entry.rank or None,
            )
        return teams

    def _adjustments(self, listed: Listed, rounds: int) -> Iterator[tuple[int, schema.Adjustment]]:
        for number, (entry, path) in listed.items():
            for index, each in enumerate(entry.adjust):
                if each.round > rounds:
                    where = f"{path}.adjust[{index}].round"
                    self._report.fault_in(where, "round-not-in-file", round=each.round)
                else:
                    yield number, each

    def adjust(self, players: Players, teams: Teams, scoring: Scoring, rounds: int) -> None:
        worth = scoring.by_result()
        for number, each in self._adjustments(self.player_entries, rounds):
            player, added = players[number], points(each.points) or Decimal(0)
            if each.round:
                own = player.rounds[each.round - 1]
                before = worth[own.result] if own.points is None else own.points
                player.rounds[each.round - 1] = replace(own, points=before + added)
            else:
                player.bonus += added
        for number, each in self._adjustments(self.team_entries, rounds):
            team = teams[number]
            matches, games = points(each.mpoints) or 0, points(each.gpoints) or 0
            if each.round:
                match = team.matches[each.round - 1]
                team.matches[each.round - 1] = replace(
                    match,
                    match_bonus=match.match_bonus + matches,
                    game_bonus=match.game_bonus + games,
                )
            else:
                team.match_bonus += matches
                team.game_bonus += games
        self._check_sums(players, teams)

    def _check_sums(self, players: Players, teams: Teams) -> None:
        """Adjustments may not add up to more than one could be, or they could not be written."""

        def check(entry: schema.Competitor, path: str, sums: Iterator[Decimal | None]) -> None:
            if entry.adjust and any(abs(each) >= schema.MOST_POINTS + 1 for each in sums if each):
                self._report.fault_in(f"{path}.adjust", "points-too-high", limit=schema.MOST_POINTS)

        for number, player in players.items():
            awarded = (own.points for own in player.rounds)
            check(*self.player_entries[number], chain([player.bonus], awarded))
        for number, team in teams.items():
            bonuses: list[TeamRecord | Match] = [team, *team.matches]
            sums = (value for each in bonuses for value in (each.match_bonus, each.game_bonus))
            check(*self.team_entries[number], sums)


def extras_of(participant: Participant, entry: schema.Competitor) -> dict[str, object]:
    """The fields that no other format has."""
    other = entry.extras
    fields: dict[str, object] = {
        "lot": entry.random or None,
        "lot_for": other.lot_for,
        "playoff": other.playoff or None,
        "playoff_for": other.playoff_for,
        "excluded": other.excluded,
    }
    if isinstance(participant, Player):
        fields["pairing_number"] = other.pairing_number
        forfeited = tuple(
            number
            for number, own in enumerate(participant.rounds, 1)
            if number in other.withdrawal_forfeits and own.result is Result.FORFEIT_LOSS
        )
        if participant.withdrawn and forfeited:
            fields["withdrawal"] = Withdrawal(other.withdrawn_after, forfeited)
    return fields
