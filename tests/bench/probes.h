/* What the benchmark's AVR programs measure, and how they tell the host. They write to the chip's
 * three spare registers, where a write takes one cycle and does nothing else. */
#pragma once

enum probe {
    HANOI_STEP,
    HANOI_STEP_LONGEST,
    HANOI_RECURSION,
    HANOI_BIT_TRICK,
    HANOI_BYTES,
    HANOI_SEEK,
    HANOI_NEXT,
    CINDY_10,
    CINDY_31,
    CINDY_10_PLAIN,
    CINDY_10_TRIES,
    CINDY_BYTES,
    QUEENS_FLAGS,
    QUEENS_MASKS_16,
    QUEENS_MASKS_8,
    TEN_CYCLES, /* Checks the stopwatch. */
    WRONG_ANSWERS,
    FINISHED,
    PROBES,
};

/* Data addresses on the ATmega328P. */
enum {
    PROBE_START = 0x3e, /* GPIOR0. Any write starts the stopwatch. */
    PROBE_STOP = 0x4a,  /* GPIOR1. Adds the time since then to the probe that is written. */
    PROBE_COUNT = 0x4b, /* GPIOR2. Adds one to the probe that is written. */
};

#define HANOI_MOVES_TIMED 65536L
