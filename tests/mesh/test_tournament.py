"""A mesh player, a station on real Direwolf and a real browser finish a round robin."""

import pytest

from tests.air.lab import open_lab
from tests.air.players import LabPlayer, kiss_daemon
from tests.mesh.peers import Cable, Mesh, MeshDaemon, Person, until
from tests.web import drivers
from tests.web.browser import PHONE, Browser
from tests.web.players import sign_in, state

pytestmark = [pytest.mark.radio, pytest.mark.browser]

SECRETS = {"ANN": "24680", "CAT": "21905", "N0BBB": "13579"}  # the best player first


def games(reader):
    reader.do("LIST")
    return [line.split() for line in reader.drain() if line.startswith("PLAYING")]


@pytest.mark.long
def test_a_round_robin(tmp_path):
    with Mesh() as mesh, open_lab("N0AAA", "N0BBB") as lab:
        radio = mesh.radio("Foxnet")
        flags = "--web", "127.0.0.1:0", "--meshcore", Cable(radio, tmp_path / "ttyACM0").device
        with (
            kiss_daemon(tmp_path, lab, *flags) as daemon,
            lab.agw("N0BBB", "N0BBB") as caller,
            drivers.chromium() as send,
            Browser(send).visiting(daemon.wait_for(r"page is at (\S+)")[1], PHONE) as page,
        ):
            daemon.wait_for("MeshCore .* is ready")
            ann, station, reader = Person(radio), LabPlayer(caller), daemon.connect("READER")
            ann.ask("TOUR NEW step=1d")
            ann.ask("TOUR JOIN")
            station.do("TOUR JOIN 1")
            sign_in(page, "cat")
            page.tap("League 1.*", "Enter")
            page.see("CAT", ".cross")
            ann.ask("TOUR START")

            def play(name, game_id, verb, digits):
                line = f"{verb} {digits}" + " AUTO" * (verb == "S")
                if name == "ANN":
                    ann.write(f"#{game_id} {line}")
                elif name == "N0BBB":
                    station.do(f"@{game_id} {line}")
                else:
                    if page.path != f"/game/{game_id}":
                        page.open(f"{page.url}game/{game_id}")
                    page.see("Your guess" if verb == "G" else "Pick your secret", "#table")
                    page.tap(*digits, "Guess" if verb == "G" else "Set")
                    if verb == "S":
                        page.tap("Auto")

            for _, game_id, _, *names in games(reader):
                reader.do(f"WATCH {game_id}")
                for name in names:
                    play(name, game_id, "S", SECRETS[name])
                until(lambda: state(reader).get("step1", "").startswith("G"))
                winner, loser = sorted(names)
                for name in names:
                    play(name, game_id, "G", SECRETS[loser] if name == winner else "01234")
                    reader.until(f"@{game_id} R ")
                assert f"END {winner} SOLVED" in reader.until(f"@{game_id} END")

            while not ann.take().startswith("You win tournament 1"):
                pass
            page.open(f"{page.url}tour/1")
            page.see("ANN wins")
            station.do("TOUR 1")
            table = [line.split()[2:4] for line in station.drain() if line.startswith("STAND")]
            assert table == [["ANN", "points=4"], ["CAT", "points=2"], ["N0BBB", "points=0"]]


def test_the_page_gives_the_code_that_joins_a_node(tmp_path):
    with Mesh() as mesh:
        radio = mesh.radio("Foxnet")
        with (
            MeshDaemon(tmp_path, Cable(radio), "--web", "127.0.0.1:0") as daemon,
            drivers.chromium() as send,
            Browser(send).visiting(daemon.wait_for(r"page is at (\S+)")[1], PHONE) as page,
        ):
            sign_in(page, "cat")
            page.tap("CAT", "Add", selector="button")
            page.see("AIR CAT", "#has-nodes")
            assert "now plays as CAT" in Person(radio).ask(page.text("#has-nodes code"))
            page.reload()
            page.tap("CAT", selector="button")
            page.see("1 joined", "#has-nodes")
