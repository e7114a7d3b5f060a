#include "hal/serial.h"

#include "hal/avr/serial_queues.h"
#include "hal/avr/services.h"
#include <avr/interrupt.h>

/* Chips with several UARTs number the vectors. */
#ifdef USART0_RX_vect
#define USART_RX_vect   USART0_RX_vect
#define USART_UDRE_vect USART0_UDRE_vect
#endif

struct serial_queue serial_input, serial_output;
volatile uint8_t serial_losses;

void serial_start(void)
{
    /* Double speed comes nearest: 2.1% fast, as on every Arduino at these rates. */
    UCSR0A = _BV(U2X0);
    UBRR0 = (BOARD_CPU_HZ / 4 / BOARD_CONSOLE_BAUD - 1) / 2;
    UCSR0C = _BV(UCSZ01) | _BV(UCSZ00);
    UCSR0B = SERIAL_LISTENING;
}

ISR(USART_RX_vect)
{
    uint8_t byte = serial_fetch(UCSR0A);
    serial_keep(byte, serial_make_room());
    WAKE_REGISTER |= WAKE_BIT;
}

ISR(USART_UDRE_vect)
{
    serial_send_next();
}

/* With interrupts off, because a Ctrl-C moves `out` too. */
static NOINLINE int16_t take(bool only_cancel)
{
    int16_t byte = SERIAL_NOTHING;
    cli();
    uint8_t out = serial_input.out;
    uint8_t next = serial_input.bytes[out % SERIAL_QUEUE_BYTES];
    if (out != serial_input.in && (!only_cancel || next == SERIAL_CANCEL)) {
        serial_input.out = out + 1;
        byte = next;
    }
    sei();
    return byte;
}

int16_t serial_read(void)
{
    return take(false);
}

bool serial_take_cancel(void)
{
    return take(true) >= 0;
}

uint8_t serial_arrivals(void)
{
    return serial_input.in;
}

uint8_t serial_take_losses(void)
{
    cli();
    uint8_t losses = serial_losses;
    serial_losses = 0;
    sei();
    return losses;
}

void serial_write(uint8_t byte)
{
    while (serial_backlog() == SERIAL_QUEUE_BYTES) {
    }
    uint8_t in = serial_output.in;
    serial_output.bytes[in % SERIAL_QUEUE_BYTES] = byte;
    serial_output.in = in + 1;
    UCSR0B = SERIAL_LISTENING | _BV(UDRIE0);
}

uint8_t serial_backlog(void)
{
    return serial_output.in - serial_output.out;
}
