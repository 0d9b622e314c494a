"""Messages are kept, can be read again, and may be in any script (21.8, 21.9)."""

import pytest

from foxnet.lobby.model.letter import READ_KEPT

DAY_S = 86400


def utf8(world, name):
    guest = world.tcp(name)
    assert guest.type("UTF8") == ["OK"]
    return guest


@pytest.mark.parametrize("is_over", [False, True])
def test_say_to_an_opponent_who_is_away_is_kept(world, is_over):
    alice, bob = world.table()
    if is_over:
        bob.do("RESIGN")
    bob.drop()
    assert "kept until BOB comes" in alice.shown("SAY good game")
    world.restart()
    assert "TOLD ALICE good game" in world.tcp("bob", bob.key).read()


def test_a_kept_say_from_tcp_stays_off_the_air(world):
    alice, station = world.table(players=(world.tcp("alice"), world.air("N1CALL")))
    station.drop()
    assert alice.hush().do("SAY hello") == ["UNSENT N1CALL"]
    assert "hello" not in "\n".join(world.air("N1CALL").heard)


def test_mail_has_the_latest_first_read_or_not_and_tells_their_true_age(world):
    alice, bob = world.tcp("alice"), world.tcp("bob")
    alice.do("TELL bob at 8; bring a=1")
    bob.do("PING")
    world.restart()
    world.utc_s += 2 * DAY_S  # while the daemon is down
    world.tcp("alice", alice.key).do("TELL bob second")
    bob = world.tcp("bob", bob.key)
    assert bob.read() == ["TOLD ALICE second"]
    assert bob.shown("MAIL").splitlines() == [
        "OK",
        "LETTER 2 ALICE 0 second",
        "LETTER 1 ALICE 172800 at 8; bring a=1",
    ]


def test_only_so_many_read_ones_are_kept_in_pages(world):
    alice, bob = world.tcp("alice"), world.tcp("bob")
    for number in range(READ_KEPT + 5):
        world.wait(10)
        alice.do(f"TELL bob {number}")
        bob.do("PING")
    pages = [bob.do(f"MAIL {page}") for page in (1, 2, 3, 4)]
    assert [page[-1] for page in pages[:2]] == ["MORE 2", "MORE 3"]
    texts = [line.split()[-1] for page in pages for line in page if line.startswith("LETTER")]
    assert texts == [str(number) for number in reversed(range(5, READ_KEPT + 5))]


def test_a_read_message_ties_no_name_and_goes_to_no_new_holder(world):
    alice, bob = world.tcp("alice"), world.tcp("bob")
    alice.do("TELL bob private")
    bob.do("BYE")
    assert world.tcp("bob").do("MAIL") == []


def test_mail_gives_a_player_nothing_from_their_watcher(world):
    alice, _ = world.table()
    carol = world.tcp("carol")
    carol.do("WATCH 1", "TELL alice try 21905")
    assert alice.do("MAIL") == []


def test_on_air_mail_leaves_out_what_may_not_go_there(world):
    code = world.tcp("n1al").type("AIR")[0].split()[1]
    station = world.air("N1AL")
    station.do(f"AIR {code}")
    world.tcp("bob").do("TELL n1al by wire")
    world.air("N2CY").do("TELL n1al by radio")
    assert station.do("MAIL") == ["LETTER 2 N2CY 0 by radio"]
    assert world.aprs("N1AL-7").send("MAIL") == "N2CY said: by radio"
    assert "said" not in world.aprs("N1AL-9", forgeable=True).send("MAIL")


@pytest.mark.parametrize(
    ("typed", "spelled"),
    [("Grüße", "Grusse"), ("Привет; ø Ł", "Privet; o L"), ("你好", "NiHao"), ("👍", ":thumbsup:")],
)
def test_text_comes_as_typed_or_spelled(world, typed, spelled):
    alice, bob, carol = utf8(world, "alice"), utf8(world, "bob"), world.tcp("carol")
    alice.do(f"CQ {typed}", f"TELL bob {typed}", f"TELL carol {typed}")
    assert bob.read()[-2:] == [f"CQ ALICE {typed}", f"TOLD ALICE {typed}"]
    assert carol.read()[-2:] == [f"CQ ALICE {spelled}", f"TOLD ALICE {spelled}"]
    assert bob.shown("MAIL").endswith(f" 0 {typed}")


def test_control_and_direction_characters_are_dropped(world):
    alice, bob = world.table(players=(utf8(world, "alice"), utf8(world, "bob")))
    alice.do("@1 SAY a\u202eb\u2028c\x85d\x9b2Je\u2066f")
    assert bob.read() == ["SAY ALICE abcd2Jef"]


def test_a_text_whose_spelling_would_hold_the_air_is_refused(world):
    world.tcp("bob")
    assert utf8(world, "alice").type(f"TELL bob {'👍' * 60}") == ["E LIMIT"]


def test_utf8_is_refused_on_air(world):
    assert world.air("N1CALL").type("UTF8") == ["E RULE"]


def test_reply_goes_to_whoever_wrote_last_and_says_so(world):
    alice, bob, carol = map(world.tcp, ("alice", "bob", "carol"))
    bob.do("TELL alice one")
    carol.do("TELL alice two")
    assert alice.shown("reply Thanks, GL!") == "OK ; sent to CAROL"
    assert (bob.read(), carol.read()) == ([], ["TOLD ALICE Thanks, GL!"])


@pytest.mark.parametrize(
    ("writer", "typed", "told"),
    [
        ("k1abc", "k1abc hello", "hello"),
        ("k1abc", "K1ABC-7: hello  there", "hello  there"),
        ("k1abc", "k1abc", "k1abc"),
        ("k1abc", "w1aw is here", "w1aw is here"),
        ("will", "Will do", "Will do"),
    ],
)
def test_reply_drops_only_its_recipients_callsign(world, writer, typed, told):
    alice, writer = world.tcp("alice"), world.tcp(writer)
    writer.do("TELL alice hi")
    alice.do(f"REPLY {typed}")
    assert writer.read() == [f"TOLD ALICE {told}"]


def test_a_reply_that_names_an_earlier_writer_goes_to_nobody(world):
    alice, first, last = map(world.tcp, ("alice", "k1abc", "w1aw"))
    first.do("TELL alice one")
    last.do("TELL alice two")
    assert alice.shown("REPLY k1abc hello").startswith("E SYNTAX ; W1AW wrote last, not K1ABC")
    assert (first.read(), last.read()) == ([], [])


def test_reply_reaches_a_writer_whose_name_has_come_to_mean_a_station(world):
    namesake, alice = world.tcp("n1ab"), world.tcp("alice")
    namesake.do("TELL alice where are you?")
    world.air("N1AB")
    assert alice.shown("REPLY at home") == "OK ; sent to N1AB/TCP"
    assert namesake.read()[-1] == "TOLD ALICE at home"


@pytest.mark.parametrize("line", ["REPLY psst", "AGAIN", "AGAIN 1"])
@pytest.mark.parametrize("name", ["bob", "n1ab"])
def test_what_is_meant_for_a_former_holder_does_not_reach_the_next(world, name, line):
    alice, bob = world.table(players=(world.tcp("alice"), world.tcp(name)))
    bob.do("TELL alice bye", "RESIGN")
    bob.drop()
    world.tcp(name).drop()
    world.restart()
    alice, heir = world.tcp("alice", alice.key), world.tcp(name, world.keys[name.upper()])
    assert f"E UNKNOWN ; {name.upper()} has changed hands" in alice.shown(line)
    assert heir.read() == []


def test_the_next_holder_of_a_name_is_answered_even_in_an_older_offers_game(world):
    (carol := world.tcp("carol")).do("SLOW")
    alice, bob = world.table()
    bob.do("RESIGN")
    bob.drop()
    (heir := world.tcp("bob")).do("JOIN 1", "RESIGN", "TELL carol hi")
    carol.do("REPLY hello", "AGAIN 1")
    assert [line.split()[0] for line in heir.read()] == ["TOLD", "OFFER"]
    heir.drop()
    alice.do("SAY psst")
    assert not any("psst" in line for line in world.tcp("bob", heir.key).heard)


def test_a_last_word_by_aprs_does_not_reach_the_next_holder(world):
    (station := world.aprs()).send("NEW")
    (bob := world.tcp("bob")).do("JOIN", "RESIGN")
    bob.drop()
    heir = world.tcp("bob")
    station.alerts(), station.acknowledge()
    assert "BOB has changed hands" in station.send("SAY psst") and heir.read() == []


def test_a_reply_does_not_reach_whoever_takes_the_former_name_of_a_node(world):
    alice, node = world.tcp("alice"), world.node()
    node.send("TELL alice hi"), node.send("I anna")
    heir = world.tcp("ann")
    assert alice.type("REPLY psst") == ["E UNKNOWN"] and heir.read() == []


def test_a_reply_follows_a_name_that_has_joined_its_callsign(world):
    alice, link = world.tcp("alice"), world.tcp("n1ab")
    link.do("TELL alice hi", "AIR")
    world.aprs("N1AB").send(f"AIR {link.status.split()[1]}")
    alice.do("REPLY hello")
    assert "TOLD ALICE hello" in link.read()
