"""Every sheet and sentence builds, for events full of oddities and for every kind of note."""

import re
from datetime import date
from fractions import Fraction
from itertools import pairwise, product
from pathlib import Path

import pytest
from msgspec import Struct
from msgspec.structs import astuple, replace

from tbengine.analysis.changes import changes
from tbengine.analysis.finding import find
from tbengine.analysis.published import check_ranks
from tbengine.analysis.why import compare
from tbengine.model.edits import parse_edits
from tbengine.model.notes import Note
from tbengine.model.source import Column, Missing, Role
from tbengine.narrate import notes, placings, remarks, verdicts
from tbengine.narrate.edits import what_mattered
from tbengine.narrate.notes import note_sentence
from tbengine.narrate.small_print import small_print
from tbengine.narrate.ties import how_the_tie_fell
from tbengine.narrate.working import working_sheet
from tbengine.tiebreaks.cautions import cautions
from tbengine.tiebreaks.steps import Total
from tests.crosstables import (
    EVERY_TEAM_TIEBREAK,
    EVERY_TIEBREAK,
    MILVANG,
    SEVEN,
    crosstable,
    edited,
    faults,
    random_event,
    ranked,
)
from tests.team_tables import LEAGUE, random_team_event, team_table, without_board_order

SETTINGS = [
    {"edition": edition, "readings": readings}
    for edition, readings in product(("pre-2023", "2023", "2026"), ("reference", "text"))
]
SEEDS = range(30)
FRACTIONS = {"½": Fraction(1, 2), "¼": Fraction(1, 4), "¾": Fraction(3, 4)}


def texts(shape):
    if isinstance(shape, str):
        yield shape
    elif isinstance(shape, Struct | tuple | list):
        for part in astuple(shape) if isinstance(shape, Struct) else shape:
            yield from texts(part)


def assert_worded(*shapes):
    text = "\n".join(texts(shapes))
    assert text
    assert not [slip for slip in ("{", "}", "None", "Decimal", "Fraction", "E+") if slip in text]


def figure(text):
    if text[0] == "−":
        return -figure(text[1:])
    if text[-1] in FRACTIONS:
        return int(text[:-1] or 0) + FRACTIONS[text[-1]]
    return Fraction(text)


def seeded_ranking(seed, tiebreaks, make=random_event):
    event = make(seed)
    last = event.last_paired_round if seed % 5 else seed // 5 % (event.last_paired_round + 1)
    return ranked(event, tiebreaks, round=last, **SETTINGS[seed % len(SETTINGS)])


def test_the_seeds_bring_every_oddity():
    rankings = [seeded_ranking(seed, "ARO") for seed in SEEDS]
    games = {g.result for r in rankings for player in r.event.players for g in player.rounds}
    assert games == set("1=0+-?UFHZA")
    assert len({(r.settings.regime, r.settings.scoring) for r in rankings}) == 4
    assert any(r.unrated_players for r in rankings)
    assert any(r.settings.round > len(r.event.players) for r in rankings)


@pytest.mark.parametrize("seed", SEEDS)
def test_sheets_build_and_their_bills_add_up(seed):
    ranking = seeded_ranking(seed, " ".join(("DE", *EVERY_TIEBREAK)))
    for level, number in product(range(len(ranking.tiebreaks)), ranking.order[::2]):
        sheet = working_sheet(ranking, level, number)
        assert_worded(sheet, [*small_print(ranking, level, number)])
        assert sheet.before or sheet.bill
        if bill := sheet.bill:
            assert [line.round for line in bill.lines] == [*range(1, ranking.settings.round + 1)]
            assert {len(line.figures) for line in bill.lines} <= {0, len(bill.headings)}
        if isinstance(ranking.working(level, number), Total):
            counted = [line.figures[-1] for line in bill.lines if line.figures and not line.cut]
            total = sum(map(figure, counted + [each.figure for each in bill.sums[:-1]]))
            assert total == figure(bill.sums[-1].figure) == ranking.values[level][number]


@pytest.mark.parametrize("seed", SEEDS)
def test_verdicts_build_whichever_tiebreak_comes_first(seed):
    usual = seeded_ranking(seed, "")
    assert_worded(placings.rank_check(check_ranks(usual)), [*map(note_sentence, cautions(usual))])
    for first in ("", "DE/P", "DE/R", *EVERY_TIEBREAK[1:]):
        ranking = seeded_ranking(seed, first and f"{first} PTS DE")
        assert_worded(what_mattered(ranking, changes(usual, ranking)))
        for upper, lower in pairwise(ranking.order[:4]):
            comparison = compare(ranking, upper, lower)
            verdict = verdicts.verdict(ranking, comparison)
            assert verdict.parts[1].participant == upper
            assert_worded(
                verdict,
                verdicts.level_before(ranking, comparison),
                placings.placed(ranking, upper),
                how_the_tie_fell(ranking, upper),
                [*verdicts.caveats(ranking, comparison, as_published=True)],
            )


@pytest.mark.parametrize("seed", SEEDS[:15])
def test_a_teams_working_builds_and_never_speaks_of_players_or_their_games(seed):
    chain = ("EDEBT", "EDEBB:GP", "BBE", "BC", "EDEB/P")[seed % 5]
    ranking = seeded_ranking(seed, " ".join((chain, *EVERY_TEAM_TIEBREAK)), random_team_event)
    said = [[*map(note_sentence, cautions(ranking))]]
    for level, number in product(range(len(ranking.tiebreaks)), ranking.order[::3]):
        sheet = working_sheet(ranking, level, number)
        said += [sheet, [*small_print(ranking, level, number)], how_the_tie_fell(ranking, number)]
        if isinstance(ranking.working(level, number), Total):
            counted = [
                line.figures[-1] for line in sheet.bill.lines if line.figures and not line.cut
            ]
            assert sum(map(figure, counted)) == ranking.values[level][number]
    for first in EVERY_TEAM_TIEBREAK[seed % 3 :: 3]:
        ranking = seeded_ranking(seed, f"{first} PTS EDEBT", random_team_event)
        for pair in pairwise(ranking.order[:4]):
            comparison = compare(ranking, *pair)
            said += [verdicts.verdict(ranking, comparison), placings.placed(ranking, pair[0])]
            said += [verdicts.level_before(ranking, comparison)]
            said += verdicts.caveats(ranking, comparison, as_published=True)
    assert_worded(said)
    sentences = [text for text in texts(said) if " " in text]
    assert not {s for s in sentences if re.search(r"player|\bgames?\b(?! point)", s, re.I)}


def notes_of_every_kind():
    def dated(*days):
        return crosstable("2v1 2w?; 1v0 1b?", start_dates=days, tiebreaks=("OTHER_X",))

    yield from faults(ranked, SEVEN, "XYZZY TRP OTHER_X BH/X DE/C1 BH/P/P BH:X WIN:GP")
    yield from faults(ranked, SEVEN, "MPTS", primary="MP", match_scoring="3-1-0")
    yield from (*faults(ranked, SEVEN, "olympiad"), *faults(ranked, LEAGUE, "shanghai"))
    yield from faults(ranked, LEAGUE, "ARO")
    yield from faults(ranked, SEVEN, "BH " * 300, regime="x", round="x", scoring="x", pab="x")
    yield from faults(ranked, SEVEN, round=9)
    yield from faults(compare, ranked(SEVEN), 1, 1)
    for who in (9, "Zukertort", "Elza", "a"):
        yield from faults(find, SEVEN, who)
    yield from faults(parse_edits, "x,r1.9.H,r9.1.H,r1.1w1.h-h,r1.1w2.1-1,rating.1.99999", SEVEN)
    colourless = ranked(dated(date(2023, 10, 1)), "BPG ARO", round=2)
    yield colourless.working(1, 1).why
    yield ranked(SEVEN, "TPR", round=1).working(1, 1).why
    yield ranked(LEAGUE, "SSSC", round=1).working(1, 1).why
    yield ranked(edited(SEVEN, "playoff.2.1"), "PLAYOFF").working(1, 1).why
    yield from faults(ranked, SEVEN, "Direct Encounter")
    yield from faults(ranked, replace(SEVEN, missing=(Missing.ROUND_ORDER,)), round=1)
    columns = tuple(Column("", Role.TIEBREAK, tiebreak=code) for code in ("ARO", "PS", "TB1"))
    players = tuple(replace(p, rating=None, cells=("", "1", "2")) for p in SEVEN.players)
    table = replace(SEVEN, players=players, columns=columns, missing=tuple(Missing))
    with_columns = ranked(table, "ARO PS TB1 TPR")
    yield with_columns.working(1, 1).why
    for ranking in (
        ranked(SEVEN, "RND GOALS SETS PLAYOFF BH1"),
        ranked(edited(SEVEN, "playoff.2.1"), "PLAYOFF", round=1),
        ranked(without_board_order(LEAGUE), "GPTS BC EDET", primary="MP"),
        ranked(LEAGUE, "olympiad"),
        ranked(team_table("2w1?; 1b0?", 2)),
        colourless,
        ranked(replace(SEVEN, missing=tuple(Missing)), "PS TPN TB1"),
        ranked(replace(LEAGUE, missing=(Missing.BOARDS,)), "STD:GP"),
        ranked(
            replace(SEVEN, players=(replace(SEVEN.players[0], excluded=True), *SEVEN.players[1:]))
        ),
        with_columns,
        ranked(dated(date(2026, 4, 1), date(2026, 1, 4))),
        ranked("H; Z"),
        ranked(MILVANG, "BH"),
        ranked(SEVEN, "KS STD FB", edition="pre-2023", scoring="3-1-0", round=2),
    ):
        yield from (*ranking.settings.notes, *cautions(ranking))


def test_the_engines_notes_are_worded():
    for note in notes_of_every_kind():
        assert_worded(note_sentence(note))


def test_every_remark_arises_here_or_is_used_by_another_part():
    wording = Path(remarks.__file__)
    engine = wording.parents[1]
    sources = [*engine.rglob("*.py"), *(engine.parent / "explainers").rglob("*.py")]
    others = [path for path in sources if path != wording and path.parent.name != "tiebreaks"]
    code = "".join(path.read_text(encoding="utf-8") for path in others)
    unseen = set(remarks.MESSAGES) - {note.kind for note in notes_of_every_kind()}
    assert not [kind for kind in unseen if f'"{kind}"' not in code]


def test_a_note_without_its_facts_is_shown_by_its_kind():
    assert "totals-differ" in note_sentence(Note("totals-differ", {"count": "many"}))


def test_a_note_from_a_later_version_is_shown_by_its_kind():
    assert "from-the-future" in note_sentence(Note("from-the-future"))


def test_no_two_modules_word_one_kind_of_note():
    parts = [each.MESSAGES for each in vars(notes).values() if hasattr(each, "MESSAGES")]
    assert sum(map(len, parts)) == len(notes.MESSAGES)
