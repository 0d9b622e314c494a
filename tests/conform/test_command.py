"""`foxnet conform` against small servers that are wrong in one way each."""

import socket
import socketserver
import threading
from xml.etree import ElementTree

import pytest
from click.testing import CliRunner

from foxnet.cli.conform import conform


class Canned(socketserver.StreamRequestHandler):
    """Greets, answers PING and BYE, and gives every other line the same reply."""

    def handle(self):
        self.wfile.write(self.server.greeting)
        for line in self.rfile:
            self.server.heard.append(line)
            if line.startswith(b"BYE"):
                return
            if line.startswith(b"PING"):
                self.wfile.write(b"OK" + line[4:])
            elif line.startswith(b"ASK"):
                self.wfile.write(self.server.reply)


@pytest.fixture
def server():
    with socketserver.ThreadingTCPServer(("127.0.0.1", 0), Canned) as server:
        server.greeting, server.reply, server.heard = b"FOXNET 1 -\r\n", b"OK\r\n", []
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        yield server
        server.shutdown()


@pytest.fixture
def run(server, tmp_path):
    def run(script, *flags):
        path = tmp_path / "mine.fox"
        path.write_text(script)
        return invoke("--tcp", server.server_address[1], path, *flags)

    return run


def invoke(*arguments):
    return CliRunner().invoke(conform, list(map(str, arguments)), catch_exceptions=False)


def test_what_a_later_version_may_add_is_passed_over(server, run):
    server.reply = (
        b"OK 7 new\r\nNEWS of the day\r\n; a picture\r\n@7 NEWS\r\nCQ AL a  b\r\nGO G 120 x=1\r\n"
    )
    result = run("# Growth\nalice> ASK => OK 7\nalice< GO G 120")
    assert result.exit_code == 0
    assert result.output.startswith("1/1 ok   mine  Growth\n1 passed, 0 failed, 0 skipped")


def test_a_failure_gives_script_line_expected_and_actual(server, run):
    server.reply = b"OK\r\nR FH #1 BOB\r\n"
    result = run("alice> ASK => OK\n\nalice< R FHH")
    assert result.exit_code == 1
    assert "mine.fox:3: on the link alice\n" in result.output
    assert "expected: R FHH\n" in result.output
    assert "actual:   R FH #1 BOB\n" in result.output


@pytest.mark.parametrize(
    ("reply", "steps", "expected"),
    [
        (b"OK\n", "", "a line of printable ASCII, then CR LF"),
        (b"OK ; \x1b[1m\r\n", "", "a line of printable ASCII, then CR LF"),
        (b"OK  7\r\n", "", "one space between fields"),
        (b"OK\r\nOK\r\n", "", "no further line"),
        (b"OK\r\nGO G 1\r\n", "", "no further line"),
        (b"OK\r\n\xff\xfd\x01", "", "no further line"),
        (b"OK\r\nE RULE\r\nGO G\r\n", "a< ... GO G", "GO G"),
        (b"OK\r\n; it is 07391\r\n", "unheard a 07391", "no 07391 in any line before END"),
        (b"OK\r\nOPEN 1\r\n", "a< OPEN\nfind a ASK => OPEN 2", "OPEN 2 in ASK"),
        (b"OK\r\nOPEN 1\r\n", "a< OPEN\nmiss a ASK => OPEN 1", "no OPEN 1 in ASK"),
        (b"OK\r\nOPEN 1\r\nOPEN 1\r\n", "a< OPEN\na< OPEN\nfind a ASK => OPEN", "each row once"),
        (b"OK\r\nGO G\r\n", "closed a", "the link to close"),
        (b"OK\r\n", "a> BYE\na< GO", "GO"),
        (b"OK\r\nE RULE\r\n", "a> BYE\nuntil a E LIMIT", "E LIMIT"),
        (b"OK\r\n", "stopwatch\nstopwatch 100..200", "100 to 200 s to pass"),
        (b"OK\r\n", "stopwatch\nwait .1\nstopwatch 0..0.05", "0 to 0.05 s to pass"),
        (b"OK\r\nG 1 1\r\n", "a< G {?x} {?y}\nvaried {x} {y}", "values that are not all the same"),
        (b"x" * 10_000, "", "an end to the output"),
    ],
    ids=lambda value: repr(value)[:30],
)
def test_each_kind_of_check_can_fail(server, run, reply, steps, expected):
    server.reply = reply
    result = run(f"a> ASK => OK\n{steps}")
    assert result.exit_code == 1
    assert f"expected: {expected}\n" in result.output


def test_a_line_that_never_ends_is_shown(server, run):
    server.reply = b"Your move> "
    result = run("a> ASK => OK", "--timeout", 2)
    assert result.exit_code == 1
    assert "b'Your move> ' with no line end" in result.output


def test_names_are_fresh_on_every_run(server, run):
    for _ in range(2):
        assert run("alice> ASK {alice} => OK\nalice> ASK {nobody} => OK").exit_code == 0
    assert len({line for line in server.heard if line.startswith(b"ASK")}) == 4


@pytest.mark.parametrize(
    ("script", "status", "tag"),
    [
        ("a> ASK => OK", 0, None),
        ("a> ASK => E", 1, "failure"),
        ("assume a> ASK => E", 0, "skipped"),
    ],
)
def test_junit_reports_each_verdict(run, tmp_path, script, status, tag):
    report = tmp_path / "new" / "results.xml"
    assert run(script, "--junit", report).exit_code == status
    suite = ElementTree.parse(report).find("testsuite")
    assert suite.get("failures") == str(status)
    assert [child.tag for child in suite.find("testcase[@name='mine']")][:1] == [tag] * bool(tag)


@pytest.fixture
def folder(tmp_path):
    """Scripts that pass, fail and are skipped, in two profiles."""
    (tmp_path / "good.fox").write_text("checks 2.1 2.3\na> ASK => OK")
    (tmp_path / "bad.fox").write_text("checks 2.3\na> ASK => E")
    (tmp_path / "odd.fox").write_text("profile foxy\nchecks 13.1\nassume a> ASK => E")
    return tmp_path


def test_the_summary_is_by_profile_and_requirement(server, folder):
    assert (
        "core: 1 of 2 scripts pass\n  met          2.1\n  2.3 fails    bad\n"
        "foxy: 0 of 1 scripts pass\n  skipped      13.1\n1 passed, 1 failed, 1 skipped"
    ) in invoke("--tcp", server.server_address[1], folder).output


def test_a_profile_chooses_its_own_scripts(folder):
    assert invoke("--list", "--profile", "Foxy", folder).output.split()[::3] == ["odd"]
    listed = invoke("--list", "--profile", "fouls", "--profile", "kept").output.splitlines()
    assert {line.rpartition("[")[2].split()[0] for line in listed} == {"fouls", "kept"}
    assert invoke("--list", "--profile", "house", folder).exit_code == 2


@pytest.mark.parametrize(
    ("listed", "status", "said"),
    [
        ("# to do\r\nbad.fox  # soon\r\nodd foxy-game", 0, "0 failed, 1 skipped, 1 known to fail"),
        ("", 1, "Failed: bad"),
        ("bad\ngood", 1, "take them off the expected failures: good"),
        ("bad\ngod", 2, "known.txt:2: there is no script 'god'"),
    ],
)
def test_expected_failures(server, folder, listed, status, said):
    (path := folder / "known.txt").write_text(listed, "utf-8-sig")
    flags = ("--expected-failures", path, "--junit", folder / "results.xml")
    result = invoke("--tcp", server.server_address[1], folder, *flags)
    assert (result.exit_code, said in result.output) == (status, True), result.output
    assert status or "<failure" not in (folder / "results.xml").read_text()


def test_nothing_listening_is_one_clear_line():
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        port = unused.getsockname()[1]
        result = invoke("--tcp", f"127.0.0.1:{port}")
    assert result.exit_code == 2
    assert result.output == (
        f"Error: no foxnet server answers at 127.0.0.1:{port}: Connection refused\n"
    )


def test_another_kind_of_server_is_one_clear_line(server, run):
    server.greeting = b"220 mail\n"
    result = run("login a")
    assert result.exit_code == 2
    assert result.output.count("\n") == 1
    assert "220 mail" in result.output


def test_an_unreadable_script_runs_nothing(server, run):
    result = run("quiet a\nlogn a")
    assert (result.exit_code, server.heard) == (2, [])
    assert "mine.fox:2: 'logn' is no step" in result.output


@pytest.mark.parametrize(
    ("wanted", "chosen", "left_out"),
    [
        ("foxy-swap", "foxy-swap", "foxy-game"),
        ("FOXY-SWAP.fox", "foxy-swap", "foxy-game"),
        ("foxy", "foxy-game", "house-foxy"),
        ("*foxy", "house-foxy", "foxy-game"),
        ("13.1", "foxy-setup", "foxy-idle-limit"),
        ("13", "foxy-idle-limit", "fh-round"),
    ],
)
def test_scripts_are_chosen_by_name_or_requirement(wanted, chosen, left_out):
    names = [line.split()[0] for line in invoke("--list", wanted).output.splitlines()]
    assert chosen in names
    assert left_out not in names


def test_a_name_that_chooses_nothing_is_an_error():
    result = invoke("no-such-script")
    assert result.exit_code == 2
    assert "no-such-script: no such file" in result.output


@pytest.mark.parametrize(("reply", "is_tidied"), [("HI AL", True), ("E LOGIN", False)])
def test_only_a_link_that_has_logged_in_gives_up_its_games(server, run, reply, is_tidied):
    """On any other, a server would count each of those lines as a wrong password."""
    server.reply = f"{reply}\r\n".encode()
    assert run(f"alice> ASK\nalice< {reply}").exit_code == 0
    assert (b"RESIGN\r\n" in server.heard) == is_tidied
