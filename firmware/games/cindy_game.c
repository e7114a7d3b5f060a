/* A moves red, C moves green, and B takes a move back. */
#include "firmware/games/rules.h"
#include "firmware/puzzles/cindy.h"

/* The marble of a colour that is next in line for the gap, or PUZZLE_NONE. */
static uint8_t nearest(uint8_t colour)
{
    const struct puzzle *puzzle = &game.puzzle;
    int8_t step = colour == CINDY_RED ? -1 : 1;
    for (uint8_t place = puzzle->cindy.gap; place < puzzle->size; place += step) {
        if (puzzle->cell[place] == colour) {
            return place;
        }
    }
    return PUZZLE_NONE;
}

enum outcome cindy_game_press(enum button button)
{
    bool back = button == BUTTON_B;
    uint8_t colour = button == BUTTON_A ? CINDY_RED : CINDY_GREEN;
    if (back ? cindy_back(&game.puzzle) : cindy_move(&game.puzzle, colour)) {
        game_animate(back, VISITOR_MOVE_MS);
        return OUTCOME_MOVED;
    }
    game_mark(MARK_REFUSED, game.puzzle.cindy.gap, back ? CAPTION_AT_START : CAPTION_BLOCKED);
    if (!back) {
        scene.blamed = nearest(colour);
    }
    return OUTCOME_REFUSED;
}

void cindy_game_review(void)
{
    struct puzzle *puzzle = &game.puzzle;
    if (cindy_can_win(puzzle)) {
        return;
    }
    game.message = CAPTION_NO_SOLUTION;
    /* Only taking the move back tells which marble made it. */
    if (cindy_back(puzzle)) {
        if (scene.mark == MARK_NONE) {
            scene_mark(MARK_BACK, puzzle->last.from);
        }
        game.message = CAPTION_DEAD_END;
        cindy_move(puzzle, puzzle->last.piece);
    }
}

enum button cindy_game_hint(void)
{
    struct puzzle *puzzle = &game.puzzle;
    if (cindy_pruned_step(puzzle) != SEARCH_TRY) {
        scene.mark = MARK_NONE;
        cindy_game_review();
        return puzzle->depth != 0 ? BUTTON_B : BUTTON_NONE;
    }
    cindy_back(puzzle);
    game_mark(MARK_HINT, puzzle->last.to, CAPTION_HINT);
    return puzzle->last.piece == CINDY_RED ? BUTTON_A : BUTTON_C;
}
