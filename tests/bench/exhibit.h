/* The real image on a simulated board, for the benchmark. Any failure ends the program. */
#pragma once
#include "sim/machine.h"

struct exhibit {
    const char *board; /* NULL for the Uno. */
    const char *leds;  /* As the setting is typed. */
    bool rgbw, no_oled;
};

/* Powers it on, but does not run it. `image` is a path below `build`. */
struct machine *exhibit_power_on(const char *build, const char *image, struct exhibit exhibit);

/* Boots the board's own image and gives it the settings for its LEDs. */
struct machine *exhibit_start(const char *build, struct exhibit exhibit);

/* Frees it, if no part has reported a violation. */
void exhibit_end(struct machine *machine);

/* Types a command that must succeed, and returns its answer. */
const char *command(struct machine *machine, const char *format, ...)
    __attribute__((format(printf, 2, 3)));

double cycles_to_ms(const struct machine *machine, double cycles);
