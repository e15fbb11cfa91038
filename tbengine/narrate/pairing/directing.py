"""What the director decided in a round, and the advice on the number of rounds."""

from tbengine.model.direction import Override, Reason
from tbengine.model.event import Event
from tbengine.model.rounds import Result
from tbengine.narrate.labels import name
from tbengine.narrate.language import Sentence, Verbatim, gettext, joined, listed, ngettext, say
from tbengine.narrate.language import gettext_noop as _
from tbengine.pairing import directing
from tbengine.pairing.clubs.records import cell, make_ups
from tbengine.pairing.directing import Bye, Taken
from tbengine.pairing.directing.state import BERGER, KICKERTOOL, LEAGUE
from tbengine.pairing.history import History
from tbengine.pairing.shanghai.byes import league_byes
from tbengine.pairing.steps import Pair

_BYES = {
    Bye.PLAIN: (_("Plain bye"), _("{name} has a plain bye, which scores nothing.")),
    Bye.DATE_CHANGE: (
        _("Date-change bye"),
        _("{name} asked for a new date and found no opponent, which is worth a draw."),
    ),
    Bye.ABSENCE: (_("Absence"), _("{name} is absent, and scores nothing.")),
    Bye.HALF: (_("Half-point bye"), _("{name} has a half-point bye.")),
    Bye.FULL: (_("Full-point bye"), _("{name} has a full-point bye.")),
}
_FIXTURES = {
    Reason.AGREED: _("{one} asked for a new date before the pairing, and {other} agreed to play."),
    Reason.PRE_DRAWN: _("{one} against {other} was pre-drawn."),
    Reason.CHECK_IN: _("{other} checked in late, and took the place of the bye against {one}."),
}


def bye_name(kind: Bye) -> str:
    return gettext(_BYES[kind][0])


def log(event: Event, round_: int) -> list[Sentence]:
    """Whatever sets this round apart from one that the system paired by itself."""
    direction, known = directing.direction_of(event), event.players_by_number
    lines = [override_sentence(event, each) for each in direction.overrides if each.round == round_]

    def line(text: str, one: int, other: int) -> None:
        if one in known and other in known:
            lines.append(say(text, one=name(event, one), other=name(event, other)))

    for fixture in direction.fixtures:
        if fixture.round == round_:
            line(gettext(_FIXTURES[fixture.reason]), fixture.one, fixture.other)
    for request in direction.new_dates:
        if request.round == round_:
            game = cell(event, round_, request.asker)
            line(_new_date(request.agreed, game.result), request.asker, game.opponent)
    for game_ in make_ups(event):
        if game_.round == round_:
            line(
                gettext("{one} makes up a bye with a game against {other}."), game_.one, game_.other
            )
    if directing.system_key(event) == LEAGUE:
        byes = league_byes(event, directing.next_round(event))
    else:
        missing = [n for n in known if not cell(event, round_, n).opponent]
        byes = {number: directing.byes_of(event, number) for number in missing}
    return lines + [
        _bye(event, number, taken)
        for number, own in byes.items()
        for taken in own
        if taken.round == round_ and not taken.made_up
    ]


def _new_date(agreed: bool, result: Result) -> str:
    if result is Result.FORFEIT_LOSS and agreed:
        return gettext("{one} had the game with {other} moved, never played it, and so forfeits.")
    if agreed:
        return gettext("{one} asked for a new date after the pairing, and {other} agreed.")
    return gettext(
        "{one} asked for a new date after the pairing. {other} refused, so {one} forfeits."
    )


def _bye(event: Event, number: int, taken: Taken) -> Sentence:
    remark = ""
    if taken.over_limit:
        remark = gettext("That is over the limit of two byes.")
    elif taken.half_point:
        remark = gettext("It adds a half point for pairing only, from the next round.")
    elif taken.kind is Bye.PLAIN:
        remark = gettext("The half point for pairing was declined.")
    return joined([say(gettext(_BYES[taken.kind][1]), name=name(event, number)), remark])


def override_sentence(event: Event, override: Override) -> Sentence:
    recorded = History(event).recorded(override.round)
    played = [*recorded.pairs, *((number, 0) for number in recorded.byes)]
    seat = frozenset if not event.teams and directing.system_key(event) in KICKERTOOL else tuple
    shared = {*map(seat, played)} & {*map(seat, override.proposed)}
    added = {frozenset((each.one, each.other)) for each in make_ups(event)}
    made, proposed = (
        _pairs(event, [pair for pair in pairs if seat(pair) not in shared])
        for pairs in ([p for p in played if frozenset(p) not in added], override.proposed)
    )
    if not override.proposed:
        text = gettext("No legal pairing existed, so the director paired round {round} by hand.")
    elif made and proposed:
        text = gettext(
            "The director overrode the proposal and chose {made}. The system had {proposed}."
        )
    else:
        text = gettext("The director overrode the proposal for round {round}.")
    sentence = say(text, round=override.round, made=made, proposed=proposed)
    return joined([sentence, reason_given(override)])


def reason_given(override: Override) -> Sentence:
    """Empty if there was none."""
    text = gettext("The reason given: “{reason}”")
    return say(text, reason=Verbatim(override.reason)) if override.reason else Sentence()


def _pairs(event: Event, pairs: list[Pair]) -> Sentence:
    known = event.by_number
    return listed(
        [
            say(gettext("{one} against {other}"), one=name(event, one), other=name(event, other))
            if other
            else say(gettext("the bye for {name}"), name=name(event, one))
            for one, other in pairs
            if one in known and (not other or other in known)
        ]
    )


def recommendation(system: str, entries: int, cycles: int = 1) -> Sentence:
    least, usual, most = directing.recommended_rounds(system, entries, cycles)
    if system == BERGER:
        text = ngettext(
            "A round robin for {entries} takes one round.",
            "A round robin for {entries} takes {least} rounds.",
            least,
        )
        return say(text, entries=entries, least=least)
    text = ngettext(
        "With {entries} entries, a single winner takes one round.",
        "With {entries} entries, a single winner takes at least {least} rounds.",
        least,
    )
    if system == LEAGUE:
        more = gettext("The league would play {usual}.")
    elif usual < most:
        more = gettext("{usual} or {most} sort the places below better.")
    else:
        more = gettext("{usual} sort the places below better.") if least < usual else ""
    return joined([say(text, entries=entries, least=least), say(more, usual=usual, most=most)])


def seed_sentence(event: Event) -> Sentence:
    """Empty if the list was not shuffled."""
    seed = directing.direction_of(event).seed
    text = gettext("The entry list was shuffled with the seed {seed}.")
    return Sentence() if seed is None else say(text, seed=seed)
