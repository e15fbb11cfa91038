"""Why a director's action is refused."""

from tbengine.narrate.language import gettext_noop as _
from tbengine.narrate.language import ngettext_noop

MESSAGES: dict[str, str | tuple[str, str]] = {
    "directing-is-for-players": _(
        "This event has matches over several boards, which cannot be run round by round here."
    ),
    "entry-needs-a-name": _("An entry needs a name."),
    "entry-name-too-long": _("A name may have {limit} characters at most."),
    "entry-name-private": _(
        "This name seems to hold a telephone number, a date of birth, an ID, an e-mail address "
        "or a character that cannot be printed. Those are never kept, so take it out."
    ),
    "entry-rating-out-of-range": _("The rating of {name} must be from 0 to {limit}."),
    "entered-twice": _("{name} is entered already. If these are two, make their names differ."),
    "doubles-need-two": _(
        "“{name}” is not a double. Give two names with a stroke between them, as in Ann / Bob."
    ),
    "seed-out-of-range": _("The seed must be a whole number from 0 to {limit}."),
    "options-need-a-tally": _(
        "A score to win, or a difference in the table, needs results as goals or as sets."
    ),
    "options-out-of-range": _(
        "An option is out of range. The score to win is at most {goals}, the number of tables "
        "cannot be negative, and a round robin has from 1 to {cycles} cycles."
    ),
    "too-few-rounds-planned": _("An event needs at least one round."),
    "round-robin-has-its-rounds": _(
        "A round robin’s number of rounds follows from its entries and its cycles."
    ),
    "rounds-are-fixed": _(
        "In FIDE’s systems the number of rounds is fixed before the start (C.04.1, article 1)."
    ),
    "round-is-in-use": _(
        "Round {round} has a game, a bye or an agreed pair, so the event cannot end before it."
    ),
    "round-is-not-planned": _("There is no round {round}: the last is round {last}."),
    "round-is-paired-already": _(
        "It is too late: {name} was taken into account when round {round} was paired."
    ),
    "results-are-awaited": ngettext_noop(
        "The next round needs every result, and {name} against {other} "
        "in round {round} has none yet.",
        "The next round needs every result, and {count} games have none yet, "
        "starting with {name} against {other} in round {round}.",
    ),
    "no-new-round": _(
        "No new round is possible: every way to pair round {round} would repeat a match."
    ),
    "no-legal-round": _(
        "Round {round} has no legal pairing. The director must pair it by hand or end the event."
    ),
    "no-round-to-remove": _("No round has been paired, so there is none to remove."),
    "round-has-a-result": _(
        "Round {round} has a result, and a round may be removed only while it has none."
    ),
    "round-robin-is-fixed": _("A round robin follows its table, which cannot be overridden."),
    "reason-too-long": _("The reason may have {limit} characters at most."),
    "seated-twice": _("That pairing has {name} twice."),
    "left-without-a-seat": _("That pairing gives {name} neither an opponent nor the bye."),
    "override-gives-several-byes": _("That pairing gives several byes, and a round has only one."),
    "would-be-a-rematch": _(
        "That would be a rematch: {name} and {other} met in round {round}, "
        "and nobody meets the same opponent twice."
    ),
    "pre-drawn-is-final": _("{name} against {other} was pre-drawn, and such a match is final."),
    "override-gives-second-bye": _(
        "{name} has had the bye or a win’s points without playing, so may not have the bye "
        "(C.04.1, article 4)."
    ),
    "override-clashes-on-colour": _(
        "{name} and {other} must both have the same colour, so they may not meet."
    ),
    "override-has-forbidden-pair": _("The organiser keeps {name} and {other} apart."),
    "no-game-in-round": _("{name} has no game in round {round}."),
    "results-do-not-fit": _("A game cannot end with those two results."),
    "result-needs-goals": _("This event takes its results as goals. Enter both sides’ goals."),
    "result-needs-sets": _("This event takes its results as sets. Enter both sides’ sets."),
    "event-has-no-tally": _("This event counts neither goals nor sets. Enter who won."),
    "score-out-of-range": _("Goals and sets are whole numbers from 0 to {limit}."),
    "score-past-the-win": _(
        "A match ends when one side reaches {to_win}, so it cannot end {own}:{theirs}."
    ),
    "match-score-impossible": _(
        "A match has two games. Each side’s score goes in half points, and together they have "
        "two points at most."
    ),
    "draws-are-off": _("This event has no draws, so the match needs a winner."),
    "round-is-partly-drawn": _(
        "Round {round} is partly pre-drawn, and only Kickertool’s rules can complete it."
    ),
    "pre-draw-is-off": _("Pre-draw is off in this event, so each round is started by hand."),
    "system-has-no-such-bye": _("This event’s pairing system has no such bye."),
    "third-plain-bye": _(
        "{name} has plain byes in rounds {first} and {second}, and the league allows two. "
        "A third request can only be an absence, with no points and no half point for pairing."
    ),
    "third-date-change-bye": _(
        "{name} has date-change byes in rounds {first} and {second}, and the league allows two. "
        "A third request can only be an absence, with no points and no half point for pairing."
    ),
    "no-half-point-to-decline": _("{name} has no half point for pairing from round {round}."),
    "only-in-the-league": _(
        "Only the Shanghai Chess League’s rules have agreed pairs and make-up games."
    ),
    "has-a-bye": _("{name} has a bye in round {round}. Take that back first."),
    "has-an-agreed-pair": _("{name} has an agreed game in round {round}. Take that back first."),
    "has-no-agreed-pair": _("{name} has no agreed game in round {round}."),
    "pair-is-agreed-already": _("{name} and {other} have agreed to play in round {round}."),
    "agree-for-the-next-round": _(
        "A pair can be agreed only for the round that is paired next, which is round {round}."
    ),
    "kickertool-has-no-dates": _("Kickertool’s rules do not let a match move to another day."),
    "game-has-a-result": _("{name} against {other} in round {round} has a result already."),
    "game-was-not-moved": _(
        "Nobody had the game of {name} in round {round} moved. Enter who forfeits it."
    ),
    "no-bye-to-make-up": _(
        "{name} has no plain bye to make up in round {round}, or that round is not yet paired."
    ),
    "opponent-has-a-game": _(
        "A make-up game counts as a game of round {round}, and {name} has one in that round."
    ),
    "check-in-is-closed": _("Check-in is closed: it is open only until round 1 is complete."),
    "check-in-joins-the-end": _("In Kickertool a newcomer joins the end of the entry list."),
    "round-robin-has-begun": _(
        "A round robin’s table is fixed once round 1 is paired, so nobody can enter now."
    ),
    "no-such-place": _("There is no place {place} in the initial ranking. Give 1 to {last}."),
    "player-has-withdrawn": _("{name} has withdrawn."),
    "player-has-not-withdrawn": _("{name} has not withdrawn."),
    "league-bye-over-limit": _(
        "{name} misses round {round} after two byes of the same kind, which is over the league’s "
        "limit. It brings no half point for pairing."
    ),
    "league-byes-assumed": _(
        "The file does not say why a round was missed. A zero-point bye is taken for a plain bye, "
        "with its half point for pairing, and a half-point bye for a date-change bye."
    ),
}
