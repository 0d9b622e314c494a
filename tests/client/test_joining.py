"""Keys, joining and messages, against a real daemon with a port for a node."""

import re

import pytest

from foxnet.terminal.view import guide
from tests.air import node
from tests.client.playing import Desk, LinkedDesk, Terminal
from tests.harness import Daemon


@pytest.fixture
def daemon(tmp_path):
    with Daemon(tmp_path, *node.FLAGS) as daemon:
        yield daemon


@pytest.fixture
def sit(daemon, tmp_path):
    """Starts the client, on a computer that is named by its folder."""
    return lambda name, folder="home": LinkedDesk(daemon, tmp_path / folder, name)


class RadioDesk(LinkedDesk):
    def _call(self):
        self.link = node.NodePlayer(node.node_port(self._daemon))
        self.link.send(self._name)
        self._heard = 0
        self.type()


def code_in(text):
    return re.search(r"AIR \d{6}", text)[0]


def test_each_new_key_is_saved_and_a_password_never_is(sit, tmp_path):
    al = sit("AL")
    al.type("key new")
    assert al.said[-1] == f"On another device, type: I AL {al.profile.load('AL').key}"
    al.type("pass TULIP123")
    phone = sit("AL", "phone")
    phone.type("TULIP123")
    assert phone.state.me == "AL" and phone.profile.load("AL").key not in ("", "TULIP123")
    assert sit("AL", "phone").state.me == "AL"

    al = sit("AL")
    al.type("pass crocus")
    assert "first type PASS and the password that you have now" in al.said[-1]
    al.type("pass TULIP123", "pass crocus", "ways")
    assert al.said[-1] == "Your ways in: 1 key, a password."
    assert sit("AL").state.me == "AL"
    phone = sit("AL", "phone")
    assert "The key that is saved for AL no longer works." in phone.said
    assert re.match(r"Type AL's key or password, or I AL\d for", guide.prompt(phone.state))
    stored = "".join(file.read_text() for file in tmp_path.rglob("as-*"))
    assert "TULIP" not in stored and "crocus" not in stored


def test_a_saved_key_that_is_void_does_not_bar_starting_afresh(daemon, sit):
    sit("AL").link.do("BYE")
    other = daemon.connect("AL")
    for command in ("NEW BOT", "BYE"):
        other.do(command)
    al = sit("AL")
    assert al.state.me is None
    al.type("i al")
    assert al.state.me == "AL"


def test_a_heard_callsign_is_let_in_by_its_radio(daemon, sit, tmp_path):
    radio = RadioDesk(daemon, tmp_path / "shack", "N1AB", on_air=True)
    radio.type("new bot", "air")
    assert "log in there as N1AB" in radio.said[-1]
    phone = sit("N1AB")
    phone.link.close()
    phone.session.lost()
    phone.call_again()  # the first code has ended with its link
    assert radio.hear() == []
    radio.link.do(code_in(guide.prompt(phone.state)))
    phone.type()
    assert "Your code has come. N1AB is one player, here and on air." in phone.said
    assert phone.state.due == "S"
    assert sit("N1AB").state.me == "N1AB"


def test_a_name_on_tcp_is_joined_by_a_code_typed_on_the_air(daemon, sit, tmp_path):
    phone = sit("N1AB")
    assert "If N1AB is your callsign, AIR joins it with your radio." in phone.said
    phone.type("new bot", "air")
    radio = RadioDesk(daemon, tmp_path / "shack", "N1AB", on_air=True)
    radio.type(code_in(phone.said[-1]))
    assert any("AIR OFF undoes it" in line for line in radio.said)
    assert radio.state.due == "S"
    phone.hear(phone.link.until("CLOSING"))
    phone.session.lost()
    assert "you are now one player" in phone.said[-1]
    phone.call_again()
    assert phone.state.due == "S"


def test_a_namesake_is_written_to_by_its_label(daemon, sit):
    namesake, bob = sit("N1AB"), sit("BOB")
    node.node_player(daemon, "N1AB")
    namesake.type("tell bob hello")
    bob.type("tell n1ab/tcp hi", "new n1ab/tcp")
    namesake.type("join")
    assert "<N1AB/TCP to you> hello" in bob.said and "<BOB to you> hi" in namesake.said
    assert namesake.state.due == "S"


@pytest.mark.parametrize("arrives", [False, True])
def test_a_message_is_shown_once_whatever_becomes_of_its_acknowledgement(daemon, sit, arrives):
    al, bob = sit("AL"), daemon.connect("BOB")
    bob.do("TELL AL 73")
    assert al.hear(al.link.until("TOLD")) == ["PING"]
    if arrives:
        al.link.do("PING")
    al.drop(arrives=False)
    al.call_again()
    assert al.said.count("<BOB to you> 73") == 1
    bob.do("TELL AL 73")
    al.type()
    assert al.said.count("<BOB to you> 73") == 2
    assert "<BOB to you> 73" not in sit("AL").said


def test_no_proof_is_asked_for_where_none_would_help(tmp_path):
    desk = Desk(tmp_path, "AL")
    desk.hear("OK", "OK", "E LOGIN why=banned ; in any words", "OK")
    assert guide.prompt(desk.state).startswith("Type a name")


def test_text_in_any_script_is_sent_and_shown_as_typed(daemon, tmp_path):
    bob = daemon.connect("BOB")
    bob.do("UTF8")
    with Terminal(tmp_path, daemon.address, "--name", "al") as al:
        al.until("You are AL")
        al.type("tell bob Grüße")
        assert bob.until("TOLD").encode("latin-1").decode() == "TOLD AL Grüße"
        bob.do(f"TELL AL Привет {'世界' * 30}终")
        al.until("Привет[\\s\\S]*终")
        assert al.screen().count("世") == 30
