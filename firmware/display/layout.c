#include "firmware/display/layout.h"

#include "firmware/display/styles.h"

enum { STARS = 6, OLED_STAR_PIXELS = 5, MOST_MARK_PIXELS = 11 };

uint8_t layout_capacity(enum surface surface, enum scene_style style)
{
    pen_take(surface, style);
    uint16_t capacity = style == SCENE_PEGS  ? pegs_capacity()
                        : style == SCENE_ROW ? row_capacity()
                                             : grid_capacity();
    return capacity > UINT8_MAX ? UINT8_MAX : (uint8_t)capacity;
}

static void draw_mark(void)
{
    static const FLASH struct {
        enum shape_kind kind;
        enum colour colour;
    } looks[] = {
        [MARK_HINT] = {SHAPE_POINTER, COLOUR_WHITE},
        [MARK_BACK] = {SHAPE_REWIND, COLOUR_VIOLET},
        [MARK_REFUSED] = {SHAPE_CROSS, COLOUR_RED},
    };
    if (!pen.on_strip && scene.style != SCENE_GRID) {
        uint8_t side = pen.sprite.shape.height;
        if (side > MOST_MARK_PIXELS) {
            pen.sprite.y += (uint8_t)(side - MOST_MARK_PIXELS) / 2;
            pen.sprite.shape.height = side = MOST_MARK_PIXELS;
        }
        if (pen.sprite.shape.width > side + 1) {
            pen_narrow(side | 1);
        }
    }
    /* A new mark starts narrow, so that a press which only repeats it still shows. */
    uint8_t width = pen.sprite.shape.width;
    if (scene.blink == 0 && width > 1) {
        pen_narrow(width > 2 ? width - 2 : 1);
    }
    pen_draw(looks[scene.mark].kind, looks[scene.mark].colour);
}

/* Sparks that jump on each beat: white, or in every colour for a perfect game. */
static void draw_stars(void)
{
    uint8_t side = pen.surface == SURFACE_OLED ? OLED_STAR_PIXELS : 1;
    uint8_t chance = scene.beat * STARS;
    for (uint8_t star = 0; star < STARS; star++, chance++) {
        pen.sprite.shape.width = pen.sprite.shape.height = side;
        /* Steps of 158/256 and 105/256 of the way round land far apart. */
        pen.sprite.x = (int16_t)((uint32_t)(uint8_t)(chance * 158) * pen.surface_width >> 8);
        pen.sprite.y = (uint16_t)((uint8_t)(chance * 105) * (uint8_t)(pen.surface_height / 2)) >> 8;
        pen_draw(SHAPE_STAR, scene.effect == EFFECT_WIN
                                 ? COLOUR_WHITE
                                 : COLOUR_RAINBOW + chance % RAINBOW_COLOURS);
    }
}

/* At the right-hand end, where a strip is mostly dark. The OLED says it in words. */
static void draw_countdown(void)
{
    uint8_t length = scene.countdown * (uint8_t)(1 + pen.surface_height / 16);
    pen.sprite.shape.width = length;
    pen.sprite.shape.height = 1;
    pen.sprite.x = (int16_t)pen.surface_width - length;
    pen.sprite.y = 0;
    pen_draw(SHAPE_BLOCK, COLOUR_WHITE);
}

void layout_draw(enum surface surface)
{
    if (scene.style == SCENE_BLANK) {
        return;
    }
    uint8_t shown = layout_capacity(surface, scene.style);
    if (scene.effect == EFFECT_TALLY && surface == SURFACE_LEDS) {
        pegs_draw_tally();
        return;
    }
    if (shown > scene.size) {
        shown = scene.size;
    }
    shown += shown == 0;
    if (scene.style == SCENE_PEGS) {
        pegs_draw(shown);
    } else if (scene.style == SCENE_ROW) {
        row_draw(shown);
    } else {
        grid_draw(shown);
    }
    /* On LEDs a mark may hide a piece, and has no outline to explain it: there it blinks. */
    if (scene.mark != MARK_NONE && (surface == SURFACE_OLED || scene.blink != SCENE_BLINK_OFF)) {
        draw_mark();
    }
    if (scene.countdown != 0 && surface == SURFACE_LEDS) {
        draw_countdown();
    }
    if (scene.effect == EFFECT_WIN || scene.effect == EFFECT_PERFECT_WIN) {
        draw_stars();
    }
}
