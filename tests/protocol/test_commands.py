import pytest

from foxnet.protocol.command_lines import format_command, parse_command
from foxnet.protocol.notation import NOTATIONS
from foxnet.refusal import Refusal
from foxnet.text import help as help_text
from foxnet.text.wording import word

SALT = "0123456789ABCDEF"


def read(line, due=None, named=True):
    game = due and ("FOXY" if due in ("P", "D", "T", "SWAP") else "FH")
    return format_command(parse_command(line, named, game, due))


def refused(line, due=None, named=True):
    with pytest.raises(Refusal) as caught:
        read(line, due, named)
    assert caught.value.code == "SYNTAX"
    return word(caught.value.cause)


@pytest.mark.parametrize(
    ("due", "meant", "typed"),
    [
        ("G", "G 12345", "g 12345|G12345|G 1 2 3 4 5|guess 12345|12345|1 2 3 4 5|G 1,2,3,4,5"),
        ("G", "G 12345", "G  12345 ; my guess|guess12345|G \uff112345"),
        ("R", "R FFH", "r hff|R F F H|R fox fox hound|R 2F1H|FFH|2f 1h|rffh|R 2 foxes and 1 hound"),
        ("R", "R -", "R -|R 0|R none|-|0|R0|R-|R 0F 0H|nothing"),
        ("R", "R H", "R H|rh|hound|1h"),
        ("R", "R F", "f"),
        ("R", "R FHH", "h h f|H  F H|f h h"),
        ("R", "HELP FH", "h fh"),
        ("R", "HELP", "H|h|?|help"),
        ("R", "R FFFFFF", "R 6F"),
        ("S", "S 24680", "s 24680|24680|S24680|secret 2 4 6 8 0"),
        ("S", "S 24680 AUTO", "s 24680 auto|24680 auto|S24680AUTO"),
        ("S", "S", "s|S AUTO"),
        ("S", "S PAPER", "s paper|paper"),
        ("S", f"S SEAL {'ab' * 16}", f"S SEAL {'AB' * 16}|seal {'ab' * 16}"),
        ("ADMIT", "ADMIT 2 FHH", "admit 2 hhf|ADMIT #2 R FHH|admit 02 1f2h"),
        ("REVEAL", "REVEAL 24680", "reveal 24680|24680|REVEAL 2 4 6 8 0"),
        ("REVEAL", f"REVEAL 24680 {SALT}", f"reveal 24680 {SALT.lower()}|24680  {SALT}"),
        ("T", "T NE 3", "t ne 3|T NE3|T northeast 3|T 3 NE|ne 3|TNE3|T north-east 3|T up right 3"),
        ("T", "T NE 3", "T 3NE|T3NE|move north east 3|T NE,3|T EN 3|3 ne"),
        ("T", "T N 2", "T up 2|up 2|n2|T N-2"),
        ("T", "T E 3", "T e3|e 3|3e"),
        ("T", "S 24680", "S 24680"),
        ("SWAP", "T S 2", "s 2|S2|down 2"),
        ("P", "P b1 c2", "p b1 c2|P B1,C2|P b1, c2|b1 c2|pb1c2"),
        ("D", "D a1", "d a1|DA1|a1"),
        (None, "G 12345", "12345|G12345"),
        ("G", "T NE 3", "T NE 3"),
        ("R", "R FF", "R ff. |Ff.|r f f!"),
        ("G", "G 12345", "G 12345.|12345. "),
        ("T", "T NE 3", "T ne 3.|Ne 3."),
        (None, "JOIN 7", "Join 7."),
        (None, "SAY Hi.", "Say Hi."),
        (None, "PASS Hay.", "Pass Hay."),
        (None, "I BOB Hay!", "I bob Hay!"),
        (None, "I BOB", "I bob."),
        (None, "BYE", "b|bye|Q|quit"),
        (None, "HELP FOXY", "? foxy|?foxy|help Foxy|h foxy"),
        (None, "JOIN 7", "join 7|JOIN #7|join 007"),
        (None, "SAY Hi;  you", "say Hi;  you"),
        (None, "PASS Hay x", "pass Hay x|pass Hay x ; new"),
        (None, "PING aB", "ping aB"),
    ],
)
def test_what_people_type(due, meant, typed):
    assert {line: read(line, due) for line in typed.split("|")} == dict.fromkeys(
        typed.split("|"), meant
    )


@pytest.mark.parametrize(
    ("line", "meant"),
    [("bob", "I BOB"), ("n1call-7", "I N1CALL"), ("G4ABC", "I G4ABC"), ("T3NE", "I T3NE"),
     ("i list", "I LIST"), ("list", "LIST"), ("G12345", "G 12345"), ("i bob k3Y", "I BOB k3Y")],
)  # fmt: skip
def test_a_lone_word_before_logging_in_is_a_name(line, meant):
    assert read(line, named=False) == meant


@pytest.mark.parametrize(
    ("line", "terms"),
    [
        ("new", "FH step=120 away=600 first=me fouls=auto hints=off"),
        ("new bot", "FH BOT step=0 away=600 first=me fouls=auto level=2 hints=on"),
        ("new bot foxy level = 3", "FOXY BOT step=0 away=600 first=me level=3 hints=on"),
        (
            "new vs=n1call-2 step=24h, away=1.5m",
            "FH N1CALL step=86400 away=90 first=me fouls=auto hints=off",
        ),
        (
            "NEW FH FIRST=THEM FOULS=CLASSIC STEP=90S",
            "FH step=90 away=600 first=them fouls=classic hints=off",
        ),
    ],
)
def test_terms(line, terms):
    assert read(line) == f"NEW {terms}"


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("G 1234", "5 digits, not 4"),
        ("g 1o234", "a letter is among the digits"),
        ("o1234", "a letter is among the digits"),
        ("I N1CALL/P", "suffix like /P"),
        ("I N1CALL-T", "only an SSID"),
        ("yes", "a guess is due, like G 01234. DRAW accepts"),
        ("G 12345X", "digits only"),
        ("R", "like R FHH"),
        ("R FFX", "F and H only"),
        ("T X 3", "T NE 3"),
        ("T NS 3", "T NE 3"),
        ("T NE", "how far"),
        ("T N -1", "how far"),
        ("JION", "Did you mean JOIN"),
        ("JOIN bob", "game number"),
        ("LIST 0", "page number"),
        ("S SEAL abc", "32 hex digits"),
        ("REVEAL 24680 short", "a salt is"),
        ("I x", "2 to 12"),
        ("I 12345", "with a letter"),
        ("I bot", "reserved"),
        ("NEW step=0.5", "1s to 30d"),
        ("NEW step=31d", "1s to 30d"),
        ("NEW level=1", "for BOT"),
        ("NEW BOT level=4", "1 or 2 or 3"),
        ("NEW FOXY fouls=auto", "terms of FOXY"),
        ("NEW bob carol", "one opponent"),
        ("PASS a;b", "no ;"),
        ("PASS \u043f\u0430\u0440\u043e\u043b\u044c", "ASCII"),
        ("RESIGN now", "alone"),
        ("; hello", "unknown"),
    ],
)
def test_what_cannot_be_read_is_told_why(line, cause):
    assert cause in refused(line, "G")


@pytest.mark.parametrize(
    ("due", "typed", "form"),
    [
        ("R", "FH?|1 1|21|two hounds", "like R FH"),
        ("G", "I'd say 12345|1234", "like G 01234"),
        ("T", "c4|e3|a6 c4|se|go west 2", "like T NE 3"),
        ("SWAP", "keep|no", "SWAP is due, or a move"),
        ("ADMIT", "no", "ADMIT or DENY"),
    ],
)
def test_a_slip_in_my_step_is_shown_the_form_that_is_due(due, typed, form):
    for line in typed.split("|"):
        assert form in refused(line, due)


@pytest.mark.parametrize(
    ("typed", "meant"), [("yes", "JOIN"), ("No.", "CANCEL"), ("foxy", "NEW FOXY BOT")]
)
def test_a_word_in_the_lobby_is_shown_the_command(typed, meant):
    assert f"Did you mean {meant}" in refused(typed)


def test_a_square_is_no_foxy_move():
    assert "not a square, but a way and how far" in refused("c3", "T")


def test_a_name_of_two_words_is_told_so():
    assert "one word" in refused("Jo Ann", named=False)


def test_every_command_has_help():
    listed = [word for word in help_text.TOPICS["COMMANDS"].split() if word.isupper()]
    moves = [verb for notation in NOTATIONS.values() for verb in notation.MOVES]
    assert {word.rstrip(",") for word in (*listed, *moves)} <= set(help_text.TOPICS)


def test_challenges_on_the_same_terms_share_one_copy_of_them():
    assert parse_command("NEW BOB step=30m").terms is parse_command("new eve step=30m").terms
