#include "firmware/exhibit/staff.h"

#include "firmware/display/scene.h"
#include "firmware/exhibit/stage.h"
#include "firmware/games/captions.h"
#include "firmware/store/counters.h"
#include "firmware/text/text.h"
#include "firmware/version.h"
#include "hal/buttons.h"

enum { PAGE_MS = 2000, TITLE_PAGE_MS = 4000 };

/* Each button is a marble: red when up, green when down. */
static uint8_t marbles[BUTTON_COUNT];
static uint8_t next_counter;

void staff_begin(void)
{
    scene_begin(SCENE_ROW, BUTTON_COUNT, marbles);
    scene.effect = EFFECT_WIRING;
    caption_show(ROW_FOOTER, CAPTION_TEST_BUTTONS);
    next_counter = COUNTER_LINES;
    stage_wait(0);
}

static NOINLINE void turn_page(void)
{
    if (next_counter == COUNTER_LINES) {
        next_counter = 0;
        struct text_capture line;
        text_begin_capture(&line);
        text_print(TEXT("Benares " BENARES_VERSION));
        oled_picture_take_text(ROW_HEADLINE, &line);
        caption_show(ROW_MESSAGE, CAPTION_TEST_COLOURS);
        stage_wait(TITLE_PAGE_MS);
        return;
    }
    for (enum text_row row = ROW_HEADLINE; row <= ROW_MESSAGE; row++) {
        struct text_capture line;
        text_begin_capture(&line);
        counters_put(next_counter++);
        oled_picture_take_text(row, &line);
    }
    stage_wait(PAGE_MS);
}

void staff_poll(void)
{
    uint8_t held = buttons_held();
    for (uint8_t button = 0; button < BUTTON_COUNT; button++, held >>= 1) {
        uint8_t marble = held & 1 ? MARBLE_GREEN : MARBLE_RED;
        if (marbles[button] != marble) {
            marbles[button] = marble;
            scene.changed = true;
        }
    }
    if (stage_is_due()) {
        turn_page();
    }
}
