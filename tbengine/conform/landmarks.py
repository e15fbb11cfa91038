"""Rounds that turn on each rule of the Dutch system, as a seed and a round of its event.

Some criteria decide one round in many thousands, which is too long a search for every run. A test
checks each entry, and `python -m tests.conform.find_landmarks` finds them afresh.
"""

from enum import StrEnum

from tbengine.pairing.steps import ColourRule, Rule

BY_LOT = 0  # in place of a round: the event is that of `rounds.after_lots`
LANDMARKS: dict[str, dict[StrEnum, tuple[tuple[int, int], ...]]] = {
    "dutch": {
        Rule.REMATCH: ((0, 3), (1, 2), (3, 4)),
        Rule.SECOND_BYE: ((3, 5), (34, 7), (41, 6)),
        Rule.SAME_ABSOLUTE: ((114, 3), (140, 7), (193, 5)),
        Rule.COMPLETION: ((23, 6), (31, 6), (41, 7)),
        Rule.BYE_SCORE: ((34, 6), (39, 2), (41, 4)),
        Rule.TRANSPOSITION: ((0, 4), (1, 2), (3, 2)),
        Rule.EXCHANGE: ((0, 3), (1, 3), (4, 2)),
        Rule.LIMBO: ((3, 5), (15, 6), (27, 6)),
        Rule.DOWNFLOATERS: ((3112, 0), (8426, 0), (24923, 0)),
        Rule.DOWNFLOATER_SCORES: ((1, 4), (4, 4), (10, 3)),
        Rule.NEXT_DOWNFLOATERS: ((59, 4), (61, 4), (122, 3)),
        Rule.NEXT_SCORES: ((55, 5), (56, 4), (119, 5)),
        Rule.BYE_UNPLAYED: ((18, 4), (19, 7), (94, 3)),
        Rule.TOPSCORER_DIFFERENCE: ((9, 0), (121, 0), (135, 0)),
        Rule.TOPSCORER_THIRD: ((86, 0), (142, 0), (320, 0)),
        Rule.PREFERENCES: ((0, 3), (1, 5), (3, 3)),
        Rule.STRONG_PREFERENCES: ((29, 4), (38, 4), (41, 3)),
        Rule.DOWN_AGAIN: ((1, 3), (3, 3), (4, 5)),
        Rule.UP_AGAIN: ((23, 6), (81, 7), (107, 4)),
        Rule.DOWN_TWO_AGO: ((1, 3), (20, 4), (53, 3)),
        Rule.UP_TWO_AGO: ((6834, 0), (6951, 0), (7916, 0)),
        Rule.DOWN_AGAIN_GAP: ((59, 6), (103, 5), (1301, 0)),
        Rule.UP_AGAIN_GAP: ((122, 8), (237, 8), (2687, 0)),
        Rule.DOWN_TWO_AGO_GAP: ((81, 7), (297, 4), (2090, 0)),
        Rule.UP_TWO_AGO_GAP: ((240, 0), (2138, 0), (2367, 0)),
        ColourRule.BOTH: ((63, 6), (69, 6), (126, 6)),
        ColourRule.ONLY: ((0, 2), (1, 2), (3, 2)),
        ColourRule.STRONGER: ((1, 5), (10, 5), (15, 3)),
        ColourRule.WIDER: ((287, 7), (39, 0), (87, 0)),
        ColourRule.ALTERNATE: ((4, 6), (81, 5), (106, 5)),
        ColourRule.HIGHER: ((0, 5), (1, 3), (3, 4)),
        ColourRule.INITIAL: ((0, 1), (1, 1), (3, 1)),
    },
    "dutch-2017": {
        Rule.REMATCH: ((0, 3), (1, 2), (3, 4)),
        Rule.SECOND_BYE: ((3, 5), (10, 5), (15, 4)),
        Rule.SAME_ABSOLUTE: ((114, 3), (184, 6), (193, 5)),
        Rule.COMPLETION: ((31, 6), (61, 6), (97, 5)),
        Rule.TRANSPOSITION: ((0, 4), (1, 2), (3, 2)),
        Rule.EXCHANGE: ((0, 3), (1, 3), (4, 2)),
        Rule.LIMBO: ((3, 5), (15, 6), (27, 6)),
        Rule.DOWNFLOATERS: ((3112, 0), (8426, 0)),
        Rule.SCORE_DIFFERENCES: ((1, 2), (4, 4), (10, 3)),
        Rule.NEXT_DOWNFLOATERS: ((27, 4), (59, 4), (61, 4)),
        Rule.NEXT_SCORES: ((56, 4), (88, 4), (123, 3)),
        Rule.TOPSCORER_DIFFERENCE: ((9, 0), (121, 0), (135, 0)),
        Rule.TOPSCORER_THIRD: ((86, 0), (142, 0), (320, 0)),
        Rule.PREFERENCES: ((0, 3), (1, 5), (3, 3)),
        Rule.STRONG_PREFERENCES: ((29, 4), (38, 4), (41, 3)),
        Rule.DOWN_AGAIN: ((15, 3), (27, 5), (59, 6)),
        Rule.UP_AGAIN: ((23, 6), (107, 4), (120, 6)),
        Rule.DOWN_TWO_AGO: ((694, 4), (1064, 5), (1402, 5)),
        Rule.UP_TWO_AGO: ((6834, 0), (6951, 0), (7916, 0)),
        Rule.DOWN_AGAIN_GAP: ((59, 6), (103, 5), (283, 6)),
        Rule.UP_AGAIN_GAP: ((41, 7), (237, 8), (401, 5)),
        Rule.DOWN_TWO_AGO_GAP: ((297, 4), (448, 6), (461, 4)),
        Rule.UP_TWO_AGO_GAP: ((390, 6), (585, 8), (722, 7)),
        ColourRule.BOTH: ((63, 6), (69, 6), (126, 6)),
        ColourRule.ONLY: ((0, 2), (1, 2), (3, 2)),
        ColourRule.STRONGER: ((1, 5), (10, 5), (15, 3)),
        ColourRule.WIDER: ((602, 5), (741, 5), (745, 7)),
        ColourRule.ALTERNATE: ((4, 6), (41, 8), (81, 6)),
        ColourRule.HIGHER: ((0, 5), (1, 3), (3, 4)),
        ColourRule.INITIAL: ((0, 1), (1, 1), (3, 1)),
    },
}
