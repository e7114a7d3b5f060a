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

static ALWAYS_INLINE void fill(uint16_t first, uint8_t count, enum colour colour)
{
    if (colour >= COLOUR_LEAVING && first + count > led_mover.reach) {
        led_mover.reach = first + count;
    }
    uint8_t *pair = &scratch.led_pixels[first / 2];
    uint8_t half = first & 1 ? 0xf0 : 0x0f;
    do {
        uint8_t both = *pair, paint = twice(colour);
        /* An LED that the mover both leaves and enters lies wholly inside it. */
        if (colour == COLOUR_ENTERING && ((both ^ twice(COLOUR_LEAVING)) & half) == 0) {
            paint = twice(led_mover.colour);
        }
        *pair = both ^ ((both ^ paint) & half);
        if (half & 0x80) {
            pair++;
        }
        half = ~half;
    } while (--count != 0);
}

void led_picture_fill(uint16_t first, uint8_t count, enum colour colour)
{
    fill(first, count, colour);
}

/* A rectangle is a run of the chain on each line of the wiring that it crosses. */
static NOINLINE void paint_block(uint16_t x, uint8_t y, uint8_t width, uint8_t height,
                                 enum colour colour)
{
    const struct settings *wiring = &record.settings;
    if (wiring->corner & CORNER_RIGHT) {
        x = wiring->leds_wide - width - x;
    }
    if (wiring->corner & CORNER_BOTTOM) {
        y = wiring->leds_high - height - y;
    }
    uint16_t line = y, along = x, line_length = wiring->leds_wide;
    uint8_t lines = height, length = width;
    if (wiring->by_columns) {
        line = x, along = y, line_length = wiring->leds_high;
        lines = width, length = height;
    }
    uint16_t start = line * line_length;
    for (uint8_t odd = (uint8_t)line; lines != 0; lines--, odd++, start += line_length) {
        fill(start + (wiring->serpentine & odd ? line_length - length - along : along), length,
             colour);
    }
}

static void paint_outline(const struct shape *shape, uint16_t x, uint8_t y, enum colour colour)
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

static NOINLINE void paint(const struct shape *shape, uint16_t x, uint8_t y, enum colour colour)
{
    uint8_t width = shape->width, height = shape->height;
    if (shape->kind == SHAPE_SQUARES) {
        for (uint16_t end = x + width; x < end; x += 2 * height) {
            paint_block(x, y, height, height, colour);
        }
    } else if (shape_is_block(shape)) {
        paint_block(x, y, width, height, colour);
    } else {
        paint_outline(shape, x, y, colour);
    }
}

void led_picture_paint(const struct sprite *sprite)
{
    enum colour colour = sprite->colour;
    uint16_t x = sprite->x;
    uint8_t y = sprite->y;
    if (sprite->shape.width == 0) {
        return;
    }
    if (sprite->fraction != 0) {
        led_mover.colour = colour;
        led_mover.fraction = sprite->fraction;
        paint(&sprite->shape, x, y, COLOUR_LEAVING);
        colour = COLOUR_ENTERING;
        if (sprite->fraction_is_down) {
            y++;
        } else {
            x++;
        }
    }
    paint(&sprite->shape, x, y, colour);
}
