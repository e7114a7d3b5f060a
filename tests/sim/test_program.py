"""Uses benares-sim as people and scripts do. The one argument is the build folder."""

import os
import pty
import re
import select
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import termios
import time
import unittest
from pathlib import Path

BUILD = Path(sys.argv.pop()).resolve()
PROGRAM = BUILD / "benares-sim"
IMAGE = BUILD / "uno" / "benares.hex"
PATIENCE = 60
HANOI_2 = [f"move the disk from peg {m[0]} to peg {m[1]}" for m in ("AC", "AB", "CB")]


def read_until(descriptor: int, wanted: bytes) -> bytes:
    seen = b""
    deadline = time.monotonic() + PATIENCE
    while wanted not in seen:
        left = max(deadline - time.monotonic(), 0)
        ready = left and select.select([descriptor], [], [], left)[0]
        more = os.read(descriptor, 4096) if ready else b""
        if not more:
            raise AssertionError(f"no {wanted!r} in {seen[-300:]!r}")
        seen += more
    return seen


class Case(unittest.TestCase):
    def setUp(self) -> None:
        self.folder = Path(tempfile.mkdtemp())
        self.addCleanup(shutil.rmtree, self.folder)

    def attempt(self, options: str, text: str = "") -> subprocess.CompletedProcess[str]:
        return subprocess.run(
            [str(PROGRAM), *options.split()],
            input=text,
            capture_output=True,
            encoding="utf-8",
            cwd=self.folder,
            timeout=PATIENCE,
        )

    def lines(self, options: str, text: str = "") -> list[str]:
        """The output after the banner, of a run that must succeed."""
        result = self.attempt(options, text)
        self.assertEqual((result.returncode, result.stderr), (0, ""))
        self.assertRegex(result.stdout, r"^Benares \S+\n")
        return result.stdout.splitlines()[1:]

    def picture(self, name: str) -> bytes:
        return (self.folder / name).read_bytes()

    def measure(self, script: str) -> dict[str, int]:
        lines = "\n".join(self.lines("--script -", script + "\nstats"))
        return {name: int(n) for name, n in re.findall(r"^# (\S+) (\d+)$", lines, re.M)}

    def start(self, options: str, terminal: int = -1) -> subprocess.Popen[bytes]:
        process = subprocess.Popen(
            [str(PROGRAM), *options.split()],
            stdin=terminal if terminal >= 0 else subprocess.DEVNULL,
            stdout=terminal if terminal >= 0 else subprocess.DEVNULL,
            stderr=subprocess.PIPE,
            cwd=self.folder,
            env={**os.environ, "TERM": "xterm-256color"},
        )
        self.addCleanup(process.communicate)
        self.addCleanup(process.kill)
        return process

    def await_remark(self, process: subprocess.Popen[bytes], words: bytes) -> None:
        assert process.stderr
        read_until(process.stderr.fileno(), words)


class Pipes(Case):
    def test_a_line_is_answered_however_it_was_saved(self) -> None:
        for text in ("solve hanoi 2", "\ufeff\r\n# a remark\r\n SOLVE hanoi 2\r\n\r\n"):
            self.assertEqual(self.lines("", text), [*HANOI_2, "ok"])

    def test_no_input_gives_one_demo_of_each_puzzle(self) -> None:
        for options in ("", "--leds 16x16 --order rgb"):
            lines = self.lines(options)
            names = [line.split()[1] for line in lines if line.startswith("#")]
            self.assertEqual(names, ["hanoi", "cindy", "queens"])
            self.assertNotIn("ok", lines)

    def test_stop_and_ctrl_c_end_an_endless_answer(self) -> None:
        for end in ("stop\n", "status\n\x03"):
            lines = self.lines("", f"solve hanoi 64\n{end}moves cindy 3\n")
            self.assertEqual(lines[-3:], ["ok", "15", "ok"])

    def test_many_lines_wait_behind_a_long_answer(self) -> None:
        lines = self.lines("", "solve hanoi 8\n" + "moves hanoi 5\n" * 100)
        self.assertEqual(lines[255:], ["ok"] + ["31", "ok"] * 100)

    def test_the_firmware_is_told_its_displays_unless_asked_not_to(self) -> None:
        self.assertIn("set leds 8x8", self.lines("--leds 8x8", "get"))
        self.assertIn("set leds 60", self.lines("--leds 8x8 --no-setup", "get"))

    def test_the_eeprom_file_keeps_the_last_line_typed(self) -> None:
        self.lines("--eeprom kept", "set brightness 7")
        self.assertIn("set brightness 7", self.lines("--eeprom kept", "get"))

    def test_the_eeprom_file_brings_its_displays_back(self) -> None:
        wiring = "--leds 16x16 --lines columns --order rgb"
        self.lines(f"{wiring} --eeprom kept --time 1s --png given.png")
        self.lines("--eeprom kept --time 1s --png recalled.png")
        self.assertEqual(self.picture("given.png"), self.picture("recalled.png"))

    def test_the_last_picture_waits_for_the_displays(self) -> None:
        self.lines("--png prompt.png", "play hanoi 3")
        self.lines("--png patient.png --time 2s", "play hanoi 3")
        self.assertEqual(self.picture("prompt.png"), self.picture("patient.png"))

    def test_elf_and_hex_run_alike(self) -> None:
        shutil.copy(IMAGE.with_suffix(".elf"), self.folder / "a.elf")
        self.assertEqual(self.lines("a.elf --time 3s"), self.lines("--time 3s"))


class Mistakes(Case):
    def test_each_names_its_cause(self) -> None:
        records = IMAGE.read_text().splitlines(keepends=True)
        files = {
            "cut.hex": "".join(records[:-1]),
            "bad.hex": records[0] + ":0100000000FE\n",
            "far.hex": ":017E00000081\n:00000001FF\n",
            "notes": "hello\n" * 200,
        }
        for name, text in files.items():
            (self.folder / name).write_text(text)
        shutil.copy(IMAGE.with_suffix(".elf"), self.folder / "uno.elf")
        for options, script, status, cause in (
            ("--colour", "", 2, "unrecognized option"),
            ("--board due", "", 2, "nano-old"),
            ("--leds 33x32", "", 2, "at most 1024"),
            ("--leds 4294967297", "", 2, "at most 1024"),
            ("--order gbb", "", 2, "grb|rgb"),
            ("--time 5", "", 2, "such as 250ms"),
            ("gone.hex", "", 1, "gone.hex: No such file"),
            ("cut.hex", "", 1, "no end record"),
            ("bad.hex", "", 1, "line 2: the checksum"),
            ("far.hex", "", 1, "too large for the uno"),
            ("notes", "", 1, "neither Intel hex nor ELF"),
            ("--board mega uno.elf", "", 1, "another chip"),
            ("--eeprom notes", "", 1, "not the size of the uno's EEPROM"),
            ("--eeprom bad.hex", "", 1, "not the size of the uno's EEPROM"),
            ("--png no/such.png --time 100h", "", 1, "no/such.png: No such file"),
            ("--script - --time 1s", "wait 5s\nexpect ok", 1, "line 2: the run ended"),
            ("--gif no/such.gif", "", 1, "no/such.gif: No such file"),
            ("--script -", "wait 1s\npress d", 2, "line 2: expected a button"),
            ("--script -", "# only a remark", 2, "no action"),
            ("--script -", "# old line ends\rwait\r", 2, "line 2: expected a time"),
            ("--script -", "oled explode", 2, "`oled unplug`"),
            ("--script -", "eeprom wear 1024", 2, "from 0 to 1023"),
            ("--script - --time 1s", "expect nonsense", 1, "line 1: the console"),
        ):
            with self.subTest(options=options, script=script):
                result = self.attempt(options, script)
                self.assertEqual(result.returncode, status)
                self.assertIn(cause, result.stderr)

    def test_a_violation_fails_the_run(self) -> None:
        shutil.copy(IMAGE, self.folder / "fast.hex")
        result = self.attempt("--board pro-mini fast.hex --time 1s")
        self.assertEqual(result.returncode, 3)
        self.assertIn("LEDs: a pulse", result.stderr)


class Scripts(Case):
    def test_a_press_reaches_the_firmware_and_a_glitch_does_not(self) -> None:
        script = "wait 1s\n{}\nwait 100 ms\ntype status\nexpect mode {}"
        self.lines("--script -", script.format("BOUNCE 5ms\r\nPress  A", "play"))
        self.lines("--script -", script.format("glitch a 2ms", "attract"))

    def test_a_slow_last_answer_is_waited_for(self) -> None:
        lines = self.lines("--script -", "type count queens 12")
        self.assertEqual(lines[-2:], ["14200", "ok"])

    def test_faults_have_their_effects(self) -> None:
        calm = self.measure("wait 3s")
        for fault, count in (
            ("hang", "watchdog-restarts"),
            ("hang interrupts off", "watchdog-restarts"),
            ("oled unplug", "i2c-refusals"),
            ("sda low 9", "recovery-clocks"),
        ):
            with self.subTest(fault):
                after = self.measure(f"wait 1s\n{fault}\nwait 2s")
                self.assertGreater(after[count], calm[count])
        for fault in ("scl low", "sda low", "power off"):
            with self.subTest(fault):
                after = self.measure(f"{fault}\nwait 3s")
                self.assertLess(after["i2c-bytes"], calm["i2c-bytes"] / 10)

    def test_a_power_cut_ends_a_save(self) -> None:
        counts = self.measure("power cut 2 0x55\ntype set brightness 9\nwait 3s")
        self.assertEqual(counts["eeprom-writes"], 2)

    def test_pictures_repeat_exactly_and_follow_the_displays(self) -> None:
        pictures = []
        for last in ("", "", "leds scramble", "oled scramble", "hold hint"):
            self.lines("--script -", f"wait 1s\n{last}\npicture the end.png")
            pictures.append(self.picture("the end.png"))
        self.assertTrue(pictures[0].startswith(b"\x89PNG"))
        self.assertEqual(pictures[0], pictures[1])
        self.assertEqual(len(set(pictures)), 4)

    def test_a_film_lasts_as_long_as_its_run(self) -> None:
        self.lines("--time 1s --gif a.gif")
        film = (self.folder / "a.gif").read_bytes()
        delays = re.findall(rb"\x21\xf9\x04.(.)\x00.\x00\x2c", film, re.S)
        self.assertGreater(len(delays), 3)
        self.assertEqual(sum(delay[0] for delay in delays), 100 + 4)

    def test_the_waveform_of_tx_spells_the_banner(self) -> None:
        self.lines("--time 20ms --vcd a.vcd")
        text = (self.folder / "a.vcd").read_text()
        code = re.findall(r"(\S) tx \$end", text)[0]
        now, edges = 0, []
        for line in text.splitlines():
            if line.startswith("#"):
                self.assertGreaterEqual(int(line[1:]), now)
                now = int(line[1:])
            elif line[1:] == code:
                edges.append((now, int(line[0])))
        middles = [edges[1][0] + (bit + 1.5) * 1e10 / 115200 for bit in range(8)]
        bits = [[level for at, level in edges if at < when][-1] for when in middles]
        self.assertEqual(sum(bit << i for i, bit in enumerate(bits)), ord("B"))


class Ports(Case):
    def test_opening_the_pty_resets_the_board(self) -> None:
        process = self.start("--pty=port")
        self.await_remark(process, b"the console is on")
        port = os.open(self.folder / "port", os.O_RDWR | os.O_NOCTTY)
        self.addCleanup(os.close, port)
        os.write(port, b"moves cindy 3\r")
        self.assertIn(b"Benares", read_until(port, b"15\r\nok\r\n"))
        process.terminate()
        self.assertEqual(process.wait(PATIENCE), 0)
        self.assertFalse((self.folder / "port").is_symlink())

    def test_gdb_is_served_on_loopback_alone(self) -> None:
        with socket.create_server(("127.0.0.1", 0)) as placeholder:
            number = placeholder.getsockname()[1]
        self.await_remark(self.start(f"--gdb {number}"), b"waiting for gdb")
        self.assertIn(f" 0100007F:{number:04X} ", Path("/proc/net/tcp").read_text())
        with socket.create_connection(("127.0.0.1", number)) as gdb:
            gdb.sendall(b"$m0,2#fb")
            first_word = IMAGE.read_bytes()[9:13].lower()
            read_until(gdb.fileno(), b"$" + first_word + b"#")

    def test_the_terminal_plays_types_and_is_restored(self) -> None:
        for quits in (True, False):
            keyboard, terminal = pty.openpty()
            self.addCleanup(os.close, keyboard)
            self.addCleanup(os.close, terminal)
            before = termios.tcgetattr(terminal)
            process = self.start("", terminal)
            read_until(keyboard, b"Buttons:")
            os.write(keyboard, b"1moves hanoi 20\r")
            read_until(keyboard, b"1048575")
            process.send_signal(signal.SIGWINCH)
            if quits:
                os.write(keyboard, b"\x1b")
            else:
                process.terminate()
            read_until(keyboard, b"\x1b[?1049l")
            self.assertEqual(process.wait(PATIENCE), 0)
            self.assertEqual(termios.tcgetattr(terminal), before)


if __name__ == "__main__":
    unittest.main()
