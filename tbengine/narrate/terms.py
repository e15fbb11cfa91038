"""Why a round counts as it does: adjusted scores, stand-ins and cuts."""

from collections.abc import Iterator

from tbengine.model.event import Regime
from tbengine.model.rounds import FORFEITS, Result
from tbengine.narrate.labels import name
from tbengine.narrate.language import Sentence, listed, ngettext, say
from tbengine.narrate.language import gettext as _
from tbengine.narrate.numbers import score
from tbengine.narrate.sheets import Remark
from tbengine.tiebreaks.ranking import Ranking
from tbengine.tiebreaks.scores import Scores
from tbengine.tiebreaks.steps import (
    AdjustedScore,
    Basis,
    CutReason,
    Dummy,
    Term,
    Total,
    VirtualOpponent,
)


def about_opponent(ranking: Ranking, level: int, term: Term) -> Iterator[Remark]:
    scores, opponent = ranking.fields[level].scores, term.opponent
    if isinstance(opponent, Dummy):
        yield _about_dummy(ranking, scores, term, opponent)
    elif isinstance(opponent, VirtualOpponent):
        yield _about_virtual_opponent(opponent)
    elif opponent:
        if term.game.result in FORFEITS and not ranking.entries[level].source:
            yield forfeit_counts(ranking)
        yield from _about_real_opponent(ranking, scores, term, opponent)


def _about_real_opponent(
    ranking: Ranking, scores: Scores, term: Term, adjusted: AdjustedScore
) -> Iterator[Remark]:
    number = term.game.opponent
    facts = {
        "name": name(ranking.event, number),
        "score": score(adjusted.score),
        "value": score(adjusted.value),
        "rounds": listed(adjusted.as_draws),
    }
    if term.game.result is Result.PENDING:
        yield Remark(say(_("There is no result yet, but the opponent counts.")))
    if bonus := scores.bonus(ranking.event, number):
        text = _(
            "The table shows {name} on {total}, but a bonus or penalty of {bonus} "
            "that belongs to no round does not count for opponents."
        )
        total = score(scores.real.with_bonus(ranking.event, number))
        yield Remark(say(text, total=total, bonus=score(bonus), **facts))
    if adjusted.score != scores.real.score[number]:
        yield Remark(say(_("With the final round drawn, {name} has {score}."), **facts), "8.3")
    if adjusted.value == adjusted.score:
        return
    count = len(adjusted.as_draws)
    if adjusted.article and ranking.settings.round < ranking.event.final_round:
        text = ngettext(
            "{name} missed round {rounds} and has not played since. "
            "That round counts as a draw, so {score} becomes {value}.",
            "{name} missed rounds {rounds} and has not played since. "
            "Those rounds count as draws, so {score} becomes {value}.",
            count,
        )
        yield Remark(say(text, **facts), adjusted.article)
    elif adjusted.article:
        text = ngettext(
            "{name} missed round {rounds} and did not play again. "
            "That round counts as a draw, so {score} becomes {value}.",
            "{name} missed rounds {rounds} and did not play again. "
            "Those rounds count as draws, so {score} becomes {value}.",
            count,
        )
        yield Remark(say(text, **facts), adjusted.article)
    else:
        text = ngettext(
            "{name} did not play in round {rounds}. Under these rules any unplayed round "
            "counts as a draw, so {score} becomes {value}.",
            "{name} did not play in rounds {rounds}. Under these rules all unplayed rounds "
            "count as draws, so {score} becomes {value}.",
            count,
        )
        yield Remark(say(text, **facts))


def forfeit_counts(ranking: Ranking) -> Remark:
    if ranking.settings.regime is Regime.ROUND_ROBIN:
        return Remark(say(_("In a round robin a forfeit counts as played.")), "15.2")
    return Remark(say(_("This list counts a forfeit as played (/P).")), "16.6")


def _about_dummy(ranking: Ranking, scores: Scores, term: Term, dummy: Dummy) -> Remark:
    facts: dict[str, object] = {"own": score(dummy.own_score), "cap": score(dummy.cap or 0)}
    capped = dummy.value < dummy.own_score
    if dummy.article == "16.6":
        text = _("Not played, so this list counts a draw against oneself, on {own}.")
    elif dummy.cap is None:
        text = _("Not played, so a dummy stands in: own score {own}, with no cap.")
    elif term.game.opponent:
        facts["name"] = name(ranking.event, term.game.opponent)
        text = (
            _(
                "Not played, so a dummy: own score {own}, "
                "capped at {cap}, the adjusted score of {name}."
            )
            if capped
            else _(
                "Not played, so a dummy: own score {own}, "
                "within the cap of {cap}, the adjusted score of {name}."
            )
        )
    else:
        rounds = scores.last_round
        facts |= {"rounds": rounds, "draw": score(scores.scoring.draw)}
        text = (
            ngettext(
                "Not played, so a dummy: own score {own}, "
                "capped at {cap} ({rounds} round × {draw}).",
                "Not played, so a dummy: own score {own}, "
                "capped at {cap} ({rounds} rounds × {draw}).",
                rounds,
            )
            if capped
            else ngettext(
                "Not played, so a dummy: own score {own}, "
                "within the cap of {cap} ({rounds} round × {draw}).",
                "Not played, so a dummy: own score {own}, "
                "within the cap of {cap} ({rounds} rounds × {draw}).",
                rounds,
            )
        )
    return Remark(say(text, **facts), dummy.article)


def _about_virtual_opponent(virtual: VirtualOpponent) -> Remark:
    text = _(
        "Not played, so a virtual opponent: starting level on {before}, then {result} "
        "from this round, and {later} from drawing every later one."
    )
    if not virtual.later_draws:
        text = _(
            "Not played, so a virtual opponent: starting level on {before}, then {result} "
            "from this round."
        )
    before, result = score(virtual.score_before), score(virtual.that_round)
    return Remark(say(text, before=before, result=result, later=score(virtual.later_draws)))


def about_cut(total: Total, index: int) -> Remark:
    """`index` counts the cuts made before this one."""
    cut, basis = total.cuts[index], total.basis
    facts: dict[str, object] = {}
    if cut.spared:
        facts |= {"round": cut.spared.round, "other": score(cut.spared.value)}
    rating = basis is Basis.OPPONENT_RATING
    article = "14.2" if index else "14.1"
    if cut.reason is CutReason.EARLIEST:
        text = _("Cut: the earliest rounds are the ones that go.")
    elif cut.reason is CutReason.HIGHEST:
        text = _("Cut: the highest rating left.") if rating else _("Cut: the highest score left.")
        article = "14.3" if index == 1 else "14.4"
    elif cut.reason is CutReason.VOLUNTARY:
        article, text = "16.5", _voluntary_round(basis, spared=bool(cut.spared))
    elif cut.spared:
        article = "16.5"
        text = _(
            "Cut: the weakest opponent. The requested bye or forfeit loss "
            "in round {round} adds only {other}, and of the two the larger is cut."
        )
    elif basis is Basis.WEIGHTED_SCORE:
        return Remark(_weakest_opponent(total, index), article, about_cut=True)
    elif index:
        text = _("Cut: the lowest rating left.") if rating else _("Cut: the lowest score left.")
    else:
        text = _("Cut: the lowest rating.") if rating else _("Cut: the lowest score.")
    return Remark(say(text, **facts), article, about_cut=True)


def _voluntary_round(basis: Basis, *, spared: bool) -> str:
    """Among scores it always goes first. Among products it can add less, and then it stays."""
    if basis is Basis.WEIGHTED_SCORE and spared:
        return _(
            "Cut: this requested bye or forfeit loss goes, because it adds at least as much as "
            "the weakest opponent (round {round}, which adds {other})."
        )
    if basis is Basis.WEIGHTED_SCORE:
        return _("Cut: the stand-in for this round is also the weakest opponent.")
    if spared:
        return _(
            "Cut: a requested bye or a forfeit loss goes first, "
            "even before the weakest opponent (round {round}, which adds {other})."
        )
    return _("Cut: a requested bye or a forfeit loss goes first.")


def _weakest_opponent(total: Total, index: int) -> Sentence:
    """Where another round might have been expected to go, say why it did not."""
    term, gone = total.cuts[index].term, {cut.term.round for cut in total.cuts[: index + 1]}
    left = [other for other in total.terms if other.round not in gone]
    as_weak = [other for other in left if other.base == term.base and other.value > term.value]
    smaller = [other for other in left if other.value < term.value]
    text = _("Cut: the opponent with the lowest score, {base}.")
    if as_weak:
        text = _(
            "Cut: this opponent and that of round {round} share the lowest score, {base}, "
            "so the smaller product goes: {value}, not {other}."
        )
    elif smaller:
        text = _(
            "Cut: the opponent with the lowest score, {base}, "
            "although round {round} adds less ({other})."
        )
    rival = min(as_weak or smaller or [term], key=lambda other: other.value)
    base, value, other = map(score, (term.base, term.value, rival.value))
    return say(text, base=base, value=value, round=rival.round, other=other)
