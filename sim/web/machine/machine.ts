// An Uno running an image, with its LEDs, OLED, buttons, piezo and serial line. It knows nothing
// of the page, and all that it reports is seen at the pins.

import * as avr from "avr8js";
import { Core } from "./core";
import {
    BYTES_PER_LED,
    CONTACTS,
    type Contact,
    OLED_HEIGHT,
    OLED_WIDTH,
    type Parts,
    pinOf,
    type Wire,
} from "./parts";
import { attachTwi } from "./twi";
import { attachUart, type SerialLine } from "./uart";

const FLASH_BYTES = 32768;
const RAM_START = 0x100;
export const EEPROM_BYTES = 1024;

/** A contact stays put long enough for the firmware to believe it, even across an LED frame. */
const DWELL_MS = 20;
const DWELL_MS_PER_LED = 0.05;
const LONGEST_HALF_WAVE_MS = 5;

/** What a board keeps while its reset pin is held. */
export interface Memories {
    eeprom: Uint8Array;
    ram: Uint8Array;
}

export class Machine implements SerialLine {
    readonly input: number[] = [];
    onOutput: (byte: number) => void = () => {};

    private readonly cyclesPerMs: number;
    private readonly flash = new Uint8Array(FLASH_BYTES).fill(0xff);
    private readonly eeprom = new avr.EEPROMMemoryBackend(EEPROM_BYTES);
    private core!: Core;
    private ports!: Record<string, avr.AVRIOPort>;
    private listen!: () => void;
    private ledCount = 0;
    private piezo = { edge: 0, halfWave: Infinity };
    private readonly closed = new Set<Contact>();
    private readonly changes: { name: Contact; closed: boolean }[] = [];
    private nextChangeAt = 0;

    constructor(
        private readonly parts: Parts,
        image: Uint8Array,
        kept?: Memories,
    ) {
        this.cyclesPerMs = parts.cpuHz() / 1000;
        this.flash.set(image);
        this.eeprom.memory.set(kept?.eeprom ?? []);
        this.fitLeds(0, 0);
        parts.oledPowerOn();
        this.reset(0, kept?.ram);
    }

    private reset(cycle: number, ram?: Uint8Array): void {
        const { parts } = this;
        this.core = new Core(new Uint16Array(this.flash.buffer), parts.ramBytes());
        const { cpu } = this.core;
        cpu.cycles = cycle;
        cpu.data.set(ram ?? [], RAM_START);
        this.ports = {
            B: new avr.AVRIOPort(cpu, avr.portBConfig),
            C: new avr.AVRIOPort(cpu, avr.portCConfig),
            D: new avr.AVRIOPort(cpu, avr.portDConfig),
        };
        for (const timer of [avr.timer0Config, avr.timer1Config, avr.timer2Config]) {
            new avr.AVRTimer(cpu, timer);
        }
        new avr.AVREEPROM(cpu, this.eeprom);
        new avr.AVRWatchdog(cpu, avr.watchdogConfig, new avr.AVRClock(cpu, parts.cpuHz()));
        attachTwi(cpu, parts);
        this.listen = attachUart(cpu, this);

        this.watch("leds", (level) => parts.ledsDrive(cpu.cycles, level));
        this.watch("piezo", () => {
            this.piezo = { edge: cpu.cycles, halfWave: cpu.cycles - this.piezo.edge };
        });
        // avr8js has no pull-ups, so every input is driven.
        this.drive("sda", true);
        this.drive("scl", true);
        for (const name of CONTACTS) this.drive(name, !this.closed.has(name));
    }

    private watch(wire: Wire, onEdge: (level: number) => void): void {
        const { port, bit } = pinOf(this.parts, wire);
        this.ports[port].addListener((now, before) => {
            if (((now ^ before) >> bit) & 1) onEdge((now >> bit) & 1);
        });
    }

    private drive(wire: Wire, level: boolean): void {
        const { port, bit } = pinOf(this.parts, wire);
        this.ports[port].setPin(bit, level);
    }

    private get cycle(): number {
        return this.core.cpu.cycles;
    }

    /** Simulated time since power-on. */
    get ms(): number {
        return this.cycle / this.cyclesPerMs;
    }

    run(ms: number): void {
        const end = this.cycle + Math.round(ms * this.cyclesPerMs);
        while (this.cycle < end) {
            this.moveContact();
            this.core.runUntil(Math.min(end, this.cycle + DWELL_MS * this.cyclesPerMs));
            if (this.core.isSpent) this.reset(this.cycle, this.memories.ram);
        }
    }

    /** Changes wait their turn, so clicks that take no simulated time still count, in order. */
    setContact(name: Contact, closed: boolean): void {
        this.changes.push({ name, closed });
    }

    private moveContact(): void {
        const change = this.ms >= this.nextChangeAt && this.changes.shift();
        if (!change) return;
        if (change.closed) this.closed.add(change.name);
        else this.closed.delete(change.name);
        this.drive(change.name, !change.closed);
        this.nextChangeAt = this.ms + DWELL_MS + DWELL_MS_PER_LED * this.ledCount;
    }

    send(text: string): void {
        for (const byte of new TextEncoder().encode(text)) this.input.push(byte);
        this.listen();
    }

    /** Replaces the LEDs with dark ones. A strip is a matrix of one row. */
    fitLeds(width: number, height: number): void {
        this.ledCount = width * height;
        this.parts.ledsFit(width, height);
    }

    /** Red, green, blue and white in linear light, for each LED in reading order. */
    get leds(): Uint8Array {
        const start = this.parts.ledsPicture(this.cycle);
        return new Uint8Array(this.parts.memory.buffer, start, this.ledCount * BYTES_PER_LED);
    }

    /** 1 for each lit pixel, in reading order. */
    get oled(): Uint8Array {
        const start = this.parts.oledPicture(this.cycle);
        return new Uint8Array(this.parts.memory.buffer, start, OLED_WIDTH * OLED_HEIGHT);
    }

    /** The piezo's pitch, or 0 while it is silent. */
    get toneHz(): number {
        const { edge, halfWave } = this.piezo;
        const longest = LONGEST_HALF_WAVE_MS * this.cyclesPerMs;
        const sounding = halfWave < longest && this.cycle - edge < longest;
        return sounding ? this.parts.cpuHz() / (2 * halfWave) : 0;
    }

    get memories(): Memories {
        return { eeprom: this.eeprom.memory, ram: this.core.cpu.data.subarray(RAM_START) };
    }
}
