"""The boards that boards/ describes, as data."""

import re
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
INCLUDE = re.compile(r'^#include "(.+)"', re.MULTILINE)
FACT = re.compile(r"^#define BOARD_(\w+) +(.+?) *(?:/\*.*)?$", re.MULTILINE)


@dataclass(frozen=True)
class Board:
    name: str
    facts: dict[str, str]

    def __getitem__(self, fact: str) -> str:
        """board["CPU_HZ"] is the text of its BOARD_CPU_HZ."""
        return self.facts[fact]

    @property
    def chip_and_clock(self) -> tuple[str, str]:
        return self["MCU"], self["CPU_HZ"]


def read_facts(header: Path) -> dict[str, str]:
    text = header.read_text()
    facts = dict(FACT.findall(text))
    for included in INCLUDE.findall(text):
        facts |= read_facts(ROOT / included)
    return facts


BOARDS = {
    name: Board(name, read_facts(ROOT / "boards" / f"{name}.h"))
    for name in sorted(header.stem for header in ROOT.glob("boards/*.h"))
}
