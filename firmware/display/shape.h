/* The outline of each kind of piece, at any size. LEDs and the OLED draw the same shapes, eight
 * rows of a column at a time, which is how the OLED's memory is arranged. */
#pragma once
#include "hal/compiler.h"
#include <stdbool.h>
#include <stdint.h>

enum PACKED shape_kind {
    SHAPE_BLOCK,
    SHAPE_DISK,
    SHAPE_SQUARES, /* A row of squares, each followed by a gap as wide. */
    SHAPE_FRAME,
    SHAPE_BALL,
    SHAPE_RING,
    SHAPE_CROWN,
    SHAPE_POINTER,
    SHAPE_REWIND,
    SHAPE_CROSS,
    SHAPE_STAR,
};

struct shape {
    enum shape_kind kind;
    uint8_t width, height;
};

/* Whether it is a plain block, or too small to be anything else. */
static inline bool shape_is_block(const struct shape *shape)
{
    return shape->kind == SHAPE_BLOCK || shape->width < 3 ||
           shape->height < (shape->kind == SHAPE_DISK ? 4 : 3);
}

/* Eight pixels of a column, bit 0 on top. `top` is the shape's top row counted from the first of
 * the eight, so it is negative where the shape began higher up. */
uint8_t shape_column(const struct shape *shape, uint8_t column, int8_t top);

/* The same for rows `top` to `top + height - 1`. */
uint8_t shape_rows(int8_t top, uint8_t height);
