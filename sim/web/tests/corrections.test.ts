// Each place where the machine departs from avr8js, held to the ATmega328P's datasheet.
import assert from "node:assert/strict";
import { test } from "node:test";
import { assemble } from "avr8js/dist/esm/utils/assembler";
import { Core } from "../machine/core";
import { Machine } from "../machine/machine";
import { loadParts } from "../machine/parts";
import { attachTwi } from "../machine/twi";
import { attachUart } from "../machine/uart";

const [TWBR, TWSR, TWDR, TWCR] = [0xb8, 0xb9, 0xbb, 0xbc];
const [UCSR0A, UCSR0B, UDR0] = [0xc0, 0xc1, 0xc6];
const [UDRE, RXC] = [0x20, 0x80];
/** Ten bits of 16 cycles, with UBRR0 at 0. */
const FRAME_CYCLES = 160;

function program(source: string): Uint8Array {
    const { bytes, errors } = assemble(source.replaceAll(";", "\n"));
    assert.deepEqual(errors, []);
    return bytes;
}

/** The rest of flash is `nop`. */
function coreRunning(source = "") {
    const flash = new Uint16Array(4096);
    new Uint8Array(flash.buffer).set(program(source));
    const core = new Core(flash, 2048);
    return {
        core,
        cpu: core.cpu,
        wait: (cycles: number) => core.runUntil(core.cpu.cycles + cycles),
    };
}

function interruptAt(address: number) {
    return { address, flagRegister: 0x3e, flagMask: 1, enableRegister: 0x3e, enableMask: 1 };
}

test("an interrupt that is due before `sei; sleep` ends that sleep", () => {
    const { cpu, wait } = coreRunning(
        "ldi r16, 1; out 0x33, r16; sei; sleep; ldi r20, 7; end: rjmp end; reti",
    );
    cpu.setInterruptFlag(interruptAt(6));
    wait(100);
    assert.equal(cpu.data[20], 7);
});

test("sleep lasts until an interrupt", () => {
    const { cpu, wait } = coreRunning(
        "ldi r16, 1; out 0x33, r16; sei; sleep; ldi r20, 7; end: rjmp end; reti",
    );
    cpu.addClockEvent(() => cpu.setInterruptFlag(interruptAt(6)), 5000);
    wait(4990);
    assert.equal(cpu.data[20], 0);
    wait(100);
    assert.equal(cpu.data[20], 7);
});

test("a watchdog reset clears the I/O registers and keeps the RAM", async () => {
    const countStarts = "lds r16, 0x100; inc r16; sts 0x100, r16";
    const noteThenSetGpior0 = "in r17, 0x1e; sts 0x101, r17; out 0x1e, r16";
    const hangUnderWatchdog =
        "ldi r16, 0x18; ldi r17, 8; sts 0x60, r16; sts 0x60, r17; end: rjmp end";
    const image = program([countStarts, noteThenSetGpior0, hangUnderWatchdog].join(";"));
    const machine = new Machine(await loadParts(), image);
    machine.run(40); // It fires every 16 ms.
    assert.deepEqual([...machine.memories.ram.subarray(0, 2)], [3, 0]);
});

test("the UART holds two received bytes, also through a write to UCSR0B", () => {
    const { cpu, wait } = coreRunning();
    attachUart(cpu, { input: [65, 66], onOutput() {} });
    cpu.writeData(UCSR0B, 0x18);
    wait(3 * FRAME_CYCLES);
    cpu.writeData(UCSR0B, 0x38);
    assert.ok(cpu.readData(UCSR0A) & RXC);
    assert.deepEqual([cpu.readData(UDR0), cpu.readData(UDR0)], [65, 66]);
    assert.ok(!(cpu.readData(UCSR0A) & RXC));
});

test("the UART takes a second byte while it sends the first", () => {
    const { cpu, wait } = coreRunning();
    const sentAt: number[] = [];
    attachUart(cpu, { input: [], onOutput: () => sentAt.push(cpu.cycles) });
    cpu.writeData(UDR0, 65);
    assert.ok(cpu.readData(UCSR0A) & UDRE);
    cpu.writeData(UDR0, 66);
    assert.ok(!(cpu.readData(UCSR0A) & UDRE));
    wait(3 * FRAME_CYCLES);
    assert.deepEqual(sentAt, [FRAME_CYCLES, 2 * FRAME_CYCLES]);
});

test("UDRE outlasts its interrupt", () => {
    const { cpu, wait } = coreRunning("sei");
    attachUart(cpu, { input: [], onOutput() {} });
    cpu.writeData(UCSR0B, 0x28);
    wait(4);
    assert.ok(!cpu.interruptsEnabled, "the interrupt was taken");
    assert.ok(cpu.readData(UCSR0A) & UDRE);
});

test("a TWI byte takes nine clocks, and a STOP raises no flag", async () => {
    const { cpu, wait } = coreRunning();
    attachTwi(cpu, await loadParts());
    const after = (cycles: number) => {
        wait(cycles);
        return { status: cpu.readData(TWSR), flag: cpu.readData(TWCR) >> 7 };
    };
    cpu.writeData(TWSR, 0);
    cpu.writeData(TWBR, 12); // 40 cycles a clock.
    cpu.writeData(TWCR, 0xa4);
    assert.deepEqual(after(40), { status: 0x08, flag: 1 });
    cpu.writeData(TWDR, 0x20); // Nobody has this address.
    cpu.writeData(TWCR, 0x84);
    assert.deepEqual(after(359), { status: 0xf8, flag: 0 });
    assert.deepEqual(after(1), { status: 0x20, flag: 1 });
    cpu.writeData(TWCR, 0x94);
    assert.deepEqual(after(40), { status: 0xf8, flag: 0 });
    assert.equal(cpu.readData(TWCR), 0x04);
});
