/* A shape with a place and a colour: what the layout hands to a display. */
#pragma once
#include "firmware/display/colours.h"
#include "firmware/display/shape.h"
#include <stdbool.h>

/* It lies wholly on the display. With a width of 0 it draws nothing, and only holds the place of a
 * piece in the order of sprites, so that the OLED can compare one frame with the next. */
struct sprite {
    struct shape shape;
    int16_t x, y;
    enum colour colour;
    /* How far, in 256ths, it has gone on toward the next pixel to the right, or below. It is 0 only
     * for a sprite at rest. */
    uint8_t fraction;
    bool fraction_is_down;
};
