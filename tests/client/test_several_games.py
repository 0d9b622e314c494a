"""Several games, shortcuts and company, against a real daemon."""

import pytest

from foxnet.terminal.styled import plain
from foxnet.terminal.view import guide
from foxnet.terminal.view.picture import picture
from tests.client.playing import Desk, LinkedDesk, run
from tests.harness import Daemon

THEIRS = "21905"


class Club:
    """AL in `foxnet play`, and opponents on telnet."""

    def __init__(self, daemon, folder):
        self.daemon, self._folder = daemon, folder
        self._names = iter(["BOB", "CY", "DI"])

    def al(self, **state):
        return LinkedDesk(self.daemon, self._folder, "AL", **state)

    def game(self, al, secret="24680", terms="step=3d first=them", theirs=f"{THEIRS} AUTO"):
        """AL joins a new opponent's game, and both choose a secret."""
        opponent = self.daemon.connect(next(self._names))
        number = opponent.do(f"NEW {terms}").split()[1]
        al.type(f"sit {number}")
        al.type(secret)
        opponent.do(f"S {theirs}")
        al.type()
        return opponent


@pytest.fixture
def club(tmp_path):
    with Daemon(tmp_path, "--house-think-s", "0.1") as daemon:
        yield Club(daemon, tmp_path / "al")


def shown(desk):
    return "\n".join(plain(row).rstrip() for row in picture(desk.state, 20))


def moves(sent):
    return [line for line in sent if line.startswith("@")]


def guesses(opponent, game):
    opponent.do(f"LOG {game}")
    return [line.split()[2] for line in opponent.drain() if " G " in line and line.endswith("AL")]


def test_three_slow_games_are_cleared_at_one_exchange_each(club):
    al = club.al(on_air=True, seals=True)
    opponents = [club.game(al, secret, "step=3d") for secret in ("24680", "13579", "02468")]
    al.drop(arrives=False)
    for opponent in opponents:
        opponent.do("G 67890")
    al = club.al(on_air=True, seals=True)
    assert "Game 1 with BOB: Your step, 3 days left. SIT 1" in al.said
    assert shown(al).endswith("Your step in 1 BOB, 2 CY\n SIT, or end a move with SIT")
    assert al.type("hhh 12345 sit") == ["@3 R HHH #1 G 12345 #1 SIT", "PING"]
    assert "against your 24680" in guide.prompt(al.state)
    assert al.type("fhh", "12346 sit") == ["@1 R FHH #1 G 12346 #1 SIT", "PING"]
    assert al.type("hh 12347 sit") == ["@2 R HH #1 G 12347 #1 SIT", "PING"]
    assert " 1 >12347 HH       67890 HH" in shown(al)
    assert [guesses(each, n) for n, each in enumerate(opponents, 1)] == [
        ["12346"],
        ["12347"],
        ["12345"],
    ]


def test_a_parked_game_is_answered_revealed_and_told_of(club):
    al = club.al(seals=True)
    bob = club.game(al, "24680 auto")
    al.type(THEIRS)
    cy = club.game(al, "13579 auto")
    al = club.al(seals=True)
    bob.do("G 67890")
    answer, reveal = moves(al.type())
    assert (answer, reveal[:15]) == ("@1 R FHH #1", "@1 REVEAL 24680")
    assert "Game 1 with BOB: You win! You had 24680. BOB had 21905." in al.said
    assert [each.game for each in al.profile.load("AL").secrets] == ["2 FH AL CY"]
    al.type("12345")
    cy.do("G 67890")
    assert al.type() == ["@2 R HH #1"]
    al.type("played", "games")
    assert al.said[-5:] == [
        "Your finished games:",
        "  1 FH BOB: You win!",
        "> games",
        "Your games. SIT takes one up:",
        "  2 FH CY: your step, 3 days left",
    ]


def test_a_game_from_a_parked_offer_is_sealed_and_played_from_elsewhere(club):
    al, bob = club.al(seals=True), club.daemon.connect("bob")
    al.type("new step=3d", "park", "new foxy bot")
    bob.do("JOIN 1")
    al.type()
    assert al.said[-2:] == [
        "Game 1 with BOB: Fox and Hound begins, 3 days a step. SIT 1",
        "Game 1 with BOB: Your step, 3 days left. SIT 1",
    ]
    assert al.type("@9 s 24680", "@1 g 24680") == []
    assert al.type("@1 24680")[0].startswith("@1 S SEAL ")
    bob.do(f"S {THEIRS} AUTO")
    al.type()
    assert al.type("@1 12345", "@1 12346", "@1 show") == ["@1 G 12345 #1"]
    assert (al.state.table.id, al.state.due) == (2, "P")
    assert any(" 1 >12345 FHH" in line for line in al.said)


def test_the_lobby_lists_my_games_apart_from_those_to_watch(club):
    al = club.al()
    club.game(al, terms="step=3d"), club.game(al)
    al.type("park")
    assert shown(al).startswith(
        " Your games: SIT a number\n   2 FH CY: your step\n   1 FH BOB: their step\n\n Here\n"
    )


def test_games_on_a_second_page_are_known(club):
    al = club.al()
    al.type(*["new bot", "park"] * 12)
    assert len(club.al().state.waiting) == 12


@pytest.mark.parametrize("ahead", [("12345 sit", "67890"), ("12345 sit", "resign")])
def test_nothing_typed_ahead_lands_in_a_game_that_has_not_been_seen(club, ahead):
    al = club.al()
    club.game(al), club.game(al)
    assert moves(al.type(*ahead)) == ["@2 G 12345 #1 SIT"]
    assert "Not sent: what you typed ahead for another game." in al.said
    assert moves(al.type("sit 9", "67890")) == []
    assert moves(al.type("sit 2", "sit 1", "67890")) == ["@1 G 67890 #1"]


def test_a_move_typed_for_the_next_game_is_dropped_if_sit_leaves_me_here(club):
    al = club.al()
    club.game(al)
    bob = club.game(al, terms="step=3d")
    bob.do("G 67890")
    al.type()
    assert moves(al.type("fhh sit", "12345")) == ["@2 R FHH #1 SIT"]


@pytest.mark.parametrize("arrives", [False, True])
@pytest.mark.parametrize("first", ["12345", "12345 sit"])
def test_a_move_counts_once_and_in_its_own_game_across_a_drop(club, first, arrives):
    al = club.al()
    bob, cy = club.game(al), club.game(al, "24680 auto")
    al.drop(first, arrives=arrives)
    if arrives:
        cy.do("G 67890")  # so that a guess is due again
    assert len(moves(al.call_again())) == (not arrives)
    assert (guesses(bob, 1), guesses(cy, 2)) == ([], ["12345"])


@pytest.mark.parametrize("arrives", [False, True])
def test_a_move_behind_a_sit_that_was_lost_is_not_made(club, arrives):
    al = club.al()
    club.game(al), club.game(al)
    al.drop("sit 1", "12345", arrives=arrives)
    assert moves(al.call_again()) == []


def test_a_move_is_not_made_where_another_window_has_sat_down(club):
    al = club.al()
    club.game(al), club.game(al)
    al.drop("who", "12345", arrives=False)
    club.daemon.connect("al", al.profile.load("AL").key).do("SIT 1")
    assert moves(al.call_again()) == []
    assert al.state.table.id == 1


def test_on_the_air_its_own_answer_waits_for_my_guess(club):
    al = club.al(on_air=True, seals=True)
    bob = club.game(al, "24680 auto", "step=3d fouls=classic hints=on", THEIRS)

    def bob_guesses(guess):
        bob.do(f"G {guess}")
        assert al.type() == []

    bob_guesses("67890")
    assert guide.prompt(al.state).endswith("Your answer FHH goes with it.")
    assert al.type("11111", "12345") == ["@1 R FHH #1 G 12345 #1"]
    bob.do("R FHH")
    bob_guesses("13579")
    assert al.type("foul") == ["@1 R - #2", "@1 FOUL"]
    bob.do("DENY")
    al.type()
    al.type("concede")
    bob.do("G 13578")  # a free guess, after which mine is due
    assert al.type("park") == ["park", "@1 R H #3"]


@pytest.mark.parametrize("bye", [True, False])
def test_an_answer_does_not_wait_until_its_time_is_up_nor_until_i_return(club, monkeypatch, bye):
    al = club.al(on_air=True, seals=True)
    bob = club.game(al, "24680 auto", "step=120")
    bob.do("G 67890")
    assert al.type() == []
    with monkeypatch.context() as patch:
        patch.setattr("foxnet.terminal.session.mover.HOLD_UNTIL_S", 120)
        assert al.type() == ["@1 R FHH #1"]
    al.type("12345")
    bob.do("G 13579")
    al.type()
    al.session.input.add("bye") if bye else al.session.leave()
    assert al.hear() == ["@1 R - #2", *["B"] * bye]


@pytest.mark.parametrize(
    ("guess", "typed", "made"),
    [("67890", "- 12346", True), ("24680", "fh 12346", False), ("67890", "fffff 12346", False)],
)
def test_a_wrong_answer_with_a_guess_leaves_the_notes_right(club, guess, typed, made):
    al = club.al()
    bob = club.game(al)
    al.type("12345")
    bob.do(f"G {guess}")
    al.type()
    al.type(typed)
    notes = al.state.table.notes
    assert [clue.guess for clue in notes.defences[1].clues] == guesses(bob, 1)
    assert guesses(bob, 1) == ["12345", *["12346"] * made]
    assert notes.defences[0].clues == ((guess, "FFFFF" if guess == "24680" else "FHH"),)


def test_auto_is_the_servers_job_for_a_secret_that_it_has(club):
    al = club.al()
    bob = club.game(al, terms="step=3d")
    bob.do("G 67890")
    al.type()
    assert al.type("auto") == ["@1 AUTO"]
    assert al.state.due == "G" and "24680 auto" in shown(al)
    assert al.type("auto off", "12345") == ["@1 AUTO OFF", "@1 G 12345 #1"]
    bob.do("G 13579")
    assert (al.type(), al.state.due) == ([], "R")


def test_a_foul_is_proved_against_the_secret_that_is_shown(club):
    al = club.al()
    bob = club.game(al, "24680 auto", "first=them fouls=classic proof=on", THEIRS)
    al.type("12345")
    bob.do("H 67890")
    al.type()
    al.type("foul")
    bob.do("DENY")
    al.type()
    al.type("insist")
    assert "BOB shows the secret: 21905." in al.said
    assert guide.prompt(al.state).startswith("Which answer does not fit 21905?")
    assert al.type("1") == ["@1 PROVE 1"]
    assert "#1 12345 should have been FHH." in al.said


def test_undo_leaves_the_board_as_it_was_and_the_first_mover_is_warned(club):
    al = club.al()
    al.type("new foxy bot level=1", "p", "a1")
    assert al.said[-1] == "After your first move BOT may SWAP, and take yellow."
    before = picture(al.state, 20)
    al.type("b2", "undo")
    if "@1 UNDO" not in al.sent:
        al.link.until("GO T")  # the house was still thinking
        al.type()
    assert moves(al.sent)[-2:] == ["@1 T NE 1 #1", "@1 UNDO"]
    assert picture(al.state, 20) == before


def test_pencil_marks_are_kept_for_each_game_and_never_sent(club):
    al = club.al()
    club.game(al)
    assert al.type("in 1 2", "out 345", "at ..9.5", "at ..0..", "erase 4") == []
    club.game(al)
    assert al.type("out 1", "at 11...", "at 123", "in x", "in") == []
    al = club.al()
    assert " Out 1\n" in shown(al)
    al.type("sit 1")
    assert " In 129  Out 3  At ..0.5\n" in shown(al)
    al.type("resign")
    assert list(al.profile.load("AL").pencils) == ["2 FH AL CY"]


def test_marks_made_with_no_link_do_not_overwrite_another_windows_secret(club):
    al = club.al()
    club.game(al)
    al.drop(arrives=False)
    other = club.al(seals=True)
    club.game(other)
    Desk.type(al, "in 1")
    record = al.profile.load("AL")
    assert (len(record.secrets), len(record.pencils)) == (2, 1)


@pytest.mark.parametrize("hints", ["on", "off"])
def test_a_guess_that_was_ruled_out(club, hints):
    al = club.al()
    bob = club.game(al, "s", f"first=them hints={hints}")
    for guess in ("12345", "67834"):
        al.type(guess)
        bob.do("G 67890")
        al.type()
    remarks = [line for line in al.said if "ruled" in line]
    assert remarks == ["Answer 1 had ruled 67834 out."] * (hints == "on")


def test_company(club):
    bob = club.daemon.connect("bob")
    bob.do("NEW FOXY step=3d")
    al = club.al()
    assert al.said[-2:] == ["Here: BOB.", "BOB offers Foxy, 3 days a step. JOIN 1 accepts."]
    al.type("new bot", "tell bob hello; you", "cq anyone?")
    assert bob.drain() == ["TOLD AL hello; you", "CQ AL anyone?"]
    cy = club.daemon.connect("cy")
    for line in ("TELL al hi; there", "CQ Foxy?", "NEW"):
        cy.do(line)
    al.type()
    assert al.said[-3:] == [
        "<CY to you> hi; there",
        "<CY to all> Foxy?",
        "CY offers Fox and Hound, 2 minutes a step. SIT 3 accepts.",
    ]
    al.type("reply later")
    assert al.said[-1] == "That goes to whoever wrote to you last."
    assert cy.drain()[-1] == "TOLD AL later"


def test_a_script_plays_in_the_games_that_it_names(club, tmp_path):
    script = "al\nnew bot\ns\npark\nnew bot\ns\n12345 sit\n12346\n@2 12347\n"
    done = run(tmp_path, club.daemon.address, typed=script)
    assert done.stdout.endswith(
        "Games 1 and 2 are kept. The same command brings you back to them.\n"
    )
    bob = club.daemon.connect("bob")
    assert (guesses(bob, 1), guesses(bob, 2)) == (["12346"], ["12345", "12347"])
