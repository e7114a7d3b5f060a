// The TWI as master of a bus with the OLED on it, in place of avr8js's, which takes no time, sets
// TWINT after a STOP, and loses its status when the program sets the prescaler.
import { type CPU, twiConfig } from "avr8js";
import type { Parts } from "./parts";

const { TWBR, TWCR, TWDR, TWSR } = twiConfig;
const [TWIE, TWEN, TWSTO, TWSTA, TWEA, TWINT] = [0x01, 0x04, 0x10, 0x20, 0x40, 0x80];
const PRESCALER = 0x03;
const CLOCKS_PER_BYTE = 9;

/** A refusal's code is that of the acknowledgement plus `Nack`. */
enum Status {
    Started = 0x08,
    Restarted = 0x10,
    WriteAddressAck = 0x18,
    WriteAck = 0x28,
    ReadAddressAck = 0x40,
    ReadAck = 0x50,
    None = 0xf8,
    Nack = Started,
}

const INTERRUPT = {
    address: twiConfig.twiInterrupt,
    flagRegister: TWCR,
    flagMask: TWINT,
    enableRegister: TWCR,
    enableMask: TWIE,
    constant: true,
};

export function attachTwi(cpu: CPU, parts: Parts): void {
    const { data } = cpu;
    let phase: "idle" | "address" | "writing" | "reading" = "idle";

    function show(status: number) {
        data[TWSR] = (data[TWSR] & PRESCALER) | status;
        cpu.clearInterrupt(INTERRUPT);
        if (status !== Status.None) cpu.setInterruptFlag(INTERRUPT);
    }

    function begin() {
        const period = 16 + ((2 * data[TWBR]) << (2 * (data[TWSR] & PRESCALER)));
        if (data[TWCR] & (TWSTA | TWSTO)) cpu.addClockEvent(finish, period);
        else if (phase !== "idle") cpu.addClockEvent(finish, CLOCKS_PER_BYTE * period);
    }

    function answer(status: Status, acknowledged: number) {
        show(acknowledged ? status : status + Status.Nack);
    }

    function finish() {
        if (data[TWCR] & TWSTO) {
            parts.oledStop();
            phase = "idle";
            data[TWCR] &= ~TWSTO;
            begin();
        } else if (data[TWCR] & TWSTA) {
            show(phase === "idle" ? Status.Started : Status.Restarted);
            phase = "address";
        } else if (phase === "address") {
            phase = data[TWDR] & 1 ? "reading" : "writing";
            const status = phase === "reading" ? Status.ReadAddressAck : Status.WriteAddressAck;
            answer(status, parts.oledStart(cpu.cycles, data[TWDR]));
        } else if (phase === "reading") {
            data[TWDR] = parts.oledRead();
            answer(Status.ReadAck, data[TWCR] & TWEA);
        } else {
            answer(Status.WriteAck, parts.oledWrite(cpu.cycles, data[TWDR]));
        }
    }

    cpu.writeHooks[TWCR] = (value) => {
        data[TWCR] = value & ~TWINT;
        if (!(value & TWEN)) {
            cpu.clearClockEvent(finish);
            phase = "idle";
            show(Status.None);
        } else if (value & TWINT) {
            cpu.clearClockEvent(finish);
            show(Status.None);
            begin();
        } else {
            show(data[TWSR] & ~PRESCALER);
        }
        return true;
    };
    cpu.writeHooks[TWSR] = (value) => {
        data[TWSR] = (data[TWSR] & ~PRESCALER) | (value & PRESCALER);
        return true;
    };
    show(Status.None);
}
