"""Our own choices, where the rules of a club system are silent."""

from tbengine.narrate.language import gettext_noop as _

SHANGHAI = (
    _("A player may have two plain byes and, apart from those, two date-change byes."),
    _(
        "A third request is an absence, with no points and no half point for pairing, "
        "and it is flagged."
    ),
    _("Half points for pairing add up. They never reach the standings or the tie-breaks."),
    _("An agreed game that is still to be played counts as a draw for the pairing."),
    _("A pair that is agreed before the pairing is taken out before the rest are paired."),
    _(
        "A bye that is made up becomes a game of that round, against an opponent whom the director "
        "names and who had no game in it either. It still counts towards the limit of two."
    ),
    _("A forfeit is not a meeting, and has no colour."),
    _(
        "Head-to-head is the points from played games among the tied. It is used only if all "
        "of them have met, and is not applied again to those it leaves tied."
    ),
    _("A bye or a forfeit adds 0 to Buchholz, and that 0 can be the one that is dropped."),
    _("Wins include forfeit wins but no byes. Blacks are played games, and more is better."),
    _(
        "In the order for pairing, the tied are all those on the same pairing score, "
        "whether or not they play in the round."
    ),
    _(
        "In rounds 1 to 3 a finished group is ordered by initial ranking alone, "
        "whatever half points its members have."
    ),
    _("Rounds after the seventh pair neighbours, as rounds 6 and 7 do."),
    _(
        "The forced bye is settled first. It goes to the lowest in the order who has not had one "
        "and whose removal leaves a legal round. A second is given only to avoid a rematch."
    ),
    _(
        "Groups have whole-number scores and are formed from the top. Of those on a half point, "
        "the upper half, rounded down, go up and the rest go down. If the group above is then odd, "
        "one more goes up. A group that is still odd sends its last player down."
    ),
    _(
        "A legal round has no rematch, and no pair who must both have the same colour by FIDE’s "
        "Dutch rules. If there is no such round, the condition on colours is dropped."
    ),
    _(
        "Of the legal rounds we take the one with the least sum of squared distances between the "
        "scores of the opponents’ groups, and then with the fewest pairs of the pattern broken. "
        "Then, going down the list, each gets the opponent nearest to the pattern’s, "
        "and the lower of two who are equally near."
    ),
    _(
        "Colours follow FIDE’s Dutch rules (5.2), with the order for pairing as the rank "
        "and the initial ranking as the pairing numbers."
    ),
    _(
        "A check calls any departure from our proposal a director’s adjustment. "
        "Only a rematch or a bye over the limit is an error."
    ),
)

KICKERTOOL = (
    _("A win is 1 and a draw, if allowed, is ½. On another scale, points are measured in wins."),
    _("A bye adds nothing to BH1 or BH2, and the entry list breaks whatever ties remain."),
    _("The seed of the shuffle is recorded, so that the same list can be drawn again."),
    _("In round 1 of an odd field, the last on the entry list has the bye."),
    _(
        "The limit on point differences is 0.4 wins for each round played, and at least one win. "
        "It is not rounded, and a difference equal to it is allowed."
    ),
    _("Each step widens the limit to the next difference that is present in the field."),
    _(
        "Who may have the bye is settled with no limit: those with the fewest byes among all whose "
        "bye leaves a round without a rematch. The limit is then widened until one of them fits."
    ),
    _("“As small as possible” compares the lists of differences, the largest first."),
    _(
        "The “closest” round breaks the fewest pairs of the pattern. Then, going down the table, "
        "each gets the opponent nearest to the pattern’s, "
        "and the lower of two who are equally near."
    ),
    _("A forfeited match counts as a meeting, since Kickertool knows no forfeits."),
    _(
        "Pre-draw makes one match for each free table as soon as a legal one exists: the "
        "best-placed free entry that has one, against the nearest in points and then in the table. "
        "It must leave the rest a round without a rematch."
    ),
    _(
        "For pre-draw the limit counts the round in progress as played, and is never widened "
        "early. The bye is never pre-drawn, and the results of pre-drawn matches do not affect "
        "how the rest of their round is drawn."
    ),
    _("Late arrivals join the end of the entry list. One who has no opponent holds the bye."),
    _(
        "A round that keeps rules 1 to 3 and the limit, but is not ours, is reported as different, "
        "not as wrong. So is a bye to another entry on the same points."
    ),
)
