"""The unit that `foxnet init` writes, under real systemd."""

import pytest

from tests.system.guest import GuestPlayer
from tests.system.station import SETTINGS, manual

pytestmark = pytest.mark.system

MAIN_PID = "$(systemctl show foxnet --value -p MainPID)"


@pytest.fixture(autouse=True)
def afresh(station):
    """Each test begins with the first settings, and a daemon that listens."""
    restart = f"cp {SETTINGS}.first {SETTINGS}; systemctl restart foxnet"
    station.run(f"cmp -s {SETTINGS}.first {SETTINGS} || {{ {restart}; }}")
    station.wait_until("socat -u /dev/null TCP:127.0.0.1:7373")


def greeting(station):
    player = GuestPlayer(station, "socat - TCP:127.0.0.1:7373")
    player.drain()
    player.close()
    return player.heard


def wait_for_another_daemon(station, pid):
    station.wait_until(f"[ {MAIN_PID} != {pid} ] && systemctl is-active --quiet foxnet")
    assert greeting(station)[0].startswith("FOXNET 1")


def test_the_daemon_listens_when_the_start_returns(station):
    station.type("sudo systemctl restart foxnet; socat -u /dev/null TCP:127.0.0.1:7373")


def test_a_start_with_a_bad_file_fails_and_is_tried_until_the_file_is_mended(station):
    station.set("seals = maybe")
    assert "Job for foxnet.service failed" in station.type("sudo systemctl restart foxnet", 1)
    station.set("")
    wait_for_another_daemon(station, 0)


def test_a_reload_straight_after_a_restart(station):
    station.type("sudo systemctl restart foxnet; sudo systemctl reload foxnet")
    assert (station.show("ActiveState"), station.show("NRestarts")) == ("active", "0")
    assert greeting(station)[0].startswith("FOXNET 1")


def test_new_settings_are_in_force_when_the_reload_returns(station):
    alice = station.connect("ANN")
    station.set('motd = "New news"\nhouse.workers = 7')
    station.type("sudo systemctl reload foxnet")
    assert "; New news" in greeting(station)
    assert station.show("StatusText") == "a restart is needed for: house.workers"
    assert "house.workers" in station.type(manual("docs/sysop.md", "sh", " reload"))
    alice.do("PING")


def test_a_reload_with_a_bad_file_fails_and_the_daemon_runs_on(station):
    pid = station.show("MainPID")
    station.set('motd = "New news"\nseal = true')
    assert "Job for foxnet.service failed" in station.type("sudo systemctl reload foxnet", 1)
    assert "Did you mean seals?" in station.show("StatusText")
    assert "Did you mean seals?" in station.type("foxnet reload", 1)
    assert (station.show("ActiveState"), station.show("MainPID")) == ("active", pid)
    assert "; New news" not in greeting(station)
    station.set("")
    station.type("sudo systemctl reload foxnet")
    assert station.show("StatusText") == ""


def test_a_reload_finds_the_daemon_after_db_is_changed(station):
    station.run(f"sed -i s/foxnet.db/other.db/ {SETTINGS}")
    station.type("sudo systemctl reload foxnet")
    assert station.show("StatusText") == "a restart is needed for: db"


def test_a_daemon_that_ends_cleanly_is_started_again(station):
    station.run(f"kill -TERM {(pid := station.show('MainPID'))}")
    station.wait_until(f"[ {MAIN_PID} != {pid} ]")
    assert station.show("ActiveState") != "inactive"
    wait_for_another_daemon(station, pid)


def test_the_watchdog_spares_an_idle_daemon_and_replaces_one_that_hangs(station):
    assert station.show("WatchdogUSec") == "2min"
    drop_in = "/run/systemd/system/foxnet.service.d"
    station.run(f"mkdir -p {drop_in}; printf '[Service]\nWatchdogSec=20\n' >{drop_in}/short.conf")
    try:
        station.run("systemctl daemon-reload; systemctl restart foxnet")
        pid = station.show("MainPID")
        station.run("sleep 30")
        assert station.show("MainPID") == pid
        station.run(f"kill -STOP {pid}")
        station.wait_until("journalctl -b -u foxnet | grep -q 'Watchdog timeout'")
        station.run(f"kill -CONT {pid} || true")
        wait_for_another_daemon(station, pid)
        assert "in run_forever" in station.run("journalctl -b -u foxnet")  # where it hung
    finally:
        station.run(f"rm -r {drop_in}; systemctl daemon-reload")


def test_a_worker_that_is_killed_for_memory_is_replaced(station):
    pid, player = station.show("MainPID"), station.connect("OLLIE")
    player.do("NEW BOT")
    player.do("S")
    player.do("G 12345")
    player.until("GO G")
    worker = station.run(f"pgrep -n -P {pid}").strip()
    station.run(f"echo 1000 >/proc/{worker}/oom_score_adj; echo f >/proc/sysrq-trigger")
    station.wait_until("journalctl -b -u foxnet | grep -q 'killed by the OOM killer'")
    player.do("G 67890")
    player.until("GO G", "END")
    assert (station.show("ActiveState"), station.show("MainPID")) == ("active", pid)


def test_the_manuals_backup_restore_and_upgrade(station):
    key = station.connect("KEPT").key
    station.run("mkdir -p /mnt/stick/foxnet")
    nightly = manual("docs/sysop.md", "cron", "backup").split(maxsplit=6)[6]
    station.run(nightly.replace("$(date +\\%a)", "Mon"))
    later_key = station.connect("LATER").key
    station.type(manual("docs/sysop.md", "sh", "foxnet restore"))
    station.type(manual("docs/sysop.md", "sh", "before-upgrade"))
    station.connect("KEPT", key).close()
    station.connect("LATER", later_key).close()  # a name that was made since is kept
    station.run("test -f /var/lib/foxnet/foxnet.db.replaced-1")
    assert "All is well" in station.type("foxnet status")


def test_the_changelogs_steps_replace_an_old_unit(station):
    unit = "/etc/systemd/system/foxnet.service"
    station.run(f"sed -i 's/^Type=.*/Type=exec/; /^ExecReload=/d' {unit}; systemctl daemon-reload")
    station.type(manual("CHANGELOG.md", "sh", "foxnet.service.old"))
    station.type("sudo systemctl reload foxnet")
    assert (station.show("Type"), station.show("UnitFileState")) == ("notify", "enabled")
