/* Paints sprites into the scratch area as palette indices, in the order of the LED chain. */
#pragma once
#include "firmware/display/sprite.h"

/* The picture's one moving sprite. */
struct led_mover {
    /* What COLOUR_LEAVING and COLOUR_ENTERING stand for. */
    enum colour colour;
    uint8_t fraction;
    uint16_t reach; /* It lies within this many LEDs from the start of the chain. */
};

extern struct led_mover led_mover;

/* Makes the first `count` LEDs dark. */
void led_picture_clear(uint16_t count);

/* Paints over what is there. One sprite of a picture may have a fraction. */
void led_picture_paint(const struct sprite *sprite);

/* Colours 1 or more LEDs by their places in the chain. */
void led_picture_fill(uint16_t first, uint8_t count, enum colour colour);
