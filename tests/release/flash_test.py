"""`make flash` with real avrdude: into the real bootloaders, and when it cannot work.

Every port is a pty made here, and the only folder searched is a scratch one."""

import os
import pty
import re
import select
import subprocess
import termios
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from unittest import mock

import flash
from board_facts import BOARDS
from release_case import ARDUINO, BUILD, SIMULATOR, VERSION, ReleaseCase

BOOTLOADERS = {
    "optiboot": BUILD / "bootloaders/optiboot.hex",
    "atmegaboot": ARDUINO / "bootloaders/atmega/ATmegaBOOT_168_atmega328.hex",
    "stk500v2": ARDUINO / "bootloaders/stk500v2/stk500boot_v2_mega2560.hex",
}
# `rjmp .`, where a new board has Blink. Erased flash would run on into Optiboot again
# and again, until its stack reached the registers.
IDLE_PROGRAM = ":02000000FFCF30\n:00000001FF\n"
PATIENCE_SECONDS = 60
NOBODY = 65534
# The simulator's script hears the console too. This answer tells it to go on.
CUE, CUE_ANSWER = "moves hanoi 40", 2**40 - 1


class Console:
    """A serial monitor."""

    def __init__(self, port: int) -> None:
        self.port = port

    def read_through(self, ending: str) -> str:
        heard = b""
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not heard.endswith(f"{ending}\r\n".encode()):
            left = deadline - time.monotonic()
            if left < 0 or not select.select([self.port], [], [], left)[0]:
                raise TimeoutError(f"no {ending!r} after {heard[-200:]!r}")
            heard += os.read(self.port, 1)
        return heard.decode(errors="replace")

    def await_start(self) -> None:
        self.read_through(f"Benares {VERSION}")

    def ask(self, line: str) -> str:
        os.write(self.port, f"{line}\n".encode())
        return self.read_through("ok")

    def counter(self, name: str) -> int:
        return int(re.findall(rf"\n{name} (\d+)", self.ask("status"))[0])


class FlashCase(ReleaseCase):
    def flash(self, board: str, *arguments: str, ok: bool = True) -> str:
        devices = f"DEVICES={self.folder}"
        return self.make("flash", f"BOARD={board}", devices, *arguments, ok=ok)


class RealBootloaders(FlashCase):
    @contextmanager
    def new_board(self, board: str, *script: str) -> Iterator[None]:
        self.port = self.folder / "ttyACM0"
        (self.folder / "script").write_text("\n".join([*script, "wait 1h"]))
        (self.folder / "idle.hex").write_text(IDLE_PROGRAM)
        bootloader = BOOTLOADERS[BOARDS[board]["BOOTLOADER"]]
        with subprocess.Popen(
            [str(SIMULATOR), f"--board={board}", f"--bootloader={bootloader}"]
            + [f"--image={self.folder}/idle.hex"]
            + [f"--pty={self.port}", f"--script={self.folder}/script"],
            stdout=subprocess.DEVNULL,
            stderr=subprocess.PIPE,
            text=True,
        ) as simulator:
            assert simulator.stderr
            try:
                self.assertIn("the console is on", simulator.stderr.readline())
                yield
            finally:
                simulator.terminate()
            self.assertEqual(simulator.wait(), 0, simulator.stderr.read())

    @contextmanager
    def console(self) -> Iterator[Console]:
        # The simulator resets on an open only if it saw the close before it.
        time.sleep(0.5)
        port = os.open(self.port, os.O_RDWR | os.O_NOCTTY)
        try:
            console = Console(port)
            console.await_start()
            yield console
        finally:
            os.close(port)

    def check(self, board: str, *hangs: str) -> None:
        on_cue = f"expect {CUE_ANSWER}"
        faults = [*hangs, "power cycle"]
        script = [step for fault in faults for step in (on_cue, "wait 50ms", fault)]
        with self.new_board(board, on_cue, *script):
            self.assertIn("Written and verified", self.flash(board))
            with self.console() as console:
                console.ask("set brightness 77")
                console.ask(CUE)
            self.flash(board, f"PORT={self.port}")
            with self.console() as console:
                self.assertIn("set brightness 77", console.ask("get"))
                for hang in hangs:
                    restarts = console.counter("restarts")
                    console.ask(CUE)
                    console.await_start()
                    self.assertEqual(console.counter("restarts"), restarts + 1, hang)
                # RAM outlasts a flash, so only a power cycle shows that EEPROM did.
                console.ask(CUE)
                console.await_start()
                self.assertIn("set brightness 77", console.ask("get"))

    def test_atmegaboot(self) -> None:
        self.check("nano-old", "hang interrupts on")

    def test_optiboot(self) -> None:
        self.check("uno", "hang interrupts on", "hang interrupts off")

    def test_stk500v2(self) -> None:
        self.check("mega", "hang interrupts on", "hang interrupts off")


class Refusals(FlashCase):
    def plug_in(self, name: str) -> int:
        """A port with nothing behind it. Returns its far end."""
        far_end, port = pty.openpty()
        (self.folder / name).symlink_to(os.ttyname(port))
        os.close(port)
        self.addCleanup(os.close, far_end)
        return far_end

    def test_a_silent_nano_may_have_the_other_bootloader(self) -> None:
        far_end = self.plug_in("ttyUSB0")
        with ThreadPoolExecutor() as background:
            attempt = background.submit(self.flash, "nano-old", ok=False)
            speeds = set()
            while not attempt.done():
                speeds.add(termios.tcgetattr(far_end)[4])
                time.sleep(0.1)
        self.assertIn(termios.B57600, speeds)
        self.assertIn("no bootloader answered", attempt.result())
        other = f"make flash BOARD=nano PORT={self.folder}/ttyUSB0"
        self.assertEqual(re.findall("make flash.*", attempt.result()), [other])

    def test_an_upload_that_stalls_is_ended(self) -> None:
        self.plug_in("ttyACM0")
        port = self.folder / "ttyACM0"
        command = ["avrdude", "-p", "atmega328p", "-c", "arduino", "-P", str(port)]
        with mock.patch("flash.MOST_SECONDS", 1):
            log = flash.failure_log(command)
        self.assertIsNotNone(log)
        self.assertNotIn("avrdude done", log or "")
        flash.check_not_busy(port)

    def test_no_port(self) -> None:
        self.plug_in("ttyS0")
        self.assertIn("no board was found", self.flash("uno", ok=False))

    def test_two_ports_are_listed(self) -> None:
        names = ["ttyACM0", "ttyUSB3"]
        for name in names:
            self.plug_in(name)
        refusal = self.flash("uno", ok=False)
        self.assertEqual(re.findall(r"BOARD=uno PORT=.*/(\w+)", refusal), names)

    def test_a_mistaken_port(self) -> None:
        self.plug_in("ttyACM0")
        missing = self.folder / "it's not; here"
        refusal = self.flash("uno", f"PORT={missing}", ok=False)
        self.assertIn(f"{missing} does not exist", refusal)
        self.assertIn(f"PORT={self.folder}/ttyACM0", refusal)
        refusal = self.flash("uno", f"PORT={self.folder}", ok=False)
        self.assertIn("is not a serial port", refusal)

    def test_a_busy_port(self) -> None:
        self.plug_in("ttyACM0")
        self.addCleanup(os.close, os.open(self.folder / "ttyACM0", os.O_NOCTTY))
        self.assertIn(f"is busy: process {os.getpid()} ", self.flash("uno", ok=False))

    def test_no_permission(self) -> None:
        self.plug_in("ttyACM0")
        port = (self.folder / "ttyACM0").resolve()
        port.chmod(0)
        if os.getuid() == 0:  # Root may open anything, so ask as an ordinary user.
            os.setreuid(NOBODY, 0)
            self.addCleanup(os.setreuid, 0, 0)
        with self.assertRaisesRegex(flash.Failure, f"no permission to use {port}"):
            flash.check_permission(port)

    def test_an_unknown_board_lists_the_known_ones(self) -> None:
        self.assertIn("nano nano-old pro-mini", self.flash("leonardo", ok=False))


class Logs(FlashCase):
    """Lines as avrdude 7.1 prints them."""

    def test_each_cause(self) -> None:
        for log, cause in {
            "cannot open port /dev/ttyUSB0: Device or resource busy": "is busy",
            "error: expected signature for ATmega328P is 1E 95 0F": "the chip is not",
            "avrdude: writing 26722 bytes flash ...\nnot responding": "broke off",
            "cannot open port /dev/ttyUSB0: Input/output error": "would not open",
        }.items():
            self.assertIn(cause, flash.explain(log, BOARDS["uno"], Path("port")))
