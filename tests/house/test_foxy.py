import itertools
import json
import pickle
from functools import cache
from pathlib import Path
from random import Random

import pytest

from foxnet.games.foxy.moves import Slide, Swap
from foxnet.games.foxy.position import IDLE_LIMIT, SQUARES, Position, Vector
from foxnet.house.budget import Budget
from foxnet.house.foxy import opening, player
from foxnet.house.foxy.drops import as_vector, drops
from foxnet.house.foxy.proof import Prover
from foxnet.house.requests import HintRequest, MoveRequest, Priority
from tests.house.playing import (
    AMPLE_S,
    SETUP,
    ask_hint,
    at_level,
    foxy_view,
    match,
    new_game,
    newcomer,
    play,
    random_start,
    step,
    steps,
    typed,
)

SOLVED = json.loads(Path(__file__).with_name("foxy-solved.json").read_text())["positions"]


def position_of(vector):
    cells = "".join(reversed(vector["board"]))
    colours = sorted(vector["tubes"], key=lambda colour: colour != vector["to_move"])
    return Position(
        sum(1 << square for square, cell in enumerate(cells) if cell == "."),
        *(SQUARES[vector["tubes"][colour]] for colour in colours),
        *(vector["stones_left"][colour] for colour in colours),
    )


def moves_of(vector, *kinds):
    named = [name.split() for kind in kinds for name in vector[f"{kind}_moves"]]
    return {Vector(direction, int(distance)) for direction, distance in named}


def vector_of(slide):
    return Vector(slide.direction, slide.distance)


def level_3(seed):
    return lambda view: player.move(view, 3, seed, steps(8000)).move


@pytest.mark.parametrize("vector", SOLVED)
def test_rules_and_search_know_the_same_moves_as_the_solved_positions(vector):
    position = position_of(vector)
    assert set(position.moves()) == moves_of(vector, "winning", "drawing", "losing")
    searched = {as_vector(position, end): filled for _, end, filled in drops(*position[:3])}
    with_stones_to_spare = position._replace(mover_stones=11)
    assert searched == {
        move: position.free ^ with_stones_to_spare.play(move).free for move in position.moves()
    }


def test_every_proof_agrees_with_the_solved_positions():
    moves = proved_moves = 0
    for vector in SOLVED:
        position, prover = position_of(vector), Prover()
        proved, move, _ = prover.verdict(position, steps(200_000))
        assert proved == vector["value"].upper()
        assert move in (moves_of(vector, "winning") or {None})
        for kind, for_other in [("winning", "LOSS"), ("drawing", None), ("losing", "WIN")]:
            for move in sorted(moves_of(vector, kind)):
                proved = prover.verdict(position.play(move), steps(100)).proved
                assert proved in (for_other, None)
                moves += 1
                proved_moves += bool(proved)
    assert proved_moves > moves / 2


def test_proofs_near_the_limit_of_idle_moves_agree_with_plain_minimax():
    @cache
    def exact(position):
        if position.lost or position.drawn:
            return -position.lost
        return max(-exact(position.play(move)) for move in position.moves())

    # One hole is left, so the move that fills it ends the game.
    dice, seen = Random(1), set()
    for _ in range(150):
        mover, other = dice.sample([square for square in range(36) if square != 1], 2)
        position = Position(1 << 1, mover, other, 1, 1, IDLE_LIMIT - dice.randint(1, 4))
        seen.add(exact(position))
        proved = Prover().verdict(position, steps(10_000)).proved
        assert proved == {1: "WIN", 0: None, -1: "LOSS"}[exact(position)]
    assert seen == {1, 0, -1}


@pytest.mark.parametrize("vector", [v for v in SOLVED if v["value"] == "win"][:14])
def test_a_proved_win_is_brought_home_against_every_defence(vector):
    @cache
    def wins(position):
        hint = player.hint(foxy_view("T", position), steps(50_000), Random(0))
        after = position.play(vector_of(hint.move))
        assert hint.proved == "WIN"
        assert not after.drawn
        return after.lost or all(wins(after.play(reply)) for reply in after.moves())

    assert wins(position_of(vector))


@pytest.mark.parametrize("due", ["T", "SWAP"])
def test_a_kept_proof_beats_every_defence_with_no_time_to_think(due):
    followed = set()

    def check(position, proof):
        """The loser is on move. Requests are pickled, as on their way to any worker."""
        for defence in position.moves():
            now = position.play(defence)
            assert not (now.lost or now.drawn)
            request = MoveRequest(foxy_view("T", now), 3, 0, proof)
            assert request.priority is Priority.QUICK
            move, kept = pickle.loads(pickle.dumps(request)).run(steps(0))
            after = now.play(vector_of(move))
            if not after.lost and kept[:3] not in followed:
                followed.add(kept[:3])
                check(after, kept)

    starts = [position_of(v) for v in SOLVED if v["value"] == {"T": "win", "SWAP": "loss"}[due]]
    for start in starts[:8]:
        move, proof = MoveRequest(foxy_view(due, start), 3, 0).run(steps(200_000))
        after = start if move == Swap() else start.play(vector_of(move))
        if not after.lost:
            check(after, proof)
    assert len(followed) > 100


def test_a_kept_proof_outlasts_undo():
    def house_moves(game, proof, budget):
        request = MoveRequest(game.view(1), 3, 0, proof)
        move, proof = request.run(steps(budget))
        return step(game, move), proof, request.priority

    start = typed(new_game("FOXY", level="3"), f"{SETUP}, T E 5")
    game, proof, _ = house_moves(start, None, 200_000)
    # Other defences, one and two moves back. At last the move that let it prove its win, again.
    for script in ("T SW 1", "UNDO, T SW 4", "T N 2", "UNDO, UNDO, T W 1", "UNDO, UNDO, T E 5"):
        game, proof, priority = house_moves(typed(game, script), proof, 0)
        assert priority is Priority.QUICK
        assert proof.after == game.public.position
        assert Prover().verdict(proof.after, steps(200_000)).proved == "LOSS"
    assert proof.earlier is None  # only the line of play is kept

    _, proof, priority = house_moves(typed(game, "UNDO, T S 1"), proof, 0)
    assert (proof, priority) == (None, Priority.SEARCH)


def test_a_second_hint_in_one_position_keeps_the_proof():
    view = foxy_view("T", random_start(1))
    first = HintRequest(view).run(steps(30_000))
    assert first.proved == "WIN"
    assert HintRequest(view, first.proof).run(steps(0)).proof == first.proof


def test_hints_keep_their_proof_and_drop_it_if_they_are_not_followed():
    start = random_start(1)
    first = HintRequest(foxy_view("T", start)).run(steps(30_000))
    for move in start.moves():
        after = start.play(move)
        view = foxy_view("T", after.play(after.moves()[0]))
        hint = HintRequest(view, first.proof).run(steps(0))
        assert (hint.proved == "WIN") == (Slide(*move) == first.move)


def test_most_random_starts_are_proved():
    verdicts = [Prover().verdict(random_start(seed), steps(30_000)) for seed in range(5)]
    assert sum(verdict.proved is not None for verdict in verdicts) >= 4


@pytest.mark.parametrize("vector", SOLVED[:20] + [v for v in SOLVED if v["value"] == "loss"])
def test_level_3_takes_the_winning_colour(vector):
    hint = ask_hint(foxy_view("SWAP", position_of(vector)), AMPLE_S)
    assert hint.proved == "WIN"
    assert hint.move in ({Slide(*move) for move in moves_of(vector, "winning")} or {Swap()})


def test_a_hint_owns_up_to_a_loss_and_claims_nothing_unproved():
    lost = position_of(next(vector for vector in SOLVED if vector["value"] == "loss"))
    assert player.hint(foxy_view("T", lost), steps(20_000), Random(0)).proved == "LOSS"
    assert ask_hint(foxy_view("T", random_start(1)), 0).proved is None
    # Yellow wins from this start, but whoever makes the first move may be left with blue.
    first_move = foxy_view("T", random_start(1), slides=0)
    assert player.hint(first_move, steps(5000), Random(0)).proved is None


def test_level_3_offers_colours_that_are_hard_to_tell_apart():
    def is_proved(choice):
        return Prover().verdict(choice.position, steps(10_000)).proved is not None

    found = opening.choices(foxy_view("T", random_start(4)).board, Random(0))
    assert is_proved(min(found, key=lambda choice: choice.position.other_stones))
    assert not is_proved(opening.most_even(found, steps(40_000)))


def test_on_air_the_three_steps_of_an_opening_take_the_time_of_one_move():
    game, clock = new_game("FOXY"), itertools.count().__next__
    while game.due(0):
        answer = MoveRequest(game.view(0), 3, 0, on_air=True).run(Budget(3000, clock))
        game = step(game, answer.move)
    assert len(game.events) == 3
    assert clock() < 3300


def test_a_newcomer_beats_level_1_now_and_then():
    won, lost, _ = match(lambda seed: newcomer, at_level(1), 100)
    assert 20 <= won <= lost


def test_each_level_beats_the_one_below():
    assert match(at_level(2), at_level(1), 20)[0] >= 16
    # As second player: the first, however good, is at the mercy of the swap.
    assert play(new_game("FOXY"), at_level(2)(0), level_3(0)).end.winner == "BOB"


@pytest.mark.parametrize("level", [1, 2, 3])
def test_with_no_time_at_all_the_house_still_plays_a_whole_game(level):
    hasty = at_level(level, 0)
    assert play(new_game("FOXY"), hasty(1), hasty(2)).end.reason == "EMPTY"
