/* All that the exhibit remembers, laid out as it is in EEPROM (docs/eeprom.md). Stored records must
 * open in every later version: never move a field, and take new settings from `spare`. */
#pragma once
#include "hal/compiler.h"
#include <stdint.h>

enum { RECORD_FORMAT = 1, LEDS_MAX = 1024 };

enum PACKED corner { CORNER_RIGHT = 1, CORNER_BOTTOM = 2 };
enum PACKED flip { FLIP_OFF, FLIP_ON, FLIP_TWO_COLOUR };
enum PACKED oled_chip { OLED_AUTO, OLED_SSD1306, OLED_SH1106, OLED_OFF };

/* The exhibit's four acts: the puzzles in the order of enum puzzle_kind, then the temple. */
enum { ACT_TEMPLE = 3, ACT_COUNT };

/* The table in settings.c gives each its range and meaning. A switch is 0 or 1. */
struct PACKED settings {
    uint16_t leds_wide; /* 0 for no LEDs. */
    uint8_t leds_high;  /* 1 for a strip. */
    uint8_t corner;
    uint8_t by_columns;
    uint8_t serpentine;
    uint8_t colour_order;
    uint8_t rgbw;
    uint8_t brightness;
    uint16_t power_ma;
    uint8_t orange_blue;
    uint8_t oled;
    uint8_t flip;
    uint8_t speed;
    uint16_t idle_seconds;
    uint16_t sleep_seconds; /* 0 for never. */
    uint8_t sound;
    uint8_t act_size[ACT_COUNT]; /* 0 leaves the act out. */
    uint8_t spare[4]; /* 0xff, which no setting may accept, so it reads as the default. */
};

enum PACKED counter {
    COUNTER_BEGUN, /* These two for each puzzle in turn. */
    COUNTER_WON,
    COUNTERS_PER_PUZZLE,
    COUNTER_PRESSES = 6, /* For each button. */
    COUNTER_RESTARTS = 11,
    COUNTER_BUS_ERRORS,
    COUNTER_LOST_BYTES,
    COUNTER_COUNT
};

/* Each is a number as in text/number.h. */
struct counters {
    uint8_t events[COUNTER_COUNT][3];
    uint8_t seconds_run[4];
};

struct PACKED record {
    uint8_t format;
    uint8_t sequence[3]; /* Goes up with each save. */
    struct settings settings;
    struct counters counters;
    uint8_t temple_moves[5];
    uint16_t checksum;
};

_Static_assert(sizeof(struct record) == 85, "the stored format is fixed");

/* The live copy. Anyone may read it; after a change, call store_save(). */
extern struct record record;
