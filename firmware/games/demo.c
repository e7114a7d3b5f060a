#include "firmware/games/demo.h"

#include "firmware/games/notation.h"
#include "firmware/games/rules.h"
#include "firmware/text/text.h"

/* A disk moves in the middle of the call for the tower of which it is the base. */
static NOINLINE void caption_call(const struct move *move)
{
    struct text_capture line;
    text_begin_capture(&line);
    notation_put_call(move->piece + 1, move->from, move->to);
    oled_picture_take_text(ROW_MESSAGE, &line);
}

enum search_event demo_step(uint16_t duration_ms)
{
    struct puzzle *puzzle = &game.puzzle;
    enum search_event event = puzzle_step(puzzle);
    scene_mark(MARK_NONE, 0);
    if (event >= SEARCH_SOLVED) {
        caption_show(ROW_MESSAGE, event == SEARCH_SOLVED ? CAPTION_SOLVED : CAPTION_NO_SOLUTION);
        return event;
    }
    bool back = event == SEARCH_BACK;
    game_count(back ? &game.take_backs : &game.moves);
    game_animate(back, duration_ms);
    scene.filled = (uint8_t)puzzle->depth;

    const struct move *move = &puzzle->last;
    if (puzzle->kind == PUZZLE_HANOI) {
        caption_show_with(ROW_HEADLINE, CAPTION_DEPTH, game.moves, puzzle->size - move->piece);
        caption_call(move);
        return event;
    }
    caption_show_with(ROW_HEADLINE, CAPTION_SEARCH, game.moves, game.take_backs);
    caption_show(ROW_MESSAGE, back ? CAPTION_TAKING_BACK : CAPTION_TRYING);
    if (back && puzzle->kind == PUZZLE_CINDY) {
        scene_mark(MARK_BACK, move->from);
    }
    return event;
}
