"""Builds small programs, and sees what the image check and size report make of them.

Exact bounds are counted by hand from assembly. Start-up calls main, so each begins with
one return address.
"""

import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

TOOLS = Path(__file__).resolve().parents[2] / "tools"
PRELUDE = """
#include <avr/interrupt.h>
#include <stdint.h>
#include <stdlib.h>
#define APART __attribute__((noinline, noclone))
"""
FRAME = """
APART void fill(volatile char *bytes) { *bytes = 1; }
APART void frame(void) { volatile char bytes[%d]; fill(bytes); }
int main(void) { for (;;) frame(); }
"""


def assembly(**functions: str) -> str:
    """C source that defines functions from instructions separated by semicolons."""
    lines = []
    for name, body in functions.items():
        lines += [f".global {name}", f"{name}:", *body.split(";")]
        lines.append(f".size {name}, . - {name}")
    return "".join(f'__asm__("{line}");\n' for line in lines)


class ImageTest(unittest.TestCase):
    def setUp(self) -> None:
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def build(self, source: str, *flags: str, mcu: str = "atmega328p") -> None:
        (self.folder / "program.c").write_text(PRELUDE + source)
        command = ["avr-gcc", f"-mmcu={mcu}", "-Os", *flags, "program.c", "-o", "image"]
        subprocess.run(command, cwd=self.folder, check=True)

    def tool(self, name: str, *arguments: str) -> subprocess.CompletedProcess[str]:
        command = [sys.executable, "-B", str(TOOLS / name), "image", *arguments]
        return subprocess.run(command, cwd=self.folder, capture_output=True, text=True)

    def bound(self, source: str, *flags: str, mcu: str = "atmega328p") -> int:
        self.build(source, *flags, mcu=mcu)
        result = self.tool("check_image.py", "30720", "bound")
        self.assertEqual((result.returncode, result.stderr), (0, ""))
        return int((self.folder / "bound").read_text())

    def refused(self, source: str, cause: str, flash: int = 30720) -> None:
        self.build(source)
        result = self.tool("check_image.py", str(flash), "bound")
        self.assertEqual(result.returncode, 1)
        self.assertRegex(result.stderr, f"^image: error: .*{cause}")

    def test_calls_pushes_and_small_frames(self) -> None:
        source = assembly(
            main="push r2; rcall leaf; pop r2; ret",
            leaf="rcall .+0; rcall body; pop r0; pop r0; ret",
            body="push r2; pop r2; ret",
        )
        self.assertEqual(self.bound(source), 2 + 1 + 2 + 2 + 2 + 1)

    def test_the_mega_has_three_byte_return_addresses(self) -> None:
        source = assembly(
            main="call leaf; ret", leaf="rcall .+0; pop r0; pop r0; pop r0; ret"
        )
        self.assertEqual(self.bound(source, mcu="atmega2560"), 3 + 3 + 3)

    def test_a_tail_call_adds_no_return_address(self) -> None:
        source = assembly(main="jmp leaf", leaf="push r2; pop r2; ret")
        self.assertEqual(self.bound(source), 2 + 1)

    def test_both_sides_of_branches_and_skips_are_walked(self) -> None:
        deep = "push r2; push r2; pop r2; pop r2; ret"
        for main in (
            "breq deep; ret",
            "breq 1f; rjmp deep; 1: ret",
            "sbrc r24, 0; jmp deep; ret",
            "sbrc r24, 0; ret; jmp deep",
        ):
            with self.subTest(main):
                self.assertEqual(self.bound(assembly(main=main, deep=deep)), 2 + 2)

    def test_a_call_that_never_returns_does_not_run_on(self) -> None:
        source = assembly(main="rcall halt; icall", halt="rjmp halt")
        self.assertEqual(self.bound(source), 2 + 2)

    def test_frames_made_by_writing_the_stack_pointer(self) -> None:
        for size in (10, 100, 256, 700):
            for flags in ((), ("-mcall-prologues", "-mrelax")):
                with self.subTest(size=size, flags=flags):
                    # Three return addresses, and the frame pointer that is saved.
                    self.assertEqual(self.bound(FRAME % size, *flags), 3 * 2 + 2 + size)

    def test_library_code_is_counted(self) -> None:
        # libgcc's 64-bit division alone saves 12 registers.
        source = "volatile uint64_t a, b; int main(void) { a /= b; }"
        self.assertGreaterEqual(self.bound(source), 2 + 2 + 12)

    def test_only_the_deepest_handler_counts_unless_one_nests(self) -> None:
        for first, expected in (("nop", 2 + 4), ("sei", 2 + 3 + 4)):
            source = assembly(
                main="rjmp main",
                __vector_1=f"push r2; {first}; pop r2; reti",
                __vector_2="push r2; push r2; pop r2; pop r2; reti",
                __vector_3="reti",
            )
            with self.subTest(first):
                self.assertEqual(self.bound(source), expected)

    def test_a_jump_to_address_zero_is_a_restart(self) -> None:
        source = assembly(main="rjmp main", __vector_6="push r2; jmp 0")
        self.assertEqual(self.bound(source), 2 + 2 + 1)

    def test_recursion(self) -> None:
        source = """
        APART void odd(char n);
        APART void even(char n) { if (n) odd(n - 1); PORTB = n; }
        APART void odd(char n) { if (n) even(n - 1); PORTC = n; }
        int main(void) { even(PINB); }
        """
        (self.folder / "bound").write_text("1\n")
        self.refused(source, "recursion: even > odd > even")
        self.assertFalse((self.folder / "bound").exists())

    def test_recursion_through_a_tail_call(self) -> None:
        source = assembly(main="rcall leaf; ret", leaf="breq main; ret")
        self.refused(source, "recursion: leaf > leaf")

    def test_indirect_calls_and_jumps(self) -> None:
        source = "void (*volatile hook)(void); int main(void) { hook(); }"
        self.refused(source, "indirect .* in main")
        self.refused(assembly(main="movw r30, r24; ijmp"), "indirect .* in main")

    def test_stack_pointer_writes_that_are_not_understood(self) -> None:
        copy = "in r28, 0x3d; in r29, 0x3e"
        for source in (
            "int main(void) { volatile char bytes[PINB]; bytes[0] = 1; }",
            "int main(void) { SP = 0x500; }",
            assembly(main="sts 0x5d, r24; ret"),
            assembly(main=f"{copy}; ld r0, -Y; out 0x3d, r28; ret"),
            assembly(main=f"{copy}; mov r29, r2; out 0x3e, r29; ret"),
        ):
            with self.subTest(source):
                self.refused(source, "stack pointer write .* in main")

    def test_unbalanced_pushes(self) -> None:
        self.refused(assembly(main="push r2; rjmp main"), "out of bounds")
        self.refused(assembly(main="push r30; push r31; ret"), "bytes left pushed")

    def test_the_heap(self) -> None:
        self.refused("int main(void) { return (int)malloc(PINB); }", "heap.*malloc")

    def test_ram_must_have_64_bytes_to_spare(self) -> None:
        source = """
        char data[10] = {1}, zeroed[%d], kept[10] __attribute__((section(".noinit")));
        int main(void) { for (;;); }
        """
        room = 2048 - 64 - 2 - 10 - 10
        self.assertEqual(self.bound(source % room), 2)
        self.refused(source % (room + 1), "under 64 bytes of RAM")

    def test_flash_must_have_512_bytes_to_spare(self) -> None:
        source = "char data[100] = {1}; int main(void) {}"
        self.build(source)
        sizes = subprocess.check_output(["avr-size", self.folder / "image"]).split()
        used = int(sizes[6]) + int(sizes[7])
        result = self.tool("check_image.py", str(used + 512), "bound")
        self.assertEqual(result.returncode, 0)
        self.assertIn(f"flash {used} of", result.stdout)
        self.refused(source, "under 512 bytes of flash", used + 511)

    def test_three_exclamation_marks(self) -> None:
        self.refused('char shout[] = "Won!!!"; int main(void) {}', "'!!!'")

    def test_sizes_are_charged_to_the_module_through_inlining(self) -> None:
        (self.folder / "part.c").write_text(
            """
            static volatile char zeroed[300];
            static const __flash char table[200] = {1, 2, 3};
            void part(void) { zeroed[0] = table[(unsigned char)zeroed[1]]; }
            """
        )
        source = "void part(void); int main(void) { for (;;) part(); }"
        self.build(source, "-flto", "-gdwarf-2", "part.c")
        report = self.tool("size_report.py").stdout
        self.assertRegex(report, r"(?m)^ +2\d\d +[1-9]\d +200 +300  part$")


if __name__ == "__main__":
    unittest.main()
