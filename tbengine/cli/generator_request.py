"""From the flags of `tournamentgenerator` to the recipe that they mean."""

from argparse import Namespace
from math import isfinite

from msgspec.structs import replace

from tbengine.generate.recipes import Rates, Recipe, check
from tbengine.model.notes import Note, refusal
from tbengine.model.rounds import Colour
from tbengine.model.scoring import Scoring
from tbengine.model.teams import MATCH_SCORING, Score
from tbengine.tbs.options import with_scores

USUAL_BOARDS = 4
# What each method puts in the code of TRF record 192.
_TEAM_METHODS = {
    "team": "_TYPEA",
    "fideteam": "_TYPEA",
    "fideteam-typea": "_TYPEA",
    "fideteam-typeb": "_TYPEB",
    "fideteam-nocolor": "",
}


def recipe_of(flags: Namespace) -> Recipe:
    """Raises InputError."""
    boards = 0 if flags.members in (None, 1) else flags.members
    method, code = "-".join(flags.method).lower() or ("team" if boards else "dutch"), ""
    if method in _TEAM_METHODS:
        primary = Score(flags.primary)
        code = f"FIDE_TEAM{_TEAM_METHODS[method]}_{primary}_{primary.other}"
        method, boards = "team", flags.members or USUAL_BOARDS
    ratings = dict(zip(("top", "step", "sigma"), flags.rating, strict=False))
    if isfinite(ratings.get("top", float("nan"))):
        ratings["top"] = round(ratings["top"])
    recipe = Recipe(
        system=method,
        code=code,
        entrants=flags.players,
        rounds=flags.current_round if flags.number_of_rounds is None else flags.number_of_rounds,
        boards=boards,
        unrated=flags.unrated,
        draws=flags.draws,
        rates=_rates(flags),
        unpaired=tuple(flags.unpaired),
        baku=flags.acceleration,
        first_colour=Colour(flags.top_color[0]),
        scoring=with_scores(Scoring(), flags.game_score or ()),
        match_scoring=with_scores(MATCH_SCORING, flags.match_score or ()),
        **ratings,
    )
    if flags.maxmeets > 1 and recipe.is_swiss:
        raise refusal("no-second-meeting", count=flags.maxmeets)
    if flags.maxmeets > 1 and recipe.rounds is None:
        recipe = replace(recipe, rounds=flags.maxmeets * recipe.cycle)
    check(recipe)
    return recipe


def _rates(flags: Namespace) -> Rates:
    """A script that sets the rates with -S, perhaps to 0, expects no absences beside them."""
    rates = Rates(*flags.statistics)
    for name in ("withdrawals", "late_entries"):
        if (given := getattr(flags, name)) is not None or flags.statistics:
            rates = replace(rates, **{name: given or 0})
    return rates


def doubts(recipe: Recipe) -> list[Note]:
    scoring = recipe.match_scoring if recipe.boards else recipe.scoring
    unfit = recipe.baku and (scoring.win != 2 * scoring.draw or scoring.loss)
    return [Note("recipe-baku-scoring")] if unfit else []
