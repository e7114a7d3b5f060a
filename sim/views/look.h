/* How the displays look to an eye, for pictures and for the terminal. */
#pragma once
#include "sim/machine.h"

/* Linear light, where 1 is all that a screen can show. */
struct light {
    float red, green, blue;
};

/* An LED is far brighter than a screen, and the eye adapts. So the strongest channel follows an
 * exposure curve that shows 1 of 255 faintly and 60 at nearly full, and the others keep the hue. */
struct light look_of_led(struct led_colour colour);

/* A lit pixel in row y, at the OLED's present contrast. */
struct light look_of_oled(const struct oled *oled, uint8_t y);

/* Applies a screen's gamma, and gives 0xRRGGBB. */
uint32_t look_to_rgb(struct light light);
