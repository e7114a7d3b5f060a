#include "firmware/display/display.h"

#include "firmware/display/layout.h"
#include "firmware/display/leds.h"
#include "firmware/display/oled.h"
#include "firmware/display/oled_picture.h"
#include "hal/clock.h"

enum {
    FRAME_MS = 16,
    /* After even the longest frame: time to latch, to sample the buttons and to serve the rest. */
    REST_MS = 5,
};

union scratch scratch;

static uint16_t next_frame_ms;
static bool frame_wanted;

static void make_frame(void)
{
    scene.changed = !leds_show();
    layout_draw(SURFACE_OLED);
    oled_picture_end_frame();

    /* Counted from when it was due, so that waking late does not slow the rate. */
    next_frame_ms += FRAME_MS;
    if (clock_reached(next_frame_ms - REST_MS)) {
        next_frame_ms = clock_ms() + REST_MS;
    }
}

void display_poll(void)
{
    if (!frame_wanted && clock_reached(next_frame_ms)) {
        frame_wanted = scene_advance();
    }
    if (oled_poll(frame_wanted) && frame_wanted) {
        frame_wanted = false;
        make_frame();
        oled_poll(false);
    }
}

uint8_t display_capacity(enum scene_style style, bool roomiest)
{
    /* With no display at all, the demos keep to the sizes that an OLED plugged in later can show.
     */
    uint8_t oled = layout_capacity(SURFACE_OLED, style);
    if (record.settings.leds_wide == 0) {
        return oled;
    }
    uint8_t leds = layout_capacity(SURFACE_LEDS, style);
    return oled_found() != OLED_OFF && (oled > leds) == roomiest ? oled : leds;
}
