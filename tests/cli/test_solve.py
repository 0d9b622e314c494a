import json
import re
import shlex
from pathlib import Path

import pytest
from click.testing import CliRunner

from foxnet.cli import solve as command
from foxnet.games.foxy.position import SQUARES, Position, Vector
from foxnet.house import transcript
from foxnet.house.foxy import puzzle
from foxnet.text.foxy import picture
from tests.harness import Daemon
from tests.house.playing import new_game, typed

# The first of the solved positions. Blue, on move, wins with S 1 and nothing else.
BOARD = """\
+ . . . B Y
o o . . . .
. o . . . .
. . . . . .
o . . . . .   Y 2
+ . . . . +   B 3
"""
ROWS = BOARD.splitlines(keepends=True)
MANUAL = Path(__file__).parents[2] / "docs" / "house.md"


def solve(line, board=None):
    return CliRunner().invoke(command.solve, shlex.split(line), input=board)


@pytest.mark.parametrize(
    "notes",
    [
        "12345 FHH 34589 HH 35891 HHH 16705 FFH",
        "12345=fhh, 34589=hh, 35891=hhh, 16705=hff",
        "'12345: 1F 2H; 34589: 2 hounds' 35891-HHH 16705FFH",
    ],
)
def test_what_fits_however_it_is_noted(notes):
    lines = solve(notes).output.splitlines()
    assert lines[0] == "18 numbers fit:"
    assert "21905" in lines[1]
    assert re.match(r"Guess \d{5}", lines[-1])


@pytest.mark.parametrize(
    ("notes", "start"),
    [
        ("12345 -", "120 numbers fit.\nGuess "),
        ("12345 0", "120 numbers fit.\nGuess "),
        ("12345 FFFFF", "Solved: 12345\n"),
        (
            "12345 FFFF 12346 FFFF 12347 FFFF 12348 FFFF 12349 FFFF",
            "Only one number fits. Guess 12340",
        ),
        ("12345 FFFFH", "No number fits. This answer can't occur:\n  #1 12345 FFFFH\n"),
    ],
)
def test_the_ends_of_a_pencil_game(notes, start):
    assert solve(notes).output.startswith(start)


def test_only_the_answers_that_clash_are_named():
    output = solve("67345 HH 12345 HH 23467 FHH 67890 HH").output
    assert output.splitlines()[1:] == ["  #2 12345 HH", "  #4 67890 HH"]


@pytest.mark.parametrize(
    "board",
    [
        BOARD,
        "\ufeff" + BOARD.replace("\n", "\r\n"),
        BOARD.lower().replace("   ", " "),
        BOARD.replace(" ", "").replace("Y2", " yellow: 2").replace("B3", "\nblue=3"),
        "".join(f"{rank} {row}" for rank, row in zip("654321", ROWS, strict=True))
        + "  a b c d e f",
        BOARD.replace(" ", "\t"),
        "Bobby to move\n" + BOARD.replace("B 3", "B 03"),
        "From last night\n\n" + BOARD.replace(".", "#"),
    ],
)
def test_who_wins_and_how(board):
    lines = solve("--foxy - --turn Blue", board).output.splitlines()
    assert lines[0] == "Blue to move: blue wins with T S 1. For example:"
    assert re.fullmatch(r"  blue .*, 0 left", lines[-1])


def test_without_a_turn_both_are_solved(tmp_path):
    (tmp_path / "board").write_text(BOARD)
    output = solve(f"--foxy {tmp_path.as_posix()}/board").output
    assert re.findall(r"(\w+) to move", output) == ["Yellow", "Blue"]


def shown():
    return typed(new_game("FOXY", ("B2", "Y3")), "P, D a1, T NE 2")


@pytest.mark.parametrize("seat", [0, 1, None])
def test_the_board_of_show_can_be_pasted(seat):
    game = shown()
    pasted = "\n".join(["OK", *(f"; {line}" for line in picture(game.view(seat), True))])
    assert puzzle.read(pasted, "blue") == game.public.position


@pytest.mark.parametrize("names", [("BOB", "YOYO"), ("BOBBYO", "B2")])
def test_all_that_show_prints_can_be_pasted(tmp_path, names):
    grey = "b2 e2 f2 a3 b3 c3 d3 b4 c4 b5 c5"
    with Daemon(tmp_path) as daemon:
        first, second, watcher = map(daemon.connect, [*names, "ANN"])
        first.do("NEW FOXY first=me")
        second.do("JOIN")
        for line in (f"P {grey}", "D a1", "T N 2"):
            first.until("GO ")
            first.do(line)
        watcher.do("WATCH 1")
        pastes = [paste_show(first), paste_show(second)]
        first.do("BYE")
        second.until("AWAY ")
        pastes += [paste_show(second), paste_show(watcher)]
    assert f"{names[0]} is away" in pastes[-1]
    position = Position.start(map(SQUARES.get, grey.split()), SQUARES["a1"]).play(Vector("N", 2))
    assert [puzzle.read(paste, "blue") for paste in pastes] == 4 * [position]


def paste_show(player):
    player.drain()
    player.heard.clear()
    player.do("SHOW")
    player.drain()
    return "\n".join(["SHOW", *player.heard])


def test_long_work_shows_progress_and_claims_nothing_unproved(monkeypatch):
    monkeypatch.setattr(command, "PROGRESS_EVERY_S", 0)
    board = "\n".join(picture(shown().view(0), True))
    result = solve("--foxy - --turn blue --seconds 0.01", board)
    assert result.stderr.startswith("Thinking: ")
    assert result.stdout.startswith("Blue to move: nothing was proved in the time. T ")


@pytest.mark.parametrize(
    ("line", "board", "cause"),
    [
        ("1234 F", None, "1234 F: 5 digits, not 4"),
        ("12341 F", None, "12341 F: no digit twice"),
        ("12345 FX", None, "12345 FX: F and H only, like FHH"),
        ("12345 F 67890", None, "67890 has no answer"),
        ("FH 12345", None, "begin with a guess"),
        ("12345 F --turn blue", None, "--turn goes with --foxy"),
        ("12345 F --foxy -", BOARD, "not both"),
        ("--foxy missing.txt", None, "missing.txt"),
        ("--foxy -", "", "6 rows of o . + Y B, not 0"),
        ("--foxy -", BOARD * 2, "not 12"),
        ("--foxy -", BOARD.replace("o o", "o"), "line 2 is not 6 squares"),
        ("--foxy -", BOARD.replace("o o", "o o o"), "line 2 is not 6 squares"),
        ("--foxy -", BOARD.replace("+ . . . B", "o . . . B"), "a6 is a corner"),
        ("--foxy -", BOARD.replace("o o", "o +"), "b5 is no corner"),
        ("--foxy -", BOARD.replace("B Y", ". Y"), "draw blue's tube once"),
        ("--foxy -", BOARD.replace("Y 2", ""), "how many stones yellow has left"),
        ("--foxy -", BOARD.replace("Y 2", "Y " + 5000 * "9"), "how many stones yellow has left"),
        ("--foxy -", "".join(f"{n} {row}" for n, row in enumerate(ROWS, 1)), "should be rank 6"),
        ("--foxy -", BOARD.replace("o o . . . .", "o o . . . . 2"), "line 2 should be rank 5"),
        ("--foxy -", BOARD + "f e d c b a", "line 7: the files run a to f"),
        ("12345 " + 5000 * "9" + "F", None, "12345 has no answer"),
        ("--foxy -", BOARD.replace("Y 2", "Y 3"), "the tubes hold 5 stones, not 6"),
        ("--foxy -", BOARD.replace(".", "#").replace("o", "."), "draw empty ones as o"),
    ],
)
def test_bad_input_is_named(line, board, cause):
    result = solve(line, board)
    assert result.exit_code == 2
    assert cause in result.stderr


@pytest.mark.parametrize("line", ["", "--foxy -"])
@pytest.mark.parametrize("start", ["", "12345 ", "Y ", "G 12345 #", "@", ". . . . . ."])
@pytest.mark.parametrize("filler", [" ", "9", "F", "1F "])
def test_a_very_long_line_gets_a_short_refusal(line, start, filler):
    """A pattern that backtracks would not be done before the test's time is up."""
    result = solve(line, f"{start}{filler * 300_000}x")
    assert (result.exit_code, len(result.stderr) < 400) == (2, True)


def test_the_example_in_the_help_is_a_board():
    assert solve("--foxy -", solve("--help").output).exit_code == 0


def test_the_manual_shows_what_is_printed(tmp_path, monkeypatch):
    text = MANUAL.read_text()
    monkeypatch.chdir(tmp_path)
    runs = dict(re.findall(r"^\$ (.*)\n((?:[^$`].*\n)*)", text, re.MULTILINE))
    Path("board.txt").write_text(runs.pop("cat board.txt"))
    assert len(runs) >= 3
    for line, printed in runs.items():
        assert solve(line.removeprefix("foxnet solve")).stdout == printed


LOG = """\
@7 GAME 7 FH ADA BOB step=120 away=600 first=me fouls=classic hints=off
@7 G 12345 #1 ADA
@7 R FH #1 BOB ; a slip
@7 G 67890 #1 BOB
@7 R HHH #1 ADA
@7 G 34589 #2 ADA
@7 R HH #2 BOB
"""


def as_json(line, text=None):
    result = solve(f"--json {line}", text)
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)


def clues_in(text):
    return {each["secret_of"]: each["clues"] for each in as_json("--seconds 0.01", text)}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_transcript_from_a_file_or_stdin(tmp_path, encoding):
    data = f"Caf\xe9 game\n{LOG}".replace("\n", "\r\n").encode(encoding)
    (path := tmp_path / "20240101.log").write_bytes(data)
    outputs = {solve(line, data).stdout for line in ("", "-", path.as_posix())}
    assert [re.findall(r"The secret of (\w+):\n\d+ numbers", each) for each in outputs] == [
        ["BOB", "ADA"]
    ]


@pytest.mark.parametrize("end", ["\r", "\r\r\n", "\n\r"])
def test_any_line_end_reads_the_same(end):
    """A packet terminal saves CR alone."""
    assert clues_in(LOG.replace("\n", end)) == clues_in(LOG)
    assert as_json("--foxy -", BOARD.replace("\n", end)) == as_json("--foxy -", BOARD)


def test_news_of_a_parked_game_is_no_part_of_the_game_on_the_screen():
    lines = LOG.replace("@7 ", "").splitlines(keepends=True)
    news = "@8 G 98765 #2 CY\n@8 GO R 86400\n> @8 r fh\nOK\n@8 R HHHH #1 BOB\n"
    assert clues_in("".join([*lines[:-1], news, lines[-1]])) == clues_in(LOG)


def test_a_correction_strikes_the_later_guesses_and_only_the_last_game_counts():
    fixed = LOG + "FOUL FIXED BOB #1 replay=1\nR FHH #1 BOB\nG 16705 #2 ADA\nR FFH #2 BOB\n"
    assert clues_in(fixed) == {
        "BOB": [["12345", "FHH"], ["16705", "FFH"]],
        "ADA": [["67890", "HHH"]],
    }
    assert clues_in(fixed + LOG.replace("GAME 7", "GAME 8").replace("@7", "@8")) == clues_in(LOG)


def screen_of(player, lines):
    for line in lines:
        player.heard.append(f"> {line}")
        player.ask(line)
        player.drain()
    return "\n".join(player.heard)


def test_a_players_own_screen_is_a_transcript(tmp_path):
    with Daemon(tmp_path) as daemon:
        ada, bob = daemon.connect("ADA"), daemon.connect("BOB")
        screen_of(ada, ["new"]), screen_of(bob, ["join", "s 21905 auto"])
        screen_of(ada, ["s 24680", "g 12315", "12345"]), screen_of(bob, ["g 13579"])
        screen = screen_of(ada, ["- 34589"])
        assert clues_in(screen) == {"BOB": [["12345", "FHH"], ["34589", "HH"]]}

        screen_of(ada, ["resign", "new foxy"]), screen_of(bob, ["join"])
        screen_of(ada, ["p", "d a1", "t s 1", "n 2"]), screen_of(bob, ["swap"])
        screen_of(ada, ["t w 3"]), screen_of(bob, ["t e 2"])
        screens = [screen_of(each, ["sit 2"]) for each in (ada, bob)]
        shown = puzzle.read(paste_show(ada), "blue")
        ada.heard.clear()
        screens.append(screen_of(ada, ["log"]))
    for screen in screens:
        start, *happenings = transcript.read(screen)
        position = transcript.board(start, happenings).position
        assert position._replace(idle=0) == shown  # a picture has no count of idle moves
        assert [each["turn"] for each in as_json("--seconds 0.01", screen)] == ["blue"]


def test_json():
    [found] = as_json("12345 FHH 34589 HH 35891 HHH 16705 FFH")
    assert (len(found["fits"]), found["move"], found["clash"]) == (18, "G 91625", [])
    [found] = as_json("", "12345 HH\n67890 HH\n67345 HH\n")
    assert (found["fits"], found["move"], found["clash"]) == ([], None, [1, 2])
    _, blue = as_json("--foxy -", BOARD)
    assert (blue["turn"], blue["winner"], blue["move"]) == ("blue", "blue", "T S 1")
    assert blue["line"][0] == "T S 1" and len(blue["line"]) % 2


FOXY = "GAME 1 FOXY ADA BOB\nP b1,c1,d1,e1,f2,f3,f4,b6,c6,d6,e6 ADA\nD a1 ADA\n"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "begin with a guess"),
        (LOG.replace("@7 G 34589 #2 ADA\n", ""), "missing at or before move #2"),
        (LOG.splitlines()[0], "has not begun"),
        (FOXY + "T S 1 #2 BOB at=f5 left=10", "missing at or before move #1"),
        (FOXY + "T N 1 #2 BOB at=a2 left=10", "missing at or before move #1"),
        (FOXY + "UNDO ADA #1", "missing"),
        ("GAME 1 FOXY ADA BOB\nD a1 ADA", "missing"),
        pytest.param(LOG * 10_000, "over 1000000 bytes", id="bytes"),
        pytest.param("x\n" * 400_000, "over 50000 lines", id="lines"),
        pytest.param(LOG * 1000, "over 5000 moves and events", id="events"),
        pytest.param("12345 H " * 1000, "over 500 guesses", id="guesses"),
        (LOG + "@7 G 12345 #1 ADA\n@7 R H #1 CY", "over 2 players"),
    ],
)
def test_a_bad_transcript_is_named(text, cause):
    result = solve("", text)
    assert (result.exit_code, cause in result.stderr) == (2, True), result.output
