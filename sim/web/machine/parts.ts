// The face of parts.c. Times are CPU cycles, a flag is 0 or 1, and a picture is a place in `memory`.
import code from "parts.wasm";

export const CONTACTS = ["a", "b", "c", "hint", "next", "key"] as const;
const WIRES = [...CONTACTS, "leds", "piezo", "sda", "scl"] as const;

export type Contact = (typeof CONTACTS)[number];
export type Wire = (typeof WIRES)[number];

export const OLED_WIDTH = 128;
export const OLED_HEIGHT = 64;
export const BYTES_PER_LED = 4;

export type Parts = {
    memory: WebAssembly.Memory;
    cpuHz(): number;
    ramBytes(): number;
    pinOf(wire: number): number;
    ledsFit(width: number, height: number): void;
    ledsDrive(now: number, level: number): void;
    ledsPicture(now: number): number;
    oledPowerOn(): void;
    oledStart(now: number, addressByte: number): number;
    oledWrite(now: number, byte: number): number;
    oledRead(): number;
    oledStop(): void;
    oledPicture(now: number): number;
    violations(): number;
};

export async function loadParts(): Promise<Parts> {
    const { instance } = await WebAssembly.instantiate(code);
    return instance.exports as Parts;
}

/** Where boards/ puts a wire, such as port "D", bit 6. */
export function pinOf(parts: Parts, wire: Wire): { port: string; bit: number } {
    const pin = parts.pinOf(WIRES.indexOf(wire));
    return { port: String.fromCharCode(pin >> 3), bit: pin & 7 };
}
