"""Play from a mesh node, above the transport. `MeshNode` checks the size of every text."""

import re
from random import Random

import pytest

from foxnet.lobby.datagram import Datagram, Heard
from foxnet.lobby.handlers.short_messages import MOST_REMEMBERED
from foxnet.lobby.model.player import PlayerId
from foxnet.lobby.policy import Limits
from foxnet.store import admin
from foxnet.units import HOUR_S


def name_of(node):
    return node.world.lobby.state.accounts.owner_of(node.origin.address).name


def code_for(link):
    link.do("AIR MESH")
    return link.status.split()[1]


def joined(world, link, name="alice", nickname="Node"):
    node = world.node(nickname)
    assert "now plays as" in node.send(f"air {name} {code_for(link)}")
    return node


def won_game(world, node):
    node.send("NEW")
    (bob := world.tcp("bob")).do("JOIN", "S 21905 AUTO")
    node.read()
    node.send("12345")
    bob.do("G 67890", "RESIGN")
    node.read()
    return bob


def rated(link):
    return [line.split()[3] for line in link.do("TOP") if line.startswith("RANK")]


@pytest.mark.parametrize(
    ("nickname", "name"),
    [
        ("Anna's T-Deck", "ANNA"),
        ("🦊Jörg🦊", "JORG"),
        ("Иван", "IVAN"),
        ("K 9 Bartholomew_the_third", "BARTHOLOMEW"),
        ("Foxy 12 bot", "NODE"),
        ("🦊", "NODE"),
        ("bob", r"BOB\d+"),
        ("N1AB mobile", r"N1AB\d+"),
        ("Sysop", r"SYSOP\d+"),
        ("Spam", r"SPAM\d+"),
    ],
)
def test_a_newcomer_is_told_a_name_that_is_nobody_elses(world, nickname, name):
    world.tcp("bob").drop(), world.air("N1AB"), world.ban("SPAM")
    node = world.node(nickname)
    assert re.search(rf"You play as {name}\. To change", node.send("NEW BOT"))
    assert "You play as" not in node.send("12345")


def test_the_name_is_told_until_a_message_has_arrived(world):
    node = world.node()
    assert all("as ANN" in node.put(Datagram("PING", id))[0] for id in "12")


def test_a_nodes_games_are_rated_and_its_name_is_tied(world):
    (node := world.node()).send("PING")
    assert world.tcp("eve").type("I ann")[0].startswith("E LOGIN")
    assert rated(won_game(world, node)) == ["ANN", "BOB"]


def test_another_name_brings_all_along_and_frees_the_old(world):
    bob = won_game(world, node := world.node())
    world.air("N1AB").drop()
    node.send("STOP")
    bob.do("TELL ANN well played", "NEW ANN step=1d")
    node.put(rename := Datagram("I Anna", "x"))
    assert node.put(rename) == []
    world.restart()
    assert name_of(node) == "ANNA" and rated(world.tcp("ann")) == ["ANNA", "BOB"]
    assert "well played" in node.send("MAIL")
    assert all("is taken" in node.send(f"I {name}") for name in ("bob", "n1ab", "sysop"))
    node.send("NEW BOT")
    assert "finish" in node.send("I annie") and name_of(node) == "ANNA"


@pytest.mark.parametrize("line", ["KEY", "PASS sesame", "I bob sesame", "AIR", "AIR MESH"])
def test_no_key_goes_over_the_mesh(world, line):
    assert "On TCP, AIR MESH" in world.node("N1AB").send(line)


def test_a_joined_node_is_the_same_player_and_brings_its_rating(world):
    bob = won_game(world, node := world.node())
    (alice := world.tcp("alice")).do("SLOW bob")
    bob.do("JOIN 2", "S")
    node.send(f"AIR alice {code_for(alice)}")
    assert alice.do("WAYS") == ["WAYS keys=1 password=no air=no mesh=1"]
    assert rated(alice) == ["ALICE", "BOB"]
    alice.drop()
    assert node.send("13579").startswith("13579 ")
    assert "keeps that name" in node.send("I agree")
    bob.do("G 01234")
    assert "Your guess" in node.read()[0]


def test_a_node_with_a_game_of_its_own_joins_when_that_is_over(world):
    (node := world.node()).send("NEW BOT")
    code = code_for(world.tcp("alice"))
    assert "finish" in node.send(f"AIR ALICE {code}")
    node.send("RESIGN")
    assert "now plays as ALICE" in node.send(f"AIR ALICE {code}")


def test_a_code_is_good_once_for_one_name_on_one_kind_of_link(world):
    link, node = world.tcp("n1ab"), world.node()
    link.do("AIR")
    radios, meshes = link.status.split()[1], code_for(link)
    station = world.air("N1AB")
    assert station.type(f"AIR {meshes}")[0].startswith("E LOGIN")
    assert [station.type(f"AIR {it}") for it in ("MESH", f"N1AB {meshes}")] == [["E RULE"]] * 2
    for words in (f"N1AB {radios}", f"BOB {meshes}", radios):
        assert "now plays" not in node.send(f"AIR {words}")
    assert "now plays" in node.send(f"AIR N1AB {meshes}")
    assert "No such code" in world.node("Eve").send(f"AIR N1AB {meshes}")
    station.do(f"AIR {radios}")
    assert world.lobby.state.accounts.owner_of(node.origin.address) == ("N1AB", "AIR")


@pytest.mark.parametrize("end", ["tries", "time", "KEY NEW"])
def test_a_code_ends(world, end):
    code = code_for(alice := world.tcp("alice"))
    for number in range(5 * (end == "tries")):
        world.node(f"Eve{number}").send("AIR ALICE 000000")
    world.wait((HOUR_S + 1) * (end == "time"))
    if end == "KEY NEW":
        alice.do(end)
    assert "No such code" in world.node().send(f"AIR ALICE {code}")


@pytest.mark.parametrize("end", ["KEY NEW", "PASS other", "AIR OFF", "keys", "mesh", "reset"])
def test_whatever_ends_a_names_keys_ends_its_nodes_and_their_alerts(world, end):
    (link := world.tcp("n1ab")).do("PASS sesame", "AIR")
    (station := world.aprs("N1AB")).send(f"AIR {link.status.split()[1]}")
    node = joined(world, link, "n1ab")
    node.send("NEW")
    if end == "AIR OFF":
        station.send(end)
    elif " " in end:
        link.do(end)
    else:
        with admin.connect(world.path, write=True) as db:
            admin.reset_password(db, "N1AB") if end == "reset" else admin.revoke(db, "N1AB", end)
    link.drop()
    world.tcp("bob").do("JOIN", "TELL N1AB psst")
    node.put(Heard())
    assert node.read() == []
    assert "You play as NODE" in node.send("GAMES")


def test_a_password_from_the_sysop_leaves_a_name_its_own_node(world):
    (node := world.node()).send("PING")
    with admin.connect(world.path, write=True) as db:
        password = admin.reset_password(db, "ANN")
    world.tcp("ann", password).do("KEY NEW")
    assert name_of(node) == "ANN"


def test_a_mesh_counts_as_tcp_for_what_goes_on_air(world):
    listener, node = world.air("K2DX"), world.node()
    assert node.send("TELL K2DX hi").startswith("Not sent to K2DX") and listener.read() == []
    world.tcp("bob").do("TELL ANN hi")
    assert node.read() == ["BOB says: hi"]


def test_a_letter_that_may_not_go_on_air_goes_to_a_stations_node(world):
    (link := world.tcp("n1ab")).do("AIR")
    (station := world.aprs("N1AB")).send(f"AIR {link.status.split()[1]}")
    node = joined(world, link, "n1ab")
    link.drop()
    world.wait(1)
    station.send("PING")
    world.tcp("bob").do("TELL N1AB psst")
    assert (station.alerts(), node.read()) == ([], ["BOB says: psst"])


def test_a_client_that_repeats_a_move_for_days_makes_it_once(world):
    (node := world.node()).send("NEW BOT")
    answers = []
    for _ in range(72):
        answers += node.put(Datagram("12345", "7"))
        world.wait(HOUR_S)
    for _ in range(60):
        answers += node.put(Datagram("67890", str(next(node.ids))))
        world.wait(300)
    assert len(answers) < 20
    assert re.findall(r"\d{5}", node.send("13579") and node.send("SHOW")) == [
        "12345",
        "67890",
        "13579",
    ]


def test_the_same_move_again_takes_a_full_stop(world):
    (node := world.node()).send("NEW BOT")
    node.send("12345")
    assert re.match(r"12345 .* Your guess.* add a full stop", node.send("12345"))
    node.send("12345.")
    assert node.send("SHOW").count("12345") == 2


@pytest.mark.parametrize("line", ["?", "PING", "hello?", "LIST", "SHOW", "TELL BOB hi", "NEWS"])
def test_any_message_is_told_of_a_move_that_is_due(world, line):
    world.tcp("bob")
    (node := world.node()).send("NEW BOT")
    node.send("12345")
    assert re.search("Your guess|Your move is due", node.send(line))


def test_the_puzzle(world):
    assert "Try PUZZLE" in (node := world.node()).send("puzzle")
    assert node.send("01234").startswith("Wrong. Tries left: 2")


def test_any_words_in_any_step_fit_and_cause_no_fault(world):
    dice = Random(1)
    words = """NEW NEW BOT FOXY JOIN SIT PARK S P D a1 NE3 33 21 0 5 7 12345 #1 SHOW ? GAMES TOP I I
    ANN LONGESTNAME1 RESIGN DRAW TELL SAY AGAIN CANCEL NEWS MAIL STOP AIR TOUR 🦊🦊🦊🦊🦊🦊🦊🦊"""
    nodes = [world.node(f"LONGESTNAME{n}") for n in (1, 2)]
    for _ in range(600):
        world.wait(HOUR_S + 1)
        assert (
            dice.choice(nodes).put(
                Datagram(" ".join(dice.choices(words.split(), k=dice.choice((1, 1, 2, 3)))), str(_))
            )
            is not None
        )
        for node in nodes:
            node.read()


def test_whoever_began_on_a_node_is_told_a_way_in_by_tcp_that_works(world):
    (node := world.node()).send("PING")
    refusal = world.stranger().shown("I ann")
    free = re.search(r"Type I (\w+)\. .* AIR MESH, and send the code from the node", refusal)[1]
    node.send(f"AIR {free} {code_for(world.tcp(free))}")
    assert name_of(node) == free


def test_a_letter_that_mail_has_shown_is_not_sent_again(world):
    (node := world.node()).send("STOP")
    world.tcp("bob").do("TELL ANN well played")
    assert node.send("MAIL") == "BOB said: well played"
    assert "well played" not in node.send("PING")


@pytest.mark.parametrize("change", ["I", "AIR"])
def test_the_clues_that_a_node_has_seen_are_its_own_under_another_name(world, change):
    (node := world.node()).send("PUZZLE")
    daily = world.lobby.state.accounts.puzzles.get(world.lobby.state.now.day)
    solution = daily.shuffled_for(PlayerId("ANN", "TCP")).solution
    node.send("I alice" if change == "I" else f"AIR alice {code_for(world.tcp('alice'))}")
    assert name_of(node) == "ALICE"
    assert node.send(f"PUZZLE {solution}").startswith("Solved")


def test_a_node_that_leaves_a_name_does_not_let_anothers_move_count_twice(world):
    alice = world.tcp("alice")
    stays, leaves = (joined(world, alice, nickname=each) for each in ("Stays", "Leaves"))
    stays.send("NEW BOT")
    stays.put(move := Datagram("12345", "x"))
    leaves.send(f"AIR bob {code_for(world.tcp('bob'))}")
    stays.put(move)
    assert len([line for line in alice.do("LOG 1") if " G 12345 " in line]) == 1


def test_a_node_with_a_long_past_does_not_let_anothers_move_count_twice_by_joining(world):
    comes = world.node("Comes")
    for _ in range(MOST_REMEMBERED // 2):
        comes.send("NEW BOT"), comes.send("RESIGN")
        world.wait(HOUR_S)
    alice = world.tcp("alice")
    (stays := joined(world, alice)).send("NEW BOT")
    stays.put(move := Datagram("12345", "x"))
    assert "now plays as" in comes.send(f"AIR alice {code_for(alice)}")
    world.wait(HOUR_S)
    stays.put(move)
    assert stays.send("SHOW").count("12345=") == 1


def test_a_node_that_joins_gets_the_news_though_another_has_sent_stop(world):
    alice = world.tcp("alice")
    joined(world, alice).send("STOP")
    node = joined(world, alice, nickname="Second")
    alice.drop()
    world.tcp("bob").do("TELL ALICE hi")
    assert node.read() == ["BOB says: hi"]


def test_a_node_can_change_its_name_when_names_have_run_out(world):
    world.restart(limits=Limits(names=2))
    (node := world.node()).send("PING")
    world.tcp("bob").drop()
    node.send("I Anna")
    assert name_of(node) == "ANNA"


def test_a_name_that_a_node_has_joined_is_not_dropped_when_names_run_out(world):
    world.restart(limits=Limits(names=3))
    node = joined(world, world.tcp("alice"))
    node.send(f"AIR bob {code_for(bob := world.tcp('bob'))}")
    bob.drop()
    world.wait(48 * HOUR_S)
    world.tcp("carol"), world.tcp("alice", world.keys["ALICE"])
    assert world.stranger().type("I dave")[0].startswith("E LIMIT")
    assert name_of(node) == "BOB"


def test_a_node_that_has_changed_its_name_has_called_lately(world):
    world.node().send("I Anna")
    assert "ANNA" in world.stranger().shown("I bob")


def test_a_node_cannot_take_a_callsign_to_which_the_sysop_has_given_a_password(world):
    world.aprs("N1AB", forgeable=True).send("PING")
    world.sysop("reset_password", "N1AB")
    assert "is taken" in world.node().send("I N1AB")


@pytest.mark.parametrize("end", ["AIR OFF", "keys", "mesh", "reset"])
def test_an_alert_that_is_being_tried_is_recalled_from_a_node_that_has_been_ended(world, end):
    (link := world.tcp("n1ab")).do("AIR")
    (station := world.aprs("N1AB")).send(f"AIR {link.status.split()[1]}")
    world.wait(1)
    node = joined(world, link, "n1ab")
    link.drop()
    world.tcp("bob").do("TELL N1AB psst")
    assert node.alerts() == ["BOB says: psst"]
    if end == "AIR OFF":
        station.send(end)
    else:
        world.sysop(*("reset_password", "N1AB") if end == "reset" else ("revoke", "N1AB", end))
        world.settle()
    assert node.alerts() == [""]


def test_an_alert_is_recalled_from_a_radio_that_the_sysop_parts_from_its_player(world):
    (link := world.tcp("n1ab")).do("AIR")
    (station := world.aprs("N1AB")).send(f"AIR {link.status.split()[1]}")
    link.drop()
    world.air("K2DX").do("TELL N1AB psst")
    assert station.alerts() == ["K2DX says: psst"]
    world.sysop("revoke", "N1AB", "radio"), world.settle()
    assert station.alerts() == [""]


def test_an_alert_is_recalled_from_a_node_when_another_joins(world):
    first = joined(world, alice := world.tcp("alice"))
    code = code_for(alice)
    alice.drop()
    world.tcp("bob").do("TELL ALICE psst")
    assert "psst" in world.node("Second").send(f"AIR alice {code}")
    assert first.alerts() == ["BOB says: psst", ""]


def test_the_end_of_its_nodes_leaves_a_name_its_link(world):
    joined(world, alice := world.tcp("alice"))
    world.sysop("revoke", "ALICE", "mesh")
    assert alice.do("WAYS") == ["WAYS keys=1 password=no air=no mesh=0"]


@pytest.mark.parametrize("end", ["leaves", "revoked"])
def test_news_goes_to_another_node_when_the_last_to_write_has_gone(world, end):
    (own := world.node()).send("PING")
    link, bob = world.tcp("ann", world.sysop("reset_password", "ANN")), world.tcp("bob")
    link.do("KEY")
    last = joined(world, link, "ann")
    link.drop()
    bob.do("TELL ANN one")
    if end == "leaves":
        last.alerts()
        last.send(f"AIR bob {code_for(bob)}")
    else:
        world.sysop("revoke", "ANN", "keys"), world.settle()
    assert own.read() == ["BOB says: one"]
    bob.do("TELL ANN two")
    assert own.read() == ["BOB says: two"]
