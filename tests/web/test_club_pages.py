"""Reviews, players, tournaments and the puzzle, as they are without JavaScript."""

import html
import re

from tests.store.fixture import unpack
from tests.web.club import DAY_S, begin, foxhound, foxy, league, past, solution, win
from tests.web.station import WebDaemon, until, visible


def text(daemon, path):
    """What the page itself says, without what is around every page."""
    response = daemon.get(path)
    assert response.status == 200, daemon.log
    return html.unescape(
        visible(re.search(r'(?s)<div id="page".*?id="table"', response.body.decode())[0])
    )


def links(daemon, path):
    return re.findall(r'href="(/.*?)"', html.unescape(daemon.get(path).body.decode()))


def reviewed(daemon, number):
    with daemon.socket("/feed") as feed:
        feed.send(f"/game/{number}")
        until(feed, 'class="overview"')


def test_a_review_of_guesses_says_what_fits_what_ruled_one_out_and_a_better_one(tmp_path):
    with past(tmp_path) as world:
        foxhound(world.tcp("ann"), world.tcp("bob"))
    with WebDaemon(tmp_path) as daemon:
        reviewed(daemon, 1)
        lesson = text(daemon, "/game/1?at=6").partition("3 of 8")[2]
        assert "ANN's guess 2 12346 HH 504 numbers fit, of 4,200 before." in lesson
        assert (
            "Answer 1 had ruled it out. If this were the secret, 12345 would have got FFFF"
            in lesson
        )
        assert re.search(r"\d{5} was better", lesson)
        assert "504 numbers fit Answer 1 ruled it out" in text(daemon, "/game/1")
        assert "14 numbers fit Ruled out, but useful" in text(daemon, "/game/1")
        assert "ANN's guess 2" in text(daemon, "/game/1?for=ann")  # her first mistake
        assert "3 of 8" in text(daemon, "/game/1?at=5")  # no stop between a guess and its answer
        page = daemon.get("/game/1").body.decode()
        anns, bobs = (line.split() for line in re.findall(r'polyline points="(.*?)"', page))
        assert (anns[0], anns[-1], len(anns), len(bobs)) == ("0,0", "81.2,100.0", 5, 5)


def test_a_review_of_foxy_leads_to_the_slip_and_draws_the_better_move(tmp_path):
    with past(tmp_path) as world:
        foxy(world.tcp("ann"), world.tcp("bob"))
    with WebDaemon(tmp_path, "--house-think-s", "3") as daemon:
        reviewed(daemon, 1)
        assert "BOB lost it by sliding 5 up Sliding 4 up and left wins" in text(daemon, "/game/1")
        assert "Played: f6, 5 up. Better: b5, 4 up and left." in text(daemon, "/game/1?at=9")
        arrow = b'class="better" transform="translate(5.5 5.5) rotate(-135)"'
        assert arrow in daemon.get("/game/1?at=9").body
        assert arrow not in daemon.get("/game/1?at=8").body


def test_a_players_results_add_up_and_each_unrated_one_says_why(tmp_path):
    with past(tmp_path) as world:
        ann, bob = world.tcp("ann"), world.tcp("bob")
        win(ann, bob)
        win(bob, ann)
        win(ann, bob, begin(ann, bob, "hints=on"))
        begin(bob, ann)
        ann.do("RESIGN", "NEW BOT", "RESIGN")
    with WebDaemon(tmp_path) as daemon:
        page = text(daemon, "/player/ann")
        assert "Rating 1499 Won 1 Drawn 0 Lost 1" in page and "2 rated games · highest 1516" in page
        assert re.findall(r"(Won|Lost) v \w+ .*? UTC (.*?)(?= Won v| Lost v| <|$)", page) == [
            ("Lost", "ANN resigned · Unrated: against the house"),
            ("Lost", "ANN resigned · Unrated: it ended before both had played"),
            ("Won", "BOB resigned · Unrated: hints were on"),
            ("Lost", "ANN resigned 1499 \N{MINUS SIGN}17"),
            ("Won", "BOB resigned 1516 +16"),
        ]
        assert "1 BOB 1501 1 0 1 2 ANN 1499 1 0 1" in text(daemon, "/ladder")  # with no password
        assert re.search("BOB won · 1501 .17 .*ANN lost · 1499", text(daemon, "/game/2"))


def test_a_result_from_release_2_says_that_its_rating_is_unknown(tmp_path):
    unpack(tmp_path, "2_club")
    with WebDaemon(tmp_path) as daemon:
        rated = next(each for each in links(daemon, "/ladder") if each.startswith("/player/"))
        page = text(daemon, rated)
        assert "Played before changes of rating were recorded" in page
        assert "earlier changes were not recorded" in page
        for path in ("/", "/tours", "/puzzle", "/puzzle/answer"):
            assert all(daemon.get(each).status == 200 for each in set(links(daemon, path)))


def test_no_player_passes_for_another_and_an_unlisted_name_is_nowhere(tmp_path):
    with past(tmp_path) as world:
        bob, joiner, namesake = world.tcp("bob"), world.tcp("n1joi"), world.tcp("n1two")
        win(joiner, bob)
        win(namesake, bob)
        win(world.air("N1TWO"), bob)
        world.air("N1JOI").do(f"AIR {joiner.type('AIR')[0].split()[1]}")
        for callsign in ("N1NET", "N1LATE"):
            world.aprs(callsign, forgeable=True).send("NEW BOT")
            world.aprs(callsign, forgeable=True).send("RESIGN")
        world.tcp("n1net").do("WHO")
        world.air("N1LATE")
        world.stranger().type("n1secret")
        assert world.query("SELECT listed FROM accounts WHERE name = 'N1SECRET'") == [(0,)]
    with WebDaemon(tmp_path) as daemon:
        found = [it[8:] for it in links(daemon, "/ladder?q=+n1") if it.startswith("/player/")]
        assert found == ["N1JOI", "N1LATE", "N1NET/APRS", "N1NET", "N1TWO", "N1TWO/TCP"]
        assert text(daemon, "/ladder").count("N1JOI") == 1
        assert text(daemon, "/player/N1JOI") == text(daemon, "/player/N1JOI/TCP")
        assert "N1TWO on air" in (page := text(daemon, "/player/N1TWO"))
        assert "N1TWO/TCP is another player" in page
        assert "on air" not in text(daemon, "/player/n1two/tcp")
        assert "No game has ended" in text(daemon, "/player/N1NET")
        assert "anybody can give any callsign" in text(daemon, "/player/N1NET/APRS")
        front = text(daemon, "/")
        assert all(f"{it} v " in front for it in ("N1NET/APRS", "N1LATE/APRS", "N1TWO/TCP"))
        assert "N1TWO/TCP wins by resignation" in front
        assert daemon.get("/player/N1SECRET").status == 404
        assert "Nobody here has such a name" in text(daemon, "/ladder?q=n1s")
        assert "N1JOI" in text(daemon, "/ladder?q=n1joi-7").partition("Names that")[2]
        for query in ("%25", "%3Cb%3E", "'", "%00", "%ff", "x" * 500):
            assert "Nobody here has such a name" in text(daemon, f"/ladder?q={query}")
        assert b"<b>x" not in daemon.get("/ladder?q=%3Cb%3Ex").body


def test_tournaments_end_honestly_and_all_can_be_reached(tmp_path):
    with past(tmp_path) as world:
        players = {name: world.tcp(name) for name in ("ANN", "BOB", "CAT")}
        ann, bob, cat = three = list(players.values())
        tied, games = league(three, "The <i>Cup</i>")
        for game_id, names in games.items():
            win(*map(players.get, names), game_id)
        forfeited, games = league(three)
        going_on = next(iter(games))
        for player, line in [(ann, "S"), (bob, "S"), (ann, "G 01234"), (bob, "G 01234")]:
            player.do(f"@{going_on} {line}")
        cat.do("TOUR LEAVE")
        ann.do("TOUR CLOSE")
        for _ in range(25):
            bob.do("TOUR NEW", "TOUR CLOSE")
    with WebDaemon(tmp_path) as daemon:
        for path in (f"/tour/{tied}", f"/tour/{tied}/screen"):
            assert "ANN, BOB and CAT share first place" in text(daemon, path)
            assert b"The &lt;i&gt;Cup" in daemon.get(path).body
            assert b"<i>Cup" not in daemon.get(path).body
        page = text(daemon, f"/tour/{forfeited}")
        assert "No winner Ended early: 0 of 3 games played, and 2 forfeited." in page
        assert f"/game/{going_on}" in links(daemon, f"/tour/{forfeited}")
        assert f"/tour/{forfeited}" in links(daemon, f"/game/{going_on}")
        assert f"/tour/{tied}" in links(daemon, f"/game/{tied + 1}")
        assert "/tours?page=2" in links(daemon, "/tours")
        assert {f"/tour/{tied}", f"/tour/{forfeited}"} <= set(links(daemon, "/tours?page=2"))


def test_every_solver_can_be_reached(tmp_path):
    with past(tmp_path) as world:
        world.utc_s += DAY_S
        for number in range(27):
            player = world.air(f"N{number}AB")
            player.do(f"PUZZLE {solution(player)}")
    with WebDaemon(tmp_path) as daemon:
        assert "N7AB and 19 more" in text(daemon, "/")
        assert "25 N24AB" in text(daemon, "/puzzle") and "/puzzle?page=2" in links(
            daemon, "/puzzle"
        )
        assert "27 N26AB" in text(daemon, "/puzzle?page=2")
        assert "An answer is shown on the day after" in text(daemon, "/puzzle/answer")


def test_yesterdays_answer_waits_only_for_a_reader_who_can_still_try_it(tmp_path):
    with past(tmp_path) as world:
        ann, bob = map(world.tcp, ("ann", "bob"))
        world.utc_s -= DAY_S
        bobs_older = solution(bob)
        world.utc_s += DAY_S
        anns, bobs = solution(ann), solution(bob)
        bob.do(f"PUZZLE {bobs}")
    with WebDaemon(tmp_path) as daemon:
        assert f"step by step {bobs}" in text(daemon, "/puzzle/answer?for=bob")
        held = text(daemon, "/puzzle/answer?for=ann")
        assert "You can still solve this one" in held and "step by step" not in held
        public = text(daemon, "/puzzle/answer")
        assert "Yesterday's answer" in public and " is first" in public
        assert "step by step" in public and f"step by step {anns}" not in public
        assert "/puzzle/answer?page=2" in links(daemon, "/puzzle/answer")
        assert f"step by step {bobs_older}" in text(daemon, "/puzzle/answer?page=2&for=bob")

        daemon.connect("ann", ann.key).do("PUZZLE")
        assert f"step by step {anns}" in text(daemon, "/puzzle/answer?for=ann")
