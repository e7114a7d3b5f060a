/* The chip's side of tests/bench/probes.h. */
#pragma once
#include "hal/compiler.h"
#include "tests/bench/probes.h"
#include <avr/io.h>
#include <stdbool.h>

/* The memory clobber keeps the compiler from moving work across the mark. */
static ALWAYS_INLINE void mark(uint8_t address, uint8_t value)
{
    __asm__ volatile("out %0, %1" ::"I"(address - __SFR_OFFSET), "r"(value) : "memory");
}

#define TIME(probe, work)                                                                          \
    do {                                                                                           \
        mark(PROBE_START, probe);                                                                  \
        work;                                                                                      \
        mark(PROBE_STOP, probe);                                                                   \
    } while (0)

static inline void count(enum probe probe, uint16_t amount)
{
    while (amount--)
        mark(PROBE_COUNT, probe);
}

/* A fast wrong answer must not reach the table. */
static inline void expect(bool right)
{
    count(WRONG_ANSWERS, !right);
}

static inline void finish(void)
{
    TIME(TEN_CYCLES, __builtin_avr_delay_cycles(10));
    count(FINISHED, 1);
}
