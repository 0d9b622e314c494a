"""How the client keeps secrets, keys and passwords, and when it sends them."""

import re
import stat
import sys
from pathlib import Path

import pytest

from foxnet.games.foxhound.seals import seal
from foxnet.terminal.model.profile import Unreadable
from tests.client.on_air import GAME, on_air, sealed
from tests.client.playing import ARRIVED, Desk


@pytest.mark.parametrize("typed", ["24680", "s 2 4 6 8 0", "S24680", "seal 24680", "S 24680 AUTO"])
def test_on_air_a_secret_is_on_disk_before_its_seal_is_sent(tmp_path, typed):
    desk, stored = on_air(tmp_path, GAME, "GO S 120"), []
    desk.session.lost()
    desk.session.opened(lambda line: stored.append((line, desk.profile.load("N1CALL").secrets)))
    desk.hear("HI N1CALL", GAME, "GO S 120", "OK", "OK", "OK", "OK", f"@7 {GAME}", "OK")
    desk.hear("OK")
    desk.type(typed)
    line, [secret] = stored[-1]
    assert (line, secret.number) == (f"@7 S SEAL {seal('24680', secret.salt)}", "24680")
    [file] = desk.profile.folder.iterdir()
    if sys.platform != "win32":  # there, the user's folder is what keeps others out
        assert stat.S_IMODE(file.stat().st_mode) == 0o600


@pytest.mark.parametrize("step", [(), (GAME,), (GAME, "GO G 120"), (GAME, "GO R 120")])
@pytest.mark.parametrize(
    "typed",
    ["S 24680", "REVEAL 24680", "I N1CALL ABCD1234", "PASS hunter2", "pas hunter2", "?", "? FH"],
)
def test_what_never_goes_on_the_air(tmp_path, step, typed):
    desk = on_air(tmp_path, *step)
    assert desk.type(typed) == []
    assert not desk.said[-1].startswith(">")  # it was answered here


def test_no_remembered_key_goes_on_the_air(tmp_path):
    Desk(tmp_path, "N1CALL").hear("OK", "OK", "HI N1CALL key=ABCD1234", "OK")
    assert Desk(tmp_path).hear() == ["TERSE", "I N1CALL ABCD1234", "PING"]
    on_air(tmp_path)  # which checks all that is sent


def test_nothing_but_a_seal_is_sent_at_the_secret_step(tmp_path):
    desk = on_air(tmp_path, GAME, "GO S 120")
    assert desk.type("G 24680") == []
    assert desk.type("24680", "24680")[0].startswith("@7 S SEAL")
    assert desk.hear("OK") == []
    assert desk.hear("GO G 120") == []


def test_a_secret_typed_twice_is_not_a_guess(tmp_path):
    desk = on_air(tmp_path, GAME, "GO S 120")
    desk.type("24680", "24680")
    assert desk.hear("OK", "GO G 120") == []
    assert "your own secret" in desk.said[-1]
    assert desk.type("G 24680") == ["@7 G 24680 #1"]


def test_with_seals_off_the_same_number_goes_on_paper(tmp_path):
    desk = on_air(tmp_path, GAME, "GO S 120")
    desk.type("24680")
    assert desk.hear("E RULE ; seals are off here") == ["@7 S PAPER"]
    assert desk.hear("OK", "GO REVEAL 120") == ["@7 REVEAL 24680"]


def test_an_end_that_comes_twice_is_told_once_and_the_secret_forgotten(tmp_path):
    desk, _ = sealed(tmp_path, "24680")
    desk.hear("END BOB TIME")
    desk.reconnect()
    desk.hear("HI N1CALL", "END BOB TIME", "OK")
    assert desk.said.count("BOB wins on time.") == 1
    assert desk.profile.load("N1CALL").secrets == ()


def come_back(desk, seal_sent, *greeting, asks_for_key=False):
    """To game 7, at the reveal."""
    log = [f"@7 {GAME}", f"@7 SECRET N1CALL {seal_sent[5:]}"]
    desk.hear(*greeting, "HI N1CALL", GAME, "GO REVEAL 120")
    return desk.hear(*["OK"] * (len(ARRIVED) + 2 + asks_for_key), *log, "OK")


def test_a_secret_is_found_by_its_seal_under_any_name_of_the_station(tmp_path):
    [first] = on_air(tmp_path, GAME, "GO S 120").type("24680")
    other = on_air(tmp_path, GAME, "GO S 120", where="OTHER")  # another server's game 7
    other.type("13579")
    for where in ("ALIAS", "OTHER"):
        [sent] = come_back(Desk(tmp_path, where=where, on_air=True), first)
        assert first == f"@7 S SEAL {seal(*sent.split()[2:])}"


def test_a_secret_on_paper_is_found_by_the_stations_own_callsign(tmp_path):
    desk = on_air(tmp_path, GAME, "GO S 120")
    desk.type("24680")
    [paper] = desk.hear("E RULE ; seals are off here")
    assert come_back(Desk(tmp_path, where="A", on_air=True), paper, "FOXNET 1 N9CALL") == []
    desk = Desk(tmp_path, where="B", on_air=True)
    assert come_back(desk, paper, "FOXNET 1 N0CALL") == ["@7 REVEAL 24680"]


@pytest.mark.parametrize(
    ("login", "is_revealed"),
    [("I N1CALL", False), ("I N1CALL OTHERKEY", False), ("I N1CALL hunter2", True)],
)
def test_a_server_that_only_repeats_a_seal_is_not_told_its_secret(tmp_path, login, is_revealed):
    [sealing] = on_air(tmp_path, GAME, "GO S 120").type("24680")
    desk = Desk(tmp_path, where="ELSEWHERE", address="192.0.2.1:7373")
    desk.hear("OK")
    desk.type(login)
    assert bool(come_back(desk, sealing, "OK", asks_for_key=login != "I N1CALL")) == is_revealed
    assert ("is not saved for this server" in desk.said[-1]) != is_revealed


def test_a_key_goes_only_to_the_address_that_gave_it(tmp_path):
    (folder := tmp_path / "localhost_7373").mkdir()
    (folder / "as-AL.json").write_text('{"key": "ABCD1234", "secret": null}')  # as release 1 did
    assert "I AL ABCD1234" in Desk(tmp_path, where="pi", address="127.0.0.1:7373").hear()
    assert "I AL" in Desk(tmp_path, "AL", where="pi", address="127.0.0.1:8000").hear()


def test_the_secret_of_another_game_is_never_revealed(tmp_path):
    sealed(tmp_path, "24680")
    desk, game = Desk(tmp_path, on_air=True), GAME.replace("7", "8")
    desk.hear("HI N1CALL", game, "GO REVEAL 120")
    assert desk.hear("OK", *ARRIVED, "OK", f"@8 {game}", "OK") == []


def test_a_full_disk_costs_neither_key_nor_secret(tmp_path):
    (tmp_path / "file").touch()
    desk = Desk(tmp_path / "file" / "folder", "N1CALL", seals=True)
    desk.hear("OK", "OK", "HI N1CALL key=ABCD1234", "OK", *ARRIVED)
    desk.type("join")
    desk.hear("OK 7", GAME, "GO S 120")
    [sent] = desk.type("24680")
    salt = re.search(r"REVEAL 24680 (\w+)", "\n".join(desk.said))[1]
    assert sent == f"@7 S SEAL {seal('24680', salt)}"
    assert "To come back, note this line: I N1CALL ABCD1234" in desk.said


@pytest.mark.parametrize("text", ["", "[]", '{"key": 5}', '{"key": "", "secret": {"x": "y"}}'])
def test_a_damaged_file_is_named_and_left_alone(tmp_path, text):
    (tmp_path / "there").mkdir()
    (file := tmp_path / "there" / "as-AL.json").write_text(text)
    with pytest.raises(Unreadable, match=r"as-AL\.json is damaged"):
        Desk(tmp_path)
    assert file.read_text() == text


def test_a_password_is_used_again_but_neither_shown_nor_stored(tmp_path):
    desk = Desk(tmp_path)
    desk.hear("OK")
    desk.type("i al hunter2")
    desk.hear("OK", "HI AL", "OK")
    desk.reconnect()
    assert "I AL hunter2" in desk.hear()
    assert "hunter2" not in "".join([*desk.said, *map(Path.read_text, tmp_path.glob("*/*"))])


def test_a_reveal_that_would_lose_the_game_is_sent_only_if_typed_again(tmp_path):
    desk, _ = sealed(tmp_path, "s paper")
    desk.type("fhh")
    desk.hear("OK", "GO REVEAL 120")
    assert desk.type("24681", "24683") == []
    assert "you answered FHH to #1 67890, but 24683 gives HH" in desk.said[-1]
    assert desk.type("24683") == ["@7 REVEAL 24683"]
    desk.hear("E BUSY")
    assert desk.type("24680") == ["@7 REVEAL 24680"]
