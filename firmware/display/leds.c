#include "firmware/display/leds.h"

#include "firmware/display/layout.h"
#include "firmware/display/led_palette.h"
#include "firmware/display/led_picture.h"
#include "firmware/display/scratch.h"

/* A kilobyte of pasted text cuts about ten frames short. After this many the input is taken for
 * noise, and a frame goes out whole. */
enum { MOST_FRAMES_CUT = 40 };

static uint8_t frames_cut;

/* Of the last frame. */
static struct {
    uint16_t count, mover_reach, brightness;
} before;

/* The self-test: a faint line grows along the chain, and shows which way it turns. */
static void draw_wiring_line(uint16_t count)
{
    uint8_t lit = (scene.beat % 16 + 1) * 4;
    led_picture_fill(0, lit < count ? lit : (uint8_t)count, COLOUR_STAND);
}

/* The first four LEDs have the colours that the self-test names. */
static void draw_named_colours(uint16_t count)
{
    static const FLASH enum colour named[] = {COLOUR_RED, COLOUR_GREEN, COLOUR_BLUE, COLOUR_WHITE};
    for (uint8_t led = 0; led < sizeof named && led < count; led++) {
        led_picture_fill(led, 1, named[led]);
    }
}

static void draw(uint16_t count)
{
    if (scene.effect == EFFECT_WIRING) {
        draw_wiring_line(count);
    }
    layout_draw(SURFACE_LEDS);
    if (scene.effect == EFFECT_WIRING) {
        draw_named_colours(count);
    }
}

/* Kept apart so that the palette is not on the stack while the picture is drawn. */
static NOINLINE bool send(uint16_t count)
{
    struct led_frame frame;
    frame.pixels = scratch.led_pixels;
    frame.count = count;
    frame.rgbw = record.settings.rgbw;
    frame.yields = frames_cut < MOST_FRAMES_CUT;
    uint16_t brightness = led_palette_mix(&frame);

    /* LEDs keep their colour, so a frame can stop after the last one that has changed. */
    if (!scene.changed && brightness == before.brightness) {
        frame.count = led_mover.reach > before.mover_reach ? led_mover.reach : before.mover_reach;
    }
    before.brightness = brightness;
    before.mover_reach = led_mover.reach;
    return frame.count == 0 || leds_send(&frame);
}

bool leds_show(void)
{
    uint16_t count = record.settings.leds_wide * record.settings.leds_high;
    /* LEDs that a new setting leaves out must still be put out. */
    uint16_t to_send = count > before.count ? count : before.count;
    if (to_send == 0 || (!scene.changed && scene.effect == EFFECT_TALLY)) {
        return true;
    }
    led_picture_clear(to_send);
    if (count != 0) {
        draw(count);
    }
    if (!send(to_send)) {
        frames_cut++;
        return false;
    }
    frames_cut = 0;
    before.count = count;
    return true;
}
