"""What the release tests share: a scratch folder, and running things as a user does."""

import os
import re
import subprocess
import tempfile
import unittest
from pathlib import Path

from board_facts import BOARDS, ROOT

BUILD = Path(os.environ["BUILD"])
SIMULATOR = BUILD / "benares-sim"
ARDUINO = Path("/usr/share/arduino/hardware/arduino/avr")
VERSION = re.findall(r'"(.+)"', (ROOT / "firmware/version.h").read_text())[0]
RELEASE = f"benares-{VERSION}"

# Nothing of the make that runs the tests may reach the make that is tested.
OUTER_MAKE = {"MAKEFLAGS", "MAKELEVEL", "BUILD", "BOARD", "PORT", "PREFIX", "DESTDIR"}
ENVIRONMENT = {name: os.environ[name] for name in os.environ.keys() - OUTER_MAKE}


def image(board: str) -> Path:
    return BUILD / board / "benares.hex"


class ReleaseCase(unittest.TestCase):
    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def call(
        self, *command: str | Path, cwd: Path = ROOT, typed: str = "", ok: bool = True
    ) -> str:
        """Returns all that it printed. It must succeed, or fail if `ok` is false."""
        done = subprocess.run(
            command,
            cwd=cwd,
            env=ENVIRONMENT,
            input=typed,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            timeout=600,
        )
        self.assertEqual(done.returncode == 0, ok, f"{command}\n{done.stdout}")
        return done.stdout

    def make(self, *arguments: str, ok: bool = True) -> str:
        """In the checkout, with what is already built: other tests are using it."""
        built = [f"--old-file={path}" for path in (SIMULATOR, *map(image, BOARDS))]
        return self.call("make", f"BUILD={BUILD}", *built, *arguments, ok=ok)

    def check_installed(self, prefix: Path) -> None:
        for board in BOARDS:
            answer = self.call(
                *(prefix / "bin/benares-sim", "--board", board),
                cwd=self.folder,
                typed="moves hanoi 10\n",
            )
            self.assertEqual(
                answer.split("\n"), [f"Benares {VERSION}", "1023", "ok", ""]
            )
        manual = prefix / "share/man/man1/benares-sim.1"
        self.assertIn(".TH BENARES", manual.read_text())
