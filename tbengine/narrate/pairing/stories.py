"""One participant's round: a sentence each on the opponent, the colour, the float and the bye."""

from msgspec import Struct

from tbengine.narrate.language import Sentence, gettext, say
from tbengine.narrate.pairing.own_colour import own_colour
from tbengine.narrate.pairing.vocabulary import vocabulary
from tbengine.narrate.pairing.voice import who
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
        text = gettext("{name} does not take part in round {round}.")
        return Story(opponent=say(text, name=name, round=field.round))
    board = paired.pairing.board_of(number)
    if board is None:
        return Story(bye=words.bye(paired))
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
    return Story(words.opponent(paired, number), colour, floating, bye)
