#include "firmware/games/game.h"

#include "firmware/display/display.h"
#include "firmware/games/notation.h"
#include "firmware/games/rules.h"
#include "firmware/puzzles/cindy.h"
#include "firmware/puzzles/hanoi.h"
#include "firmware/text/number.h"
#include "firmware/text/text.h"

_Static_assert((int)SCENE_PEGS == PUZZLE_HANOI && (int)SCENE_ROW == PUZZLE_CINDY &&
                   (int)SCENE_GRID == PUZZLE_QUEENS && (int)SCENE_NONE == PUZZLE_NONE &&
                   (int)MARBLE_RED == CINDY_RED && (int)MARBLE_GREEN == CINDY_GREEN &&
                   (int)SCENE_GOAL_PEG == HANOI_GOAL,
               "a position is shown as it is, without translation");

struct game game;

uint8_t game_size(const struct puzzle *puzzle)
{
    return puzzle->kind == PUZZLE_CINDY ? puzzle->size / 2 : puzzle->size;
}

uint8_t game_largest(enum puzzle_kind kind, bool roomiest)
{
    uint8_t size = display_capacity((enum scene_style)kind, roomiest);
    if (kind == PUZZLE_CINDY) {
        size = (uint8_t)(size - 1) / 2;
    }
    uint8_t limit = notation_largest(kind);
    return size < limit ? size : limit;
}

void game_begin(void)
{
    const struct puzzle *puzzle = &game.puzzle;
    scene_begin((enum scene_style)puzzle->kind, puzzle->size, puzzle->cell);
    game.moves = game.take_backs = 0;
    game.shortest = puzzle->size;
    if (puzzle->kind == PUZZLE_HANOI) {
        const uint8_t *left = puzzle->hanoi.left;
        game.shortest = number_width(left, HANOI_COUNT_BYTES) > sizeof game.shortest
                            ? UINT16_MAX
                            : (uint16_t)(left[1] << 8 | left[0]);
    } else if (puzzle->kind == PUZZLE_CINDY) {
        game.shortest = cindy_moves_left(puzzle);
        scene.focus = puzzle->cindy.gap;
    }
    caption_show_with(ROW_HEADLINE, CAPTION_TITLE + puzzle->kind, puzzle->size, 0);
    caption_show(ROW_MESSAGE, CAPTION_GOAL + puzzle->kind);
}

void game_animate(bool taking_back, uint16_t duration_ms)
{
    const struct move *move = &game.puzzle.last;
    scene_move(move->piece, move->from, move->to, duration_ms);
    scene.taking_back = taking_back;
    scene.focus = game.puzzle.kind == PUZZLE_HANOI                    ? move->piece
                  : game.puzzle.kind == PUZZLE_QUEENS && !taking_back ? move->to
                                                                      : move->from;
}

void game_mark(enum scene_mark mark, uint8_t at, enum caption message)
{
    scene_mark(mark, at);
    game.message = message;
}

static NOINLINE void count(uint16_t *counter)
{
    *counter += *counter != UINT16_MAX;
}

/* A disk moves in the middle of the call for the tower of which it is the base. */
static NOINLINE void caption_call(const struct move *move)
{
    struct text_capture line;
    text_begin_capture(&line);
    notation_put_call(move->piece + 1, move->from, move->to);
    oled_picture_take_text(ROW_MESSAGE, &line);
}

enum search_event game_demonstrate(uint16_t duration_ms)
{
    struct puzzle *puzzle = &game.puzzle;
    enum search_event event = puzzle_step(puzzle);
    scene_mark(MARK_NONE, 0);
    if (event >= SEARCH_SOLVED) {
        caption_show(ROW_MESSAGE, event == SEARCH_SOLVED ? CAPTION_SOLVED : CAPTION_NO_SOLUTION);
        return event;
    }
    bool back = event == SEARCH_BACK;
    count(back ? &game.take_backs : &game.moves);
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

static void review(void)
{
    caption_show(ROW_FOOTER, CAPTION_BUTTONS + game.puzzle.kind);
    if (game.puzzle.kind == PUZZLE_CINDY) {
        cindy_game_review();
    } else if (game.puzzle.kind == PUZZLE_QUEENS) {
        queens_game_review();
    }
    caption_show(ROW_MESSAGE, game.message);
}

static void clear_mark(void)
{
    game_mark(MARK_NONE, 0, CAPTION_GOAL + game.puzzle.kind);
}

void game_offer(bool point_the_way)
{
    clear_mark();
    if (game.puzzle.kind == PUZZLE_QUEENS) {
        scene.cursor = 0;
    } else if (point_the_way) {
        game_hint();
        game.message = CAPTION_GOAL + game.puzzle.kind;
    }
    review();
}

enum outcome game_press(enum button button)
{
    clear_mark();
    scene.progress = SCENE_ARRIVED;
    enum outcome outcome = game.puzzle.kind == PUZZLE_HANOI   ? hanoi_game_press(button)
                           : game.puzzle.kind == PUZZLE_CINDY ? cindy_game_press(button)
                                                              : queens_game_press(button);
    if (outcome == OUTCOME_MOVED) {
        count(&game.moves);
        caption_show_with(ROW_HEADLINE, CAPTION_MOVE, game.moves, 0);
    }
    review();
    return outcome;
}

enum button game_hint(void)
{
    enum button button = game.puzzle.kind == PUZZLE_HANOI   ? hanoi_game_hint()
                         : game.puzzle.kind == PUZZLE_CINDY ? cindy_game_hint()
                                                            : queens_game_hint();
    caption_show_with(ROW_MESSAGE, game.message, button, 0);
    return button;
}
