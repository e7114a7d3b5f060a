#include "firmware/display/led_picture.h"

#include "firmware/display/scratch.h"
#include <string.h>

struct led_blend led_blend;

void led_picture_clear(uint16_t count)
{
    memset(scratch.led_pixels, 0, (count + 1) / 2);
}

static ALWAYS_INLINE void set(uint16_t led, enum colour colour)
{
    uint8_t *pair = &scratch.led_pixels[led / 2];
    uint8_t both = *pair;
    uint8_t was = led & 1 ? both >> 4 : both & 0x0f;
    /* An LED that the mover both leaves and enters lies wholly inside it. */
    if (colour == COLOUR_ENTERING && was == COLOUR_LEAVING) {
        colour = led_blend.colour;
    }
    uint8_t change = was ^ colour;
    *pair = both ^ (led & 1 ? (uint8_t)(change << 4) : change);
}

void led_picture_set(uint16_t led, enum colour colour)
{
    set(led, colour);
}

static ALWAYS_INLINE uint16_t led_at(uint16_t x, uint8_t y)
{
    const struct settings *wiring = &record.settings;
    if (wiring->corner & CORNER_RIGHT) {
        x = wiring->leds_wide - 1 - x;
    }
    if (wiring->corner & CORNER_BOTTOM) {
        y = wiring->leds_high - 1 - y;
    }
    if (wiring->by_columns) {
        return x * wiring->leds_high +
               (wiring->serpentine & x ? (uint8_t)(wiring->leds_high - 1 - y) : y);
    }
    return y * wiring->leds_wide + (wiring->serpentine & y ? wiring->leds_wide - 1 - x : x);
}

/* Paints up to eight pixels down from (x, y). It calls nothing, and so has few registers to save.
 */
static NOINLINE void paint_column(uint16_t x, uint8_t y, uint8_t pixels, enum colour colour)
{
    for (; pixels != 0; pixels >>= 1, y++) {
        if (pixels & 1) {
            set(led_at(x, y), colour);
        }
    }
}

static NOINLINE void paint(const struct shape *shape, uint16_t x, uint8_t y, enum colour colour)
{
    for (uint8_t band = 0; band < (uint8_t)(shape->height + 7) / 8; band++) {
        uint8_t pixels = 0;
        for (uint8_t column = 0; column < shape->width; column++) {
            if (column == 0 || shape->kind != SHAPE_BLOCK) {
                pixels = shape_column(shape, column, (int8_t)(-8 * band));
            }
            paint_column(x + column, y + 8 * band, pixels, colour);
        }
    }
}

void led_picture_paint(const struct sprite *sprite)
{
    enum colour colour = sprite->colour;
    uint16_t x = sprite->x;
    uint8_t y = sprite->y;
    if (sprite->fraction != 0) {
        led_blend = (struct led_blend){colour, sprite->fraction};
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
