"""An event as Chess-JSON in its current shape. It reads back as the very same event."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import msgspec
from msgspec.structs import asdict, replace

from tbengine.formats.jch import extras, schema
from tbengine.formats.jch.letters import write_forfeits, write_scoring, written
from tbengine.formats.jch.writing_games import GameLists
from tbengine.model.event import Event, Participant, Player, Regime
from tbengine.model.teams import Match, Score, Team

ORIGIN = "Tie-Breaks Explained"
RATING_LIST = "FIDE"
_SCORES = {Score.MATCH: "match", Score.GAME: "game"}


class _Ids(NamedTuple):
    """What is added to a group's start numbers, since profiles and teams belong to the file."""

    profile: int = 0
    team: int = 0

    def after(self, event: Event) -> "_Ids":
        return _Ids(
            self.profile + max((player.number for player in event.players), default=0),
            self.team + max((team.number for team in event.teams), default=0),
        )


def write_jch(event: Event, regime: Regime) -> bytes:
    """`regime` is written where the event names none, since other programs guess it differently."""
    return write_groups(event.name, [(event, regime)])


def write_groups(name: str, groups: Sequence[tuple[Event, Regime]]) -> bytes:
    """One file, with a tournament for each group."""
    whole = schema.Event(
        name=name,
        event_info=_shared_info(name, [_info(event) for event, _regime in groups]),
        rating_lists=[schema.RatingList(list_name=RATING_LIST)],
        profiles=[],
        tournaments=[],
    )
    ids, teams = _Ids(), []
    for number, (event, regime) in enumerate(groups, 1):
        whole.profiles += [_profile(player, ids) for player in event.players]
        teams += [_team(team, ids) for team in event.teams]
        own_name = "" if event.name == name else event.name
        tournament = _tournament(event, regime, ids)
        whole.tournaments.append(replace(tournament, tournament_no=number, name=own_name))
        ids = ids.after(event)
    whole.teams = teams
    document = schema.ChessJSON(
        filetype="Event",
        version="1.0",
        origin=ORIGIN,
        published="",
        status={"code": 0, "error": []},
        event=whole,
    )
    return _laid_out(msgspec.to_builtins(document), 0) + b"\n"


def _laid_out(value: object, depth: int) -> bytes:
    """A line for each player and each game: readable, at a third of the size of full indenting."""
    indent = b"\n" + b" " * (depth + 1)
    if isinstance(value, dict) and ("tournaments" in value or "gameList" in value or not depth):
        items = (msgspec.json.encode(k) + b": " + _laid_out(v, depth + 1) for k, v in value.items())
        return b"{" + indent + (b"," + indent).join(items) + indent[:-1] + b"}"
    if isinstance(value, list) and value and isinstance(value[0], dict):
        items = (_laid_out(item, depth + 1) for item in value)
        return b"[" + indent + (b"," + indent).join(items) + indent[:-1] + b"]"
    return msgspec.json.encode(value)


def _info(event: Event) -> schema.Info:
    details, start = event.details, next(iter(event.start_dates), "")
    return schema.Info(
        full_name=event.name,
        site=details.city,
        federation=details.federation,
        start_date=str(start),
        end_date=str(details.end_date or ""),
        type_of_tournament=event.pairing_system,
    )


def _shared_info(name: str, infos: list[schema.Info]) -> schema.Info:
    """Only what the groups agree on: a group that leaves a field empty inherits the event's."""
    first, *others = map(asdict, infos)
    shared = {key: own for key, own in first.items() if all(each[key] == own for each in others)}
    return replace(schema.Info(**shared), full_name=name)


def _team(team: Team, ids: _Ids) -> schema.Team:
    players = [ids.profile + number for number in team.roster]
    return schema.Team(id=ids.team + team.number, team_name=team.name, players=players)


def _profile(player: Player, ids: _Ids) -> schema.Profile:
    family, _comma, given = player.name.partition(",")
    return schema.Profile(
        id=ids.profile + player.number,
        last_name=family.strip(),
        first_name=given.strip(),
        fide_name=player.name,
        sex=player.sex,
        birth=str(player.birth_year) if player.birth_year else None,
        federation=player.federation,
        fide_id=player.fide_id or None,
        fide_title=player.title,
    )


def _tournament(event: Event, regime: Regime, ids: _Ids) -> schema.Tournament:
    games = GameLists(event)
    rostered = {player for team in event.teams for player in team.roster}
    reserves = [p.number for p in event.players if event.teams and p.number not in rostered]
    play, restrictions = event.team_play, event.restrictions
    accelerations = [
        schema.Acceleration(
            match_points=f"{each.match_points:f}",
            game_points=f"{each.game_points:f}",
            first_round=each.first_round,
            last_round=each.last_round,
            first_competitor=each.first,
            last_competitor=each.last,
        )
        for each in restrictions.accelerations
    ]
    ours = extras.TournamentExtras(
        rounds=event.recorded_rounds,
        rounds_scheduled=bool(event.scheduled_rounds),
        type_guessed=event.regime is None,
        scoring_guessed=event.scoring_guessed,
        start_dates=event.start_dates if event.start_dates[1:] else (),
        edition=event.edition,
        first_name=event.first_name,
        board_order_known=play.board_order_known,
        initial_order=restrictions.order,
        game_forfeits=write_forfeits(event.scoring),
        match_forfeits=write_forfeits(play.scoring),
        reserves=tuple(reserves),
        missing=event.missing,
        source=event.source,
        columns=event.columns,
        notes=event.notes,
        direction=event.direction,
    )
    return schema.Tournament(
        tournament_type="Swiss" if regime is Regime.SWISS else "Round Robin",
        tournament_info=_info(event),
        team_tournament=bool(event.teams),
        team_size=play.boards,
        num_rounds=event.scheduled_rounds or event.last_paired_round,
        current_round=event.last_paired_round,
        rating_list=RATING_LIST,
        rank_order=[*event.tiebreaks],
        time_control=schema.TimeControl(description=event.details.time_control),
        top_color=event.first_colour.strip("-"),
        accelerated=schema.Accelerated(name="Acc", values=accelerations) if accelerations else None,
        prohibited=[
            schema.Prohibition(
                first_round=own.first_round, last_round=own.last_round, competitors=[*own.numbers]
            )
            for own in restrictions.prohibitions
        ],
        score_system=_score_system(event),
        competitors=[*_teams(event, reserves, ids)] or [_player(p, ids) for p in event.players],
        game_list=games.games,
        match_list=[*games.matches()],
        other=extras.TournamentOther(ours),
    )


def _score_system(event: Event) -> schema.ScoreSystem:
    play, game = event.team_play, write_scoring(event.scoring, "W")
    if not event.teams:
        return schema.ScoreSystem(game=game, match={})
    byes = {"FG": "W*", "HG": "D*", "ZG": "Z*", "PG": written(play.bye_game_points) or "P*"}
    # A team's bye is worth a player's on each board, which need not be a win or a draw.
    byes |= {f"{own}G": f"{own}*" for own, led in ("FW", "HD") if game[own] != led}
    return schema.ScoreSystem(
        game=game,
        match={**write_scoring(play.scoring, "D"), **byes},
        primary=None if not play.primary else "match" if play.primary is Score.MATCH else "game",
        secondary=_SCORES[play.primary.other] if play.primary else None,
    )


def _competitor(each: Participant, adjust: list[schema.Adjustment]) -> schema.Competitor:
    withdrawal = each.withdrawal if isinstance(each, Player) else None
    other = extras.CompetitorExtras(
        withdrawn_after=withdrawal.after if withdrawal else 0,
        withdrawal_forfeits=withdrawal.forfeited if withdrawal else (),
        excluded=each.excluded,
        pairing_number=each.pairing_number if isinstance(each, Player) else 0,
        playoff=each.playoff,
        playoff_for=each.playoff_for,
        lot_for=each.lot_for,
        cells=each.cells,
    )
    return schema.Competitor(
        cid=each.number,
        present=not (isinstance(each, Player) and each.withdrawn),
        rank=min(each.published_rank or 0, schema.HIGHEST_RANK),
        random=each.lot,
        adjust=adjust,
        other=None if other == extras.CompetitorExtras() else extras.CompetitorOther(other),
    )


def _player(player: Player, ids: _Ids) -> schema.Competitor:
    bonus = schema.Adjustment(
        cid=player.number, round=0, points=written(player.bonus), pairing=False
    )
    return replace(
        _competitor(player, [bonus] if player.bonus else []),
        profile_id=ids.profile + player.number,
        game_points=written(player.published_points),
        rating=schema.Rating(list=RATING_LIST, rating=player.rating) if player.rating else None,
    )


def _teams(event: Event, reserves: list[int], ids: _Ids) -> Iterator[schema.Competitor]:
    """The standard has no place for a player outside every team, so the first takes them in."""
    for team in event.teams:
        bonuses: list[Team | Match] = [team, *team.matches]
        adjust = [
            schema.Adjustment(
                cid=team.number,
                round=round_,
                mpoints=written(each.match_bonus),
                gpoints=written(each.game_bonus),
                pairing=bool(round_),
            )
            for round_, each in enumerate(bonuses)
            if each.match_bonus or each.game_bonus
        ]
        members = [*team.roster, *(reserves if team is event.teams[0] else ())]
        team_id = ids.team + team.number
        yield replace(
            _competitor(team, adjust),
            team_id=team_id,
            match_points=written(team.published_match_points),
            game_points=written(team.published_game_points),
            cplayers=[
                replace(_player(event.players_by_number[n], ids), team_id=team_id, order=order)
                for order, n in enumerate(members, 1)
            ],
        )
