"""A linked AVR image, as GNU binutils read it."""

import re
import subprocess
import tempfile
from pathlib import Path
from typing import NamedTuple

RAM_SPACE = 0x800000  # The linker's addresses for RAM begin here.

# "  b0:  a7 cf   rjmp  .-178   ; 0x0 <__vectors>"
LISTING_LINE = re.compile(
    r" *([0-9a-f]+):\t((?:\w\w )+) *\t([a-z]+)\t?([^;]*)(?:; (0x[0-9a-f]+))?"
)


class Symbol(NamedTuple):
    name: str
    address: int
    size: int
    kind: str  # As nm prints it.


class Instruction(NamedTuple):
    address: int
    following: int  # The address after this instruction.
    name: str
    operands: tuple[str, ...]
    target: int  # Of a branch, jump or call.


def binutils(tool: str, *arguments: str | Path) -> str:
    command = [f"avr-{tool}", *arguments]
    return subprocess.check_output(command, encoding="utf-8", errors="replace")


class Image:
    def __init__(self, elf: Path) -> None:
        self.elf = elf
        self.symbols = self._read_symbols()
        self.address = {symbol.name: symbol.address for symbol in self.symbols}
        with tempfile.NamedTemporaryFile() as binary:
            binutils("objcopy", "-Obinary", "-j.text", "-j.data", elf, binary.name)
            self.flash = Path(binary.name).read_bytes()
        ram_start = self.address["__DATA_REGION_ORIGIN__"]
        self.static_ram = self.address["_end"] - ram_start
        self.ram = RAM_SPACE + self.address["__stack"] + 1 - ram_start
        # Chips with over 128 KB of flash (avr6) have a wider program counter.
        self.return_bytes = 3 if "avr:6" in binutils("objdump", "-f", elf) else 2

    def _read_symbols(self) -> list[Symbol]:
        listing = binutils("nm", "--numeric-sort", "--print-size", self.elf)
        rows = re.findall(r"^(\w{8}) (?:(\w{8}) )?(\w) (\S+)", listing, re.MULTILINE)
        return [
            Symbol(name, int(address, 16), int(size or "0", 16), kind)
            for address, size, kind, name in rows
        ]

    def disassemble(self) -> dict[int, Instruction]:
        code = {}
        for line in binutils("objdump", "-dz", self.elf).splitlines():
            if match := LISTING_LINE.match(line):
                at, raw, name, operands, target = match.groups()
                address = int(at, 16)
                code[address] = Instruction(
                    address,
                    address + len(raw.split()),
                    name,
                    tuple(operands.replace(",", " ").split()),
                    int(target or "-1", 16),
                )
        return code

    def name_at(self, address: int) -> str:
        """The function that holds an address, or else the address itself."""
        for symbol in self.symbols:
            if symbol.address <= address < symbol.address + symbol.size:
                return symbol.name
        return hex(address)
