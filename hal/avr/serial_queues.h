/* Moves bytes between the UART and its queues, with interrupts off. The interrupt handlers and the
 * LED loop share these steps. Each is short enough for one gap in the LED waveform at 8 MHz. */
#pragma once
#include "hal/avr/board.h"
#include "hal/compiler.h"
#include "hal/serial.h"

/* UCSR0B while there is nothing to send. */
enum { SERIAL_LISTENING = _BV(RXCIE0) | _BV(RXEN0) | _BV(TXEN0) };

/* The counts run freely and wrap, so `in - out` is the fill and every byte can be used. */
struct serial_queue {
    volatile uint8_t in, out;
    volatile uint8_t bytes[SERIAL_QUEUE_BYTES];
};

extern struct serial_queue serial_input, serial_output;
extern volatile uint8_t serial_losses;

/* Reads the byte that `status`, a copy of UCSR0A, announced. */
static ALWAYS_INLINE uint8_t serial_fetch(uint8_t status)
{
    uint8_t byte = UDR0;
    if (status & (_BV(FE0) | _BV(DOR0))) {
        serial_losses++;
        return SERIAL_DAMAGE;
    }
    if (byte == SERIAL_CANCEL) {
        serial_input.out = serial_input.in;
    }
    return byte;
}

/* Makes a place at the end of the queue, and returns how many bytes were waiting. A full queue
 * gives up its last place again. */
static ALWAYS_INLINE uint8_t serial_make_room(void)
{
    uint8_t in = serial_input.in;
    uint8_t waiting = in - serial_input.out;
    if (waiting & SERIAL_QUEUE_BYTES) {
        serial_losses++;
    } else {
        serial_input.in = in + 1;
    }
    return waiting;
}

/* Fills that place: with the byte, or with the mark of a loss. */
static ALWAYS_INLINE void serial_keep(uint8_t byte, uint8_t waiting)
{
    serial_input.bytes[(uint8_t)(serial_input.in - 1) % SERIAL_QUEUE_BYTES] =
        waiting & SERIAL_QUEUE_BYTES ? SERIAL_DAMAGE : byte;
}

/* Call when the UART has room. */
static ALWAYS_INLINE void serial_send_next(void)
{
    uint8_t out = serial_output.out;
    if (out == serial_output.in) {
        UCSR0B = SERIAL_LISTENING;
    } else {
        UDR0 = serial_output.bytes[out % SERIAL_QUEUE_BYTES];
        serial_output.out = out + 1;
    }
}
