"""Writes the firmware's sources as a folder that the Arduino IDE opens and uploads."""

import argparse
import os
import re
import shutil
from pathlib import Path

from board_facts import BOARDS, INCLUDE, ROOT, Board

BOARD_CHOICE = Path("boards/from_ide.h")

MAIN_TAB = """\
/* Benares {version}: Towers of Hanoi, Cindy's puzzle and eight queens.
 *
 * 1. Choose your board and port under Tools, and press Upload.
 *    If a Nano does not answer, try Tools > Processor > ATmega328P (Old Bootloader).
 * 2. Open the Serial Monitor at 115200 baud (57600 on a 3.3 V Pro Mini), set its
 *    line ending to New Line, and type: help
 *
 * Nothing needs editing: LEDs and all else are set in the Serial Monitor.
 * This tab has no code. The program, with its own main(), is in the folder src. */
"""


def safest_boards() -> list[Board]:
    """One for each chip and clock. The compiler is not told the bootloader, so where
    they differ take a board whose watchdog never resets: that suits them all."""
    chosen: dict[tuple[str, str], Board] = {}
    for board in sorted(BOARDS.values(), key=lambda each: each["WATCHDOG_RESET"]):
        chosen.setdefault(board.chip_and_clock, board)
    return list(chosen.values())


def board_choice() -> str:
    lines = ["/* The board, from the IDE's chip and clock. */", "#pragma once", ""]
    known: list[str] = []
    for board in safest_boards():
        chip = re.sub(
            "^AT([A-Z]+)", lambda m: f"AT{m[1].lower()}", board["MCU"].upper()
        )
        test = f"defined(__AVR_{chip}__) && F_CPU == {board['CPU_HZ']}"
        lines += [f"#{'elif' if known else 'if'} {test}"]
        lines += [f'#include "boards/{board.name}.h"']
        known.append(f"{chip} at {int(board['CPU_HZ']) // 1_000_000} MHz")
    lines += ["#else", f'#error "Benares needs one of: {", ".join(known)}"', "#endif"]
    return "\n".join(lines) + "\n"


def for_the_ide(text: str, path: Path) -> str:
    """A sketch can have no -I and no -D, so each include becomes a relative path."""
    text = text.replace("#include BOARD_FILE", f'#include "{BOARD_CHOICE}"')
    return INCLUDE.sub(
        lambda include: f'#include "{os.path.relpath(include[1], path.parent)}"', text
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("version")
    parser.add_argument("main_tab", type=Path, help="NAME/NAME.ino")
    parser.add_argument("sources", type=Path, nargs="+", help="from the project's root")
    arguments = parser.parse_args()

    folder = arguments.main_tab.parent / "src"
    shutil.rmtree(folder, ignore_errors=True)
    texts = {path: (ROOT / path).read_text() for path in arguments.sources}
    for path, text in (texts | {BOARD_CHOICE: board_choice()}).items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_text(for_the_ide(text, path))
    arguments.main_tab.write_text(MAIN_TAB.format(version=arguments.version))


if __name__ == "__main__":
    main()
