"""Play by APRS, above the transport. `Handheld` checks the length and alphabet of every text."""

import re
from random import Random

import pytest

from foxnet.games.foxhound.numbers import Clue, fitting
from foxnet.lobby.datagram import Datagram, Heard
from foxnet.lobby.model.credentials import Proof
from foxnet.lobby.policy import Limits
from foxnet.messaging.profile import APRS
from foxnet.text.handheld import renderer

SCREEN = 45  # characters on the smallest display that is in use
HOUR_S = 3600


def slow_game(world, station, terms=""):
    """The station has the first seat, and both secrets are in."""
    station.send(f"NEW {terms}")
    (bob := world.tcp("bob")).do("JOIN", "S 21905 AUTO")
    station.alerts()
    return bob


def guesses(world, game_id=1):
    return [line for line in world.tcp("reader").do(f"LOG {game_id}") if " G " in line]


@pytest.mark.parametrize("first", ["hello", "test 123", "?", "hi there", "12345", "I am here"])
def test_a_first_guess_is_the_third_message(world, first):
    station = world.aprs()
    assert "NEW BOT" in station.send(first)[:SCREEN]
    assert station.send("NEW BOT").startswith("Guess BOT's 5 digits")
    assert re.match(r"12345 \w+\. BOT \d{5} \w+\. Your guess", station.send("12345")[:SCREEN])


def test_a_whole_game_takes_one_message_each_way_and_tells_the_secret_only_at_its_end(world):
    station, clues, heard = world.aprs(), [], []
    station.send("NEW BOT level=1")
    while "AGAIN" not in "".join(heard):
        heard.append(station.send(guess := fitting(clues)[0]))
        if found := re.match(rf"{guess} (\w+)", heard[-1]):
            clues.append(Clue(guess, found[1].replace("none", "-")))
    *_, end = world.tcp("reader").do("LOG 1")
    secrets = re.findall(r"=(\d{5})", end)
    assert len(secrets) == 2 and not any(secret in " ".join(heard[:-1]) for secret in secrets)
    assert re.search("You win|BOT wins|A draw", heard[-1][:SCREEN])
    assert "BOT had " + re.search(r"BOT=(\d{5})", end)[1] in heard[-1]
    station.acknowledge()
    assert "END" not in " ".join(world.air("N1CALL").read())


@pytest.mark.parametrize("answer", ["12", "1 2", "FHH", "R FHH"])
@pytest.mark.parametrize("guess", ["", " 13579"])
def test_answers_in_digits(world, answer, guess):
    bob = slow_game(world, station := world.aprs(), "first=them")
    assert "24680" not in station.send("S 24680")
    bob.do("G 67890")
    assert station.alerts() == ["BOB guesses 67890. Answer. 12 means 1F 2H. 3 days left"]
    station.send(answer + guess)
    assert next(line for line in bob.heard if "#1 N1CALL" in line).startswith("R FHH #1")
    assert len(guesses(world)) == 1 + bool(guess)


def test_foxy_by_the_keys_alone_with_its_board_in_one_message(world):
    station = world.aprs()
    station.send("NEW FOXY")
    (bob := world.tcp("bob")).do("JOIN")
    assert station.alerts()[0].startswith("Send P to scatter")
    station.send("P b1 c1 d1 e1 a2 b2 c2 d2 e2 f2 a3")
    assert station.send("7").startswith("+ooooB/oooooo/oooooo/.ooooo/....../Y....+ Move Y")
    assert station.send("33") == "Wait for BOB. Stones left: Y9 B11"
    bob.do("T W 2")
    board = "+ooB.+/oooooo/oooYoo/.o.ooo/....../+....+"
    assert station.alerts()[-1] == f"{board} BOB W2. Move Y. 9 to go"
    assert station.send("SHOW") == f"{board} Stones Y9 B9. You are Y"
    assert station.send("55").startswith("A way and how far")
    assert station.send("49").startswith("Off the board")


@pytest.mark.parametrize("corner", ["a1", "f1", "a6", "f6"])
def test_the_example_of_a_first_slide_is_legal(world, corner):
    station = world.aprs()
    for text in ("NEW FOXY BOT", "P"):
        station.send(text)
    example = re.search(r" Move Y\. Like (\w+)$", station.send(corner))[1]
    station.send(example)
    assert world.lobby.state.tables.get(1).game.public.slides


def test_later_counts_of_stones_are_short(world):
    station, bob = world.aprs(), world.tcp("bob")
    station.send("NEW FOXY")
    bob.do("JOIN")
    station.alerts()
    for text in ("P b1 c1 d1 e1 a2 b2 c2 d2 e2 f2 a3", "a1", "NE3"):
        station.send(text)
    bob.do("T W 2")
    station.alerts()
    station.send("W1")
    bob.do("T W 1")
    assert station.alerts()[-1].endswith("+ BOB W1. Move Y. Y8 B8")
    assert "Y9: Y has 9 to go" in station.send("? FOXY")


@pytest.mark.parametrize(
    ("maker", "terms", "text"),
    [
        ("W1AW", "", "W1AW challenges you: SIT 1 accepts. Fox and Hound, 3 days a move"),
        ("W1AW", "FOXY", "W1AW challenges you: SIT 1 accepts. Foxy, 3 days a move"),
        ("BARTHOLOMEWS", "", "BARTHOLOMEWS challenges: SIT 1. Fox and Hound, 3 days a move"),
        ("W1AW", "fouls=classic", "W1AW challenges: SIT 1. Fox and Hound, 3 days a move. classic"),
        ("W1AW", "fouls=classic proof=on", "W1AW challenges: SIT 1. FH 3d. classic fouls. proof"),
    ],
)
def test_a_challenge_names_its_game_and_pace_in_words(world, maker, terms, text):
    (station := world.aprs()).send("?")
    world.tcp(maker).do(f"SLOW N1CALL {terms}")
    assert station.alerts()[-1].startswith(text)


def test_a_turn_says_in_words_that_another_game_waits(world):
    station, bob = world.aprs(), world.tcp("bob")
    for text in ("NEW BOT", "PARK", "NEW BOB"):
        station.send(text)
    bob.do("JOIN")
    station.alerts()
    assert station.send("#2 S").endswith("Wait for BOB. Another game waits: SIT")


def test_finished_games_cannot_be_read_backwards(world):
    station, bob = world.aprs(), world.tcp("bob")
    for mine, theirs in [("RESIGN", ""), ("", "RESIGN"), ("DRAW", "DRAW"), ("", "")]:
        station.send("NEW BOB")
        bob.do("JOIN")
        station.alerts()
        if mine:
            station.send(mine)
        if theirs:
            bob.do(theirs)
        station.alerts()
    world.wait(4 * 24 * HOUR_S)  # in which neither picks a secret
    station.alerts()
    assert station.send("PLAYED") == "4 no result v BOB, 3 drew with BOB, 2 beat BOB, 1 lost to BOB"


def test_new_is_slow_and_its_player_is_never_away(world):
    bob = slow_game(world, station := world.aprs())
    assert "step=259200" in next(line for line in bob.heard if line.startswith("GAME"))
    station.send("12345")
    world.air("N1CALL").drop()
    bob.do("SHOW", "SAY hello")
    assert not [line for line in bob.heard if re.search("AWAY|BACK|away[^=]", line)]


def test_a_bare_join_takes_no_quick_offer_and_a_quick_offer_lapses(world):
    world.tcp("bob").do("NEW")
    station = world.aprs()
    assert station.send("JOIN").startswith("No slow game")
    station.send("NEW FOXY step=10m")
    world.wait(601)
    assert [line.split()[1] for line in world.tcp("carol").do("LIST")] == ["1"]
    assert "BOB" in station.send("JOIN 1")


def test_a_game_goes_on_either_way(world):
    bob = slow_game(world, station := world.aprs())
    station.send("12345")
    bob.do("G 67890")
    assert len(station.alerts()) == 1
    link = world.air("N1CALL-1")
    assert link.read()[-1].startswith("GO G")
    link.do("G 13579")
    bob.do("G 01234")
    assert station.alerts() == [""]
    link.hush()
    assert station.send("02468").startswith("02468 ")
    assert link.read()[0] == "G 02468 #3 N1CALL" and not link.closed


def test_a_message_leaves_a_live_link_where_it_sits(world):
    link, bob = world.table(players=(world.air("N1CALL"), world.tcp("bob")))
    (station := world.aprs()).send("NEW BOT")
    station.send("13579")
    assert all(line.startswith("@2 ") for line in link.read())
    link.do("G 12345")
    assert bob.read()[0] == "G 12345 #1 N1CALL"


def test_a_copy_is_not_acted_on_by_any_path_or_after_a_restart(world):
    radio, internet = world.aprs(), world.aprs(forgeable=True)
    radio.send("NEW BOT")
    radio.put(guess := Datagram("12345", "7"))
    assert radio.put(guess) == internet.put(guess) == []
    world.wait(HOUR_S + 120)
    world.restart()
    assert radio.put(guess)[0].startswith("12345 ")  # the first answer may have been lost
    assert radio.put(guess) == []
    radio.put(Datagram("67890", "7"))  # switched off and on
    assert [line.split()[2] for line in guesses(world) if "N1CALL" in line] == ["12345", "67890"]


def test_no_ack_while_the_disk_fails(world):
    (station := world.aprs()).send("NEW BOT")
    world.stall()
    assert station.put(guess := Datagram("12345", "7")) is None
    assert world.aprs("W9NEW").put(Datagram("hello", "1")) is None
    world.lobby.resume()
    assert station.put(guess) is not None and len(guesses(world)) == 2


def test_the_internet_acts_only_in_games_that_are_open_to_it(world):
    link, bob = world.table("step=3d", players=(world.air("N1CALL"), world.tcp("bob")))
    link.do("PARK", "NEW FOXY step=3d", "SIT 1")
    forger = world.aprs(forgeable=True)
    for text in ("12345", "RESIGN", "APRS", "#1 DRAW", "SIT 1", "SAY hi", "CANCEL 2"):
        forger.send("PING")
        assert forger.send(text).startswith(("Not from the internet", "No such offer"))
    assert bob.read() == link.read() == []
    assert bob.type("APRS") == ["E RULE"]
    link.do("APRS")
    forger.send("12345")
    assert bob.read()[0] == "G 12345 #1 N1CALL"


def test_a_copy_by_radio_does_what_the_internet_was_refused(world):
    _, bob = world.table("step=3d", players=(world.air("N1CALL"), world.tcp("bob")))
    internet, guess = world.aprs(forgeable=True), Datagram("12345", "7")
    assert internet.put(guess) and internet.put(guess) == []
    assert world.aprs().put(guess) == ["12345 sent. Wait for BOB"]
    assert bob.read()[0] == "G 12345 #1 N1CALL"


def test_the_internet_counts_as_tcp_for_what_goes_on_air(world):
    world.restart(limits=Limits(air_notices=1))
    listener = world.air("K2DX")
    assert world.aprs(forgeable=True).send("TELL K2DX hi").startswith("Not sent to K2DX")
    world.aprs("W1AA", forgeable=True).send("NEW K2DX")
    assert "told enough" in world.aprs("W1AB", forgeable=True).send("NEW K2DX")
    world.aprs("W1AC").send("TELL K2DX hi")
    assert [line.split()[0] for line in listener.read()] == ["OFFER", "TOLD"]


def test_forgers_leave_room_for_real_stations(world):
    world.restart(limits=Limits(names=4, per_player=2))
    forger = world.aprs(forgeable=True)
    assert "at most" in [forger.send(text) for text in ("NEW BOT", "PARK", "NEW BOT")][-1]
    answers = [world.aprs(f"W{n}AA", forgeable=True).put(Datagram("hi", "1")) for n in range(3)]
    assert list(map(bool, answers)) == [True, False, False]
    world.air("N1CALL").do("PARK", "NEW BOT")


@pytest.mark.parametrize("sender", ["BOT", "12345", "X", "SPAM-1"])
def test_a_sender_who_can_have_no_name_gets_only_the_ack(world, sender):
    world.ban("SPAM")
    assert world.aprs(sender).put(Datagram("NEW BOT", "1")) == []


def test_one_alert_when_a_step_falls_due_and_again_when_heard(world):
    bob = slow_game(world, station := world.aprs())
    station.send("12345")
    bob.do("G 67890", "DRAW")
    assert len(station.alerts()) == 1
    assert "DRAW offered. Your guess" in station.send("NEWS")
    station.send("13579")
    bob.do("G 01234")
    [alert] = station.alerts()
    world.restart()
    assert world.database.reader.awaited_addresses(Proof.RADIO, 9) == ["N1CALL-7"]
    for _ in range(9):
        station.put(Heard())
    assert station.alerts() == [alert] * 3
    assert not world.database.reader.is_awaited("N1CALL-7", Proof.RADIO)
    assert station.send("?aprsm") == alert


def test_news_that_is_out_of_date_is_replaced(world):
    bob = slow_game(world, station := world.aprs())
    station.send("12345")
    bob.do("G 67890")
    station.alerts()
    bob.do("RESIGN")
    station.acknowledge()  # of the older news
    station.put(Heard())
    assert station.alerts() == ["You win by resignation. BOB had 21905. AGAIN plays again"] * 2
    station.acknowledge()
    station.put(Heard())
    assert station.alerts() == []


def test_a_move_that_comes_after_the_end_is_told_of_the_end(world):
    slow_game(world, station := world.aprs())
    world.wait(4 * 24 * HOUR_S)
    station.alerts()
    assert station.send("12345").startswith("BOB wins on time")


def test_bare_digits_never_go_to_a_game_that_has_only_sent_an_alert(world):
    bob = slow_game(world, station := world.aprs())
    (carol := world.tcp("carol")).do("NEW N1CALL step=1d first=them")
    assert station.alerts() == ["CAROL challenges you: SIT 2 accepts. Fox and Hound, 1 day a move"]
    station.send("SIT 2")
    carol.do("S")
    station.send("#1 12345")
    station.send("13579")
    bob.do("G 67890")
    assert re.match(r"#1 12345 FHH\. BOB .* Begin with #1", station.alerts()[-1])
    assert station.send("02468").startswith("Not now. Wait for CAROL")
    assert station.send("SIT").startswith("12345 FHH")
    assert station.send("02468").startswith("02468 ")


def test_only_what_is_addressed_to_a_station_is_sent(world):
    world.restart(chat_to_air=True)
    world.air("K2DX").drop()  # it has never written by APRS
    bob = slow_game(world, station := world.aprs())
    bob.do("CQ anyone?", "TELL K2DX hi", "PARK", "NEW FOXY", "PARK", "NEW K2DX step=1d")
    assert world.datagrams == []
    bob.do("@1 SAY good {luck|~", "TELL N1CALL " + "word " * 20)
    assert set(station.alerts()) == {"BOB says: good (luck/-"}
    station.acknowledge()
    assert station.alerts()[0].count("word") == 20


def test_tcp_cannot_keep_the_station_writing_to_a_handheld(world):
    (station := world.aprs()).send("hello")
    bob = world.tcp("bob")
    assert bob.do("TELL N1CALL hi") == ["UNSENT N1CALL"]
    for _ in range(20):
        bob.do("NEW N1CALL step=1d", "CANCEL")
    assert len(list(filter(None, station.alerts()))) == 3


def test_stop_ends_all_messages_until_the_next_from_the_station(world):
    bob = slow_game(world, station := world.aprs())
    station.send("12345")
    assert station.send("Stop").startswith("Stopped")
    world.restart()
    world.tcp("bob", bob.key).do("G 67890", "PARK", "NEW N1CALL step=1d")
    station.put(Heard())
    assert station.alerts() == []
    assert "challenges you" in station.send("NEWS")
    assert "BOB 67890" in station.send("NEWS")


@pytest.mark.parametrize("robot", [str, "Unknown command: {}".format, "HELP".format, "SHOW".format])
@pytest.mark.parametrize("opening", ["hello", "NEW BOT"])
def test_a_robot_meets_silence(world, robot, opening):
    station, texts, count = world.aprs(), [opening], 0
    while texts:
        texts = station.put(Datagram(robot(texts[0]) if count else opening, str(count)))
        count += 1
        assert count < 20
    assert station.send("12345" if opening == "NEW BOT" else "NEW BOT")


def test_no_password_is_kept_or_repeated(world):
    assert "sesame" not in world.aprs().send("PASS sesame") + str(
        world.query("SELECT * FROM contacts")
    )


def test_a_hint_is_the_one_answer(world):
    (station := world.aprs()).send("NEW BOT")
    station.send("12345")
    assert re.match(r"Try G \d{5}", station.send("HINT"))


def test_every_help_fits(world):
    station = world.aprs()
    for topic, text in renderer.TOPICS.items():
        world.wait(2 * HOUR_S)
        assert station.send(f"? {topic}") == text and len(text) <= APRS.width


def test_any_words_in_any_step_get_at_most_two_short_messages(world):
    dice = Random(1)
    words = """NEW NEW BOT FOXY FH JOIN SIT PARK S PAPER P D a1 T NE 3 33 21 12 00 0 5 7 12345 67890
    G R FH #1 #2 @3 SHOW ? GAMES LIST TOP WHO FOUL ADMIT DENY INSIST CONCEDE fouls=classic step=9
    DRAW UNDO SWAP AUTO REVEAL PROVE TELL SAY LONGESTNAME1 LONGESTNAME2 AGAIN CANCEL NEWS é {"""
    stations = [world.aprs(f"LONGESTNAME{n}") for n in (1, 2)]
    for number in range(1500):
        world.wait(HOUR_S + 1)
        text = " ".join(dice.choices(words.split(), k=dice.choice((1, 1, 1, 2, 3))))
        station = dice.choice(stations)
        assert len(station.put(Datagram(text, str(number)))) <= 2
        station.alerts()


def test_a_first_guess_waits_for_the_secret_of_a_slow_house(world):
    handheld, world.queued = world.aprs(), []
    handheld.send("NEW BOT")
    assert handheld.put(Datagram("01234", "9")) is None
    world.run_jobs()
    world.run_jobs()
    assert handheld.alerts()[-1].startswith("01234 ")


def test_a_slide_to_the_east_is_not_taken_for_a_square(world):
    handheld, bob = world.aprs(), world.tcp("bob")
    handheld.send("NEW FOXY")
    bob.do("JOIN")
    handheld.alerts()
    for text in ("0", "7", "e3"):
        handheld.send(text)
    assert any(line.startswith("T E 3 #1 N1CALL") for line in bob.heard)


def test_a_guess_is_answered_at_once_while_the_house_thinks(world):
    (station := world.aprs()).send("NEW BOT")
    world.queued = []
    station.put(Datagram("12345", "a"))
    assert station.put(Datagram("67890", "b"))[0].startswith("Not now")


def test_a_challenge_can_be_declined_from_the_internet(world):
    (station := world.aprs(forgeable=True)).send("hello")
    (bob := world.tcp("bob")).do("NEW N1CALL step=1d")
    station.alerts()
    station.send("CANCEL 1")
    assert bob.read() == ["GONE 1"]


def test_an_offer_on_a_link_does_not_stop_a_game_by_aprs(world):
    world.air("N1CALL").do("NEW")
    assert world.aprs().send("NEW BOT").count("Guess BOT's") == 1


def test_a_watchers_message_goes_to_a_handheld_when_the_watching_stops(world):
    slow_game(world, station := world.aprs())
    station.acknowledge()
    (watcher := world.air("K2DX")).do("WATCH 1", "TELL N1CALL try 21905")
    assert station.alerts() == []
    watcher.do("WATCH")
    assert station.alerts() == ["K2DX says: try 21905"]


def test_a_late_copy_with_no_id_is_one_move_and_its_sender_is_told_how_to_repeat(world):
    (station := world.aprs()).send("NEW BOT")
    station.put(guess := Datagram("12345"))
    world.wait(5)
    assert station.put(guess) == []
    station.put(Datagram("67890"))
    world.wait(30)
    assert world.aprs(forgeable=True).put(guess) == [
        "That came twice. To send it again, add a full stop"
    ]
    station.put(Datagram("12345."))
    world.wait(300)
    station.put(guess)
    mine = [line.split()[2] for line in guesses(world) if "N1CALL" in line]
    assert mine == ["12345", "67890", "12345", "12345"]


@pytest.mark.parametrize("text", ["SHOW", "?", "GAMES", "PUZZLE", "HINT", "NEWS", "TOP"])
def test_a_query_is_answered_afresh_when_its_id_is_used_again(world, text):
    (station := world.aprs()).send("NEW BOT")
    assert station.put(query := Datagram(text, "2")) and station.put(query) == []
    world.wait(31)
    assert station.put(query)
    station.send("12345")
    assert station.put(query)


def test_a_retry_of_a_refused_move_is_not_played_in_a_later_step(world):
    bob = slow_game(world, station := world.aprs())
    station.send("12345")
    assert station.put(early := Datagram("67890", "a"))[0].startswith("Not now")
    bob.do("G 13579")
    world.wait(60)
    assert station.put(early) == [] and len(guesses(world)) == 2


@pytest.mark.parametrize(
    ("text", "step_s"),
    [("NEW STEPHEN", 259200), ("NEW STEPHEN step=2h", 7200), ("NEW STEPHEN step=120", 120)],
)
def test_the_default_step_is_decided_by_the_terms_and_not_the_text(world, text, step_s):
    stephen = world.tcp("stephen")
    world.aprs().send(text)
    assert f" step={step_s} " in stephen.read()[0]


def test_an_answer_that_is_not_acknowledged_uses_up_no_message_and_no_end(world):
    (station := world.aprs()).send("NEW BOT")
    world.air("K2DX").do("TELL N1CALL hello")
    station.alerts()
    assert "BOT wins" in station.send("RESIGN")
    assert station.send("NEWS") == "K2DX says: hello"
    assert "BOT wins" in station.send("NEWS")
    assert [line.split()[0] for line in world.air("N1CALL", confirms=True).read()] == [
        "END",
        "TOLD",
    ]
    for _ in range(2):
        station.acknowledge()
        station.alerts()
    assert world.air("N1CALL").read() == []


def test_games_says_whose_move_it_is(world):
    slow_game(world, station := world.aprs())
    assert station.send("GAMES").startswith("1 your move v BOB")
    station.send("12345")
    assert station.send("GAMES").startswith("1 waits for BOB")


@pytest.mark.parametrize("digits", ["12345", "1 2 3 4 5", "#1 12345"])
def test_digits_that_come_too_soon_are_no_secret_and_that_is_said(world, digits):
    (station := world.aprs()).send("NEW")
    (bob := world.tcp("bob")).do("JOIN")
    station.alerts()
    assert station.send(digits) == "I dealt you a secret. Too soon to guess. Wait for BOB"
    assert "N1CALL=12345" not in bob.do("RESIGN")[-1]


def test_a_bare_number_after_the_puzzle_is_not_played_in_a_game(world):
    slow_game(world, station := world.aprs())
    station.send("PUZZLE")
    station.send("? PUZZLE")
    world.restart()
    for _ in range(2):
        assert station.send("12345").startswith("The game or the puzzle? Put G or PUZZLE before")
    assert guesses(world) == []
    assert station.send("G 12345").startswith("12345 FHH")
    assert station.send("67890").startswith("Not now")


def test_with_no_game_a_bare_number_after_the_puzzle_is_a_try(world):
    (station := world.aprs()).send("PUZZLE")
    assert [station.send("01234")[:20] for _ in range(2)] == [
        f"Wrong. Tries left: {left}" for left in (2, 1)
    ]


@pytest.mark.parametrize("aside", ["SIT 1", "PARK"])
def test_a_small_screen_shows_the_whole_board_and_nothing_like_a_square_behind_it(world, aside):
    (station := world.aprs()).send("NEW FOXY")
    (bob := world.tcp("longestname1")).do("JOIN")
    station.alerts()
    shown = [station.send("0")]
    station.send("NEW BOT" if aside == "PARK" and station.send(aside) else aside)
    shown += station.send("#1 7"), station.send("#1 SHOW")
    bob.do("DRAW")
    shown.append(station.send("SIT 1"))
    for text in shown:
        assert re.match(r"([+.oYB]{6}/){5}[+.oYB]{6} [#A-Z]", text[:SCREEN]), text


def test_what_a_person_might_write_is_understood(world):
    assert world.aprs("K2DX").send("new game").startswith("Offered")
    (station := world.aprs()).send("NEW FOXY")
    world.tcp("bob").do("JOIN 2")
    station.alerts()
    station.send("P b1 c1 d1 e1 a2 b2 c2 d2 e2 f2 a3")
    station.send("7")
    assert station.send("to d4").startswith("Wait for BOB")


@pytest.mark.parametrize("arrives", [True, False])
def test_a_letter_that_mail_has_shown_comes_again_only_if_unacknowledged(world, arrives):
    (station := world.aprs()).send("PING")
    world.air("N2CY").do("TELL N1CALL first", "TELL N1CALL second")
    station.alerts()
    assert station.send("MAIL").startswith("N2CY said: second")
    if arrives:
        station.acknowledge()
    heard = []
    for _ in range(3):
        station.put(Heard())
        heard += station.alerts()
        station.acknowledge()
    assert "N2CY says: first" in heard
    assert ("N2CY says: second" in heard) != arrives


def test_the_first_replies_say_what_is_played(world):
    station = world.aprs()
    assert station.send("Hello!") == renderer.START
    assert station.send("NEW") == "Offered Fox and Hound, 3 days a move. I will write when taken"
    (other := world.aprs("K2DX")).send("NEW FOXY BOT")
    assert other.send("how do i win").startswith("To win, drop your 11 stones")


def test_chat_is_confirmed_and_other_text_is_told_of_say(world):
    bob = slow_game(world, station := world.aprs())
    assert station.send("thanks, good luck") == "Sent to BOB"
    assert "SAY <text> talks" in station.send("lovely weather")
    assert "weather" not in " ".join(bob.read())
    assert station.send("TELL bob back soon") == "Sent to BOB"
    (other := world.aprs("K2DX")).send("NEW BOT")
    assert "SAY" not in other.send("lovely weather")
    assert "Sent" not in other.send("SAY hello")


def test_the_legend_follows_only_an_f_or_h(world):
    slow_game(world, station := world.aprs())
    assert station.send("34678") == "34678 none. Wait for BOB"
    assert "F=" not in station.send("lovely weather")


@pytest.mark.parametrize(
    ("line", "marks"), [("4 in place", "FFFF"), ("one in place, 2 elsewhere", "FHH")]
)
def test_an_answer_in_the_words_of_the_legend(world, line, marks):
    bob = slow_game(world, station := world.aprs(), "first=them")
    station.send("S PAPER")
    bob.do("G 67890")
    station.alerts()
    station.send(line)
    assert any(each.startswith(f"R {marks} #1") for each in bob.heard)


def test_loose_lines_in_a_game(world):
    slow_game(world, station := world.aprs())
    assert station.send("any news?").startswith("Guess BOB's")
    assert station.send("whats my number?").startswith("I never send your secret")
    assert station.send("park it").startswith("Parked")
