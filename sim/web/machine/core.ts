// avr8js's CPU, with what it leaves to its user: sleep, and the instruction that must run after
// `sei` or `reti` before any interrupt does.
import { avrInstruction, CPU } from "avr8js";

const [SEI, RETI, SLEEP] = [0x9478, 0x9518, 0x9588];
const SMCR = 0x53;
const SLEEP_ENABLE = 0x01;

export class Core {
    readonly cpu: CPU;
    /** The watchdog has fired. avr8js resets no peripheral, so this core is of no more use. */
    isSpent = false;
    private asleep = false;

    constructor(flash: Uint16Array, ramBytes: number) {
        this.cpu = new CPU(flash, ramBytes);
        this.cpu.reset = () => {
            this.isSpent = true;
        };
    }

    runUntil(end: number): void {
        const { cpu } = this;
        while (cpu.cycles < end && !this.isSpent) {
            if (this.asleep) {
                this.sleepUntil(end);
                continue;
            }
            const opcode = cpu.progMem[cpu.pc];
            avrInstruction(cpu);
            if (opcode === SLEEP) this.asleep = (cpu.data[SMCR] & SLEEP_ENABLE) !== 0;
            else if (opcode !== SEI && opcode !== RETI) cpu.tick();
        }
    }

    private sleepUntil(end: number): void {
        const { cpu } = this;
        const { pc } = cpu;
        if (cpu.nextInterrupt < 0 || !cpu.interruptsEnabled) {
            // biome-ignore lint/complexity/useLiteralKeys: avr8js keeps its next event private.
            const due: number = cpu["nextClockEvent"]?.cycles ?? end;
            cpu.cycles = Math.max(cpu.cycles, Math.min(due, end));
        }
        cpu.tick();
        this.asleep = cpu.pc === pc;
    }
}
