/* Seeded random numbers that are the same on every machine (xorshift64). */
#pragma once
#include <stdint.h>

/* The seed must not be 0. */
static inline uint64_t random_next(uint64_t *seed)
{
    *seed ^= *seed << 13;
    *seed ^= *seed >> 7;
    *seed ^= *seed << 17;
    return *seed;
}

static inline unsigned random_below(uint64_t *seed, unsigned limit)
{
    return (random_next(seed) >> 32) % limit;
}
