/* Time, as exact as the CPU's clock however long interrupts stay off for an LED frame. */
#pragma once
#include <stdbool.h>
#include <stdint.h>

/* Milliseconds, wrapping every 65.5 s. Must be called at least every 250 ms. */
uint16_t clock_ms(void);

/* Whether `when_ms`, which must lie within 32 s of now, has come. Subtract first: a plain `now >=
 * when` goes wrong each time the clock wraps. */
static inline bool clock_reached(uint16_t when_ms)
{
    return (int16_t)(clock_ms() - when_ms) >= 0;
}
