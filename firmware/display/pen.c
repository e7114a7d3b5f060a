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
    pen.x = pen.origin_x + lane * (int16_t)pen.lane_dx + slot * pen.slot_dx;
    pen.y = pen.origin_y + lane * pen.lane_dy + slot * pen.slot_dy;
    pen.sprite.shape.width = pen.piece_width;
    pen.sprite.shape.height = pen.piece_height;
}

void pen_narrow(uint8_t width)
{
    pen.x += (uint8_t)(pen.sprite.shape.width - width) / 2;
    pen.sprite.shape.width = width;
}

void pen_travel(int16_t x, int16_t y, int16_t top)
{
    if (scene.progress == SCENE_ARRIVED) {
        return;
    }
    uint16_t rise = y - top, across = x < pen.x ? pen.x - x : x - pen.x, fall = pen.y - top;
    uint32_t fine = (uint32_t)(uint16_t)(rise + across + fall) * scene.progress;
    uint16_t gone = (uint16_t)(fine >> 8);
    uint8_t fraction = (uint8_t)fine;
    /* Going up or left, the pixel above or before is the one that the fraction counts from. */
    pen.sprite.fraction_is_down = true;
    if (gone < rise) {
        pen.x = x;
        pen.y = y - gone - 1;
        fraction = ~fraction;
    } else if ((gone -= rise) < across) {
        pen.sprite.fraction_is_down = false;
        pen.y = top;
        if (x < pen.x) {
            pen.x = x + gone;
        } else {
            pen.x = x - gone - 1;
            fraction = ~fraction;
        }
    } else {
        pen.y = top + gone - across;
    }
    pen.sprite.fraction = fraction | 1;
}

void pen_draw(enum shape_kind kind, enum colour colour)
{
    struct sprite *sprite = &pen.sprite;
    uint8_t width = sprite->shape.width;
    int16_t right = pen.x + width, bottom = pen.y + sprite->shape.height;
    if (sprite->fraction != 0) {
        ++*(sprite->fraction_is_down ? &bottom : &right);
    }
    if (colour == COLOUR_OFF || pen.x < 0 || pen.y < 0 || right > (int16_t)pen.surface_width ||
        bottom > pen.surface_height) {
        sprite->shape.width = 0;
    }
    /* No outline survives being one pixel high. */
    sprite->shape.kind = pen.on_strip && kind != SHAPE_SQUARES ? SHAPE_BLOCK : kind;
    sprite->colour = colour;
    sprite->x = pen.x;
    sprite->y = (uint8_t)pen.y;
    if (pen.surface == SURFACE_LEDS) {
        led_picture_paint(sprite);
    } else {
        oled_picture_add(sprite);
    }
    sprite->shape.width = width;
    sprite->fraction = 0;
}
