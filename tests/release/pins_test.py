"""The pins in the drawings and the docs, held against boards/.

The Arduino core's own tables say which port and bit a header pin is."""

import re
import unittest
from pathlib import Path
from xml.etree import ElementTree

from board_facts import BOARDS, ROOT, Board

VARIANTS = Path("/usr/share/arduino/hardware/arduino/avr/variants")
VARIANT_OF = {"atmega328p": "standard", "atmega2560": "mega"}
SVG = "{http://www.w3.org/2000/svg}"
# Words that stand at the far end of a signal's wire.
PART_LABELS = {"LED": "DIN", "KEY": "Staff key", "PIEZO": "Piezo"}


def header_pins(board: Board) -> dict[str, str]:
    """Such as {"D2": "PIN(D, 2)", "A4": "PIN(C, 4)"}."""
    text = (VARIANTS / VARIANT_OF[board["MCU"]] / "pins_arduino.h").read_text()
    text = re.sub(r"//.*|/\*.*?\*/", "", text)

    def table(name: str, entry: str) -> list[str]:
        return re.findall(entry, text.split(f"{name}_PGM[]")[1].split("}")[0])

    ports = table("digital_pin_to_port", r"\bP([A-L])\b")
    bits = table("digital_pin_to_bit_mask", r"_BV\( *(\d)")
    pins = [f"PIN({port}, {bit})" for port, bit in zip(ports, bits, strict=True)]
    first_analog = int(re.findall(r"#define PIN_A0 +\((\d+)", text)[0])
    digital = {f"D{number}": pin for number, pin in enumerate(pins)}
    return digital | {f"A{n}": pin for n, pin in enumerate(pins[first_analog:])}


def signals(board: Board) -> dict[str, str]:
    return {
        fact.removesuffix("_PIN"): pin
        for fact, pin in board.facts.items()
        if fact.endswith("_PIN")
    }


class Pins(unittest.TestCase):
    def drawn_signals(self, drawing: str) -> dict[str, str]:
        """The header pin that each signal's wire starts on, found by its place."""
        svg = ElementTree.parse(ROOT / "docs/wiring" / drawing)
        pin_at = {
            f"M{hole.get('cx')} {hole.get('cy')}": pin.findtext(f"{SVG}text", "")
            for pin in svg.iterfind(f".//{SVG}g[@class='pin']")
            for hole in pin.iter(f"{SVG}circle")
        }
        drawn = {}
        for group in svg.iterfind(f".//{SVG}g[@data-signal]"):
            signal = group.attrib["data-signal"]
            label = PART_LABELS.get(signal, signal.removeprefix("BUTTON_"))
            self.assertIn(label.upper(), [text.upper() for text in group.itertext()])
            (wire,) = group.iterfind(f"{SVG}path[@class='wire']")
            drawn[signal] = pin_at[re.findall(r"^M\d+ \d+", wire.attrib["d"])[0]]
        return drawn

    def test_each_wire_starts_on_its_pin(self) -> None:
        pins = header_pins(BOARDS["uno"])
        for drawing, left_out in ("kiosk.svg", None), ("desk.svg", "KEY"):
            with self.subTest(drawing):
                drawn = self.drawn_signals(drawing)
                self.assertEqual(
                    {signal: pins[name] for signal, name in drawn.items()},
                    {s: p for s, p in signals(BOARDS["uno"]).items() if s != left_out},
                )

    def test_the_notes_on_the_mega(self) -> None:
        mega = BOARDS["mega"]
        pins = header_pins(mega)
        for drawing in "kiosk.svg", "desk.svg":
            text = (ROOT / "docs/wiring" / drawing).read_text()
            noted = dict(re.findall(r"(\w+) is (D\d+)", text))
            for signal, name in (self.drawn_signals(drawing) | noted).items():
                self.assertEqual(pins[name], signals(mega)[signal], (drawing, signal))

    def test_the_table_of_pins(self) -> None:
        page = (ROOT / "docs/boards.md").read_text()
        rows = re.findall(r"^\| ([\w ]+) \| ([AD]\d+) \| ([AD]\d+) \|$", page, re.M)
        columns = {"uno": 1, "nano": 1, "nano-old": 1, "pro-mini": 1, "mega": 2}
        for name, column in columns.items():
            pins = header_pins(BOARDS[name])
            listed = {r[0].upper().replace(" ", "_"): pins[r[column]] for r in rows}
            self.assertEqual(listed, signals(BOARDS[name]), name)
