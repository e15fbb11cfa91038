"""What there is to say about lists, settings and edits, by kind of note."""

from tbengine.narrate.language import gettext_noop as _
from tbengine.narrate.language import ngettext_noop

MESSAGES: dict[str, str | tuple[str, str]] = {
    # Lists
    "list-too-long": _("A list can hold at most {limit} tie-breaks."),
    "unknown-tiebreak": _("“{typed}” is not a tie-break. A list looks like PTS DE BH/C1 SB."),
    "near-tiebreak": _("“{typed}” is not a tie-break. Did you mean {code}?"),
    "list-in-words": _("A list is written in codes. Did you mean {code}?"),
    "team-tiebreak": _("“{typed}” is a tie-break for teams, and this is an individual event."),
    "individual-tiebreak": _("“{typed}” is a tie-break for individuals, and this is a team event."),
    "team-list": _("“{typed}” is a list for teams, and this is an individual event."),
    "individual-list": _("“{typed}” is a list for individuals, and this is a team event."),
    "primary-without-teams": _("Only teams have a primary score, and this is an individual event."),
    "match_scoring-without-teams": _(
        "Only teams have match points, and this is an individual event."
    ),
    "unknown-score": _("In “{typed}”, “{part}” is not a score. A team’s scores are :MP and :GP."),
    "score-does-not-fit": _("In “{typed}”, {code} cannot be worked out on :{part}."),
    "organisers-tiebreak": _(
        "“{typed}” is an organiser’s own tie-break, whose rule is not known here. "
        "End the list before it; ranks from there on cannot be checked."
    ),
    "unknown-modifier": _(
        "In “{typed}”, “{part}” is not a modifier. Modifiers look like /C1, /M2, /P or /L+1."
    ),
    "modifier-does-not-fit": _("In “{typed}”, {code} does not take the modifier /{part}."),
    "modifier-repeated": _("In “{typed}”, /{part} repeats or contradicts an earlier modifier."),
    # Settings
    "no-such-round": _("There are no standings after round {round}: the last paired is {last}."),
    "bad-setting": _("“{typed}” is not a value for {setting}. Choose from: {choices}."),
    "bad-number": _("For {setting}, give a whole number from {least} to {most}, not “{typed}”."),
    "bad-scoring": _(
        "“{typed}” is not a scoring. Give the points for a win, a draw and a loss, "
        "highest first, such as 3-1-0."
    ),
    "bad-points": _("“{typed}” is not a number of points, such as 1 or 0.5."),
    "no-round-order": _(
        "There are no standings after round {round}, because the file does not show in which "
        "round each game was played."
    ),
    "guessed-swiss": _(
        "The file does not say what kind of event this is. It is taken for a Swiss, "
        "because not everyone meets everyone equally often."
    ),
    "guessed-round-robin": _(
        "The file does not say what kind of event this is. It is taken for a round robin, "
        "because everyone meets everyone equally often."
    ),
    "edition-without-date": _("The file has no usable start date, so the 2026 rules are assumed."),
    "edition-by-unsure-date": _(
        "The start date is read as {date}, but could be {other}, when other rules were in force."
    ),
    "edition-in-transition": _(
        "When this event began, the 2023 rules bound only FIDE’s own events. "
        "Others could keep the pre-2023 rules until April 2024."
    ),
    "guessed-list": _(
        "The file names no tie-breaks, so a usual list is assumed: {list}. "
        "Only the list that the event announced gives the official order."
    ),
    "list-stops-at": _(
        "The file’s list goes on with “{typed}”, which cannot be computed here. "
        "Places still shared at that point cannot be checked."
    ),
    # Cautions
    "unrated-players": ngettext_noop(
        "{code} is dropped for everyone, because a player is unrated and no rating "
        "was announced to stand in (Article 10).",
        "{code} is dropped for everyone, because {count} players are unrated and no rating "
        "was announced to stand in (Article 10).",
    ),
    "ratings-unknown": _(
        "{code} is left out, because the file shows no ratings. Places that it would decide may "
        "be wrong until a list of ratings is added."
    ),
    "round-order-unknown": _(
        "{code} is left out, because the file does not show in which round each game was played."
    ),
    "start-numbers-unknown": _("{code} is left out, because the file shows no start numbers."),
    "boards-unknown": _("{code} is left out, because the file shows no results on the boards."),
    "no-such-column": _("{code} is left out, because the file has no such column for this round."),
    "no-published-value": _("The file’s column {heading} has no value for this participant."),
    "column-for-ratings": _(
        "{code} is unverified. It needs ratings that the file does not show, so the file’s own "
        "column {heading} is used, and does not follow any edit. Add a list of ratings to check it."
    ),
    "column-stands-in": _(
        "{code} is unverified. It cannot be worked out from this file, so the file’s own column "
        "{heading} is used, and does not follow any edit."
    ),
    "column-unnamed": _(
        "{code} is unverified. It is the file’s own column {heading}, whose rule is not known, and "
        "does not follow any edit."
    ),
    "excluded": ngettext_noop(
        "{names} is excluded from the standings. Their games still count for their opponents.",
        "{count} participants are excluded from the standings, among them {names}. Their games "
        "still count for their opponents.",
    ),
    "meant-for-swiss": _(
        "{code} is computed as asked, but is not meant for a round robin, where everyone "
        "has the same opponents. The 2026 rules forbid it there (Article 8)."
    ),
    "meant-for-round-robin": _(
        "{code} is computed as asked, but is meant for round robins: in a Swiss, "
        "participants meet different numbers of strong opponents."
    ),
    "newer-than-edition": _("{code} is newer than the rules in force, but is computed as asked."),
    "todays-definition": _(
        "{code} follows today’s definition. Of the pre-2023 rules we know only how unplayed "
        "rounds count in Buchholz and Sonneborn-Berger, which holds for any sum built on those."
    ),
    "fore-before-final-round": _(
        "{code} turns only the final round into draws. That round is not counted here, "
        "so plain Buchholz is used."
    ),
    "colours-unknown": ngettext_noop(
        "{code} is dropped for everyone, because the colours of one game are not known.",
        "{code} is dropped for everyone, because the colours of {count} games are not known.",
    ),
    "goals-missing": ngettext_noop(
        "{code} is dropped for everyone, because the goals of one game are not entered.",
        "{code} is dropped for everyone, because the goals of {count} games are not entered.",
    ),
    "sets-missing": ngettext_noop(
        "{code} is dropped for everyone, because the sets of one game are not entered.",
        "{code} is dropped for everyone, because the sets of {count} games are not entered.",
    ),
    "no-playoff-entered": _("{code} decides nothing, because no play-off has been entered."),
    "playoff-comes-last": _("{code} is left out, because a play-off follows the last round."),
    "board-order-unknown": _(
        "{code} is withheld, because the file does not show who played on which board."
    ),
    "chain-without-boards": _(
        "{code} stops before its board steps, because the file does not show who played on "
        "which board."
    ),
    "divisor-is-zero": _(
        "After so few rounds the divisor rounds down to 0, so there is no value. "
        "A list can set one, as in SSSC/K2."
    ),
    "our-drawing": _(
        "Where no lots have been entered, {code} uses a drawing made by this program. "
        "It comes out the same each time, and is not the event’s own."
    ),
    "no-cut-buchholz": _(
        "{code} is Kickertool’s rule, with no cut. FIDE’s cut Buchholz is {meant}."
    ),
    "no-playoff": _("No place in a play-off has been entered for this participant."),
    "not-fides": ngettext_noop(
        "{codes} is not one of FIDE’s tie-breaks.",
        "These tie-breaks are not FIDE’s: {codes}.",
    ),
    "list-led-by-secondary": _(
        "The list begins with {code}, but the primary score is {score}. "
        "Tie-breaks that name no score are worked out in {score}."
    ),
    "olympiad-approximated": _(
        "Some matches were not played. The Olympiad has its own rules for those, and FIDE’s "
        "general ones are used here, so this order only approximates an Olympiad’s."
    ),
    "matches-pending": ngettext_noop(
        "One match is unfinished. Its game points so far count, but no match points.",
        "{count} matches are unfinished. Their game points so far count, but no match points.",
    ),
    "no-games": _("Nothing was played over the board, so there is nothing to average."),
    "nothing-played": _("No game has a result yet, so no round is counted."),
    "provisional": _("These standings are provisional: they count {round} of {final} rounds."),
    "games-pending": ngettext_noop(
        "One game has no result yet. It counts as neither a win nor an unplayed round.",
        "{count} games have no result yet. They count as neither wins nor unplayed rounds.",
    ),
    "virtual-opponent-scaled": _(
        "The pre-2023 virtual opponent was defined for 1–½–0. "
        "Here it uses this event’s points for a win and a draw."
    ),
    # Participants
    "unknown-start-number": _("Nobody has the start number {number}."),
    "unknown-name": _("Nobody’s name contains “{typed}”."),
    "near-name": _("Nobody’s name contains “{typed}”. Did you mean {name}?"),
    "ambiguous-name": _(
        "“{typed}” fits {count} names, among them: {names}. Give more of the name, "
        "or the start number."
    ),
    "not-ranked": _("{name} is excluded from the standings, and so is neither above nor below."),
    "same-participant": _("Both are number {number}, {name}. Choose two different ones."),
    # Edits
    "edit-malformed": _(
        "“{edit}” is not an edit. Edits look like r3.4w7.1-0, r2.5.H, rating.4.2100, "
        "lot.4.1, playoff.4.1 or goals.3.4.7-5."
    ),
    "edit-unknown-player": _("The edit “{edit}” names start number {number}, which nobody has."),
    "edit-unknown-round": _("The edit “{edit}” is outside this event’s rounds, 1 to {last}."),
    "edit-own-opponent": _("The edit “{edit}” pairs a player with themselves."),
    "edit-results-clash": _("The edit “{edit}” gives two results that cannot go together."),
    "edit-not-a-board": _(
        "The edit “{edit}” is not a board of any match. A team event’s line-ups cannot be edited."
    ),
    "edit-without-boards": _(
        "The edit “{edit}” cannot be made, because the file has only the matches’ scores, and no "
        "players or boards. Correct the score in the file, and upload it again."
    ),
    "edit-needs-opponent": _("A game or a forfeit needs an opponent. Choose one, or choose a bye."),
    "edited": ngettext_noop(
        "One change was made here, so the file’s own ranks are not compared.",
        "{count} changes were made here, so the file’s own ranks are not compared.",
    ),
    "no-such-cell": _(
        "“{typed}” is not a cell of this table. A cell is a round and a start number, such as 3.12."
    ),
    "bad-supposition": _("“{typed}” is not a supposed game. One looks like 3v7.1, 3v7.h or 3v7.0."),
    "edit-rating-too-high": _("The edit “{edit}” gives a rating above {limit}."),
    # Entering players and pairings
    "entry-without-name": _("This line has no name."),
    "entry-too-long": _("This is longer than {limit} characters. Put one player on each line."),
    "entry-twice": _("{name} is entered twice. If these are two people, tell their names apart."),
    "entry-stray-number": _(
        "This line has a number that is out of place. Give the name, then one rating, then perhaps "
        "a federation, like “Anna Berg 1850 GER”, and leave out any other number."
    ),
    "entry-private": _(
        "This line seems to have a telephone number, a date of birth, an ID or an e-mail address. "
        "Those are never kept, so take it out."
    ),
    "name-private": _(
        "The name of number {number} seems to have a telephone number, a date of birth, an ID or "
        "an e-mail address in it. Those are never kept, so take it out."
    ),
    "name-emptied": _("Number {number} needs a name."),
    "number-and-name-differ": _("“{typed}” begins with the start number of {name}. Correct one."),
    "board-unreadable": _(
        "This is not a pairing. Give White, Black and the result, like “Anna - Ben 1-0” or "
        "“3 - 7 ½”, or one player and a bye, like “Carla bye” or “Carla bye ½”."
    ),
    "board-bad-result": _(
        "“{typed}” is not a result. Write 1-0, 0-1 or ½, or +/- or -/+ for a forfeit."
    ),
    "board-needs-opponent": _("A game needs two players. Name the other, or choose a bye."),
    "bye-has-opponent": _("A bye is for one player. Empty the other name, or choose a result."),
    "board-against-oneself": _("White and Black are the same player."),
    "paired-twice": _("{name} (number {number}) is named twice in this round."),
    # Files and commands
    "path-missing": _("There is no file “{path}”."),
    "path-is-folder": _("“{path}” is a folder. Name the tournament’s file."),
    "path-unreadable": _("The file “{path}” cannot be read: {reason}."),
    "input-unreadable": _("Standard input cannot be read. Name a file instead."),
    "output-failed": _("The output could not be written: {reason}."),
}
