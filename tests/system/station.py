"""A station in the guest, installed and run by the commands in the manual."""

import io
import shlex
import subprocess
import sys
import tarfile

from tests.reader import ROOT, blocks
from tests.system.guest import Guest, GuestPlayer

SETTINGS = "/etc/foxnet.toml"


def manual(page, language, words):
    """The page's first block in that language that has those words."""
    return next(text for *_, text in blocks(page, language) if words in text)


class Station(Guest):
    def install(self):
        """As the user pi. The guest's pip finds its packages in a folder."""
        self.run("mkdir -p /srv/wheels /srv/foxnet; tar -x -C /srv", self._files())
        self.run(
            """
            useradd --create-home --shell /bin/bash pi
            echo 'pi ALL=(ALL) NOPASSWD: ALL' >/etc/sudoers.d/pi
            printf '[global]\nno-index = true\nfind-links = /srv/wheels\n' >/etc/pip.conf
            """
        )
        self.type(manual("docs/sysop.md", "sh", "foxnet init /etc"))
        self.type(manual("docs/sysop.md", "sh", "systemctl enable"))
        self.run(f"cp {SETTINGS} {SETTINGS}.first; sync")

    def type(self, commands, status=0):
        """Runs commands as the sysop does: as pi, in the project's folder, with the alias."""
        alias = manual("docs/sysop.md", "sh", "alias foxnet=").splitlines()[0]
        script = f"shopt -s expand_aliases\n{alias}\ncd /srv/foxnet\n{commands}"
        return self.run(f"runuser -u pi -- bash -ec {shlex.quote(script)}", status=status)

    def set(self, lines):
        """Writes the settings that `foxnet init` wrote, with these lines on top."""
        self.run(f"cat - {SETTINGS}.first >{SETTINGS}; sync", f"{lines}\n".encode())

    def show(self, name):
        """One of systemd's properties of the unit."""
        return self.run(f"systemctl show foxnet --value -p {name}").strip()

    def wait_until(self, command):
        self.run(f"until {command}; do sleep 0.5; done")

    def connect(self, name, proof="", terse=False):
        """A player on TCP, who has logged in."""
        player = GuestPlayer(self, "socat - TCP:127.0.0.1:7373")
        player.expect("FOXNET 1")
        if terse:
            player.do("TERSE")
        player.do(f"I {name} {proof}")
        player.key = player.expect("HI").partition("key=")[2] or proof
        return player

    def _files(self):
        """A tar file of the project and of the wheels that it needs."""
        wheels = self._folder / "wheels"
        platform = "--python-version 3.11 --platform manylinux2014_x86_64"
        platform += " --platform manylinux_2_28_x86_64 --only-binary :all:"
        download = [sys.executable, "-m", "pip", "download", "--quiet", *platform.split()]
        subprocess.run([*download, "--dest", wheels, ROOT, "hatchling"], check=True)
        with tarfile.open(fileobj=(data := io.BytesIO()), mode="w") as archive:
            archive.add(wheels, "wheels")
            for name in ("pyproject.toml", "README.md", "foxnet", "protocol"):
                archive.add(ROOT / name, f"foxnet/{name}", filter=_source_only)
        return data.getvalue()


def _source_only(entry):
    return None if entry.name.endswith("__pycache__") else entry
