"""The sketch, built as the Arduino IDE builds it, and run in the simulator."""

import re

from board_facts import BOARDS
from release_case import ARDUINO, BUILD, SIMULATOR, VERSION, ReleaseCase

ATMEGABOOT = ARDUINO / "bootloaders/atmega/ATmegaBOOT_168_atmega328.hex"
LEAST_SPARE_RAM = 32

# Input arrives during LED frames, where the gaps between bytes are longest.
SCRIPT = """
wait 1s
type count queens 7
expect 40
type set brightness 100
type play hanoi 2
press a
press c
press a
press b
press c
press b
wait 1s
type status
expect hanoi-won 1
type show cindy 3
type trace queens 6
expect solved after 31 tries
noise 300
wait 1s
cancel
type show queens 8
type help
wait 1s
type show temple
type seek hanoi 64 18446744073709551615
expect BBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBB
key on
wait 1s
"""


class SketchCase(ReleaseCase):
    def build(self, ide_board: str, ok: bool = True) -> str:
        return self.call(
            *("arduino-builder", "-compile", "-fqbn", f"arduino:avr:{ide_board}"),
            *(
                "-hardware",
                ARDUINO.parents[1],
                "-hardware",
                "/usr/share/arduino-builder",
            ),
            *("-tools", "/usr/bin", "-build-path", self.folder, "-warnings", "all"),
            # Debian's Arduino core does not compile without this, whatever the sketch.
            *("-prefs", "compiler.cpp.extra_flags=-DDECIMAL_DIG=__DECIMAL_DIG__"),
            BUILD / "sketch/Benares/Benares.ino",
            ok=ok,
        )

    def simulate(self, board: str, script: str, *options: str) -> str:
        """The simulator fails on any pulse, gap or I2C sequence that is out of spec."""
        sketch = self.folder / "Benares.ino.hex"
        options += (f"--board={board}", f"--image={sketch}", "--script=-", "--stats")
        return self.call(SIMULATOR, *options, typed=script)

    def check(self, board: str, ide_board: str) -> None:
        report = self.build(ide_board)
        self.assertNotRegex(report, r"/src/.*warning")
        flash, most_flash, ram, most_ram = map(
            int, re.findall(r"(?:uses?|Maximum is) (\d+) bytes", report)
        )
        self.assertEqual(most_flash, int(BOARDS[board]["FLASH_BYTES"]))
        self.assertLessEqual(flash, most_flash)
        for displays in ["--leds=60"], ["--leds=16x16", "--rgbw=on", "--oled=sh1106"]:
            run = self.simulate(board, SCRIPT, *displays)
            stats = {name: int(n) for name, n in re.findall(r"# ([\w-]+) (\d+)\n", run)}
            self.assertGreater(stats["led-frames"], 20)
            self.assertGreater(stats["i2c-bytes"], 1024)
            self.assertEqual(stats["watchdog-restarts"], 0)
            self.assertLessEqual(ram + stats["stack-bytes"], most_ram - LEAST_SPARE_RAM)


class Nano(SketchCase):
    def test_it_runs_and_survives_a_hang_behind_the_old_bootloader(self) -> None:
        self.check("nano", "nano:cpu=atmega328")
        hang = "type stop\nhang\nexpect Benares\ntype moves hanoi 10\nexpect 1023\n"
        run = self.simulate("nano", hang, f"--bootloader={ATMEGABOOT}")
        self.assertEqual(run.count(f"Benares {VERSION}"), 2)


class OtherBoards(SketchCase):
    def test_uno(self) -> None:
        self.check("uno", "uno")

    def test_nano_old(self) -> None:
        self.check("nano-old", "nano:cpu=atmega328old")

    def test_pro_mini(self) -> None:
        self.check("pro-mini", "pro:cpu=8MHzatmega328")

    def test_mega(self) -> None:
        self.check("mega", "mega:cpu=atmega2560")

    def test_another_chip_is_told_what_would_do(self) -> None:
        self.assertIn("Benares needs one of", self.build("leonardo", ok=False))
