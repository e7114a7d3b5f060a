"""Prints an image's flash and RAM use by source file, and its largest symbols.

Link-time optimisation leaves no object files to measure, so each instruction is charged
to the file that the debug information names for it, also where it was inlined.
"""

import argparse
import os
import re
from collections import Counter, defaultdict
from itertools import pairwise
from pathlib import Path

from avr_image import RAM_SPACE, Image, Instruction, binutils

LIBRARY = "(libraries, start-up, vectors)"
OTHER_DATA = "(data of no known module)"
LARGEST_SYMBOLS = 15


def module_of(path: str) -> str:
    """A source file and its header are one module. System headers are not ours."""
    module = os.path.relpath(os.path.splitext(path)[0])
    return LIBRARY if module.startswith("..") else module


def code_owners(image: Image) -> dict[int, str]:
    """The module of each instruction of ours."""
    owners = {}
    module = LIBRARY
    for line in binutils("objdump", "-dlz", image.elf).splitlines():
        if re.match(r"\w{8} <", line):
            module = LIBRARY
        elif source := re.match(r"(/.*):\d+", line):
            module = module_of(source[1])
        elif module != LIBRARY and (instruction := re.match(r" *(\w+):\t", line)):
            owners[int(instruction[1], 16)] = module
    return owners


def table_owners(code: dict[Instruction, str]) -> dict[int, str]:
    """Guesses the module of flash data, which the debug information omits.

    It is one whose code loads the address, low byte and then high, in two instructions.
    """
    owners = {}
    for low, high in pairwise(code):
        if (low.name, high.name) not in (("ldi", "ldi"), ("subi", "sbci")):
            continue
        if int(high.operands[0][1:]) == int(low.operands[0][1:]) + 1:
            word = int(high.operands[1], 0) << 8 | int(low.operands[1], 0)
            # An AVR adds a constant by subtracting its negative.
            owners[word if low.name == "ldi" else -word & 0xFFFF] = code[low]
    return owners


def file_tables(image: Image) -> dict[int, dict[str, str]]:
    """For each line table's offset, the paths of its numbered files."""
    tables = {}
    for table in binutils("readelf", "-wl", image.elf).split("  Offset: ")[1:]:
        folders = dict(re.findall(r"^  (\d+)\t([^\t\n]+)$", table, re.MULTILINE))
        files = re.findall(r"^  (\d+)\t(\d+)\t\d+\t\d+\t(.+)$", table, re.MULTILINE)
        tables[int(table.split()[0], 0)] = {
            number: os.path.join(folders.get(folder, ""), name)
            for number, folder, name in files
        }
    return tables


def variable_owners(image: Image) -> dict[int, str]:
    """The module that defines the variable at each address."""
    tables = file_tables(image)
    files: dict[str, str] = {}
    declared, owners = {}, {}
    for entry in re.split(r"\n <\d+><", binutils("readelf", "-wi", image.elf)):
        name = entry.split(">")[0]
        if table := re.search(r"DW_AT_stmt_list *: (\w+)", entry):
            files = tables[int(table[1], 0)]
        if file := re.search(r"DW_AT_decl_file *: (\d+)", entry):
            declared[name] = files.get(file[1])
        elif origin := re.search(
            r"DW_AT_(?:abstract_origin|specif\w+) *: <0x(\w+)", entry
        ):
            declared[name] = declared.get(origin[1])
        place = re.search(r"DW_AT_location.*\(DW_OP_addr: (\w+)\)", entry)
        if place and (path := declared.get(name)):
            owners[int(place[1], 16)] = module_of(path)
    return owners


def sizes_by_module(image: Image) -> dict[str, Counter[str]]:
    modules: dict[str, Counter[str]] = defaultdict(Counter)
    listing = image.disassemble()
    code = {
        listing[at]: module
        for at, module in code_owners(image).items()
        if at in listing
    }
    for instruction, module in code.items():
        modules[module]["code"] += instruction.following - instruction.address
    owners = table_owners(code) | variable_owners(image)
    for address, size, kind in {symbol[1:] for symbol in image.symbols if symbol.size}:
        owner = owners.get(address, OTHER_DATA)
        if address >= RAM_SPACE:
            modules[owner]["RAM"] += size
        if kind in "dD" or address < image.address["__ctors_start"]:
            modules[owner]["data"] += size
    ours = sum(modules.values(), Counter[str]())
    modules[LIBRARY]["code"] += len(image.flash) - ours["code"] - ours["data"]
    modules[LIBRARY]["RAM"] += image.static_ram - ours["RAM"]
    return modules


def print_row(name: str, sizes: Counter[str]) -> None:
    code, data, ram = sizes["code"], sizes["data"], sizes["RAM"]
    print(f"{code + data:7}{code:7}{data:7}{ram:7}  {name}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("elf", type=Path)
    image = Image(parser.parse_args().elf)
    modules = sizes_by_module(image)

    print("  flash = code + data    RAM")
    folders: dict[str, Counter[str]] = defaultdict(Counter)
    for module, sizes in sorted(modules.items()):
        print_row(module, sizes)
        folders[os.path.dirname(module) or module] += sizes
    print()
    for folder, sizes in sorted(folders.items()):
        print_row(folder, sizes)
    print_row("in all", sum(modules.values(), Counter[str]()))

    print("\nLargest symbols, with all that was inlined into them:")
    for symbol in sorted(image.symbols, key=lambda s: -s.size)[:LARGEST_SYMBOLS]:
        space = "RAM" if symbol.address >= RAM_SPACE else "flash"
        print(f"{symbol.size:7}  {space:5}  {symbol.name}")


if __name__ == "__main__":
    main()
