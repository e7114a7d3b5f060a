/* The exhibit as a picture: its LEDs, its OLED and its buttons. */
#pragma once
#include "sim/machine.h"
#include <gd.h>

/* All that a picture shows. Equal bytes give equal pictures of the same machine. */
struct appearance {
    struct led_colour leds[LEDS_MAX];
    bool oled[OLED_HEIGHT][OLED_WIDTH];
    uint8_t contrast;
    bool closed[CONTACT_COUNT];
};

void picture_observe(const struct machine *machine, struct appearance *appearance);

/* A true-colour image, for the caller to destroy. Its size depends only on the wiring. */
gdImagePtr picture_draw(const struct machine *machine);

/* Writes a PNG, or dies. */
void picture_save(const struct machine *machine, const char *path);
