#include "firmware/exhibit/temple.h"

#include "firmware/exhibit/stage.h"
#include "firmware/games/rules.h"
#include "firmware/puzzles/hanoi.h"
#include "firmware/store/record.h"
#include "firmware/text/number.h"
#include "firmware/text/text.h"

enum {
    MOVE_MS = 700,
    /* Their product is the seconds in a year of 365.2425 days. */
    YEAR_FACTOR = 5832,
    YEAR_COFACTOR = 5411,
};

static uint8_t *hold_moves(void)
{
    return text_hold(record.temple_moves, sizeof record.temple_moves);
}

static void show_position(void)
{
    hanoi_seek(&game.puzzle, hold_moves());
    caption_show(ROW_HEADLINE, CAPTION_TEMPLE_MOVE);
    uint8_t *left = text_hold(game.puzzle.hanoi.left, HANOI_COUNT_BYTES);
    number_divide(left, HANOI_COUNT_BYTES, YEAR_FACTOR);
    number_divide(left, HANOI_COUNT_BYTES, YEAR_COFACTOR);
    caption_show(ROW_MESSAGE, CAPTION_TEMPLE_YEARS);
}

void temple_begin(void)
{
    puzzle_start(&game.puzzle, PUZZLE_HANOI, HANOI_MAX_DISKS);
    stage_open();
    stage_act = ACT_TEMPLE;
    scene.effect = EFFECT_TALLY;
    caption_show(ROW_FOOTER, CAPTION_TEMPLE_FOOTER);
    show_position();
}

void temple_show(void)
{
    /* Step to learn the move, but seek too: the count may have been cleared. */
    hanoi_step(&game.puzzle);
    game_animate(false, MOVE_MS);
    show_position();
}
