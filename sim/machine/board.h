/* The boards that boards/ describes, as data. */
#pragma once
#include <stdbool.h>
#include <stdint.h>

enum contact {
    CONTACT_A,
    CONTACT_B,
    CONTACT_C,
    CONTACT_HINT,
    CONTACT_NEXT,
    CONTACT_KEY,
    CONTACT_COUNT
};

struct pin {
    char port; /* 'A' onward. */
    uint8_t bit;
};

struct board {
    const char *name, *mcu;
    uint32_t cpu_hz, flash_bytes, ram_bytes, console_baud;
    bool watchdog_resets;
    uint8_t piezo_timer;
    struct pin contacts[CONTACT_COUNT], leds, piezo, sda, scl;
};

/* In the order of their names, ending with NULL. */
extern const struct board *const all_boards[];

/* NULL if there is none of that name. */
const struct board *board_named(const char *name);
