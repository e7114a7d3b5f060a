/* A and C move the cursor along the first empty row, and B places a queen there. Straight below the
 * last queen, or anywhere in a dead end, B takes her back. */
#include "firmware/games/rules.h"
#include "firmware/puzzles/queens.h"

/* About a millisecond. */
enum { SEARCH_STEPS = 128 };

/* What the search has found since the board last changed: SEARCH_TRY or SEARCH_BACK while it runs.
 */
static enum search_event outlook;

static uint8_t last_column(void)
{
    return scene.filled == 0 ? PUZZLE_NONE : game.puzzle.cell[scene.filled - 1];
}

static bool is_dead_end(void)
{
    for (uint8_t column = 0; column < game.puzzle.size; column++) {
        if (queens_attacker(&game.puzzle, column) == PUZZLE_NONE) {
            return false;
        }
    }
    return true;
}

static bool takes_back(void)
{
    return scene.cursor == last_column() || is_dead_end();
}

static NOINLINE void move_cursor(uint8_t columns_right)
{
    scene.cursor = (uint8_t)(scene.cursor + columns_right) % game.puzzle.size;
}

void queens_game_begin(void)
{
    scene.cursor = 0;
    outlook = SEARCH_TRY;
}

enum outcome queens_game_press(enum button button)
{
    struct puzzle *puzzle = &game.puzzle;
    queens_unwind(puzzle);
    if (button != BUTTON_B) {
        move_cursor(button == BUTTON_A ? puzzle->size - 1 : 1);
        return OUTCOME_AIMED;
    }
    if (takes_back()) {
        scene.cursor = last_column();
        queens_back(puzzle);
        game_animate(true, VISITOR_MOVE_MS);
    } else {
        uint8_t attacker = queens_attacker(puzzle, scene.cursor);
        if (attacker != PUZZLE_NONE) {
            game_mark(MARK_REFUSED, scene.cursor, CAPTION_ATTACKED);
            scene.blamed = attacker;
            return OUTCOME_REFUSED;
        }
        queens_place(puzzle, scene.cursor);
        /* Out from under her, or a double press would take her straight back. */
        move_cursor(1);
    }
    scene.filled = (uint8_t)puzzle->depth;
    outlook = SEARCH_TRY;
    return OUTCOME_MOVED;
}

void queens_game_review(void)
{
    scene.focus = scene.cursor;
    if (scene.filled == game.puzzle.size) {
        scene.cursor = SCENE_NONE;
    } else if (takes_back()) {
        caption_show(ROW_FOOTER, CAPTION_BUTTONS_UNDO);
        if (is_dead_end()) {
            game_mark(MARK_BACK, last_column(), CAPTION_DEAD_END);
        }
    }
}

enum button queens_game_hint(void)
{
    struct puzzle *puzzle = &game.puzzle;
    if (outlook < SEARCH_SOLVED &&
        (outlook = queens_search(puzzle, SEARCH_STEPS)) < SEARCH_SOLVED) {
        game.message = CAPTION_THINKING;
        return BUTTON_NONE;
    }
    queens_unwind(puzzle);
    uint8_t column = last_column();
    if (outlook == SEARCH_SOLVED) {
        column = puzzle->cell[scene.filled];
        game_mark(MARK_HINT, column, CAPTION_HINT);
    } else if (column == PUZZLE_NONE) {
        game.message = CAPTION_NO_SOLUTION;
        return BUTTON_NONE;
    } else {
        game_mark(MARK_BACK, column, CAPTION_HINT_BACK);
    }
    if (column == scene.cursor || is_dead_end()) {
        return BUTTON_B;
    }
    return column < scene.cursor ? BUTTON_A : BUTTON_C;
}
