from itertools import product

import pytest

from tbengine.tiebreaks.parsing import parse_descriptor, parse_list
from tests.crosstables import SEVEN, column, faults
from tests.team_tables import LEAGUE

CUTS = ("", "/C1", "/C2", "/M1", "/M2")
# What FIDE requires of an approved program, for individuals.
MANDATORY = [
    *("DE", "DE/P", "WIN", "WON", "BPG", "BWG", "REP", "PS", "PS/C1", "PS/C2", "KS", "KS/L+1"),
    *("AOB", "AOB/F", "TPR", "PTP", "APRO", "APPO", "STD", "TPN", "TPN/R", "RTNG", "RTNG/R"),
    *(code + cut + played for code in ("BH", "FB") for cut in CUTS for played in ("", "/P")),
    *("SB" + cut + played for cut in CUTS[:3] for played in ("", "/P")),
    *("ARO" + cut for cut in CUTS),
]
SCORES, PLAYED = (":MP", ":GP"), ("", "/P")
MANDATORY_FOR_TEAMS = [
    "".join(parts)
    for choices in (
        [("WIN:MP", "WON:MP", "BC", "TBR", "BBE", "MPvGP")],
        [["PS"], SCORES, CUTS[:3]],
        [["KS"], SCORES, ("", "/L-1")],
        [("BH", "FB"), SCORES, CUTS, PLAYED],
        [["AOB"], SCORES, ("", "/F")],
        [("EMMSB", "EMGSB", "EGMSB", "EGGSB"), CUTS[:3], PLAYED],
        [("EDE", "EDEBT", "EDEBB", "EDET", "EDEB"), PLAYED],
        [["SSSC"], ("", "/F"), PLAYED, ("", "/K4")],
    )
    for parts in product(*choices)
]


@pytest.mark.parametrize(
    ("descriptors", "count", "event"), [(MANDATORY, 54, SEVEN), (MANDATORY_FOR_TEAMS, 102, LEAGUE)]
)
def test_the_156_mandatory_descriptors_are_canonical_and_have_values(descriptors, count, event):
    assert len(set(descriptors)) == count
    assert [str(descriptor) for descriptor in parse_list(descriptors)] == descriptors
    # Four games leave nothing once two ratings go from each end.
    assert {each for each in descriptors if column(event, each)[2] is None} <= {"ARO/M2"}


@pytest.mark.parametrize(
    ("typed", "canonical"),
    [
        ("bh/c1", "BH/C1"),
        ("BH-C1", "BH/C1"),
        ("BH–C1", "BH/C1"),
        ("BH!C1-P", "BH/C1/P"),
        ("BH#M2", "BH/M2"),
        ("BH/P/R/C1", "BH/C1/R/P"),
        ("BH@23/C1", "BH/C1"),
        ("BH/F/C1", "FB/C1"),
        ("AOB-F", "AOB/F"),
        ("GE", "REP"),
        ("mpvgp", "MPvGP"),
        ("PTS:GP", "GPTS"),
        ("BH:GP#C1-P", "BH:GP/C1/P"),
        ("BH@23:MP/F", "FB:MP"),
        ("ESB:GM", "EGMSB"),
        ("DE:GM-P", "EDE:GP/P"),
        ("SSSC/K4/P/F", "SSSC/F/P/K4"),
        ("OTHER_Kashdan", "KASHDAN"),
        ("SNO/R", "TPN/R"),
        ("DE-S", "DE/S"),
        ("BH#C1-U", "BH/C1/D"),
        ("BH#C1-V", "BH/C1/N"),
        ("BH/V", "BH/V2026"),
        ("BH/V1", "BH/V2024"),
        ("BH/V2", "BH/V2026"),
        ("BH-V2024", "BH/V2024"),
        ("ARO/U1400/C1", "ARO/C1/U1400"),
        ("ARO-U0", "ARO/U0"),
        ("KS/L1", "KS/L+1"),
        ("KS/L0", "KS"),
        ("KS-L-2", "KS/L-2"),
        ("KS/L−1-R", "KS/L-1/R"),
        ("KS/L+1.5", "KS/L+3"),
        ("KS/L-0.25", "KS/L-0.25"),
        ("KS!L50", "KS"),
        ("KS/L10", "KS/L10"),
        ("KS/L+10", "KS/L+10"),
    ],
)
def test_spellings(typed, canonical):
    descriptor = parse_descriptor(typed)
    assert str(descriptor) == canonical
    assert parse_descriptor(canonical) == descriptor


@pytest.mark.parametrize("text", ["PTS DE BH/C1", " pts,de;\tbh/c1\n", ["PTS", "DE BH/C1"]])
def test_separators_of_a_list(text):
    assert [*map(str, parse_list(text))] == ["PTS", "DE", "BH/C1"]


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("TRP", "TPR"),
        ("PST", "PTS"),
        ("BHC1", "BH/C1"),
        ("SB1", "SB/C1"),
        ("Buchholz-Cut1", "BH/C1"),
        ("Bucholz", "BH"),
        ("BH/CUT2", "BH/C2"),
        ("BH/MEDIAN", "BH/M1"),
        ("sonneborn", "SB"),
        ("koya", "KS"),
        ("H2H", "DE"),
        ("kashdn", "KASHDAN"),
    ],
)
def test_a_near_miss_is_refused_with_a_suggestion(typed, meant):
    [fault] = faults(parse_descriptor, typed)
    assert (fault.kind, fault.facts) == ("near-tiebreak", {"typed": typed, "code": meant})


@pytest.mark.parametrize(
    ("kind", "descriptors"),
    [
        ("unknown-tiebreak", f"XYZZY / 42 {'BH' * 40}"),
        ("unknown-score", "BH: BH:XP BH:MG ESB:MX"),
        ("score-does-not-fit", "WIN:GP WON:GP TPN:MP ARO:MP EMGSB:GP SSSC:GP"),
        ("organisers-tiebreak", "OTHER_ARMAGEDDON"),
        ("unknown-modifier", "BH/ BH/X BH/C0 BH/C² BH/V2022 KS/L KS/L101 ARO/U10000 DE/CUT1"),
        ("modifier-does-not-fit", "DE/C1 SB/M1 PS/M1 KS/P BH/L+1 SB/F BH/U1400 TPR/C1 WIN/P"),
        ("modifier-repeated", "BH/C1/C2 BH/C1/M1 DE/P/P KS/L+1/L60 BH/V1/V2"),
    ],
)
def test_every_faulty_descriptor_of_a_list_is_named(kind, descriptors):
    found = faults(parse_list, f"PTS {descriptors} SB")
    assert [(fault.kind, fault.facts["typed"][:60]) for fault in found] == [
        (kind, typed[:60]) for typed in descriptors.split()
    ]


@pytest.mark.parametrize(("typed", "part"), [("ARO/U", "U"), ("DE-V", "V")])
def test_an_old_option_that_does_not_fit_is_quoted_as_typed(typed, part):
    assert faults(parse_descriptor, typed)[0].facts["part"] == part


def test_a_list_has_a_limit():
    assert len(parse_list("BH " * 256)) == 256
    assert faults(parse_list, "BH " * 257)[0].kind == "list-too-long"
