"""Uploads an image with avrdude. It finds the port, and says why an upload failed."""

import argparse
import grp
import os
import subprocess
import sys
from pathlib import Path

from board_facts import BOARDS, Board

# What Linux and macOS call the USB serial chips that Arduinos and their copies carry.
PORT_NAMES = ("ttyACM*", "ttyUSB*", "cu.usb*", "cu.wchusb*")
# The slowest upload takes about 15 s. If the board vanishes in the middle of one,
# avrdude does not give up.
MOST_SECONDS = 60
CLOSE_THE_MONITOR = "Close the serial monitor or terminal program, and try again."


class Failure(Exception):
    """Its text is the likely cause, and what to do about it."""


def command_for(board: str, port: Path) -> str:
    return f"    make flash BOARD={board} PORT={port}"


def find_ports(devices: Path) -> list[Path]:
    return sorted(port for name in PORT_NAMES for port in devices.glob(name))


def choose_port(board: Board, devices: Path, named: str) -> Path:
    ports = find_ports(devices)
    commands = "\n".join(command_for(board.name, port) for port in ports)
    if named:
        if Path(named).is_char_device():
            return Path(named)
        fault = "is not a serial port" if Path(named).exists() else "does not exist"
        found = f"Try:\n{commands}" if ports else "No board was found either."
        raise Failure(f"PORT={named} {fault}. {found}")
    if not ports:
        raise Failure(
            f"no board was found: {devices} has no {', '.join(PORT_NAMES)}.\n"
            "Plug it in, with a cable that carries data: some only charge.\n"
            "If its port has another name, give that as PORT=."
        )
    if len(ports) > 1:
        raise Failure(f"{len(ports)} ports were found. Choose one:\n{commands}")
    return ports[0]


def check_permission(port: Path) -> None:
    if os.access(port, os.R_OK | os.W_OK):
        return
    group = grp.getgrgid(port.stat().st_gid).gr_name
    cure = (
        "Run `sudo make flash` with the same BOARD."
        if group == "root"
        else f"Join the group that owns it, then log out and in again:\n"
        f"    sudo usermod -aG {group} $USER"
    )
    raise Failure(f"no permission to use {port}. {cure}")


def check_not_busy(port: Path) -> None:
    """A second reader is seldom refused. It just steals the bootloader's answers."""
    users = subprocess.run(["fuser", port.resolve()], capture_output=True, text=True)
    if processes := ", ".join(users.stdout.split()):
        raise Failure(
            f"{port} is busy: process {processes} has it open.\n{CLOSE_THE_MONITOR}"
        )


def explain_silence(board: Board, port: Path) -> str:
    lookalikes = [
        command_for(other.name, port)
        for other in BOARDS.values()
        if other.chip_and_clock == board.chip_and_clock
        and other["FLASH_BYTES"] == board["FLASH_BYTES"]
        and other["BOOTLOADER"] != board["BOOTLOADER"]
    ]
    lines = [f"no bootloader answered on {port} at {board['UPLOAD_BAUD']} baud."]
    if lookalikes:
        lines += ["This board is also sold with another bootloader. Try:", *lookalikes]
    lines += [
        f"Check that BOARD={board.name} is right; the choices are {', '.join(BOARDS)}.",
        "Take any wires off D0 and D1, and any capacitor off RESET.",
    ]
    return "\n".join(lines)


def explain(log: str, board: Board, port: Path) -> str:
    """Reads the cause from what avrdude printed."""
    log = log.lower()
    if "resource busy" in log:
        return f"{port} is busy.\n{CLOSE_THE_MONITOR}"
    if "expected signature" in log:
        return f"the chip is not the {board['MCU']} that BOARD={board.name} has."
    if "bytes flash" in log:
        return (
            "the upload broke off, or did not read back the same.\n"
            "Unplug the LEDs, use a short cable with no hub, and flash again."
        )
    if "cannot open port" in log or "can't open device" in log:
        return f"{port} would not open. Plug the board in again."
    return explain_silence(board, port)


def failure_log(command: list[str]) -> str | None:
    """What the command printed, unless it succeeded in time."""
    try:
        subprocess.run(command, capture_output=True, check=True, timeout=MOST_SECONDS)
    except (subprocess.CalledProcessError, subprocess.TimeoutExpired) as failure:
        return (failure.stderr or b"").decode(errors="replace")
    return None


def upload(board: Board, image: Path, port: Path) -> None:
    # -D: a bootloader erases page by page, and the Mega's refuses a chip erase.
    command = ["avrdude", "-D", "-p", board["MCU"], "-c", board["UPLOAD_PROTOCOL"]]
    command += ["-b", board["UPLOAD_BAUD"], "-P", str(port), "-U", f"flash:w:{image}:i"]
    if board["UPLOAD_PROTOCOL"] == "arduino":
        # Each attempt resets the board and waits 5 s. The default is ten.
        command += ["-x", "attempts=2"]
    print(f"Flashing {image} through {port} ...", flush=True)
    log = failure_log(command)
    if log is not None:
        # It repeats one complaint for every page or byte.
        print(*list(dict.fromkeys(log.splitlines()))[:20], sep="\n", file=sys.stderr)
        raise Failure(explain(log, board, port))
    print(f"Written and verified. The console is at {board['CONSOLE_BAUD']} baud.")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("board", choices=BOARDS)
    parser.add_argument("image", type=Path)
    parser.add_argument("--port", default="", help="by default, the only one there is")
    parser.add_argument("--devices", type=Path, default="/dev", help="where ports are")
    arguments = parser.parse_args()
    board = BOARDS[arguments.board]
    try:
        port = choose_port(board, arguments.devices, arguments.port.strip())
        check_permission(port)
        check_not_busy(port)
        upload(board, arguments.image, port)
    except Failure as cause:
        print(f"error: {cause}", file=sys.stderr)
        return 1
    except FileNotFoundError as missing:
        print(f"error: {missing.filename} is not installed.", file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
