"""What sets a round apart from one that its system paired by itself."""

from django.utils.translation import gettext as _

from explainers.lab.boards import sitting_out
from tbengine.model.direction import Override
from tbengine.model.event import Event
from tbengine.narrate.labels import name
from tbengine.narrate.language import Sentence, Verbatim, joined, listed, say
from tbengine.narrate.pairing.directing import log
from tbengine.pairing.directing import direction_of
from tbengine.pairing.history import History


def record(event: Event, round_: int) -> list[Sentence]:
    if not event.teams and "ROUNDROBIN" not in event.pairing_system:
        return log(event, round_)
    overrides = [each for each in direction_of(event).overrides if each.round == round_]
    away = sitting_out(event, round_, paired=round_ <= event.last_paired_round)
    return [
        *(_override(event, each) for each in overrides),
        *(say(_("{name}: {kind}."), name=Verbatim(who), kind=kind) for who, kind in away),
        *([] if event.teams else log(event, round_)),
    ]


def _override(event: Event, override: Override) -> Sentence:
    recorded = History(event).recorded(override.round)
    played = {*recorded.pairs, *((number, 0) for number in recorded.byes)}
    dropped = [
        say(_("{one} against {other}"), one=name(event, one), other=name(event, other))
        if other
        else say(_("the bye for {name}"), name=name(event, one))
        for one, other in override.proposed
        if (one, other) not in played and {one, other or one} <= event.by_number.keys()
    ]
    sentence = say(_("No legal pairing existed, so the director paired the round by hand."))
    if override.proposed:
        text = _("The director overrode the proposal, which had {pairs}.")
        sentence = say(text, pairs=listed(dropped))
    reason = say(_("The reason given: “{reason}”"), reason=Verbatim(override.reason))
    return joined([sentence, reason if override.reason else ""])
