/* Time is read from a free-running timer. Counting interrupts would lose all but one of those that
 * fall due during an LED frame. */
#include "hal/clock.h"

#include "hal/avr/services.h"
#include <avr/interrupt.h>

static uint16_t now_ms;
static uint16_t counted_up_to;

void clock_start(void)
{
    CLOCK_TIMER(TCCR, A) = 0;
    CLOCK_TIMER(TCCR, B) = _BV(CS11) | _BV(CS10); /* The CPU's clock / 64. */
    CLOCK_TIMER(TCNT, ) = 0;
}

uint16_t clock_ms(void)
{
    /* The two halves pass through a latch that the button sampler uses too. */
    cli();
    uint16_t count = CLOCK_TIMER(TCNT, );
    sei();
    while ((uint16_t)(count - counted_up_to) >= CLOCK_COUNTS_PER_MS) {
        counted_up_to += CLOCK_COUNTS_PER_MS;
        now_ms++;
    }
    return now_ms;
}
