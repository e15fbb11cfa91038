"""What-if edits, and what they did, in words."""

from tbengine.analysis.changes import Changes
from tbengine.model.edits import Edit, PlaceEdit, RatingEdit, RoundEdit, TallyEdit
from tbengine.model.event import Event
from tbengine.model.rounds import BYES, Result
from tbengine.narrate.labels import SYMBOLS, name, player_name, result_name
from tbengine.narrate.language import Sentence, Verbatim, ngettext, say
from tbengine.narrate.language import gettext as _
from tbengine.narrate.verdicts import verdict
from tbengine.tiebreaks.ranking import Ranking
from tbengine.tiebreaks.settings import Settings


def edit_sentence(event: Event, edit: Edit) -> Sentence:
    if isinstance(edit, PlaceEdit):
        return _place_sentence(event, edit)
    player = player_name(event, edit.number)
    if isinstance(edit, TallyEdit):
        text = _("Round {round}, {name}: {scored}:{conceded} in goals.")
        if edit.kind == "sets":
            text = _("Round {round}, {name}: {scored}:{conceded} in sets.")
        return say(text, round=edit.round, name=player, scored=edit.scored, conceded=edit.conceded)
    if isinstance(edit, RatingEdit):
        text = _("{name} is rated {rating}.") if edit.rating else _("{name} is unrated.")
        return say(text, name=player, rating=edit.rating)
    facts = {"round": edit.round, "name": player, "result": result_name(edit.result)}
    if not edit.opponent:
        return say(_("Round {round}, {name}: {result}."), **facts)
    facts["other"] = player_name(event, edit.opponent)
    if edit.result in BYES:
        text = _("Round {round}, no game. {name}: {result}. {other}: {opposing}.")
        return say(text, opposing=result_name(edit.opposing), **facts)
    games = {
        (Result.WIN, Result.LOSS): _("Round {round}: {name} beats {other}."),
        (Result.LOSS, Result.WIN): _("Round {round}: {other} beats {name}."),
        (Result.DRAW, Result.DRAW): _("Round {round}: {name} draws with {other}."),
        (Result.FORFEIT_WIN, Result.FORFEIT_LOSS): _("Round {round}: {other} forfeits to {name}."),
        (Result.FORFEIT_LOSS, Result.FORFEIT_WIN): _("Round {round}: {name} forfeits to {other}."),
        (Result.PENDING, Result.PENDING): _(
            "Round {round}: {name} and {other} have no result yet."
        ),
        (Result.FORFEIT_LOSS, Result.FORFEIT_LOSS): _("Round {round}: {name} and {other} forfeit."),
    }
    unusual = _("Round {round}: {name} against {other} is scored {score}.")
    text = games.get((edit.result, edit.opposing), unusual)
    return say(text, score=f"{SYMBOLS[edit.result]}–{SYMBOLS[edit.opposing]}", **facts)


def why_idle(settings: Settings, edit: Edit) -> Sentence:
    """Empty unless the edit cannot count under these settings."""
    if isinstance(edit, RoundEdit | TallyEdit) and edit.round > settings.round:
        return say(_("These standings stop at round {round}."), round=settings.round)
    if isinstance(edit, PlaceEdit | TallyEdit):
        code = "RND" if edit.kind == "lot" else edit.kind.upper()
        if all(descriptor.code != code for descriptor in settings.tiebreaks):
            return say(_("{code} is not on the list of tie-breaks."), code=Verbatim(code))
    return Sentence()


def _place_sentence(event: Event, edit: PlaceEdit) -> Sentence:
    if edit.kind == "lot":
        text = _("{name} draws lot {place}.") if edit.place else _("{name} has no lot.")
    elif edit.place:
        text = _("{name} takes place {place} in the play-off.")
    else:
        text = _("{name} is not in the play-off.")
    return say(text, name=name(event, edit.number), place=edit.place)


def what_mattered(after: Ranking, changes: Changes) -> Sentence:
    if changes.highest is None:
        return say(_("Nobody changes place."))
    text = ngettext(
        "Now {verdict} That changes one rank.",
        "Now {verdict} That changes {count} ranks.",
        changes.moved,
    )
    return say(text, verdict=verdict(after, changes.highest), count=changes.moved)
