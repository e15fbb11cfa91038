"""One participant's round: a sentence each on the opponent, the colour, the float and the bye."""

from msgspec import Struct

from tbengine.model.rounds import Result
from tbengine.narrate.language import Sentence, gettext, joined, say
from tbengine.narrate.numbers import score
from tbengine.narrate.pairing.own_colour import own_colour
from tbengine.narrate.pairing.vocabulary import vocabulary
from tbengine.narrate.pairing.voice import who
from tbengine.pairing.entrants import Field
from tbengine.pairing.history import History
from tbengine.pairing.paired import Paired


class Story(Struct, frozen=True):
    """A sentence is empty where the question does not arise."""

    opponent: Sentence = Sentence()
    colour: Sentence = Sentence()
    floating: Sentence = Sentence()
    bye: Sentence = Sentence()


def story(paired: Paired, number: int) -> Story:
    """This may pair the round again, to say why a more natural choice was passed over."""
    field, words, name = paired.field, vocabulary(paired.system), who(paired.field, number)
    if number not in field.by_number:
        return Story(opponent=_absence(field, number))
    board = paired.pairing.board_of(number)
    if board is None:
        return Story(bye=joined([words.bye(paired), _acceleration(paired, number)]))
    other = board.white + board.black - number
    colour = floating = bye = Sentence()
    if paired.system.has_colours:
        colour = own_colour(paired, board, number)
    if paired.system.is_swiss and field.by_number[number].score != field.by_number[other].score:
        floating = words.floating(paired, number)
    elif paired.system.is_swiss:
        text = gettext("{name} does not float: {other} has the same score.")
        floating = say(text, name=name, other=who(field, other))
    if paired.pairing.bye and paired.pairing.free_round:
        bye = say(gettext("{other} has a free round."), other=who(field, paired.pairing.bye))
    elif paired.pairing.bye:
        bye = say(gettext("The bye goes to {other}."), other=who(field, paired.pairing.bye))
    elif paired.system.is_swiss:
        bye = say(gettext("An even number take part, so nobody has the bye."))
    opponent = joined([words.opponent(paired, number), _acceleration(paired, number)])
    return Story(opponent, colour, floating, bye)


def _absence(field: Field, number: int) -> Sentence:
    texts = {
        Result.ZERO_BYE: gettext("{name} is absent from round {round}, so is not paired."),
        Result.HALF_BYE: gettext("{name} has a half-point bye in round {round}, so is not paired."),
        Result.FULL_BYE: gettext("{name} has a full-point bye in round {round}, so is not paired."),
    }
    result = History(field.event).entry(number, field.round)[0]
    text = texts.get(result, gettext("{name} does not take part in round {round}."))
    return say(text, name=who(field, number), round=field.round)


def _acceleration(paired: Paired, number: int) -> Sentence:
    """A club's points for the pairing only are told by its own vocabulary."""
    field, own = paired.field, paired.field.by_number[number]
    accelerated = any(entrant.virtual for entrant in field.entrants)
    if not (accelerated and paired.system.regulation and paired.system.is_swiss):
        return Sentence()
    opening = gettext(
        "This round is accelerated: its scores include virtual points, "
        "which count for the pairing only."
    )
    if own.virtual:
        text = gettext("{name} has earned {earned}, and is paired as if on {score}.")
    else:
        text = gettext("{name} is given none.")
    facts = {"earned": score(own.score - own.virtual), "score": score(own.score)}
    return joined([opening, say(text, name=who(field, number), **facts)])
