#include "firmware/display/pen.h"

#include "firmware/display/led_picture.h"
#include "firmware/display/oled_picture.h"
#include <string.h>

enum { MATRIX_MIN_HEIGHT = 7 };

struct pen pen;

void pen_take(enum surface surface, enum scene_style style)
{
    memset(&pen, 0, sizeof pen);
    pen.surface = surface;
    if (surface == SURFACE_LEDS) {
        pen.surface_width = record.settings.leds_wide;
        pen.surface_height = record.settings.leds_high;
        pen.on_strip = pen.surface_height < MATRIX_MIN_HEIGHT;
    } else {
        /* A board is narrow enough for the footer to stand on either side of it. */
        pen.surface_width = OLED_PICTURE_WIDTH;
        pen.surface_height =
            OLED_PICTURE_HEIGHT - (style == SCENE_GRID ? 0 : OLED_FOOTER_HEIGHT + 1);
    }
}

void pen_go(int8_t lane, int8_t slot)
{
    pen.sprite.x = pen.origin_x + lane * (int16_t)pen.lane_dx + slot * pen.slot_dx;
    pen.sprite.y = pen.origin_y + lane * pen.lane_dy + slot * pen.slot_dy;
    pen.sprite.shape.width = pen.piece_width;
    pen.sprite.shape.height = pen.piece_height;
}

void pen_narrow(uint8_t width)
{
    pen.sprite.x += (uint8_t)(pen.sprite.shape.width - width) / 2;
    pen.sprite.shape.width = width;
}

void pen_travel(int16_t x, int16_t y, int16_t top)
{
    if (scene.progress == SCENE_ARRIVED) {
        return;
    }
    uint16_t rise = y - top, across = x < pen.sprite.x ? pen.sprite.x - x : x - pen.sprite.x,
             fall = pen.sprite.y - top;
    uint32_t fine = (uint32_t)(uint16_t)(rise + across + fall) * scene.progress;
    uint16_t gone = (uint16_t)(fine >> 8);
    uint8_t fraction = (uint8_t)fine;
    /* Going up or left, the pixel above or before is the one that the fraction counts from. */
    pen.sprite.fraction_is_down = true;
    if (gone < rise) {
        pen.sprite.x = x;
        pen.sprite.y = y - gone - 1;
        fraction = ~fraction;
    } else if ((gone -= rise) < across) {
        pen.sprite.fraction_is_down = false;
        pen.sprite.y = top;
        if (x < pen.sprite.x) {
            pen.sprite.x = x + gone;
        } else {
            pen.sprite.x = x - gone - 1;
            fraction = ~fraction;
        }
    } else {
        pen.sprite.y = top + gone - across;
    }
    pen.sprite.fraction = fraction | 1;
}

static ALWAYS_INLINE bool fits(uint8_t width, uint8_t height)
{
    /* As unsigned, a place left of the surface or above it is far beyond the other side. */
    uint16_t x = (uint16_t)pen.sprite.x, y = (uint16_t)pen.sprite.y;
    return x < pen.surface_width && x + width <= pen.surface_width && y < pen.surface_height &&
           y + height <= pen.surface_height;
}

static NOINLINE bool mover_fits(void)
{
    struct sprite *sprite = &pen.sprite;
    /* A piece that is coming on over the left edge grows out of it. */
    if (sprite->x < 0 && sprite->x > -sprite->shape.width) {
        sprite->shape.width += sprite->x;
        sprite->x = 0;
    }
    return fits(sprite->shape.width + !sprite->fraction_is_down,
                sprite->shape.height + sprite->fraction_is_down);
}

void pen_draw(enum shape_kind kind, enum colour colour)
{
    struct sprite *sprite = &pen.sprite;
    /* No outline survives being one pixel high. */
    sprite->shape.kind = pen.on_strip && kind != SHAPE_SQUARES ? SHAPE_BLOCK : kind;
    sprite->colour = colour;
    if (colour == COLOUR_OFF ||
        !(sprite->fraction != 0 ? mover_fits() : fits(sprite->shape.width, sprite->shape.height))) {
        sprite->shape.width = 0;
    }
    if (pen.surface == SURFACE_LEDS) {
        led_picture_paint(sprite);
    } else {
        oled_picture_add(sprite);
    }
    sprite->fraction = 0;
}
