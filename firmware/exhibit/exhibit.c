#include "firmware/exhibit/exhibit.h"

#include "firmware/display/display.h"
#include "firmware/exhibit/attract.h"
#include "firmware/exhibit/play.h"
#include "firmware/exhibit/presses.h"
#include "firmware/exhibit/sound.h"
#include "firmware/exhibit/staff.h"
#include "firmware/exhibit/stage.h"
#include "firmware/games/game.h"
#include "firmware/store/store.h"
#include "hal/clock.h"
#include <stddef.h>

enum { SECOND_MS = 1000 };

static enum mode mode;
static uint16_t next_second_ms = SECOND_MS;
static uint16_t idle_seconds;

/* A new picture waits until the last has settled, so presses of Next add up meanwhile. */
static uint8_t skips;
static bool key_was_on;

static NOINLINE void enter(enum mode next)
{
    mode = next;
    idle_seconds = 0;
    skips = 0;
}

void exhibit_start(void)
{
    mode = MODE_ATTRACT;
    attract_begin(0);
}

enum mode exhibit_mode(void)
{
    return mode;
}

void exhibit_show(const struct puzzle *puzzle)
{
    enter(MODE_ATTRACT);
    if (puzzle != NULL) {
        game.puzzle = *puzzle;
    }
    attract_show(puzzle == NULL);
}

void exhibit_play(const struct puzzle *puzzle)
{
    enter(MODE_PLAY);
    game.puzzle = *puzzle;
    play_offer();
}

void exhibit_test(void)
{
    enter(MODE_STAFF);
    staff_begin();
}

void exhibit_wake(bool restage)
{
    if (mode == MODE_ASLEEP || (restage && mode == MODE_ATTRACT)) {
        exhibit_start();
    } else if (mode == MODE_PLAY) {
        scene.countdown = 0;
    }
    idle_seconds = 0;
    scene.changed = true;
}

static void press(enum button button)
{
    idle_seconds = 0;
    display_hurry();
    if (mode == MODE_ASLEEP) {
        exhibit_start();
    } else if (mode == MODE_STAFF) {
        sound_play(TUNE_MOVE);
    } else if (button == BUTTON_NEXT) {
        skips++;
    } else if (mode == MODE_PLAY) {
        play_press(button);
    } else if (button == BUTTON_HINT) {
        if (attract_pause_or_step()) {
            presses_excuse(BUTTON_HINT);
        }
    } else {
        uint8_t size = attract_size_to_play();
        if (stage_act == ACT_TEMPLE) {
            stage_next_act(false);
        }
        enter(MODE_PLAY);
        play_begin(size);
        play_count_as_begun();
        sound_play(TUNE_AIM);
    }
}

static void change_picture(void)
{
    bool key_is_on = (buttons_held() & 1 << BUTTON_KEY) && !presses_is_faulty(BUTTON_KEY);
    if (key_is_on != key_was_on) {
        key_was_on = key_is_on;
        if (key_is_on) {
            exhibit_test();
        } else if (mode == MODE_STAFF) {
            exhibit_start();
        }
    } else if (skips != 0 && mode == MODE_PLAY) {
        do {
            stage_next_act(false);
        } while (--skips != 0);
        play_begin(0);
    } else if (skips != 0) {
        attract_begin(skips);
        skips = 0;
    }
}

static void count_second(void)
{
    store_count_second();
    presses_count_second();
    idle_seconds += idle_seconds != UINT16_MAX;
    bool idle_is_over = idle_seconds > record.settings.idle_seconds;
    uint16_t sleep_seconds = record.settings.sleep_seconds;

    if (mode == MODE_ASLEEP) {
        return;
    }
    if (mode == MODE_ATTRACT && sleep_seconds != 0 && idle_seconds > sleep_seconds) {
        mode = MODE_ASLEEP;
        scene_begin(SCENE_BLANK, 0, NULL);
    } else if (mode == MODE_ATTRACT) {
        attract_count_second(idle_is_over);
    } else if (idle_is_over) {
        exhibit_start();
    } else if (mode == MODE_PLAY) {
        play_count_second(idle_seconds, record.settings.idle_seconds + 1 - idle_seconds);
    }
    scene.changed = true;
}

void exhibit_poll(void)
{
    if (clock_reached(next_second_ms)) {
        next_second_ms += SECOND_MS;
        count_second();
    }
    for (enum button button; (button = presses_take()) != BUTTON_NONE;) {
        press(button);
    }
    if (scene.settled) {
        change_picture();
    }
    if (mode == MODE_ATTRACT) {
        attract_poll();
    } else if (mode == MODE_STAFF) {
        staff_poll();
    } else if (mode == MODE_PLAY && play_poll() && !presses_is_faulty(BUTTON_HINT)) {
        idle_seconds = 0;
    }
    sound_poll();
}
