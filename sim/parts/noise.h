/* Repeatable noise for the models: the same seed gives the same bytes on every host. */
#pragma once
#include <stdint.h>

/* Advances *state, which may start at any value. The high bits of an LCG are its best. */
static inline uint8_t noise_byte(uint32_t *state)
{
    *state = *state * 1664525u + 1013904223u;
    return (uint8_t)(*state >> 24);
}
