#include "firmware/exhibit/attract.h"

#include "firmware/display/scene.h"
#include "firmware/exhibit/stage.h"
#include "firmware/exhibit/temple.h"
#include "firmware/games/demo.h"
#include "firmware/games/game.h"
#include "firmware/store/record.h"

enum {
    INTRO_MS = 1500,
    OUTRO_MS = 2500,
    /* Divided by the `speed` setting. At the top speed no piece can go and return 3 times a second.
     */
    SLOWEST_STEP_MS = 1800,
    /* A demo of a large puzzle gives way to the next after this many steps, unless it was asked
       for. */
    MOST_STEPS = 255,
    TEMPLE_SECONDS = 12,
    ASKED_TEMPLE_SECONDS = 255,
    ROUNDS = 3,
    PAUSE_BAR = 2,
};

/* How much larger than the first size each round's demos are. */
static const FLASH uint8_t growth[PUZZLE_KINDS][ROUNDS] = {{0, 1, 2}, {0, 1, 1}, {0, 2, 4}};

struct attract_news attract_news;

static uint8_t round_number;
static uint8_t steps_left;
static bool asked_for, paused;

static void show_invitation(void)
{
    paused = false;
    scene.countdown = 0;
    caption_show(ROW_FOOTER, stage_act == PUZZLE_QUEENS ? CAPTION_INVITE_QUEENS : CAPTION_INVITE);
}

void attract_show(bool temple)
{
    asked_for = true;
    attract_news = (struct attract_news){.new_demo = true};
    if (temple) {
        paused = false;
        steps_left = ASKED_TEMPLE_SECONDS;
        temple_begin();
    } else {
        steps_left = MOST_STEPS;
        stage_open();
        show_invitation();
    }
    stage_wait(INTRO_MS);
}

void attract_begin(uint8_t skips)
{
    if (skips == 0) {
        stage_act = ACT_TEMPLE;
        round_number = ROUNDS - 1;
        skips = 1;
    }
    do {
        if (stage_next_act(true) && ++round_number == ROUNDS) {
            round_number = 0;
        }
    } while (--skips != 0);

    bool temple = stage_act == ACT_TEMPLE;
    if (!temple) {
        stage_set_up(record.settings.act_size[stage_act] + growth[stage_act][round_number]);
        /* At these sizes the search meets no dead end, or hardly one. */
        uint8_t size = game_size(&game.puzzle);
        if (stage_act == PUZZLE_CINDY && size == 1) {
            puzzle_start(&game.puzzle, PUZZLE_CINDY, 2);
        } else if (stage_act == PUZZLE_QUEENS && (size == 5 || size == 7)) {
            puzzle_start(&game.puzzle, PUZZLE_QUEENS, size - 1);
        }
    }
    attract_show(temple);
    asked_for = false;
    if (temple) {
        steps_left = TEMPLE_SECONDS;
    }
}

uint8_t attract_size_to_play(void)
{
    return asked_for && stage_act != ACT_TEMPLE ? game_size(&game.puzzle) : 0;
}

static void step(void)
{
    if (steps_left == 0) {
        if (scene.settled) {
            attract_begin(1);
        }
    } else if (stage_act != ACT_TEMPLE) {
        uint16_t step_ms = (uint16_t)SLOWEST_STEP_MS / record.settings.speed;
        enum search_event event = demo_step(step_ms - step_ms / 4);
        attract_news.new_step = true;
        attract_news.event = event;
        steps_left -= !asked_for;
        if (event >= SEARCH_SOLVED) {
            steps_left = 0;
            step_ms = OUTRO_MS;
            scene.effect = event == SEARCH_SOLVED ? EFFECT_WIN : EFFECT_NONE;
        }
        stage_wait(step_ms);
    }
}

void attract_poll(void)
{
    if (stage_is_due() && !paused) {
        step();
    }
}

void attract_count_second(bool idle_is_over)
{
    if (stage_act == ACT_TEMPLE) {
        temple_show();
        steps_left -= steps_left != 0;
    } else if (paused && idle_is_over) {
        show_invitation();
    }
}

bool attract_pause_or_step(void)
{
    /* The temple cannot be paused, so it gives way to a demo that can. */
    if (stage_act == ACT_TEMPLE) {
        steps_left = 0;
        stage_wait(0);
    } else if (paused) {
        step();
    } else {
        paused = true;
        scene.countdown = PAUSE_BAR;
        caption_show(ROW_FOOTER, CAPTION_PAUSED);
    }
    return asked_for;
}
