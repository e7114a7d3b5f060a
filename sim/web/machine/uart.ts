// The UART at 8N1, in place of avr8js's, which buffers nothing, drops a received byte on any write
// to UCSR0B, and clears UDRE when its interrupt is taken, so that sending never starts again.
import { type CPU, usart0Config } from "avr8js";

const { UCSRA, UCSRB, UBRRL, UBRRH, UDR } = usart0Config;
const [U2X, UDRE, RXC] = [0x02, 0x20, 0x80];
const RXEN = 0x10;
const BITS_PER_FRAME = 10;
const RECEIVE_BUFFER_BYTES = 2;

export interface SerialLine {
    /** Bytes for the board, which takes them at the line's rate. */
    readonly input: number[];
    onOutput(byte: number): void;
}

/** Each flag has the same place in UCSR0A as its enable bit in UCSR0B. */
function levelInterrupt(address: number, mask: number) {
    return {
        address,
        flagRegister: UCSRA,
        flagMask: mask,
        enableRegister: UCSRB,
        enableMask: mask,
        constant: true,
    };
}

/** Returns a function to call when `line.input` has grown. */
export function attachUart(cpu: CPU, line: SerialLine): () => void {
    const { data } = cpu;
    const complete = levelInterrupt(usart0Config.rxCompleteInterrupt, RXC);
    const empty = levelInterrupt(usart0Config.dataRegisterEmptyInterrupt, UDRE);
    const received: number[] = [];
    const sending: number[] = []; // The shift register, then UDR0.
    let receiving = false;

    const frameCycles = () =>
        BITS_PER_FRAME * (data[UCSRA] & U2X ? 8 : 16) * (data[UBRRH] * 256 + data[UBRRL] + 1);

    function updateFlags() {
        cpu.clearInterrupt(complete);
        cpu.clearInterrupt(empty);
        if (received.length > 0) cpu.setInterruptFlag(complete);
        if (sending.length < 2) cpu.setInterruptFlag(empty);
    }

    function listen() {
        if (!receiving && line.input.length > 0 && data[UCSRB] & RXEN) {
            receiving = true;
            cpu.addClockEvent(finishReceiving, frameCycles());
        }
    }

    // Unlike a wire, the sender waits while the buffer is full.
    function finishReceiving() {
        if (received.length < RECEIVE_BUFFER_BYTES) received.push(...line.input.splice(0, 1));
        receiving = false;
        updateFlags();
        listen();
    }

    function finishSending() {
        line.onOutput(sending[0]);
        sending.shift();
        if (sending.length > 0) cpu.addClockEvent(finishSending, frameCycles());
        updateFlags();
    }

    cpu.readHooks[UDR] = () => {
        const byte = received.shift() ?? 0;
        updateFlags();
        return byte;
    };
    cpu.writeHooks[UDR] = (byte) => {
        if (sending.length === 0) cpu.addClockEvent(finishSending, frameCycles());
        if (sending.length < 2) sending.push(byte);
        updateFlags();
        return true;
    };
    cpu.writeHooks[UCSRA] = cpu.writeHooks[UCSRB] = (value, _, address) => {
        data[address] = value;
        updateFlags();
        listen();
        return true;
    };
    updateFlags();
    return listen;
}
