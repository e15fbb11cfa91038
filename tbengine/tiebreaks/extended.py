"""The team tie-breaks that use both scores (Article 13)."""

from collections.abc import Sequence

from msgspec.structs import replace

from tbengine.model.notes import Note
from tbengine.model.teams import Score
from tbengine.tiebreaks import cuts
from tbengine.tiebreaks.boards import board_table
from tbengine.tiebreaks.descriptor import Descriptor
from tbengine.tiebreaks.encounter import encounter, placed, split
from tbengine.tiebreaks.field import Blocks, Field
from tbengine.tiebreaks.opponents import buchholz, opponent_scores, weighted
from tbengine.tiebreaks.steps import BoardRule, Combination, Encounter, Table, Total, Undefined


def sonneborn_berger(
    field: Field, descriptor: Descriptor, number: int, *, scored_in: Score | None
) -> Total:
    """Article 13.2: the opponent's total in one score, times what was scored in the other.

    Without `scored_in`, that is the secondary score.
    """
    scored = field.on(scored_in) if scored_in else field.other
    total = weighted(field.shared(opponent_scores)[number], scored.shared(opponent_scores)[number])
    return cuts.cut(total, descriptor.cut, 0, field.rules.choose_cut)


def scores_and_schedule(
    field: Field, descriptor: Descriptor, number: int
) -> Combination | Undefined:
    """Article 13.4: the secondary score, plus Buchholz scaled down to the size of one match."""
    primary, secondary = field.teams, field.teams.other
    best_total, best_match = primary.scoring.win * primary.last_round, secondary.scoring.win
    divisor = descriptor.divisor or (int(best_total // best_match) if best_match else 0)
    if not divisor:
        return Undefined(Note("divisor-is-zero"))
    own = secondary.with_bonus(field.event, number)
    return Combination(own, buchholz(field, descriptor, number), divisor, best_total, best_match)


def direct_encounter(
    field: Field, descriptor: Descriptor, tied: tuple[int, ...], *, chain: Sequence[BoardRule]
) -> Encounter:
    """Article 13.3: all of Article 6 on one score; if that divides nothing, on the other.

    Every new subgroup starts again from the first score. `chain` is for pairs (13.3.2).
    """
    tables: list[Table] = []
    last, at_once = field.rules.boards_come_last, field.rules.restarts_at_once
    if at_once:
        one_table = replace(field.rules, reapplied=False)
        field = Field(field.event, field.scores, one_table, field.unrated)
    final: list[tuple[int, ...]] = []
    # A subgroup that one score has just left whole need not be put to it again.
    waiting: list[tuple[tuple[int, ...], int, int, Field | None]] = [(tied, 1, 0, None)]

    def on_boards(blocks: Blocks, place: int, depth: int) -> Blocks:
        return tuple(
            part
            for block, start in placed(blocks, place)
            for part in _chain(field, chain, block, tables, start, depth)
        )

    while waiting:
        group, place, depth, tried = waiting.pop()
        blocks: Blocks = (group,)
        for side in (field, field.other):
            if len(blocks) == 1 and len(group) > 1 and side is not tried:
                blocks, latest = split(side, group, tables, place, depth), None if at_once else side
                if side is not field and not last:
                    blocks = on_boards(blocks, place, depth + 1)
        if len(blocks) > 1:
            waiting += [(b, start, depth + 1, latest) for b, start in placed(blocks, place)][::-1]
        else:
            final += on_boards(blocks, place, depth + 1) if last else blocks
    return encounter(tables, tuple(final))


def _chain(
    field: Field,
    chain: Sequence[BoardRule],
    block: tuple[int, ...],
    tables: list[Table],
    place: int,
    depth: int,
) -> Blocks:
    if len(block) != 2 or not chain or not field.event.team_play.board_order_known:
        return (block,)
    if points := field.rules.chain_points(field, block):
        for rule in chain:
            table = board_table(rule, points, place, depth, not field.rules.boards_come_last)
            tables.append(table)
            if len(table.blocks) > 1:
                return table.blocks
    return (block,)
