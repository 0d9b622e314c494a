import re
import subprocess
import sys
from itertools import pairwise
from random import Random
from statistics import mean

import pytest
from click.testing import CliRunner

from foxnet.cli.solve import solve
from foxnet.games.foxhound.moves import FoulCalled, Guess
from foxnet.games.foxhound.numbers import (
    DIGITS,
    SECRETS,
    Clue,
    count_fitting,
    deal,
    fitting,
    likeliest,
    score,
)
from foxnet.house.foxhound import tree
from foxnet.protocol.command_lines import format_command
from foxnet.text.wording import word
from tests.house.playing import (
    AMPLE_S,
    ask_hint,
    ask_move,
    at_level,
    foxhound_view,
    hunt,
    new_game,
    play,
    total,
    walk,
    walk_tree,
)

LEVELS = (1, 2, 3)
CLASHING = (Clue("12345", "HH"), Clue("67890", "HH"))  # from the published sample


def hunts(level, count):
    return [hunt(deal(Random(f"secret {seed}")), level, seed) for seed in range(count)]


def test_the_tree_finds_every_secret_within_seven():
    found = walk_tree(tree.shipped())
    assert found.total() == SECRETS
    assert max(found) == 7
    assert total(found) == 171_665


def renamed(dice):
    """A function that gives digits new names, and places a new order."""
    digits, places = dice.sample(DIGITS, 10), dice.sample(range(5), 5)
    return lambda number: "".join(digits[int(number[place])] for place in places)


def test_every_branch_of_the_tree_is_found_under_any_naming():
    shipped, dice = tree.shipped(), Random(1)
    for answers in shipped:
        rename = renamed(dice)
        clues = [Clue(rename(shipped[answers[:n]]), answer) for n, answer in enumerate(answers)]
        advised, planned = tree.next_guess(clues, dice), rename(shipped[answers])
        for clue in clues:
            assert score(clue.guess, advised) == score(clue.guess, planned)


def test_a_game_that_has_left_the_tree_is_not_taken_for_one_in_it():
    shipped = tree.shipped()
    first = Clue(shipped[()], "HH")
    assert tree.next_guess([first, Clue(shipped["HH",], "HH")], Random(0))
    for other in ("56789", "12340", "01256"):
        assert not tree.next_guess([first, Clue(other, "HH")], Random(0))


def advice_of_solve(clues):
    printed = CliRunner().invoke(solve, [word for clue in clues for word in clue]).output
    return re.search(r"Guess (\d{5})", printed)[1]


@pytest.mark.parametrize(
    "advise",
    [
        lambda clues: ask_move(foxhound_view("G", clues), 3, 5, 0).number,
        lambda clues: ask_hint(foxhound_view("G", clues), 0).move.number,
        advice_of_solve,
    ],
    ids=["level 3", "HINT", "solve"],
)
def test_after_any_first_guess_the_advice_is_as_good_as_the_tree(advise):
    shipped, first = tree.shipped(), Clue("83096", "FFF")

    def from_tree(clues, secrets):
        return shipped.get(tuple(clue.answer for clue in clues)) or tree.finisher(secrets)

    own = Clue(shipped[()], first.answer)
    found = walk(lambda clues, _: advise(clues), fitting([first]), (first,))
    assert found == walk(from_tree, fitting([own]), (own,))


def test_off_the_tree_a_guess_that_cannot_be_right_is_advised_if_it_tells_more():
    clues = (Clue("12345", "FFFF"), Clue("12346", "FFFF"))
    advised = ask_hint(foxhound_view("G", clues), AMPLE_S).move.number
    assert fitting(clues) == ["12340", "12347", "12348", "12349"]
    assert len({score(secret, advised) for secret in fitting(clues)}) == 3  # one that fits gets 2


def test_no_secret_is_always_slow():
    lengths = [len(hunt("98765", 3, seed)) for seed in range(60)]
    assert min(lengths) <= 5
    assert mean(lengths) < 6.1


@pytest.mark.parametrize(("level", "low", "high"), [(1, 14, 20), (2, 8, 10)])
def test_the_lower_levels_take_as_long_as_people(level, low, high):
    assert low <= mean(map(len, hunts(level, 30))) <= high


def test_the_beginner_changes_one_digit_or_exchanges_two():
    def is_next_to(guess, earlier):
        changed = sum(a != b for a, b in zip(guess, earlier, strict=True))
        return changed == 1 or (changed == 2 and set(guess) == set(earlier))

    for clues in hunts(1, 10):
        for n, (guess, _) in enumerate(clues[1:], 1):
            assert any(is_next_to(guess, earlier.guess) for earlier in clues[:n])


@pytest.mark.parametrize("level", LEVELS)
def test_a_move_depends_on_view_and_seed_alone(level):
    program = f"from tests.house.playing import hunt; print(hunt('24680', {level}, 7))"
    elsewhere = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert elsewhere.stdout.strip() == str(hunt("24680", level, 7))
    assert hunt("24680", level, 8) != hunt("24680", level, 7)


@pytest.mark.parametrize("level", LEVELS)
def test_secrets_that_gave_the_same_answers_look_the_same_to_the_house(level):
    def views_of_house(secret):
        seen, bot = [], at_level(level)(3)
        guesses = iter(["S " + secret + " AUTO", "G 01234", "G 01235", "RESIGN"])
        game = new_game("FH")
        play(game, lambda view: seen.append(view) or bot(view), lambda view: next(guesses))
        return seen

    first = views_of_house("24680")
    twin = next(number for number in fitting(first[-1].theirs.clues) if number != "24680")
    assert views_of_house(twin) == first


def liar(lies, reply):
    """Answers by hand, wrongly at these guesses, and meets a foul with `reply`."""

    def player(view):
        if view.due == "R":
            true = score(view.secret, view.notes.asked)
            lie = "HH" if true != "HH" else "HHH"
            return f"R {lie if len(view.mine.clues) + 1 in lies else true}"
        return {"S": "S 24680", "G": "G 01234", "ADMIT": reply}[view.due]

    return player


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(("reply", "reason"), [("ADMIT", "SOLVED"), ("DENY", "FOUL")])
def test_the_house_calls_a_foul_and_sees_it_through(level, reply, reason):
    game = new_game("FH", ("BOT", "ANN"), fouls="classic")
    game = play(game, at_level(level)(1), liar({1}, reply))
    assert FoulCalled("BOT") in game.events
    assert (game.end.winner, game.end.reason) == ("BOT", reason)


@pytest.mark.parametrize("level", LEVELS)
def test_the_house_plays_on_against_more_lies_than_it_has_fouls(level):
    game = new_game("FH", ("BOT", "ANN"), fouls="classic")
    game = play(game, at_level(level, 0)(2), liar(range(1, 8), "ADMIT"))
    assert game.events.count(FoulCalled("BOT")) == 3
    assert game.end.winner == "BOT"


@pytest.mark.parametrize("budget_s", [0, AMPLE_S])
def test_hints_alone_find_a_secret_quickly(budget_s):
    clues = (Clue("12345", score("21905", "12345")),)
    while clues[-1].guess != "21905":
        guess = ask_hint(foxhound_view("G", clues), budget_s).move.number
        clues += (Clue(guess, score("21905", guess)),)
    left = [count_fitting(clues[:n]) for n in range(len(clues))]
    assert len(clues) <= 7
    assert all(after < before for before, after in pairwise(left))


def test_a_hint_says_how_many_fit():
    assert word(ask_hint(foxhound_view("G"), 1).reason).startswith("30240 fit")
    for answer, fit in [("FHH", 4200), ("FFFF", 25)]:
        clue = Clue("12345", answer)
        move, _, reason, _ = ask_hint(foxhound_view("G", (clue,)), AMPLE_S)
        assert word(reason).startswith(f"{fit} numbers still fit")
        assert ("not this" in word(reason)) == (move.number not in fitting([clue]))


WRONG, RIGHT = (Clue("67890", "HH"),), (Clue("67890", "FHH"),)


@pytest.mark.parametrize(
    ("view", "command", "proved"),
    [
        (foxhound_view("S"), "S", None),
        (foxhound_view("R", secret="24680", asked="67890"), "R FHH", None),
        (foxhound_view("G", CLASHING, may_foul=True), "FOUL", None),
        (foxhound_view("ADMIT", secret="24680", given=WRONG), "ADMIT", None),
        (foxhound_view("ADMIT", secret="24680", given=RIGHT), "DENY", None),
        (foxhound_view("INSIST", RIGHT), "CONCEDE", None),
        (foxhound_view("INSIST", CLASHING, secret="24680", given=RIGHT), "INSIST", "WIN"),
        (foxhound_view("INSIST", CLASHING, secret="24680", given=WRONG), "INSIST", None),
        (foxhound_view("INSIST", CLASHING, given=WRONG), "INSIST", None),
    ],
)
def test_hints_at_the_other_steps(view, command, proved):
    hint = ask_hint(view, 1)
    assert (format_command(hint.move), hint.proved) == (command, proved)
    assert word(hint.reason)


def test_a_hint_names_clashing_answers_where_no_foul_may_be_called():
    hint = ask_hint(foxhound_view("G", CLASHING), 0)
    assert isinstance(hint.move, Guess)
    assert word(hint.reason) == "no number fits #1 #2"


def test_a_hint_after_one_wrong_answer_still_leads_to_the_secret():
    guesses = "01234", "56789", "13579", "24680", "90817", "38265", "47102", "65921"
    clues = [Clue(guess, score("21905", guess)) for guess in guesses]
    clues[1] = Clue("56789", "FFFF")
    assert (fitting(clues), likeliest(clues)) == ([], ["21905"])
    assert ask_hint(foxhound_view("G", tuple(clues)), AMPLE_S).move.number == "21905"


def test_off_the_tree_the_advice_is_as_good_as_weighing_every_guess():
    """Version 1.1 weighed every guess, and took 1,629 guesses in all."""
    clues = Clue("12345", "FHH"), Clue("34589", "HH"), Clue("35891", "HHH")

    def advise(clues, _):
        return ask_hint(foxhound_view("G", clues), AMPLE_S).move.number

    assert total(walk(advise, fitting(clues), clues)) <= 1629


def modules_after(program):
    """The modules that a program loads, beyond those of a bare Python."""
    before = "import sys; before = set(sys.modules)"
    command = [sys.executable, "-c", f"{before}; {program}; print(*set(sys.modules) - before)"]
    return subprocess.check_output(command, text=True).split()


def test_the_daemon_loads_no_search():
    assert "foxnet.house.fox" not in " ".join(modules_after("import foxnet.server.serve"))


def test_hints_and_reviews_need_no_compiled_library():
    """A compiled dependency may have no wheel for a 32-bit Raspberry Pi."""
    loaded = modules_after("from foxnet.house.foxhound import estimate, player, review")
    packages = {name.partition(".")[0] for name in loaded} - sys.stdlib_module_names
    assert packages <= {"foxnet", "six", "transitions"}
