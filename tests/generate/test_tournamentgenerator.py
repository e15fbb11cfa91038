import os
import subprocess
import sys

import pytest

import tbengine
from tbengine.cli.tournamentgenerator import main
from tbengine.formats.reading import read_event
from tbengine.model.rounds import Colour, Result


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def running(flags):
        try:
            status = main(flags.split())
        except SystemExit as stop:
            status = stop.code
        return status, *capsys.readouterr()

    return running


@pytest.fixture
def event(run):
    def generated(flags):
        status, out, err = run(f"-g 1 {flags}")
        assert (status, err) == (0, "")
        return read_event(out.encode())

    return generated


@pytest.mark.parametrize(
    ("flags", "names"),
    [("2", "0000 0001"), ("5 2", "0005 0006"), ("5 3 10", "0005 0015 0025")],
)
def test_files_are_numbered_and_folders_made(run, tmp_path, flags, names):
    assert run(f"-g {flags} -p 4 -o a/b/%d") == (0, "", "")
    assert sorted(os.listdir(tmp_path / "a" / "b")) == names.split()


def test_a_file_depends_only_on_its_number_and_the_seed(run, tmp_path):
    run("-g 4 -p 8 -o %d")
    written = (tmp_path / "0003").read_bytes().decode()
    assert run("-g 3 1 -p 8")[1] == written
    others = run("-g 2 1 -p 8")[1], run("-g 3 1 -p 8 --seed x")[1]
    assert all(other.splitlines()[1:] != written.splitlines()[1:] for other in others)


def test_another_process_writes_the_same_and_loads_little(run):
    script = (
        "import sys; from tbengine.cli.tournamentgenerator import main; main(); "
        "print(*sys.modules, file=sys.stderr)"
    )
    command = [sys.executable, "-c", script, "-g", "2", "-p", "15"]
    done = subprocess.run(command, capture_output=True, check=True)
    assert done.stdout.decode() == run("-g 2 -p 15")[1]
    heavy = {"django", "tbengine.narrate.notes", "tbengine.tiebreaks.ranking"}
    assert not heavy & set(done.stderr.decode().split())


@pytest.mark.parametrize(
    ("flags", "code", "participants", "rounds", "boards"),
    [
        ("", "FIDE_DUTCH", 40, 9, 0),
        ("-p 9 -n 2 -N 4 -a", "FIDE_DUTCH_BAKU", 9, 4, 0),
        ("-p 9 -n 2 -N 0", "FIDE_DUTCH", 9, 0, 0),
        ("-p 8 -m dutch-2017 -T 1", "FIDE_DUTCH_2017", 8, 4, 0),
        ("-p 5 -m berger", "FIDE_ROUNDROBIN", 5, 5, 0),
        ("-p 4 -m berger -K 2", "BERGER_DOUBLEROUNDROBIN", 4, 6, 0),
        ("-p 4 -m berger -T 3", "FIDE_TEAM_ROUNDROBIN", 4, 3, 3),
        ("-p 6 -m fideteam", "FIDE_TEAM_TYPEA_MP_GP", 6, 3, 4),
        ("-p 6 -T 2", "FIDE_TEAM_TYPEA_MP_GP", 6, 3, 2),
        ("-p 6 -m fideteam typeb --primary gp", "FIDE_TEAM_TYPEB_GP_MP", 6, 3, 4),
        ("-p 6 -m fideteam-nocolor", "FIDE_TEAM_MP_GP", 6, 3, 4),
        ("-p 4 -c -r -i x -f TRF -b ascii -e 1 -d T -D C -x a b", "FIDE_DUTCH", 4, 2, 0),
    ],
)
def test_the_flags_shape_the_event(event, flags, code, participants, rounds, boards):
    made = event(flags)
    assert (made.pairing_system, len(made.participants)) == (code, participants)
    assert (made.last_played_round, made.team_play.boards, made.notes) == (rounds, boards, ())


def test_ratings_colour_scoring_and_absentees(event):
    made = event("-p 5 -n 2 -R 2500 25 0 -S 0 0 0 -t B -u 5 -G W:3,D:1,L:0")
    assert [player.rating for player in made.players] == [2500, 2475, 2450, 2425, 2400]
    assert (made.players[0].rounds[0].opponent, made.first_colour) == (3, Colour.BLACK)
    assert made.players[0].rounds[0].colour is Colour.BLACK
    assert [game.result for game in made.players[4].rounds] == [Result.ZERO_BYE] * 2
    assert (made.scoring.win, made.scoring.draw) == (3, 1)


@pytest.mark.parametrize("flags", ["-p 12", "-p 8 -T 2", "-p 8 -T 2 --primary GP"])
def test_the_ranks_are_those_of_the_announced_list(event, flags):
    made = event(flags)
    ranks = {row.number: row.rank for row in tbengine.rank(made).rows}
    assert {each.number: each.published_rank for each in made.participants} == ranks


@pytest.mark.parametrize("kind", ["json", "TRF16"])
def test_other_formats_hold_the_same_games(event, kind):
    one, other = event("-p 7"), event(f"-p 7 -F {kind}")
    assert [p.rounds for p in one.players] == [p.rounds for p in other.players]


@pytest.mark.parametrize(
    ("flags", "status", "words"),
    [
        ("-g 2 -o one.trf", 2, "put %d in the name"),
        ("-g 1 2 0", 2, "a step from 1"),
        ("-r 2200 10", 2, "given with -R"),
        ("-S 0 0 0 0", 2, "at most three"),
        ("-p 4 -n 6", 3, "is round 3"),
        ("-S 5", 3, "probability from 0 to 1, not 5.0"),
        ("-R nan", 3, "highest rating"),
        ("-m monrad", 3, "monrad"),
        ("-m lim", 3, "Lim"),
        ("-u 41", 3, "nobody has 41"),
        ("-T 4 -a --primary GP", 3, "game points"),
        ("-g 1 -p 4 -o .", 3, "."),
        ("-g 1 -p 4 -a -G W:3,D:1", 0, "accelerated all the same"),
    ],
)
def test_what_cannot_be_done_is_said(run, flags, status, words):
    got, _out, err = run(flags)
    assert got == status
    assert words in err
