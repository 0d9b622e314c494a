import re
import sys
from dataclasses import replace
from pathlib import Path

import click
import pytest
from click.testing import CliRunner

from foxnet.cli import config, flags
from foxnet.server.settings import Settings
from foxnet.tnc.settings import KissSettings
from tests.store.fixture import foxnet, refusal

EXAMPLE = Path(__file__).parents[2] / "foxnet/server/setup/foxnet.toml"
SAMPLE = (
    '# Zoë\'s station\ncall = "N0CALL-1"\nmotd = "Café at 8"\n[kiss]\npreset = "kpc3"\nt1_s = 5\n'
)


def settings_from(*arguments, env=None):
    given = []
    command = click.command()(flags.with_settings()(lambda settings: given.append(settings)))
    result = CliRunner().invoke(command, list(map(str, arguments)), env=env)
    assert result.exit_code == 0, result.output
    return given[0]


@pytest.fixture
def path(tmp_path):
    return tmp_path / "foxnet.toml"


def test_the_example_sets_nothing_as_it_stands():
    assert settings_from("--config", EXAMPLE) == Settings()


def values_in(path):
    tables = config.read_file(path).items()
    return {
        f"{table}.{name}".lstrip("."): value
        for table, [values] in ((table, each) for table, each in tables if each)
        for name, value in values.items()
    }


def test_the_example_has_every_setting_and_tells_the_true_defaults(path):
    path.write_text(re.sub(r"(?m)^#(?=\w)", "", EXAMPLE.read_text()))
    assert set(values_in(path)) == set(config.KEYS)

    path.write_text(re.sub(r"(?m)^#(?=\w)(?!.*# example$)", "", EXAMPLE.read_text()))
    defaults = {key: field.default for key, field in config.KEYS.items()}
    assert values_in(path) == {k: v for k, v in defaults.items() if v not in (None, "", ())}


@pytest.mark.parametrize("form", ["{block}\n{example}", "{example}\n{block}"])
def test_settings_can_be_pasted_into_the_example(path, form):
    block = 'call = "N0CALL-1"\n[kiss]\ndevice = "COM3"'
    path.write_text(form.format(block=block, example=EXAMPLE.read_text()))
    assert values_in(path) == {"call": "N0CALL-1", "kiss.device": "COM3"}


def test_the_example_of_several_radios(path):
    path.write_text(EXAMPLE.read_text().replace("#     ", ""))
    assert [radio.call for radio in settings_from("--config", path).kiss] == [None, "N0CALL-2"]


@pytest.mark.parametrize(
    "saved",
    [
        SAMPLE.encode(),
        SAMPLE.replace("\n", "\r\n").encode("utf-8-sig"),
        SAMPLE.replace("\n", "\r\n").encode("utf-16"),
        ("\N{BOM}" + SAMPLE).encode("utf-16-be"),
        SAMPLE.replace("\n", "\r").encode(),
        SAMPLE.replace(" = ", "\N{NO-BREAK SPACE}= ").encode(),
        SAMPLE.replace("N0CALL", " n0call").replace("kpc", "KPC").encode(),
        SAMPLE.replace("call", "CALL").replace("kiss", "Kiss").replace("t1_s", "t1-s").encode(),
        SAMPLE.replace("5", '"5"').rstrip().encode(),
    ],
    ids=range(9),
)
def test_a_file_reads_alike_however_it_was_saved(path, saved):
    path.write_bytes(saved)
    expected = {"call": "N0CALL-1", "motd": "Café at 8", "kiss.preset": "kpc3", "kiss.t1_s": 5}
    assert values_in(path) == expected


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('callsign = "N0CALL"', "unknown key callsign. Did you mean call?"),
        ('database = "x"', "Did you mean db?"),
        (
            "[kiss]\nbaudrate = 1",
            "unknown key baudrate under [kiss]. Did you mean baud under [kiss]?",
        ),
        ("port = 7373", "Did you mean tcp?"),
        ("baud = 9600", "Did you mean baud under [kiss]?"),
        ('[limits]\ncall = "N0CALL"', "Did you mean call, above the first [table]?"),
        ('kiss = "/dev/ttyUSB0"', "Did you mean device under [kiss]?"),
        ("[agw]\nprot = 1", "Did you mean port under [agw]?"),
        ("[limit]\nnames = 1", "Did you mean names under [limits]?"),
        ("[limts]", "unknown table [limts]. Did you mean [limits]?"),
        ("[kiss]\nwindow = 8", "window under [kiss]: expected a whole number from 1 to 7, not 8"),
        ('[kiss]\npreset = "kpc"', "expected one of none, kpc3,"),
        ('call = "N0CALL-16"', "call: expected a callsign with an SSID of 0 to 15"),
        (f'motd = "{"👍" * 60}"', "motd: expected at most 512 characters"),
        ('db = "C:\\temp\\fox.db"', "db: expected the name of a file, in single quotes"),
        ('db = "C:\\Users\\fox.db"', "Put text with a \\ in single quotes"),
        ("\ncall = N0CALL", "line 2: can't read 'call = N0CALL'. Write key = value"),
        ("verbose = yes", "true or false in lower case"),
        ("call = \u201cN0CALL\u201d", "straight quotes"),
        ("seals = true\nseals = false", "line 2: can't read 'seals = false'. That is set further"),
        ("seals = true\nSEALS = false", "seals is set twice"),
        ('[kiss]\ndevice = "A"\n[kiss]', "For several radios, begin each with [[kiss]]"),
        ('[kiss]\ndevice = "A"\n[[kiss]]', "For several radios, begin each with [[kiss]]"),
        ("kiss.baud = 1200\n[[kiss]]", "kiss is set further up too"),
        ('[[kiss]]\ndevice = "A"\n[[kiss]]\nport = 1', "each [[kiss]] needs its own device"),
        ('[[kiss]]\ndevice = "A"\n[[kiss]]\nbuad = 1', "Did you mean baud under [kiss]?"),
        ('[kiss]\ndevice = ["A", "B"]', "For several radios, begin each with [[kiss]]"),
        ("[[limits]]\ngames = 1\n[[limits]]\ngames = 2", "there can be only one [limits]"),
        ('separate_ssids = ["W1CLB-1"]', "expected a callsign without an SSID"),
        ('motd = """Hello', "Unterminated string"),
        pytest.param(f"[limits]\ngames = {'9' * 5000}", "too many digits", id="5000 digits"),
        pytest.param(f"call = 0x{'f' * 5000}", "call: the number has too many", id="hexadecimal"),
        pytest.param(f"[limits]\nlines_per_s = {'9' * 400}", "with fewer digits", id="400 digits"),
        pytest.param(f"call = {'[' * 5000}", "nested too deeply", id="brackets"),
        ('[kiss]\ndevice = "tty\\u0000"', "device under [kiss]: expected a device"),
    ],
)
def test_a_mistake_is_named_with_its_cure(path, text, cause):
    path.write_text(text, "utf-8")
    line = refusal("check", "--config", path)
    assert cause in line and str(path) in line


@pytest.mark.parametrize("encoding", ["cp1251", "utf-16-le", "utf-32"])
def test_no_encoding_is_guessed(path, encoding):
    path.write_text('db = "игры.db"', encoding)
    assert refusal("check", "--config", path).endswith("save it as UTF-8")


@pytest.mark.parametrize("quote", ['"', "'", '"""', "'''"])
def test_a_no_break_space_in_a_path_is_kept(path, quote):
    path.write_text(f"# Bob's\n\xa0db\xa0=\xa0{quote}my\xa0#1.db{quote}\xa0# it's", "utf-8")
    assert settings_from("--config", path).database == path.parent / "my\xa0#1.db"


@pytest.mark.parametrize("flag", ["--limits-games", "--kiss-t3-s", "--tcp", "--kiss-baud"])
@pytest.mark.parametrize("digits", [400, 5000])
def test_a_huge_number_in_a_flag_is_one_short_line(flag, digits):
    line = refusal("serve", flag, "9" * digits)
    assert line.startswith(f"Error: {flag}: expected") and len(line) < 200


def test_a_file_that_cannot_be_read(path):
    assert "No such file" in refusal("games", "--config", path)
    assert "Is a directory" in refusal("games", "--config", path.parent)
    if sys.platform == "win32":
        return  # where a link takes a privilege
    path.symlink_to(path)
    assert "Too many levels of symbolic links" in refusal("games", "--config", path)


def test_flags_override_the_file_key_by_key(path):
    path.write_text("seals = false\nchat_to_air = true\n[kiss]\nbaud = 1200\nwindow = 2")
    arguments = ("--no-chat-to-air", "--kiss", "COM3", "--kiss-baud", 9600, "--tcp", "off")
    settings = settings_from("--config", path, *arguments)
    assert (settings.seals, settings.chat_to_air, settings.tcp) == (False, False, None)
    assert settings.kiss == (KissSettings("COM3", baud=9600, window=2),)
    assert settings_from(*arguments, env={"FOXNET_CONFIG": str(path)}) == settings


RADIOS = """
[[kiss]]
device = "A"
preset = "kpc3"
[[kiss]]
device = "A"
port = 1
[[kiss]]
device = "B"
call = "N0CALL-2"
"""
A0, A1 = KissSettings("A", "kpc3"), KissSettings("A", port=1)
B = KissSettings("B", call="N0CALL-2")


@pytest.mark.parametrize(
    ("text", "flags", "radios"),
    [
        (RADIOS, "", [A0, A1, B]),
        (RADIOS, "--kiss B --kiss C", [B, KissSettings("C")]),
        (RADIOS, "--kiss A --kiss-duty 1", [replace(A0, duty=1), replace(A1, duty=1)]),
        ('[kiss]\ndevice = "old"\npreset = "kpc3"', "--kiss A", [A0]),
        ("[kiss]\nbaud = 1200", "", []),
        ("", "--kiss A --kiss B", [KissSettings("A"), KissSettings("B")]),
        ("", "--kiss A --kiss A", [KissSettings("A")]),
        ("", "--kiss A --kiss-port 0 --kiss-port 1", [A1]),
        ("", "--kiss A --kiss-port 0 --kiss A --kiss-port 1", [KissSettings("A"), A1]),
        (
            "",
            "--kiss A --no-kiss-rts --kiss B --kiss-rts --kiss-baud 1200",
            [KissSettings("A", rts=False, baud=1200), KissSettings("B", baud=1200)],
        ),
    ],
)
def test_several_radios(path, text, flags, radios):
    path.write_text(text)
    assert list(settings_from("--config", path, *flags.split()).kiss) == radios


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--kiss A --kiss B --kiss C --kiss-port 1 --kiss-port 2", "2 times for 3 radios"),
        ("--kiss A --kiss-duty 1 --kiss A --kiss-duty 0.2", "given twice with one KISS port"),
        (
            "--kiss A --kiss-port 0 --kiss-baud 1200 --kiss A --kiss-port 1 --kiss-baud 9600",
            "the ports of A share baud",
        ),
        ("--agw 1 --agw-allowance-s 1 --agw 1 --agw-allowance-s 2", "127.0.0.1:1 is given twice"),
    ],
)
def test_radios_that_do_not_fit_together(tmp_path, flags, cause):
    assert cause in refusal("serve", "--db", tmp_path / "db", "--call", "N0AAA", *flags.split())


@pytest.mark.parametrize(
    ("flags", "warns"),
    [
        ("--kiss localhost:8001 --agw 8000", True),
        ("--kiss pi.example:8001 --agw pi.example:8000", True),
        ("--kiss /tmp/kisstnc --agw 8000", sys.platform != "win32"),
        ("--kiss localhost:8001 --agw 8000 --kiss-call N0AAA-2", False),
        ("--kiss localhost:8001 --agw 8000 --agw-port 1", False),
        ("--kiss pi.example:8001 --agw 8000", False),
        ("--kiss /dev/ttyUSB0 --agw 8000", False),
    ],
)
def test_two_ways_to_what_may_be_one_modem(flags, warns):
    warnings = list(settings_from("--call", "N0AAA", *flags.split()).warnings())
    assert ["both will answer N0AAA" in each for each in warnings] == [True] * warns


@pytest.mark.parametrize(
    ("caller", "name"),
    [("N1CALL-7", "N1CALL"), ("W1CLB-2", "W1CLB2"), ("w1clb-10", "W1CLB10"), ("W1CLB-0", "W1CLB")],
)
def test_a_clubs_ssids_are_separate_players(caller, name):
    assert settings_from("--separate-ssids", "w1clb").player_name(caller) == name


def test_a_relative_database_starts_from_where_it_was_written(path):
    path.write_text('db = "games/fox.db"')
    assert settings_from("--config", path).database == path.parent / "games/fox.db"
    assert settings_from("--config", path, "--db", "fox.db").database == Path("fox.db")
    path.write_text('db = "~/fox.db"')
    assert settings_from("--config", path).database == Path.home() / "fox.db"


def test_a_list_is_one_flag_with_commas_or_the_flag_repeated():
    enter = ("--kiss-enter", "TN 2,0", "--kiss-enter", "KISS ON")
    [kiss] = settings_from("--kiss", "COM3", *enter, "--kiss-beacon-via", "wide1-1,n0dig").kiss
    assert (kiss.enter, kiss.beacon_via) == (("TN 2,0", "KISS ON"), ("WIDE1-1", "N0DIG"))


def flags_in(text):
    return re.findall(r"(?m)^  (--[\w-]+)", text.replace("[no-]", ""))


@pytest.mark.parametrize("command", ["serve", "check"])
def test_help_has_the_common_flags_and_says_where_the_rest_are(command):
    text = foxnet(command, "--help").stdout
    assert {"--config", "--tcp", "--db", "--call", "--kiss", "--help-all"} <= set(flags_in(text))
    assert len(text.splitlines()) <= 50


def test_help_all_has_every_flag():
    text = foxnet("serve", "--help-all").stdout
    assert sorted(flags_in(text)) == sorted(
        ["--config", "--help-all", *map(config.flag, config.KEYS)]
    )
    assert "--kiss-t1-s SECONDS" in text.partition("KISS TNCs:")[2]
    assert "--limits-lines-per-s N" in text.partition("Limits:")[2]
