#include "firmware/display/shape.h"

enum { THICK_RING_PIXELS = 9 };

/* Looked up, because an AVR shifts only one place at a time. */
static uint8_t rows_above(int8_t row)
{
    static const FLASH uint8_t masks[] = {0x00, 0x01, 0x03, 0x07, 0x0f, 0x1f, 0x3f, 0x7f};
    if (row < 0) {
        return 0x00;
    }
    return row < 8 ? masks[row] : 0xff;
}

NOINLINE uint8_t shape_rows(int8_t top, uint8_t height)
{
    return rows_above((int8_t)(top + height)) ^ rows_above(top);
}

/* The rows that are left with `margin` taken off the top and the bottom. */
static NOINLINE uint8_t inner_rows(int8_t top, uint8_t height, uint8_t margin)
{
    int8_t rows = (int8_t)(height - 2 * margin);
    return rows > 0 ? shape_rows((int8_t)(top + margin), (uint8_t)rows) : 0;
}

/* How far a circle falls short of its box, `from_edge` columns in. Lengths are in half pixels. */
static NOINLINE uint8_t circle_margin(uint8_t diameter, uint8_t from_edge)
{
    uint8_t across = diameter - 1 - 2 * from_edge;
    uint16_t room = diameter * diameter - across * across;
    uint8_t margin = 0;
    for (uint8_t up = diameter - 1; (uint16_t)(up * up) > room; up -= 2) {
        margin++;
    }
    return margin;
}

uint8_t shape_column(const struct shape *shape, uint8_t column, int8_t top)
{
    uint8_t width = shape->width, height = shape->height;
    uint8_t rows = shape_rows(top, height);
    enum shape_kind kind = shape->kind;
    if (kind == SHAPE_SQUARES) {
        /* Counting off the few squares is quicker than a division. */
        bool gap = false;
        for (; column >= height; column -= height) {
            gap = !gap;
        }
        return gap ? 0 : rows;
    }
    if (shape_is_block(shape)) {
        return rows;
    }
    uint8_t from_edge = width - 1 - column;
    if (column < from_edge) {
        from_edge = column;
    }
    uint8_t from_middle = (uint8_t)(width - 1) / 2 - from_edge;
    switch (kind) {
    case SHAPE_DISK:
        return from_edge == 0 ? inner_rows(top, height, 1) : rows;
    case SHAPE_FRAME:
        return from_edge == 0 ? rows : rows ^ inner_rows(top, height, 1);
    case SHAPE_BALL:
    case SHAPE_RING: {
        uint8_t rim = width < THICK_RING_PIXELS ? 1 : 2;
        rows = inner_rows(top, height, circle_margin(width, from_edge));
        if (kind == SHAPE_RING && from_edge >= rim) {
            rows ^= inner_rows(top, height, rim + circle_margin(width - 2 * rim, from_edge - rim));
        }
        return rows;
    }
    case SHAPE_CROWN: {
        /* Three points, or on the smallest two, and where there is room a band below them. */
        uint8_t dip = 2 * (from_edge < from_middle ? from_edge : from_middle);
        rows ^= shape_rows(top, width < 5 ? from_edge : dip);
        return height > 6 ? rows ^ shape_rows((int8_t)(top + height - 2), 1) : rows;
    }
    case SHAPE_POINTER:
        return shape_rows(top, 2 * from_edge + 1) & rows;
    case SHAPE_REWIND:
        return inner_rows(top, height, (uint8_t)(width - column) / 2);
    case SHAPE_CROSS:
        return inner_rows(top, height, from_edge) ^ inner_rows(top, height, from_edge + 1);
    case SHAPE_STAR:
        return inner_rows(top, height, from_middle == 0 ? 0 : (uint8_t)(height - 1) / 2);
    default:
        return rows;
    }
}
