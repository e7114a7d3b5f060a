#include "firmware/display/led_picture.h"

#include "firmware/display/scratch.h"
#include <string.h>

struct led_mover led_mover;

void led_picture_clear(uint16_t count)
{
    memset(scratch.led_pixels, 0, (count + 1) / 2);
    led_mover.reach = 0;
}

/* A colour in both halves of a byte. */
static ALWAYS_INLINE uint8_t twice(enum colour colour)
{
    return (uint8_t)(colour << 4) | colour;
}

static ALWAYS_INLINE void fill_still(uint16_t first, uint8_t count, enum colour colour)
{
    uint8_t *pair = &scratch.led_pixels[first / 2];
    uint8_t ink = twice(colour);
    if (first & 1) {
        *pair = (*pair & 0x0f) | (ink & 0xf0);
        pair++;
        count--;
    }
    for (; count >= 2; count -= 2) {
        *pair++ = ink;
    }
    if (count != 0) {
        *pair = (*pair & 0xf0) | colour;
    }
}

/* An LED that the mover both leaves and enters lies wholly inside it. */
static NOINLINE void fill_moving(uint16_t first, uint8_t count, enum colour colour)
{
    if (first + count > led_mover.reach) {
        led_mover.reach = first + count;
    }
    uint8_t *pair = &scratch.led_pixels[first / 2];
    uint8_t half = first & 1 ? 0xf0 : 0x0f;
    do {
        uint8_t both = *pair;
        uint8_t ink = twice(((both ^ twice(COLOUR_LEAVING)) & half) ? colour : led_mover.colour);
        *pair = both ^ ((both ^ ink) & half);
        if (half & 0x80) {
            pair++;
        }
        half = ~half;
    } while (--count != 0);
}

NOINLINE void led_picture_fill(uint16_t first, uint8_t count, enum colour colour)
{
    if (colour >= COLOUR_LEAVING) {
        fill_moving(first, count, colour);
    } else {
        fill_still(first, count, colour);
    }
}

static ALWAYS_INLINE uint8_t runs_backward(uint8_t first_line_does, uint8_t line)
{
    uint8_t turned = record.settings.serpentine & line;
    return first_line_does ^ turned;
}

/* A run along a line of the wiring, for each of the two ways in which the lines can lie. */

static NOINLINE void paint_row(uint16_t x, uint8_t y, uint8_t width, enum colour colour)
{
    const struct settings *wiring = &record.settings;
    if (wiring->corner & CORNER_BOTTOM) {
        y = wiring->leds_high - 1 - y;
    }
    if (runs_backward(wiring->corner & CORNER_RIGHT, y)) {
        x = wiring->leds_wide - width - x;
    }
    led_picture_fill(y * wiring->leds_wide + x, width, colour);
}

static NOINLINE void paint_column(uint16_t x, uint8_t y, uint8_t height, enum colour colour)
{
    const struct settings *wiring = &record.settings;
    if (wiring->corner & CORNER_RIGHT) {
        x = wiring->leds_wide - 1 - x;
    }
    if (runs_backward((wiring->corner & CORNER_BOTTOM) != 0, (uint8_t)x)) {
        y = wiring->leds_high - height - y;
    }
    led_picture_fill(x * wiring->leds_high + y, height, colour);
}

static NOINLINE void paint_lines(uint16_t x, uint8_t y, uint8_t width, uint8_t height,
                                 enum colour colour)
{
    if (record.settings.by_columns) {
        do {
            paint_column(x++, y, height, colour);
        } while (--width != 0);
    } else {
        do {
            paint_row(x, y++, width, colour);
        } while (--height != 0);
    }
}

/* Pictures with many sprites have small ones, so a single run is worth its short cut. */
static ALWAYS_INLINE void paint_block(uint16_t x, uint8_t y, uint8_t width, uint8_t height,
                                      enum colour colour)
{
    if (height == 1 && !record.settings.by_columns) {
        paint_row(x, y, width, colour);
    } else {
        paint_lines(x, y, width, height, colour);
    }
}

static NOINLINE void paint_outline(const struct shape *shape, uint16_t x, uint8_t y,
                                   enum colour colour)
{
    for (uint8_t column = 0; column < shape->width; column++) {
        uint8_t pixels = 0, run = 0;
        for (uint8_t row = 0; row <= shape->height; row++, pixels >>= 1) {
            if (row % 8 == 0) {
                pixels = shape_column(shape, column, (int8_t)-row);
            }
            if (pixels & 1) {
                run++;
            } else if (run != 0) {
                paint_block(x + column, y + row - run, 1, run, colour);
                run = 0;
            }
        }
    }
}

static NOINLINE void paint_squares(const struct shape *shape, uint16_t x, uint8_t y,
                                   enum colour colour)
{
    uint8_t side = shape->height;
    for (uint16_t end = x + shape->width; x < end; x += 2 * side) {
        paint_block(x, y, side, side, colour);
    }
}

static NOINLINE void paint_shape(const struct shape *shape, uint16_t x, uint8_t y,
                                 enum colour colour)
{
    if (shape->kind == SHAPE_SQUARES) {
        paint_squares(shape, x, y, colour);
    } else if (shape_is_block(shape)) {
        paint_block(x, y, shape->width, shape->height, colour);
    } else {
        paint_outline(shape, x, y, colour);
    }
}

static NOINLINE void paint_mover(const struct sprite *sprite)
{
    led_mover.colour = sprite->colour;
    led_mover.fraction = sprite->fraction;
    bool down = sprite->fraction_is_down;
    paint_shape(&sprite->shape, (uint16_t)sprite->x, (uint8_t)sprite->y, COLOUR_LEAVING);
    paint_shape(&sprite->shape, (uint16_t)sprite->x + !down, (uint8_t)sprite->y + down,
                COLOUR_ENTERING);
}

void led_picture_paint(const struct sprite *sprite)
{
    if (sprite->shape.width == 0) {
        return;
    }
    if (sprite->fraction != 0) {
        paint_mover(sprite);
    } else if (sprite->shape.kind == SHAPE_BLOCK) {
        paint_block((uint16_t)sprite->x, (uint8_t)sprite->y, sprite->shape.width,
                    sprite->shape.height, sprite->colour);
    } else {
        paint_shape(&sprite->shape, (uint16_t)sprite->x, (uint8_t)sprite->y, sprite->colour);
    }
}
