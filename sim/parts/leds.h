/* A chain of WS2812 or SK6812 LEDs, decoded from the edges of its data line.
 *
 * The model is stricter than any one part: it accepts only what the WS2812, WS2812B, WS2813 and
 * SK6812 all read alike. Times are ticks of a clock of the caller's choice and never go back. The
 * caller owns the state. Freestanding C. */
#pragma once
#include "sim/parts/wiring.h"

enum {
    LEDS_MAX = 1024,
    LEDS_ZERO_HIGH_MIN_NS = 300,
    LEDS_ZERO_HIGH_MAX_NS = 380,
    LEDS_ONE_HIGH_NS = 750, /* The datasheets' windows meet in this one value. */
    LEDS_ZERO_LOW_MIN_NS = 750,
    LEDS_ONE_LOW_MIN_NS = 580,
    LEDS_PERIOD_MIN_NS = 1250,
    LEDS_GAP_MAX_NS = 5000,  /* Old parts latch soon after this. */
    LEDS_LATCH_NS = 300000,  /* New parts may not latch before this. */
    LEDS_MA_PER_CHANNEL = 20 /* At full brightness. */
};

enum leds_order { LEDS_GRB, LEDS_RGB, LEDS_BRG, LEDS_RBG, LEDS_GBR, LEDS_BGR };

enum leds_violation {
    LEDS_FINE,
    LEDS_BAD_HIGH,
    LEDS_SHORT_LOW,
    LEDS_AMBIGUOUS_GAP,
    LEDS_PARTIAL_BYTE
};

struct leds_config {
    struct wiring wiring; /* At most LEDS_MAX LEDs; a width of 0 means that none is fitted. */
    enum leds_order order;
    bool rgbw; /* A white byte follows the three colours. */
};

struct led_colour {
    uint8_t red, green, blue, white; /* Duty cycles, so linear light. */
};

struct leds_frame {
    uint64_t start, end; /* The first rise and the last fall. */
    uint32_t bits;       /* All that were sent, also those that left the far end of the chain. */
    uint32_t longest_gap;
};

struct leds {
    /* For the caller to read. */
    struct leds_config config;
    struct led_colour shown[LEDS_MAX]; /* By place: y * width + x. */
    struct leds_frame frame;           /* The latest to be latched. */
    uint32_t frames;
    uint32_t violations;
    enum leds_violation last_violation;

    /* Private. */
    struct {
        uint32_t zero_min, zero_max, one_min, one_max, reads_as_one;
        uint32_t low_min[2], period_min, gap_max, latch;
    } ticks;
    struct leds_frame incoming;
    uint8_t bytes[LEDS_MAX * 4];
    uint64_t rose_at, fell_at;
    bool level, last_bit, excused;
};

/* Powers a dark chain at time 0, with the line low. */
void leds_init(struct leds *leds, const struct leds_config *config, uint32_t ticks_per_second);

/* Gives the line's level from `now` on. Repeating a level is harmless. */
void leds_drive(struct leds *leds, uint64_t now, bool level);

/* Latches the frame that has arrived, if the line has been low for long enough, and says whether it
 * did. A short frame leaves the remaining LEDs as they were. Call this before reading `shown`. */
bool leds_settle(struct leds *leds, uint64_t now);

/* When leds_settle() will next latch if the line stays as it is; 0 if nothing is waiting. */
uint64_t leds_latch_time(const struct leds *leds);

/* The sender was reset: the line falls, and a frame cut short by that is no violation. */
void leds_abandon_frame(struct leds *leds, uint64_t now);

/* Gives every LED a random colour, as noise on the line does. */
void leds_scramble(struct leds *leds, uint32_t seed);

/* The power is gone: all are dark, and what was arriving is lost. */
void leds_power_off(struct leds *leds, uint64_t now);

uint16_t leds_count(const struct leds *leds);

/* What the lit channels draw, rounded up. */
uint32_t leds_milliamps(const struct leds *leds);

const char *leds_violation_text(enum leds_violation violation);
