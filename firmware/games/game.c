#include "firmware/games/game.h"

#include "firmware/display/display.h"
#include "firmware/games/notation.h"
#include "firmware/games/rules.h"
#include "firmware/puzzles/cindy.h"
#include "firmware/puzzles/hanoi.h"
#include "firmware/text/number.h"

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

NOINLINE void game_count(uint16_t *counter)
{
    *counter += *counter != UINT16_MAX;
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
        queens_game_begin();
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
        game_count(&game.moves);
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
