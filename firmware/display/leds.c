#include "firmware/display/leds.h"

#include "firmware/display/layout.h"
#include "firmware/display/led_palette.h"
#include "firmware/display/led_picture.h"
#include "firmware/display/scratch.h"
#include "hal/serial.h"

enum {
    /* This much input from one frame to the next is a stream, not typing. */
    STREAM_BYTES = 24,
    /* A long frame would lose some of a stream, and so waits for its end. After this many turns,
     * about 7 KB, the stream is taken for noise and frames go out regardless. */
    MOST_FRAMES_PUT_OFF = 40,
};

static uint8_t frames_put_off;
static uint16_t count_drawn;
static bool only_mover_moved;

/* Of the last frame. */
static struct {
    uint16_t count, mover_reach, brightness;
    uint8_t arrivals;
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
    for (uint8_t led = 0; led < COUNT_OF(named) && led < count; led++) {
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

static bool must_wait_for_input(uint16_t count)
{
    uint8_t arrived = serial_arrivals() - before.arrivals;
    before.arrivals += arrived;
    if (arrived < STREAM_BYTES) {
        frames_put_off = 0;
    } else if (count * (3 + record.settings.rgbw) > LEDS_SHORT_FRAME_BYTES &&
               frames_put_off < MOST_FRAMES_PUT_OFF) {
        frames_put_off++;
        return true;
    }
    return false;
}

bool leds_draw(void)
{
    uint16_t count = record.settings.leds_wide * record.settings.leds_high;
    /* LEDs that a new setting leaves out must still be put out. */
    uint16_t to_send = count > before.count ? count : before.count;
    if (must_wait_for_input(to_send)) {
        return false;
    }
    only_mover_moved = !scene.changed;
    scene.changed = false;
    if (to_send == 0 || (only_mover_moved && scene.effect == EFFECT_TALLY)) {
        return false;
    }
    before.count = to_send;
    count_drawn = count;
    led_picture_clear(to_send);
    if (count != 0) {
        draw(count);
    }
    return true;
}

/* Not inlined, so that the palette is not on the stack while anything else is. */
NOINLINE void leds_show(void)
{
    struct led_frame frame;
    frame.pixels = scratch.led_pixels;
    frame.count = before.count;
    frame.rgbw = record.settings.rgbw;
    frame.yields = frames_put_off < MOST_FRAMES_PUT_OFF;
    uint16_t brightness = led_palette_mix(&frame);

    /* LEDs keep their colour, so a frame can stop after the last one that has changed. */
    if (only_mover_moved && brightness == before.brightness) {
        frame.count = led_mover.reach > before.mover_reach ? led_mover.reach : before.mover_reach;
    }
    before.brightness = brightness;
    before.mover_reach = led_mover.reach;
    if (frame.count == 0 || leds_send(&frame)) {
        before.count = count_drawn;
    } else {
        scene.changed = true;
    }
}
