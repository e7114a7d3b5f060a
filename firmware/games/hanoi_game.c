/* Press a peg to lift its disk, and a peg to drop it. The lifted disk is the scene's mover; the
 * puzzle hears nothing of it until it drops. */
#include "firmware/games/rules.h"
#include "firmware/puzzles/hanoi.h"

enum { LIFT_MS = 120 };

static uint8_t lifted_from(void)
{
    return scene.to & SCENE_LIFTED ? scene.from : PUZZLE_NONE;
}

enum outcome hanoi_game_press(enum button button)
{
    uint8_t peg = button, from = lifted_from();
    uint8_t top = hanoi_top(&game.puzzle, peg);
    if (from == PUZZLE_NONE) {
        if (top == PUZZLE_NONE) {
            game_mark(MARK_REFUSED, peg, CAPTION_EMPTY_PEG);
            return OUTCOME_REFUSED;
        }
        scene_move(top, peg, peg | SCENE_LIFTED, LIFT_MS);
        scene.focus = top;
        game.message = CAPTION_DROP;
        return OUTCOME_AIMED;
    }
    if (peg != from && !hanoi_move(&game.puzzle, from, peg)) {
        game_mark(MARK_REFUSED, peg, CAPTION_TOO_BIG);
        scene.blamed = top;
        return OUTCOME_REFUSED;
    }
    scene_move(scene.mover, from | SCENE_LIFTED, peg, VISITOR_MOVE_MS);
    return peg == from ? OUTCOME_AIMED : OUTCOME_MOVED;
}

enum button hanoi_game_hint(void)
{
    struct move right = hanoi_next(&game.puzzle);
    uint8_t from = lifted_from();
    uint8_t peg = from == PUZZLE_NONE ? right.from : from == right.from ? right.to : from;
    game_mark(peg == from ? MARK_BACK : MARK_HINT, peg,
              peg == from ? CAPTION_HINT_BACK : CAPTION_HINT);
    return peg;
}
