from decimal import Decimal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from tbengine.conform.answers import Standings, read_answer
from tbengine.conform.cases import Case, before_round
from tbengine.conform.judging import judge
from tbengine.model.notes import Note
from tbengine.narrate.notes import note_sentence
from tbengine.pairing.steps import Proposal
from tbengine.tiebreaks.parsing import parse_list
from tests.crosstables import crosstable

EVENT = crosstable("2w1; 1b0; H", (2200, 2100, 2000))
RANKED = Case("x", EVENT, parse_list("PTS BH"))
PAIRED = Case("y", before_round(EVENT, 2, {1, 2, 3}), system="dutch")
ROWS = [(1, 1, "1", "0"), (2, 3, "0", "1"), (3, 2, "0.5", "0.5")]


def table(mark, point=".", heading=True):
    lines = [("StartNo", "Rank", "PTS", "BH")] * heading + ROWS
    return "\r\n".join(mark.join(map(str, row)).replace(".", point) for row in lines).encode()


def document(number, values):
    rows = (f'{{"{number}": {n}, "rank": {r}, "{values}": [{p}, "{b}"]}}' for n, r, p, b in ROWS)
    return f'{{"competitors": [{", ".join(rows)}]}}'.encode()


@pytest.mark.parametrize(
    "output",
    [
        *map(table, "\t ,;"),
        table(";", ","),
        table(" ", heading=False),
        table("\t").decode().encode("utf-16"),
        b"Rank StartNo PTS BH\n1 1 1 0\n2 3 \xc2\xbd 0.5000000000001\n3 2 0 1\nCheck: True\n",
        document("number", "values"),
        b'{"tiebreakResult": %s}' % document("cid", "tiebreakScore"),
        document("startno", "tieBreak"),
    ],
)
def test_standings_are_read_in_every_shape(output):
    half = Decimal("0.5")
    answer = read_answer(RANKED, output)
    assert answer == Standings({1: 1, 2: 3, 3: 2}, ({1: 1, 2: 0, 3: half}, {1: 0, 2: 1, 3: half}))
    assert not judge(RANKED, answer).fails


def test_the_last_cell_of_all_may_be_empty():
    case = replace(RANKED, tiebreaks=parse_list("PTS ARO"))
    answer = read_answer(case, b"1\t1\t1\t2100\n2\t3\t0\t2200\n3\t2\t0.5\t\n")
    assert answer.columns[1] == {1: 2100, 2: 2200, 3: None}


@pytest.mark.parametrize(("printed", "fails"), [("4.3333335", False), ("4.3343335", True)])
def test_the_tail_of_a_32_bit_float_is_no_fault(printed, fails):
    event = crosstable("2w1 3b1 4w1; 1b0 4w1 3b0; 4w= 1w0 2w1; 3b= 2b0 1b0")
    case = Case("x", event, parse_list("PTS AOB"))
    # Buchholz is 3, 5, 4.5 and 5.5, so the averages are 5, 13/3, 4.5 and 25/6.
    text = f"1 1 3 5\n2 3 1 {printed}\n3 2 1.5 4.5\n4 4 0.5 4.1666665"
    judged = judge(case, read_answer(case, text.encode()))
    assert (judged.fails, judged.disputed) == (fails, ())


@pytest.mark.parametrize(
    "output",
    [b"2\n3 1\n2 0\n\n", b"3 1\n0 2", b'{"pairingResult": {"pairs": [[3, 1], [2, 0]]}}'],
)
def test_pairs_are_read_in_every_shape(output):
    assert read_answer(PAIRED, output) == Proposal(((3, 1),), (2,))


@pytest.mark.parametrize(
    ("case", "output", "said"),
    [
        (RANKED, b" \n", "is empty"),
        (RANKED, b"hello \x1b[2J", "the line “hello ?[2J”"),
        (RANKED, b'{"a": ', "not valid"),
        (RANKED, b'{"a":' * 50_000, "not valid"),
        (RANKED, b'{"competitors": 4}', "no competitors"),
        (RANKED, b'{"status": {"code": 510, "error": ["Oh"]}}', "an error: 510 Oh"),
        (RANKED, b"### Error 502\nNo file", "Error 502 No file"),
        (RANKED, b"1 1 1 0\n2 3 0 1", "leaves out number 3"),
        (RANKED, b"1 1 1\n2 3 0\n3 2 0", "1 value for number 1, where 2"),
        (RANKED, b"1 1 1 NaN\n2 3 0 1\n3 2 0 0", "“NaN” where a number"),
        (RANKED, b"x" * 5_000_000, "more than 4 MB"),
        (PAIRED, b"2\n3 1\n1 0", "number 1 twice"),
        (PAIRED, b"2\n3 1\n2 9", "number 9, who does not"),
        (PAIRED, b"1 beats 2", "not a list of pairs"),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_nonsense_fails_with_its_reason(case, output, said):
    assert said in note_sentence(read_answer(case, output))


@settings(max_examples=80, derandomize=True, deadline=None)
@given(st.text('0123²½ \n\t,;.-{}[]":eRank', max_size=40), st.sampled_from([RANKED, PAIRED]))
def test_no_output_breaks_the_judge(text, case):
    answer = read_answer(case, text.encode())
    assert judge(case, answer).fails or not isinstance(answer, Note)


@pytest.mark.parametrize(
    ("ranks", "fails"),
    [((1, 3, 1, 3), False), ((2, 4, 1, 3), False), ((1, 3, 2, 3), True), ((1, 2, 3, 4), True)],
)
def test_only_a_program_that_never_shares_a_place_may_part_a_tie(ranks, fails):
    case = replace(RANKED, event=crosstable("2w1; 1b0; 4w1; 3b0"))
    assert judge(case, Standings(dict(enumerate(ranks, 1)))).fails is fails
