/* Paints sprites into the scratch area as palette indices, in the order of the LED chain. */
#pragma once
#include "firmware/display/sprite.h"

/* What COLOUR_LEAVING and COLOUR_ENTERING stand for in the picture. */
struct led_blend {
    enum colour colour;
    uint8_t fraction;
};

extern struct led_blend led_blend;

/* Makes the first `count` LEDs dark. */
void led_picture_clear(uint16_t count);

/* Paints over what is there. One sprite of a picture may have a fraction. */
void led_picture_paint(const struct sprite *sprite);

/* Colours one LED by its place in the chain. */
void led_picture_set(uint16_t led, enum colour colour);
