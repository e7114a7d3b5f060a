// Keeps the board between visits. The RAM is kept with the EEPROM, so that a reload is a reset and
// not a power cut: the firmware then loses none of the temple's moves since its last save.
import { EEPROM_BYTES, type Machine, type Memories } from "../machine/machine";

const KEY = "benares";
const RAM_BYTES = 2048;
const SAVE_EVERY_MS = 2000;

/** Undefined on a first visit, or if what was kept cannot be read. */
export function loadMemories(): Memories | undefined {
    try {
        const text = atob(localStorage.getItem(KEY) ?? "");
        const bytes = Uint8Array.from(text, (letter) => letter.charCodeAt(0));
        if (bytes.length !== EEPROM_BYTES + RAM_BYTES) return undefined;
        return { eeprom: bytes.subarray(0, EEPROM_BYTES), ram: bytes.subarray(EEPROM_BYTES) };
    } catch {
        return undefined;
    }
}

export function keepMemories(machine: Machine, onFailure: () => void): void {
    let savedAt = machine.ms;
    let hasFailed = false;

    function save() {
        // A tab that lies in the background must not undo what another has saved since.
        if (machine.ms === savedAt) return;
        savedAt = machine.ms;
        const { eeprom, ram } = machine.memories;
        try {
            localStorage.setItem(KEY, btoa(String.fromCharCode(...eeprom, ...ram)));
        } catch {
            if (!hasFailed) onFailure();
            hasFailed = true;
        }
    }

    setInterval(save, SAVE_EVERY_MS);
    document.addEventListener("visibilitychange", save);
    addEventListener("pagehide", save);
}
