/* Marbles on a track. Lane 0 is the track, and lane -1 the air above it. */
#include "firmware/display/styles.h"
#include "firmware/store/record.h"

enum {
    OLED_LEAST_PITCH = 6,
    /* These keep the marbles that change at once under a quarter of the display, so that moves in
     * quick succession are not flashes. */
    LEAST_SLOTS = 5,
    STRIP_LEAST_SLOTS = 7,
    STRIP_PER_MARBLE = 12,
    LEAST_ROUND_PIXELS = 3,
    /* With more than this many lit, the current cap would dim the colours out of recognition. */
    CROWDED_LEDS = 512,
};

uint16_t row_capacity(void)
{
    return pen.surface == SURFACE_OLED ? pen.surface_width / OLED_LEAST_PITCH : pen.surface_width;
}

static void measure(uint8_t shown)
{
    uint8_t least = pen.on_strip ? STRIP_LEAST_SLOTS : LEAST_SLOTS;
    uint8_t pitch = (uint8_t)(pen.surface_width / (shown < least ? least : shown));
    pitch += pitch == 0;
    uint8_t width = pitch - (pitch > 1) - (pitch > 15 ? 2 : 0), height = pen.surface_height;
    if (pen.on_strip) {
        if (pen.surface_width * height > CROWDED_LEDS) {
            width -= width / 2;
        }
        uint8_t longest = (uint8_t)(pen.surface_width / STRIP_PER_MARBLE);
        if (width > longest && longest != 0) {
            width = longest;
        }
    } else {
        uint8_t room = (uint8_t)(height - 1) / 2;
        height = width >= LEAST_ROUND_PIXELS ? width : pitch > 1 ? 4 : 2;
        if (height > room) {
            height = room;
        }
        if (width > room) {
            width = room;
        }
        pen.origin_y = room;
        pen.lane_dy = height;
    }
    pen.slot_dx = pitch;
    pen.piece_width = width;
    pen.piece_height = height;
    pen.origin_x = (pen.surface_width - (shown - 1) * pitch - width) / 2;
}

/* Red is a ring and green a ball. Where they are too small for that, red is the shorter. */
static NOINLINE void go_to_marble(uint8_t slot, uint8_t marble)
{
    pen_go(0, (int8_t)slot);
    if (marble == MARBLE_RED) {
        if (pen.on_strip) {
            pen_narrow(pen.piece_width - pen.piece_width / 3);
        } else if (pen.piece_width < LEAST_ROUND_PIXELS) {
            pen.sprite.y += pen.piece_height / 2;
            pen.sprite.shape.height -= pen.piece_height / 2;
        }
    }
}

static NOINLINE void draw_marble(uint8_t marble, bool taken_back)
{
    static const FLASH enum colour colours[][2] = {
        [MARBLE_RED] = {COLOUR_RED, COLOUR_ORANGE},
        [MARBLE_GREEN] = {COLOUR_GREEN, COLOUR_BLUE},
        [MARBLE_NONE] = {COLOUR_OFF, COLOUR_OFF},
    };
    pen_draw(marble == MARBLE_RED ? SHAPE_RING : SHAPE_BALL,
             taken_back ? COLOUR_VIOLET : colours[marble][record.settings.orange_blue]);
}

void row_draw(uint8_t shown)
{
    measure(shown);
    if (!pen.on_strip) {
        pen_go(1, 0);
        pen.sprite.shape.width += (shown - 1) * pen.slot_dx;
        pen.sprite.shape.height = 1;
        pen_draw(SHAPE_BLOCK, COLOUR_DIM);
    }

    uint8_t first = window_start(shown, scene.view_focus, shown / 2);
    bool moving = scene.progress != SCENE_ARRIVED;
    for (uint8_t slot = 0; slot < shown; slot++) {
        uint8_t place = first + slot, marble = scene.cell[place];
        if ((moving && place == scene.to) || !is_visible(place)) {
            marble = MARBLE_NONE;
        }
        go_to_marble(slot, marble);
        if (marble == MARBLE_NONE && pen.on_strip) {
            pen_narrow(1);
            pen_draw(SHAPE_BLOCK, COLOUR_DIM);
        } else {
            draw_marble(marble, false);
        }
    }
    if (moving) {
        go_to_marble(scene.from - first, scene.mover);
        int16_t x = pen.sprite.x;
        go_to_marble(scene.to - first, scene.mover);
        bool hops = ((scene.from ^ scene.to) & 1) == 0;
        pen_travel(x, pen.sprite.y, hops ? pen.sprite.y - pen.lane_dy : pen.sprite.y);
        draw_marble(scene.mover, scene.taking_back);
    }
    pen_go(-1, (int8_t)(scene.mark_at - first));
    /* Or a red mark in the gap would pass for a red marble. */
    if (pen.on_strip && scene.mark == MARK_REFUSED) {
        pen_narrow(pen.piece_width > 3 ? 2 : 1);
    }
}
