#include "firmware/exhibit/play.h"

#include "firmware/display/scene.h"
#include "firmware/exhibit/sound.h"
#include "firmware/exhibit/stage.h"
#include "firmware/games/game.h"
#include "firmware/store/store.h"
#include <string.h>

enum {
    HOLD_MS = 1000,
    MACHINE_PRESS_MS = 300,
    CELEBRATION_MS = 5000,
    /* Visitors hammer on after the winning press, and must still see that they have won. */
    LEAST_CELEBRATION_MS = 1500,
    STALL_SECONDS = 10,
    FALLBACK_DISKS = 3,
};

static struct {
    bool counted; /* As begun. A game that nobody touches is not. */
    enum PACKED { UNSOLVED, CELEBRATING, CELEBRATION_CUT_SHORT } state;
    bool hinting;
    bool holding_hint;
    enum button hint; /* BUTTON_NONE until it is known. */
} play;

static void celebrate_if_solved(void)
{
    if (!puzzle_solved(&game.puzzle)) {
        return;
    }
    bool perfect = game.moves == game.shortest;
    play.state = CELEBRATING;
    scene.effect = perfect ? EFFECT_PERFECT_WIN : EFFECT_WIN;
    caption_show_with(ROW_HEADLINE, CAPTION_WON, game.moves, 0);
    caption_show_with(ROW_MESSAGE, perfect ? CAPTION_PERFECT : CAPTION_SHORTEST, game.shortest, 0);
    stage_wait(CELEBRATION_MS);
    if (play.counted) {
        store_count(COUNTER_WON + COUNTERS_PER_PUZZLE * stage_act);
        sound_play(TUNE_WIN);
    }
}

void play_count_as_begun(void)
{
    if (!play.counted) {
        play.counted = true;
        store_count(COUNTER_BEGUN + COUNTERS_PER_PUZZLE * stage_act);
    }
}

static NOINLINE void offer(bool point_the_way)
{
    memset(&play, 0, sizeof play);
    play.hint = BUTTON_NONE;
    stage_open();
    game_offer(point_the_way);
    celebrate_if_solved();
}

void play_offer(void)
{
    offer(false);
}

void play_begin(uint8_t size)
{
    if (size == 0) {
        /* With every puzzle turned off there is still Hanoi. */
        size = record.settings.act_size[stage_act];
        stage_set_up(size != 0 ? size : FALLBACK_DISKS);
    } else {
        puzzle_start(&game.puzzle, stage_act, size);
    }
    offer(true);
}

_Static_assert((int)TUNE_AIM == OUTCOME_AIMED && (int)TUNE_MOVE == OUTCOME_MOVED &&
                   (int)TUNE_REFUSAL == OUTCOME_REFUSED,
               "each outcome has its tune");

static void apply(enum button button)
{
    enum outcome outcome = game_press(button);
    sound_play((enum tune)outcome);
    /* A hint stays up while the visitor is only taking aim. */
    play.hinting = play.holding_hint || (play.hinting && outcome == OUTCOME_AIMED);
    play.hint = BUTTON_NONE;
    celebrate_if_solved();
}

void play_press(enum button button)
{
    scene.countdown = 0;
    if (play.state == CELEBRATING) {
        play.state = CELEBRATION_CUT_SHORT;
        stage_hasten(CELEBRATION_MS - LEAST_CELEBRATION_MS);
    }
    if (play.state != UNSOLVED) {
        return;
    }
    play_count_as_begun();
    play.holding_hint = button == BUTTON_HINT;
    if (play.holding_hint) {
        play.hinting = true;
        play.hint = BUTTON_NONE;
        sound_play(TUNE_AIM);
        stage_wait(HOLD_MS);
    } else {
        apply(button);
    }
}

bool play_poll(void)
{
    bool due = stage_is_due();
    if (play.state != UNSOLVED) {
        if (due) {
            uint8_t size = game_size(&game.puzzle);
            if (size < game_largest(stage_act, false) || size == 0) {
                stage_set_up(size + 1);
            } else {
                puzzle_start(&game.puzzle, stage_act, size);
            }
            play_offer();
        }
        return false;
    }
    if (play.hinting && play.hint == BUTTON_NONE) {
        play.hint = game_hint();
    }
    if (!(buttons_held() & 1 << BUTTON_HINT)) {
        play.holding_hint = false;
    }
    if (!play.holding_hint || play.hint == BUTTON_NONE || !due) {
        return false;
    }
    stage_wait(MACHINE_PRESS_MS);
    apply(play.hint);
    return true;
}

void play_count_second(uint16_t idle_seconds, uint16_t seconds_left)
{
    if (idle_seconds == STALL_SECONDS) {
        play.hinting = true;
    }
    if (seconds_left <= SCENE_COUNTDOWN_MAX && seconds_left <= idle_seconds) {
        scene.countdown = (uint8_t)seconds_left;
        caption_show_with(ROW_MESSAGE, CAPTION_STILL_THERE, seconds_left, 0);
    }
}
