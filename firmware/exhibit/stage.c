#include "firmware/exhibit/stage.h"

#include "firmware/display/oled_picture.h"
#include "firmware/games/game.h"
#include "firmware/store/record.h"
#include "hal/clock.h"

/* A display too small even for these shows a part, and does not hold the puzzle down. */
static const FLASH uint8_t worth_playing[PUZZLE_KINDS] = {3, 2, 4};

uint8_t stage_act;
static uint16_t due_ms;
static bool waiting;

void stage_open(void)
{
    stage_act = game.puzzle.kind;
    game_begin();
    /* The whole picture changes now in any case, so the drift cannot be seen. */
    oled_picture_drift();
}

void stage_set_up(uint8_t size)
{
    uint8_t largest = game_largest(stage_act, false);
    if (largest < worth_playing[stage_act]) {
        largest = worth_playing[stage_act];
    }
    if (size > largest) {
        size = largest;
    }
    /* Smaller boards have no solution, or nothing to it. */
    if (stage_act == PUZZLE_QUEENS && size < worth_playing[PUZZLE_QUEENS]) {
        size = worth_playing[PUZZLE_QUEENS];
    }
    puzzle_start(&game.puzzle, stage_act, size);
}

bool stage_next_act(bool temple_will_do)
{
    bool wrapped = false;
    for (uint8_t tries = 0; tries < ACT_COUNT; tries++) {
        stage_act = (stage_act + 1) % ACT_COUNT;
        wrapped |= stage_act == 0;
        if (record.settings.act_size[stage_act] != 0 &&
            (temple_will_do || stage_act != ACT_TEMPLE)) {
            return wrapped;
        }
    }
    stage_act = temple_will_do ? ACT_TEMPLE : PUZZLE_HANOI;
    return wrapped;
}

void stage_wait(uint16_t duration_ms)
{
    due_ms = clock_ms() + duration_ms;
    waiting = true;
}

void stage_hasten(uint16_t by_ms)
{
    due_ms -= by_ms;
}

bool stage_is_due(void)
{
    /* Remembered, because the clock's answer would turn round again after 32 s. */
    if (clock_reached(due_ms)) {
        waiting = false;
    }
    return !waiting;
}
