/* The machine's state, shared by sim/machine/ (the board) and sim/corrections/ (the chip). */
#pragma once
#include "sim/corrections/corrections.h"
#include "sim/machine.h"
#include "sim/machine/queue.h"

#define NEVER UINT64_MAX

/* simavr's own timers do not survive a reset, so all that is modelled here is timed by these. */
enum event {
    EVENT_CONTACT, /* One for each contact. */
    EVENT_LEDS_LATCH = EVENT_CONTACT + CONTACT_COUNT,
    EVENT_SILENCE,
    EVENT_RECEIVED,
    EVENT_TRANSMITTED,
    EVENT_TWI,
    EVENT_EEPROM,
    EVENT_WATCHDOG,
    EVENT_POWER_CUT,
    EVENT_END_OF_RUN,
    EVENTS
};

struct contact_state {
    bool closed, settles_closed;
    uint64_t settles_at, longest_flutter;
};

struct machine {
    avr_t *avr;
    uint64_t next_due, due[EVENTS];
    bool running, stopped_early, powered;

    struct machine_config config;
    struct machine_hooks hooks;
    struct machine_stats stats;
    uint32_t noise;

    struct cpu cpu;
    struct ports ports;
    struct uart uart;
    struct twi twi;
    struct eeprom eeprom;
    struct watchdog watchdog;

    struct contact_state contacts[CONTACT_COUNT];
    struct leds leds;
    uint32_t led_frames_seen, led_violations_seen;
    struct oled oled;
    bool oled_plugged;
    uint64_t piezo_toggled_at;
    uint32_t tone_hz;
    bool piezo_level;

    struct queue to_board; /* Of uint16_t: a byte, and UART_BAD_FRAME. */
    struct queue from_board;
    struct queue reply;
};

/* machine.c */
void schedule(struct machine *m, enum event event, uint64_t cycle);
void run_due_events(struct machine *m);
uint64_t cycles_in(const struct machine *m, uint64_t us);
uint32_t random_below(struct machine *m, uint32_t limit);
void reset_chip(struct machine *m, avr_regbit_t cause);
void report_edge(struct machine *m, unsigned wire, uint64_t cycle, bool level);
void report_violation(struct machine *m, const char *format, ...)
    __attribute__((format(printf, 2, 3)));

/* Sets machine_error(), and returns false. */
bool fail(const char *format, ...) __attribute__((format(printf, 1, 2)));

/* outputs.c */
void drive_leds(struct machine *m, bool level);
void latch_leds(struct machine *m);
void toggle_piezo(struct machine *m);
void silence_piezo(struct machine *m);

/* contacts.c */
void flutter_contact(struct machine *m, enum contact contact);

/* image.c: loads a file into flash below `limit`, and gives its lowest address. */
bool load_image(struct machine *m, const char *path, uint32_t limit, uint32_t *start);
