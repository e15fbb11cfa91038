"""What the readers have to say about a file's teams and matches, by kind of note."""

from tbengine.narrate.language import gettext_noop, ngettext_noop

MESSAGES: dict[str, str | tuple[str, str]] = {
    # Teams and rosters
    "no-teams": gettext_noop(
        "This line announces a team event, but no line beginning with 310 or 013 lists a team. "
        "Export the file again with its teams."
    ),
    "one-team": gettext_noop(
        "The file has only one team, and a team event needs at least two. It may have been cut "
        "off: export it again."
    ),
    "too-many-teams": gettext_noop("The file has more than {limit} teams, which is the limit."),
    "too-many-boards": gettext_noop(
        "The file has more than {limit} results (teams times boards times rounds), which is the "
        "limit."
    ),
    "team-unreadable": gettext_noop(
        "This team’s line cannot be read. The team’s number belongs in columns 5 to 7, the name in "
        "9 to 40, the match points in 55 to 60, the game points in 62 to 67, the rank in 69 to 71 "
        "and the players’ start numbers from 74."
    ),
    "roster-unreadable": gettext_noop(
        "This team’s line cannot be read. The name belongs in columns 5 to 36, and the players’ "
        "start numbers from 37."
    ),
    "team-columns-realigned": ngettext_noop(
        "This team’s figures are out of their columns and were recognised by their form. Check "
        "its name and players.",
        "These teams’ figures are out of their columns and were recognised by their form. "
        "Check their names and players.",
    ),
    "team-number-twice": gettext_noop(
        "Team number {team} is used twice. Give each team a number of its own."
    ),
    "roster-player-unknown": gettext_noop(
        "Player {player} is listed for a team but has no line of their own. Correct the number or, "
        "if the file has been cut off, export it again."
    ),
    "player-in-two-teams": gettext_noop(
        "Player {player} is listed for two teams. Keep them in one, and name them in a 300 line "
        "for any round in which they played for the other."
    ),
    "player-without-team": gettext_noop(
        "Player {player} has a game in round {round} but belongs to no team. Add their start "
        "number to their team’s line."
    ),
    "player-team-inferred": ngettext_noop(
        "One game was played by a player who is listed for no team. It counts for the team "
        "that the opponent’s team met.",
        "{count} games were played by players who are listed for no team. Each counts for the "
        "team that the opponent’s team met.",
    ),
    "team-unknown": gettext_noop("No team has the number {team}. Correct the number."),
    # Matches and boards
    "team-meets-itself": gettext_noop(
        "In round {round}, team {team} plays against itself. Correct the opponent, or the team "
        "that a player is listed for."
    ),
    "team-meets-two": gettext_noop(
        "In round {round}, team {team} meets both team {opponent} and team {other}. Correct the "
        "opponent that is wrong, or the team that a player is listed for."
    ),
    "team-statements-clash": gettext_noop(
        "These lines say different things about team {team} in round {round}. Remove the one that "
        "is wrong."
    ),
    "lineup-unreadable": gettext_noop(
        "This line-up cannot be read. Write it like “300 002 005 011 0021 0000 0023”: the round, "
        "the team, the opposing team, then the player on each board, with 0000 for an empty one."
    ),
    "lineup-player-twice": gettext_noop(
        "In round {round}, one player is named for two boards. Correct the start number that is "
        "wrong."
    ),
    "lineup-player-not-on-roster": ngettext_noop(
        "A line-up names a player who is not listed for that team. The line-up was followed.",
        "Line-ups name a player who is not listed for that team {count} times. The line-ups "
        "were followed.",
    ),
    "lineups-do-not-pair-off": ngettext_noop(
        "In one match the order of the two teams’ players does not fit the games, so the board "
        "order is unknown. Match points and game points are not affected, but tie-breaks that "
        "look at boards cannot be worked out. List the players in board order, or give the "
        "line-ups in 300 lines.",
        "In {count} matches the order of the two teams’ players does not fit the games, so the "
        "board order is unknown. Match points and game points are not affected, but tie-breaks "
        "that look at boards cannot be worked out. List the players in board order, or give "
        "the line-ups in 300 lines.",
    ),
    "empty-boards-assumed": ngettext_noop(
        "In one match the file does not show which boards were left empty. The players were "
        "seated from the top board down, in the order in which their teams list them.",
        "In {count} matches the file does not show which boards were left empty. The players "
        "were seated from the top board down, in the order in which their teams list them.",
    ),
    "board-colours-unreadable": gettext_noop(
        "The colours of the boards cannot be read. Write W or B for each board, like “352 WBWB”."
    ),
    "more-boards-than-stated": ngettext_noop(
        "One match has more boards than the 352 line gives colours for. The larger number of "
        "boards is used.",
        "{count} matches have more boards than the 352 line gives colours for. The largest "
        "number of boards is used.",
    ),
    "forfeit-unreadable": gettext_noop(
        "This forfeited match cannot be read. Write it like “330 +- 004 023 033”: +-, -+ or --, "
        "the round, the white team and the black team."
    ),
    "forfeit-with-games": ngettext_noop(
        "A match is declared forfeited although games were played in it. The games count. A "
        "299 line can award another result.",
        "{count} matches are declared forfeited although games were played in them. The games "
        "count. A 299 line can award another result.",
    ),
    "bye-taken-as-default-win": ngettext_noop(
        "A player has a bye while their team has a match. It was taken as a board won by default.",
        "Players have {count} byes while their teams have matches. These were taken as boards "
        "won by default.",
    ),
    "points-outside-lineup": ngettext_noop(
        "A player has points for a match in which they had no board. The points do not count "
        "for the team.",
        "{count} times, a player has points for a match in which they had no board. The points "
        "do not count for the team.",
    ),
    # Byes
    "team-byes-unreadable": gettext_noop(
        "This list of byes cannot be read. Write it like “240 H 003 0012”: F, H or Z, the round, "
        "then the teams’ numbers."
    ),
    "team-allocated-byes-unreadable": gettext_noop(
        "The pairing-allocated byes cannot be read. Their match points belong in columns 5 to 8 "
        "and their game points in 10 to 13. From column 15 comes the team that had the bye in each "
        "round, or 000."
    ),
    "team-bye-contradicted": ngettext_noop(
        "A bye is announced for a round in which the team has a match. The match counts.",
        "{count} byes are announced for rounds in which the teams have matches. The matches count.",
    ),
    "team-bye-from-players": ngettext_noop(
        "A team has no opponent in one round, but its players have points. The team was given "
        "the kind of bye that they have.",
        "{count} times, a team has no opponent but its players have points. The team was given "
        "the kind of bye that they have.",
    ),
    # Scoring, totals and ranks
    "match-scoring-unreadable": gettext_noop(
        "The match points cannot be read. Write them like “362 TW 2.0   TD 1.0   TL 0.0”. Points "
        "must be from 0 to 999.99, with at most two decimals."
    ),
    "match-scoring-guessed": gettext_noop(
        "The file does not state all its match points. The teams’ totals point to {win} for a win, "
        "{draw} for a draw, {loss} for a loss and {bye} for a pairing-allocated bye, so that is "
        "used."
    ),
    "team-bye-valued-from-totals": gettext_noop(
        "The file does not say how many game points a pairing-allocated bye gives. The teams’ "
        "totals point to {points}, so that is used."
    ),
    "team-bye-valued-by-default": gettext_noop(
        "The file does not say all that a team’s pairing-allocated bye is worth. It was given "
        "{match_points} in match points and {game_points} in game points."
    ),
    "team-adjustment-unreadable": gettext_noop(
        "This adjustment of points cannot be read. The kind of result belongs in column 5, the "
        "match points in 8 to 11, the game points in 14 to 17, the round in 20 to 22 and the "
        "teams’ numbers from 24. A bonus or penalty has no kind and needs a team’s number."
    ),
    "team-adjustment-contradicted": gettext_noop(
        "In round {round}, team {team} is awarded a bye although it has a match, or the result of "
        "a match although it has none. Correct the kind in column 5, or the round."
    ),
    "team-adjustment-game-points-ignored": gettext_noop(
        "The game points of a played match come from its boards, so those given here for every "
        "such result were ignored. To set them for one match, name the round and the team."
    ),
    "team-result-awarded": ngettext_noop(
        "A team is awarded another result than the rest of the file gives it. The awarded "
        "result counts, for that team only.",
        "{count} results are awarded in place of what the rest of the file gives. Each counts "
        "for the team named only.",
    ),
    "team-adjustment-too-large": gettext_noop(
        "The adjustments for team {team} come to {limit} points or more. Correct them."
    ),
    "team-adjustment-added-once": ngettext_noop(
        "A bonus or penalty that names no round was counted once, in the team’s totals only.",
        "Bonuses or penalties that name no round were each counted once, in the teams’ totals "
        "only.",
    ),
    "team-totals-not-filled-in": gettext_noop(
        "Every team’s total in the file is zero, so the points were added up from the results."
    ),
    "match-points-differ": ngettext_noop(
        "The file gives team {team} a match-point total of {written}, but the matches add up "
        "to {counted}. The matches count.",
        "For {count} teams the file’s match points are not the sum of the matches: team "
        "{team}, for one, has {written} but the matches add up to {counted}. The matches "
        "count.",
    ),
    "game-points-differ": ngettext_noop(
        "The file gives team {team} a game-point total of {written}, but the results add up to "
        "{counted}. The results count.",
        "For {count} teams the file’s game points are not the sum of the results: team {team}, "
        "for one, has {written} but the results add up to {counted}. The results count.",
    ),
    "ranks-copy-team-numbers": gettext_noop(
        "The file’s ranks only repeat the teams’ numbers, so they were ignored."
    ),
}
