"""Prints an image's flash and RAM use, and fails unless it is proved to fit."""

import argparse
import sys
from pathlib import Path

from avr_image import Image
from stack_bound import Unprovable, stack_bound

LEAST_SPARE_FLASH = 512
LEAST_SPARE_RAM = 64
HEAP = {"malloc", "calloc", "realloc", "free"}
# Older Mega bootloaders take this for a call to their monitor, and the upload stalls.
MONITOR_CALL = b"!!!"


def check(image: Image, flash_bytes: int, bound_file: Path) -> list[str]:
    """Returns the image's faults, and writes its stack bound if it has one."""
    faults = []
    spare = flash_bytes - len(image.flash)
    print(f"{image.elf}\n  flash {len(image.flash)} of {flash_bytes}, {spare} spare")
    if spare < LEAST_SPARE_FLASH:
        faults.append(f"under {LEAST_SPARE_FLASH} bytes of flash are spare")
    if (offset := image.flash.find(MONITOR_CALL)) >= 0:
        faults.append(f"'!!!' at {offset:#x} would stall an older Mega bootloader")
    if heap := sorted(HEAP & image.address.keys()):
        faults.append(f"the heap is in use: {', '.join(heap)}")

    bound_file.unlink(missing_ok=True)
    try:
        stack = stack_bound(image)
    except Unprovable as reason:
        return [*faults, f"the stack has no bound: {reason}"]
    bound_file.write_text(f"{stack.depth}\n")
    spare = image.ram - image.static_ram - stack.depth
    print(
        f"  RAM   {image.static_ram} static + {stack.depth} stack"
        f" of {image.ram}, {spare} spare\n  stack {' > '.join(stack.calls)}"
    )
    if spare < LEAST_SPARE_RAM:
        faults.append(f"under {LEAST_SPARE_RAM} bytes of RAM are spare")
    return faults


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("elf", type=Path)
    parser.add_argument("flash_bytes", type=int, help="what the bootloader leaves")
    parser.add_argument("bound_file", type=Path, help="gets the stack bound, in bytes")
    arguments = parser.parse_args()
    faults = check(Image(arguments.elf), arguments.flash_bytes, arguments.bound_file)
    sys.stdout.flush()
    for fault in faults:
        print(f"{arguments.elf}: error: {fault}", file=sys.stderr)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
