"""Mistakes that a server's author might make, patched into the daemon. A script catches each."""

from contextlib import ExitStack
from dataclasses import replace
from unittest.mock import patch

import pytest

from foxnet.conform import suite
from foxnet.conform.spec import SHIPPED
from foxnet.games.foxhound import checks, rules
from foxnet.games.foxhound.numbers import score
from foxnet.games.foxhound.rules import FoxAndHound
from foxnet.games.foxy.position import RAYS, Position
from foxnet.lobby.handlers.playing import Playing
from foxnet.lobby.handlers.referee import Referee
from foxnet.lobby.state.offers import Offers
from foxnet.protocol import terms
from foxnet.protocol.messages import Error
from foxnet.refusal import Refusal
from foxnet.text import foxhound as text
from tests.protocol.mutants import bench


def step_never_runs_out(verb):
    def wake(referee, table, real=Referee.wake):
        if verb not in map(table.game.due, (0, 1)):
            real(referee, table)

    return [patch.object(Referee, "wake", wake)]


def refused_move_restarts_the_clock():
    def play(playing, session, seat, *move, real=Playing.play):
        try:
            return real(playing, session, seat, *move)
        except Refusal as refusal:
            clock = seat.clock.next_step(seat.clock.step_s, playing.referee.now_s, session.link)
            playing.tables.put_seat(seat._replace(clock=clock))
            return Error.for_refusal(refusal)

    return [patch.object(Playing, "play", play)]


def coming_back_refills(field, full):
    def restart_clock(referee, seat, real=Referee.restart_clock):
        whole = {field: getattr(referee.tables.table_of(seat).terms, full)}
        return real(referee, seat._replace(clock=seat.clock.at(referee.now_s)._replace(**whole)))

    return [patch.object(Referee, "restart_clock", restart_clock)]


def scored_as(true, wrong):
    return [patch.object(rules, "score", lambda *pair: {true: wrong}.get(s := score(*pair), s))]


def wrong_answer_of_the_right_length_stands():
    def answer(game, seat, move, real=FoxAndHound.answer):
        if len(move.marks) == len(score(game.secrets[seat].number, game.public.asked)):
            game._pass_on(seat, move.marks, typed_by=seat)
        else:
            real(game, seat, move)

    return [patch.object(FoxAndHound, "answer", answer)]


def matching_ignores(*fields):
    def on_terms(offers, wanted, target):
        def alike(terms):
            return terms._replace(maker_first=True, **dict.fromkeys(fields))

        return (each for each in offers.to(target) if alike(each.terms) == alike(wanted))

    return [patch.object(Offers, "on_terms", on_terms)]


def terms_in_reverse():
    real = terms.term_values
    return [patch.object(terms, "term_values", lambda each: dict(reversed(real(each).items())))]


def leaking(prompt, picture):
    """A view holds no secret of the other's, so both the rules and the text must be broken."""

    def view(game, seat, private=True, real=FoxAndHound.view):
        return replace(real(game, seat, private), secret=game.secrets[not seat].number)

    return [
        patch.object(FoxAndHound, "view", view),
        patch.object(text, "prompt", lambda view: str(view.secret) * prompt),
        patch.object(text, "picture", lambda view, asked: [str(view.secret)] * (picture and asked)),
    ]


def tubes_pass_through_each_other():
    return [patch.object(Position, "reach", lambda board, way: len(RAYS[board.mover][way]))]


@pytest.mark.parametrize(
    ("patches", "script", "evidence"),
    [
        (step_never_runs_out("G"), "clock-runs-out", "nothing"),
        (step_never_runs_out("R"), "clock-answer", "nothing"),
        (step_never_runs_out("T"), "foxy-clock-move", "nothing"),
        (refused_move_restarts_the_clock(), "clock-refused-move", "6.0 s"),
        (coming_back_refills("left_s", "step_s"), "clock-keeps-running", "nothing"),
        (coming_back_refills("away_s", "away_s"), "clock-away-once", "GO G 99"),
        (scored_as("FHHHH", "FHHH"), "fh-answers-auto", "R FHHH #11"),
        (scored_as("FFHHH", "FFHH"), "fh-answers-auto", "R FFHH #15"),
        (wrong_answer_of_the_right_length_stands(), "fh-wrong-answers", "R FFH #5"),
        (matching_ignores("game", "own"), "foxy-terms", "GAME"),
        (matching_ignores("step_s"), "offers-open", "GAME"),
        (matching_ignores("away_s"), "offers-open", "GAME"),
        (matching_ignores("own"), "foul-terms", "GAME"),
        (matching_ignores("hints"), "house-terms", "GAME"),
        (terms_in_reverse(), "terms-defaults", "hints=off fouls=auto"),
        ([patch.object(rules, "deal", lambda _: "13579")], "fh-dealt-at-random", "13579 13579"),
        (leaking(prompt=True, picture=False), "fh-secrecy", "; 05827"),
        (leaking(prompt=False, picture=True), "fh-secrecy", "; 05827"),
        ([patch.object(FoxAndHound, "_faults", lambda *_: 0)], "foul-audit-draw", "END - DRAW"),
        ([patch.object(checks, "reveal", lambda *_: None)], "kept-seal", "OK"),
        (tubes_pass_through_each_other(), "foxy-refusals", "OK"),
    ],
)
def test_a_mistake_is_caught(patches, script, evidence):
    scripts = suite.select([str(SHIPPED / f"{name}.fox") for name in ("lines-order", script)])
    assert bench.first_failure(scripts) is None
    with ExitStack() as stack:
        for each in patches:
            stack.enter_context(each)
        failure = bench.first_failure(scripts)
    assert failure.script.name == script
    assert evidence in failure.stop.actual
