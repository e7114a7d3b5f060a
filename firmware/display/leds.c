#include "firmware/display/leds.h"

#include "firmware/display/layout.h"
#include "firmware/display/led_palette.h"
#include "firmware/display/led_picture.h"
#include "firmware/display/scratch.h"

/* A kilobyte of pasted text cuts about ten frames short. After this many the input is taken for
 * noise, and a frame goes out whole. */
enum { MOST_FRAMES_CUT = 40 };

static uint8_t frames_cut;
static uint16_t count_before;

/* The first four LEDs have the colours that the self-test names. A faint line then grows along the
 * chain, and shows which way it turns. */
static void draw_wiring(uint16_t count)
{
    static const FLASH enum colour named[] = {COLOUR_RED, COLOUR_GREEN, COLOUR_BLUE, COLOUR_WHITE};
    uint8_t lit = (scene.beat % 16 + 1) * sizeof named;
    for (uint8_t led = 0; led < lit && led < count; led++) {
        led_picture_set(led, led < sizeof named ? named[led] : COLOUR_STAND);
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
    led_palette_mix(&frame);
    return leds_send(&frame);
}

bool leds_show(void)
{
    uint16_t count = record.settings.leds_wide * record.settings.leds_high;
    /* LEDs that a new setting leaves out must still be put out. */
    uint16_t to_send = count > count_before ? count : count_before;
    if (to_send == 0) {
        return true;
    }
    led_picture_clear(to_send);
    if (count != 0) {
        layout_draw(SURFACE_LEDS);
    }
    if (scene.effect == EFFECT_WIRING) {
        draw_wiring(count);
    }
    if (!send(to_send)) {
        frames_cut++;
        return false;
    }
    frames_cut = 0;
    count_before = count;
    return true;
}
