#include "firmware/display/display.h"

#include "firmware/display/layout.h"
#include "firmware/display/leds.h"
#include "firmware/display/oled.h"
#include "firmware/display/oled_picture.h"
#include "hal/clock.h"

enum {
    FRAME_MS = 16,
    /* After even the longest frame: time to sample the buttons and to serve the rest. */
    REST_MS = 5,
};

union scratch scratch;

static enum PACKED { RESTING, WAITING_FOR_SCRATCH, DRAWN } stage;
static uint16_t next_frame_ms;

static void end_frame(void)
{
    stage = RESTING;
    /* Counted from when it was due, so that waking late does not slow the rate. */
    next_frame_ms += FRAME_MS;
    if (clock_reached(next_frame_ms - REST_MS)) {
        next_frame_ms = clock_ms() + REST_MS;
    }
}

bool display_poll(void)
{
    if (stage == DRAWN) {
        leds_show();
        end_frame();
        return true;
    }
    if (stage == RESTING && clock_reached(next_frame_ms) && scene_needs_frame()) {
        stage = WAITING_FOR_SCRATCH;
    }
    if (!oled_poll(stage != RESTING) || stage == RESTING) {
        return false;
    }
    scene_advance();
    if (oled_is_answering()) {
        layout_draw(SURFACE_OLED);
        oled_picture_end_frame();
    }
    stage = DRAWN;
    if (!leds_draw()) {
        end_frame();
    }
    return true;
}

void display_hurry(void)
{
    /* A frame that is drawn but not yet sent is out of date, and is drawn again. */
    stage = WAITING_FOR_SCRATCH;
    scene.changed = true;
    next_frame_ms = clock_ms();
}

bool display_is_mid_frame(void)
{
    return stage != RESTING;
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
