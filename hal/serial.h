/* The serial port: 8N1 at the board's rate, queued both ways, and served during LED frames too. */
#pragma once
#include <stdbool.h>
#include <stdint.h>

enum {
    SERIAL_QUEUE_BYTES = 128,
    SERIAL_NOTHING = -1,
    /* Ctrl-C. Its arrival drops all the input that waits before it, so it is always read next. */
    SERIAL_CANCEL = 0x03,
    /* Stands in the input where bytes were lost or garbled. Valid UTF-8 never holds it. */
    SERIAL_DAMAGE = 0xff,
};

/* Takes the next byte of input, or gives SERIAL_NOTHING. */
int16_t serial_read(void);

/* Takes the next byte only if it is SERIAL_CANCEL, and says whether it was. */
bool serial_take_cancel(void);

/* Goes up by one for each byte queued, and wraps. */
uint8_t serial_arrivals(void);

/* How many bytes have been lost or garbled since the last call. */
uint8_t serial_take_losses(void);

/* Queues a byte. If the queue is full this waits one character time; the port has no flow control,
 * so no host can make it wait longer. */
void serial_write(uint8_t byte);

/* How many bytes wait to be sent. */
uint8_t serial_backlog(void);
