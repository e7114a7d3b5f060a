"""Proves the most stack that an AVR image can use, by walking every path of its code.

The walk follows jumps wherever they lead, so tail calls and libgcc's shared prologues
are no special case. It knows the stack's depth at each instruction, and which register
pairs hold a copy of the stack pointer. What it cannot account for, it refuses.
"""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

from avr_image import Image, Instruction

RESET = 0
SPL, SPH = 0x3D, 0x3E  # As `in` and `out` name them.
IO_IN_RAM = 0x20  # What `sts` adds to those.
POINTERS = {"X": 26, "Y": 28, "Z": 30}
KEPT_BY_CALLS = {*range(2, 18), 28, 29}  # From avr-gcc's calling convention.

SKIPS = {"cpse", "sbrc", "sbrs", "sbic", "sbis"}
ONLY_READS = SKIPS | {"cp", "cpc", "cpi", "tst", "bst", "push"}
WRITES_A_PAIR = {"movw", "adiw", "sbiw"}
# 16-bit arithmetic in two instructions, and the way it moves a pointer.
WITH_CARRY = {
    ("subi", "sbci"): -1,
    ("subi", "sbc"): -1,
    ("sub", "sbc"): -1,
    ("add", "adc"): 1,
}


class Unprovable(Exception):
    """The image does something that leaves its stack without a known bound."""


class Use(NamedTuple):
    """The most stack that a function takes, and the calls that take it."""

    depth: int = 0
    calls: tuple[str, ...] = ()


@dataclass
class Function:
    deepest: Use = Use()
    returns: bool = False
    enables_interrupts: bool = False


@dataclass
class State:
    """What is known on one path. Depths count from the function's entry."""

    address: int
    depth: int = 0
    frames: dict[int, int] = field(default_factory=dict)  # Pair: depth it points to.
    constants: dict[int, int] = field(default_factory=dict)  # Register: its value.

    def branch(self, address: int) -> "State":
        """Constants matter only in straight code; dropping them lets paths meet."""
        return State(address, self.depth, dict(self.frames))

    def value(self, operand: str) -> int | None:
        number = register(operand)
        if number is None:
            return int(operand, 0)
        return 0 if number == 1 else self.constants.get(number)

    def word(self, low: str, high: str) -> int | None:
        low_value, high_value = self.value(low), self.value(high)
        if low_value is None or high_value is None:
            return None
        return high_value << 8 | low_value

    def forget(self, number: int) -> None:
        self.constants.pop(number, None)
        self.frames.pop(number & ~1, None)


def register(operand: str) -> int | None:
    return int(operand[1:]) if re.fullmatch(r"r\d+", operand) else None


def registers_written(instruction: Instruction) -> list[int]:
    written = []
    for place, operand in enumerate(instruction.operands):
        number = register(operand)
        if place == 0 and number is not None and instruction.name not in ONLY_READS:
            written.append(number)
            if instruction.name in WRITES_A_PAIR:
                written.append(number + 1)
        elif re.fullmatch(r"-[XYZ]|[XYZ]\+", operand):
            pair = POINTERS[operand.strip("+-")]
            written += [pair, pair + 1]
    return written


class Prover:
    def __init__(self, image: Image) -> None:
        self.image = image
        self.code = image.disassemble()
        self.functions: dict[int, Function] = {}
        self.active: list[int] = []

    def refuse(self, what: str, address: int) -> Unprovable:
        return Unprovable(f"{what} at {address:#x} in {self.image.name_at(address)}")

    def fetch(self, address: int) -> Instruction:
        if address not in self.code:
            raise self.refuse("a path leads to what is not code", address)
        return self.code[address]

    def function(self, entry: int) -> Function:
        if entry in self.active:
            cycle = self.active[self.active.index(entry) :] + [entry]
            raise Unprovable("recursion: " + " > ".join(map(self.image.name_at, cycle)))
        if entry not in self.functions:
            self.active.append(entry)
            self.functions[entry] = self.walk(entry)
            self.active.pop()
        return self.functions[entry]

    def walk(self, entry: int) -> Function:
        function = Function()
        seen = set()
        paths = [State(entry)]
        while paths:
            state = paths.pop()
            if (key := repr(state)) in seen:
                continue
            seen.add(key)
            if not 0 <= state.depth <= self.image.ram:
                raise self.refuse("the stack runs out of bounds", state.address)
            function.deepest = max(function.deepest, Use(state.depth))
            # A jump to the reset vector restarts the program with an empty stack.
            paths += [s for s in self.step(state, function) if s.address != RESET]
        return function

    def step(self, state: State, function: Function) -> list[State]:
        """Runs one instruction, and returns the states that may follow it."""
        instruction = self.fetch(state.address)
        name = instruction.name
        state.address = instruction.following
        if name in ("ret", "reti"):
            if state.depth != 0:
                raise self.refuse(
                    "a return with bytes left pushed", instruction.address
                )
            function.returns = True
            return []
        if name in ("call", "rcall"):
            return self.call(state, instruction, function)
        if name in ("jmp", "rjmp"):
            state.address = instruction.target
        elif name in ("ijmp", "eijmp", "icall", "eicall"):
            # libgcc's shared prologue goes back to an address loaded just before it.
            word = state.word("r30", "r31")
            if word is None or name.endswith("call"):
                raise self.refuse("an indirect jump or call", instruction.address)
            state.address = 2 * word
        elif name.startswith("br") and name != "break":
            return [state.branch(state.address), state.branch(instruction.target)]
        elif name in SKIPS:
            skipped = self.fetch(state.address)
            return [state.branch(skipped.address), state.branch(skipped.following)]
        elif name == "sei":
            function.enables_interrupts = True
        elif not self.track_frame(state, instruction):
            self.track_stack(state, instruction)
            for number in registers_written(instruction):
                state.forget(number)
            if name == "ldi":
                loaded, constant = instruction.operands
                state.constants[int(loaded[1:])] = int(constant, 0)
        return [state]

    def call(self, state: State, call: Instruction, caller: Function) -> list[State]:
        if (
            call.target == call.following
        ):  # The compiler's shortest way to a small frame.
            state.depth += self.image.return_bytes
            return [state]
        callee = self.function(call.target)
        depth = state.depth + self.image.return_bytes + callee.deepest.depth
        calls = (self.image.name_at(call.target), *callee.deepest.calls)
        caller.deepest = max(caller.deepest, Use(depth, calls))
        caller.enables_interrupts |= callee.enables_interrupts
        kept = {pair: at for pair, at in state.frames.items() if pair in KEPT_BY_CALLS}
        return [State(state.address, state.depth, kept)] if callee.returns else []

    def track_stack(self, state: State, instruction: Instruction) -> None:
        name, operands = instruction.name, instruction.operands
        if name in ("push", "pop"):
            state.depth += 1 if name == "push" else -1
        elif name in ("out", "sts"):
            port = int(operands[0], 0) - (IO_IN_RAM if name == "sts" else 0)
            if port not in (SPL, SPH):
                return
            pair = int(operands[1][1:]) - (port - SPL)
            top = self.image.address["__stack"]
            if self.active == [RESET] and state.word(f"r{pair}", f"r{pair + 1}") == top:
                state.depth = 0
            elif pair in state.frames:
                state.depth = state.frames[pair]
            else:
                what = "a stack pointer write that is not understood"
                raise self.refuse(what, instruction.address)

    def track_frame(self, state: State, first: Instruction) -> bool:
        """Follows a copy of the stack pointer being made or moved by a constant."""
        number = register(first.operands[0]) if first.operands else None
        if number is None:
            return False
        pair = number & ~1
        if first.name in ("inc", "dec") and number != pair and pair in state.frames:
            depth = state.frames[pair] + (256 if first.name == "dec" else -256)
        elif first.name in ("adiw", "sbiw") and pair in state.frames:
            amount = int(first.operands[1], 0)
            depth = state.frames[pair] + (amount if first.name == "sbiw" else -amount)
        else:
            second = self.fetch(first.following)
            if number != pair or second.operands[:1] != (f"r{pair + 1}",):
                return False
            names = (first.name, second.name)
            if names == ("in", "in"):
                if state.word(first.operands[1], second.operands[1]) != SPH << 8 | SPL:
                    return False
                depth = state.depth
            elif names in WITH_CARRY and pair in state.frames:
                word = state.word(first.operands[1], second.operands[1])
                if word is None:
                    return False
                signed = word - 0x10000 if word & 0x8000 else word
                depth = state.frames[pair] - WITH_CARRY[names] * signed
            else:
                return False
            state.address = second.following
        state.forget(pair)
        state.forget(pair + 1)
        if abs(depth) <= self.image.ram:  # Or a loop that moves it would never end.
            state.frames[pair] = depth
        return True


def stack_bound(image: Image) -> Use:
    """The deepest point of the program with the deepest interrupt handler on top.

    Handlers that enable interrupts can all be active as well. Each is counted once: it
    must mask its own source first, which no walk of the code can check.
    """
    prover = Prover(image)
    nested = [prover.function(RESET).deepest]
    innermost = Use()
    for symbol in image.symbols:
        if re.fullmatch(r"__vector_\d+", symbol.name) and symbol.kind == "T":
            handler = prover.function(symbol.address)
            depth, calls = handler.deepest
            use = Use(image.return_bytes + depth, (symbol.name, *calls))
            if handler.enables_interrupts:
                nested.append(use)
            else:
                innermost = max(innermost, use)
    nested.append(innermost)
    return Use(
        sum(use.depth for use in nested),
        tuple(call for use in nested for call in use.calls),
    )
