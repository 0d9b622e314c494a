"""A's secret is 24680 and B's is 21905, as in the published sample."""

import pytest

from foxnet.games.foxhound.seals import seal
from foxnet.protocol.message_lines import format_event
from tests.games.script import Script

SALT = "SALTSALTSALTSALT"
SEALED = f"SEAL {seal('24680', SALT)}"
ROUND_1 = "A G 12345|B R FHH|B G 12345|A R HH"
MISTAKE = "A G 34589|B R HH|B G 67890|A R HH"
ROUNDS_3_4 = "A G 35891|B R HHH|B G 67345|A R HH|A G 16705|B R FFH|B G 23467|A R FHH"
SAMPLE = f"{ROUND_1}|{MISTAKE}|{ROUNDS_3_4}|A G 16795|B R FHH"


def game(fouls="auto", a="24680", b="21905", then=None):
    script = Script("FH", fouls=fouls)
    script.play(f"B S {b}|A S {a}" + (f"|{then}" if then else ""))
    return script


def test_auto_corrects_the_samples_mistake_at_once():
    g = game()
    assert g.play(f"{ROUND_1}|{MISTAKE}") == ["FOUL FIXED A #2", "R FHH #2 A"]
    g.play(ROUNDS_3_4)
    assert g.refused("A FOUL").startswith("RULE")
    assert [g.game.tally(seat).fouls for seat in (0, 1)] == [1, 0]


def test_classic_passes_the_mistake_on_in_silence():
    assert game("classic").play(f"{ROUND_1}|{MISTAKE}") == ["R HH #2 A"]


def test_an_admitted_foul_gives_the_later_guesses_back():
    g = game("classic", then=SAMPLE)
    assert (g.play("B FOUL"), g.state) == (["FOUL CALLED B"], "A ADMIT")
    assert g.play("A ADMIT") == ["FOUL FIXED A #2 replay=2", "R FHH #2 A"]
    assert g.refused("B FOUL").startswith("RULE")
    assert g.play("B G 13579") == ["G 13579 #3 B"]
    g.play("A R -|B G 13579|A R -")
    assert (g.play("B G 13579"), g.play("A R -"), g.state) == (
        ["G 13579 #5 B"],
        ["R - #5 A"],
        "A G",
    )


def test_admit_takes_the_earliest_wrong_answer():
    g = game("classic", then=f"A G 12345|B R FHH|B G 12345|A R F|{MISTAKE}|A G 12345|B R FHH")
    assert g.play("B FOUL|A ADMIT") == ["FOUL FIXED A #1 replay=1", "R HH #1 A"]


def test_a_conceded_foul_gives_the_defender_free_guesses():
    g = game("classic", then=f"{ROUND_1}|{MISTAKE}|A FOUL")
    assert g.refused("B ADMIT").startswith("RULE")
    assert g.play("B DENY|A CONCEDE") == ["FOUL CONCEDED A free=2"]
    assert g.play("B G 13579|A R -|B G 13579") == ["G 13579 #4 B"]
    assert (g.play("A R -"), g.state) == (["R - #4 A"], "A G")


@pytest.mark.parametrize(
    ("moves", "end"),
    [
        (f"{ROUND_1}|A G 21905|B R FFFFF|B G 13579|A R -", "END A SOLVED"),
        (f"{ROUND_1}|A G 21905|B R FFFFF|B G 24680|A R FFFFF", "END - SOLVED"),
        (f"{ROUND_1}|A G 12345|B R FHH|B G 24680|A R FFFFF", "END B SOLVED"),
        (f"{ROUND_1}|A G 21905|B R FFFFF", "B G"),
        # Way 3
        (f"{SAMPLE}|B FOUL|A DENY|B INSIST", "END B FOUL"),
        (f"{ROUND_1}|A FOUL|B DENY|A INSIST", "END B FOUL"),
        (f"{ROUND_1}|{MISTAKE}|A G 12345|B R -|B FOUL|A DENY|B INSIST", "END - FOUL"),
        # An extra guess that solves wins at once, even for the first seat
        (
            f"{ROUND_1}|A G 12345|B R FHH|B FOUL|A DENY|B CONCEDE|A G 21905|B R FFFFF",
            "END A SOLVED",
        ),
        (f"{SAMPLE}|B FOUL|A ADMIT|B G 24680|A R FFFFF", "END B SOLVED"),
        # The audit
        (f"{SAMPLE}|B RESIGN", "END B FOUL"),
        (f"{SAMPLE}|B TIME", "END B FOUL"),
        (f"{SAMPLE}|B DRAW|A DRAW", "END B FOUL"),
        (f"{SAMPLE}|A RESIGN", "END B RESIGN"),
        (f"{ROUND_1}|{MISTAKE}|A G 21905|B R FFFFF|B G 13579|A R -", "END B FOUL"),
        (f"{SAMPLE}|B FOUL|A ADMIT|B RESIGN", "END A RESIGN"),
    ],
)
def test_how_a_classic_game_ends(moves, end):
    assert game("classic", then=moves).state == end


@pytest.mark.parametrize(
    ("guess", "typed", "true"), [("21905", "HH", "FFFFF"), ("12345", "FFFFF", "FHH")]
)
def test_classic_corrects_at_once_whatever_concerns_solving(guess, typed, true):
    assert game("classic").play(f"A G {guess}|B R {typed}") == ["FOUL FIXED B #1", f"R {true} #1 B"]


def test_fifty_rounds_are_a_draw():
    g = game(a="24680 AUTO", b="", then="|".join(49 * ["A G 12345|B G 12345"]) + "|A G 12345")
    assert (g.state, g.play("B G 12345"), g.state) == (
        "B G",
        ["G 12345 #50 B", "R HH #50 A"],
        "END - LIMIT",
    )


def test_extra_guesses_are_outside_the_count_of_rounds():
    dispute = "A FOUL|B DENY|A CONCEDE|B G 12345|A R HH"
    g = game("classic", then="|".join([ROUND_1, dispute, *48 * [ROUND_1]]))
    assert (g.state, g.play(ROUND_1), g.state) == ("A G", ["R HH #51 A"], "END - LIMIT")


@pytest.mark.parametrize(
    ("secret", "moves", "line", "cause"),
    [
        ("21905", None, "A FOUL", "RULE you have no answer"),
        ("21905 AUTO", "A G 12345|B G 12345|A R HH", "A FOUL", "RULE you have no answer"),
        ("21905", f"{ROUND_1}|A G 21905|B R FFFFF", "B FOUL", "RULE too late"),
        ("21905", None, "A G 12315", "RULE no digit twice"),
        ("21905", "A G 12345", "B R FFFFH", "RULE FFFFH"),
        ("21905", "A G 12345", "B R HHHHHH", "RULE 5 letters"),
        ("21905", "A G 12345", "B G 12345", "TURN not now: an answer is due, like R"),
        ("21905", "A G 12345", "B ADMIT", "TURN no foul"),
        ("21905", "A G 12345", "A G 12345", "TURN wait for B"),
        ("21905", None, "A S 12345", "TURN"),
    ],
)
def test_what_is_refused(secret, moves, line, cause):
    assert game("classic", b=secret, then=moves).refused(line).startswith(cause)


def test_a_player_may_call_three_fouls():
    dispute = "A FOUL|B DENY|A CONCEDE|B G 12345|A R HH"
    g = game("classic", then="|".join([ROUND_1, *3 * [dispute]]))
    assert g.refused("A FOUL").startswith("LIMIT")
    assert g.play("A G 12345|B R FHH|B FOUL") == ["FOUL CALLED B"]


def test_paper_refuses_the_samples_mistake_on_the_spot():
    g = game(a="PAPER", then=f"{ROUND_1}|A G 34589|B R HH|B G 67890")
    assert g.refused("A R HH").startswith("RULE no number fits #1 12345 HH, #2 67890 HH")
    assert g.play("A R FHH") == ["R FHH #2 A"]


def test_correcting_a_kept_answer_strikes_the_waiting_guess_too():
    g = game(a="PAPER", then="A G 12345|B R FHH|B G 12345|A R H|A G 34589|B R HH|B G 67890")
    for line in ("A ADMIT", "A ADMIT 2 F", "A ADMIT 0 F", "A ADMIT 1 H", "A ADMIT 1 FFFFH"):
        assert g.refused(line).startswith("RULE")
    assert g.play("A ADMIT 1 HH") == ["FOUL FIXED A #1 replay=1", "R HH #1 A"]
    assert (g.play("B G 67890"), g.play("A R FHH"), g.state) == (
        ["G 67890 #2 B"],
        ["R FHH #2 A"],
        "A G",
    )


def test_a_correction_must_fit_too_and_there_are_three():
    g = game(a="PAPER", then=f"{ROUND_1}|A G 12345|B R FHH|B G 67890|A R FHH|A G 12345|B R FHH")
    g.play("B G 13579")
    assert g.refused("A ADMIT 2 HH").startswith("RULE no number fits")
    g.play("A ADMIT 2 HHH|B G 13579|A ADMIT 2 FFH|B G 13579|A ADMIT 2 FHH|B G 13579")
    assert g.refused("A ADMIT 2 HHH").startswith("LIMIT")


@pytest.mark.parametrize(
    ("b", "moves", "state"),
    [
        ("21905", "A RESIGN", "END B RESIGN"),
        ("21905", "B RESIGN", "A REVEAL"),
        ("21905", "B RESIGN|A REVEAL 24680", "END A RESIGN"),
        ("21905", "B RESIGN|A REVEAL 13579", "END B FOUL"),
        ("21905", "B RESIGN|A TIME", "END B FOUL"),
        ("21905", "B RESIGN|A RESIGN", "END B RESIGN"),
        ("21905", "A G 21905|B R FFFFF|B G 13579|A R -|B RESIGN|A REVEAL 24680", "END A SOLVED"),
        ("21905", "A G 12345|B R FHH|B G 24680|A R -", "A G"),
        ("21905", "A G 12345|B R FHH|B G 13579|A R FFFFF", "END B SOLVED"),
        ("21905", "A G 12345|B R FHH|B FOUL|A ADMIT 1 FFFFF", "END B SOLVED"),
        ("21905", "A G 12345|B R FHH|B FOUL|A DENY|B INSIST|A REVEAL 24680", "END A FOUL"),
        ("PAPER", "A G 12345|B R FHH|B FOUL|A DENY|B INSIST", "A REVEAL"),
        ("PAPER", "A G 12345|B R FHH|B FOUL|A DENY|B INSIST|A REVEAL 13579", "B REVEAL"),
        ("PAPER", "A DRAW|B DRAW", "A REVEAL B REVEAL"),
        ("PAPER", "A DRAW|B DRAW|B REVEAL 21905|A REVEAL 24680", "END - DRAW"),
        ("PAPER", "A DRAW|B DRAW|B REVEAL 21905|A TIME", "END B FOUL"),
        ("PAPER", "A DRAW|B DRAW|B TIME|A TIME", "END - FOUL"),
    ],
)
def test_a_kept_secret_is_shown_before_it_wins_or_draws(b, moves, state):
    assert game("classic", "PAPER", b, f"{ROUND_1}|{moves}").state == state


def test_a_reveal_must_match_its_seal():
    g = game(a=SEALED, then=f"{ROUND_1}|B RESIGN")
    assert format_event(g.game.events[0]) == f"SECRET A {SEALED}"
    for line in ("A REVEAL 24680", f"A REVEAL 24689 {SALT}", f"A REVEAL 24680 {SALT}X"):
        assert g.refused(line).startswith("RULE")
    g.play(f"A REVEAL 24680 {SALT.lower()}")
    assert format_event(g.game.end) == "END A RESIGN A=24680 B=21905"


def test_a_view_holds_no_secret_that_its_seat_did_not_type():
    g = game(a="", then="A G 12345")
    assert (g.game.view(0).secret, g.game.view(1).secret) == (None, "21905")
    assert "21905" not in repr(g.game.view(0))


def test_an_offer_of_a_draw_outlasts_my_moves_but_not_theirs():
    assert game(then="A DRAW|A G 12345|B DRAW").state == "END - DRAW"
    assert game(then="A DRAW|A G 12345|B R FHH|B DRAW").state == "B G"


def test_wrong_answers_left_standing_and_a_withheld_reveal_are_fouls_on_the_ladder():
    standing = game("classic", then=f"{SAMPLE}|A RESIGN").game
    withheld = game(a="PAPER", then="B RESIGN|A TIME").game
    assert [each.tally(seat).fouls for each in (standing, withheld) for seat in (0, 1)] == [
        1,
        0,
        1,
        0,
    ]


@pytest.mark.parametrize("answer", ["FFFFH", "HHHHHH"])
def test_a_classic_correction_must_be_an_answer_that_can_occur(answer):
    g = game("classic", a="PAPER", then=f"{ROUND_1}|A G 12345|B R FHH|B FOUL")
    assert g.refused(f"A ADMIT 1 {answer}").startswith("RULE")


def test_owning_up_in_place_of_a_guess_gives_the_later_guesses_back():
    g = game("classic", then=f"{ROUND_1}|{MISTAKE}|{ROUNDS_3_4}")
    assert g.play("A ADMIT 2 FHH") == ["FOUL FIXED A #2 replay=2", "R FHH #2 A"]
    assert (g.play("B G 13579|A R -|B G 13579|A R -"), g.state) == (["R - #4 A"], "A G")
    g.play("A G 21905|B R FFFFF|B G 13579|A R -")
    assert g.state == "END A SOLVED"


def test_owning_up_in_place_of_an_answer_strikes_the_waiting_guess_too():
    g = game("classic", then=f"{ROUND_1}|{MISTAKE}|A G 35891|B R HHH|B G 67345")
    assert g.play("A ADMIT 2 FHH") == ["FOUL FIXED A #2 replay=1", "R FHH #2 A"]
    assert (g.play("B G 13579|A R -"), g.state) == (["R - #3 A"], "A G")


def test_who_owns_up_during_free_guesses_keeps_them():
    g = game("classic", then=f"{ROUND_1}|{MISTAKE}|A G 35891|B R HHH|B G 67345|A R HH")
    g.play("A G 16705|B R FFH|B FOUL|A DENY|B CONCEDE|A ADMIT 2 FHH|B G 13579|A R -")
    for _ in range(3):
        assert g.state == "A G"
        g.play("A G 12345|B R FHH")
    assert g.state == "B G"


@pytest.mark.parametrize(
    ("line", "refusal"),
    [("ADMIT", "TURN"), ("ADMIT 2 HH", "RULE"), ("ADMIT 3 F", "RULE"), ("ADMIT 2 FH", "RULE")],
)
def test_owning_up_takes_a_true_correction(line, refusal):
    assert game("classic", then=f"{ROUND_1}|{MISTAKE}").refused(f"A {line}").startswith(refusal)


def test_with_proof_the_daemon_does_not_judge_a_correction_and_takes_three():
    g = Script("FH", fouls="classic", proof="on")
    g.play(f"B S 21905|A S 24680|{ROUND_1}|A ADMIT 1 F|A ADMIT 1 H|A ADMIT 1 HH")
    assert g.refused("A ADMIT 1 F").startswith("LIMIT")


def test_a_solved_secret_cannot_be_unsolved():
    g = Script("FH", fouls="classic", proof="on")
    g.play("B S 21905|A S 24680|A G 21905|B R FFFFF")
    assert g.refused("B ADMIT 1 FFF").startswith("RULE")
