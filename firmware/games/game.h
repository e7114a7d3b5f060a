/* The puzzle on show: buttons become its moves, and its position becomes the scene. */
#pragma once
#include "firmware/games/captions.h"
#include "firmware/puzzles/puzzle.h"
#include "hal/buttons.h"

enum PACKED outcome {
    OUTCOME_AIMED, /* Something changed, but the position did not: a lifted disk, the cursor. */
    OUTCOME_MOVED,
    OUTCOME_REFUSED,
};

struct game {
    uint16_t moves;       /* Take-backs by a visitor count too. It stops at 65,535. */
    uint16_t take_backs;  /* By a demo's search. */
    uint16_t shortest;    /* Moves to solve the opening position, or 65,535 if more. */
    enum caption message; /* What the last press or hint has to say. */
    /* For queens, read the rows filled from scene.filled: `depth` moves while a hint is sought. */
    struct puzzle puzzle;
};

extern struct game game;

/* Puts game.puzzle, which the caller has set up, on show with its title and goal. */
void game_begin(void);

/* The largest size (disks, marbles a side, rows) that every display can show, or one can. */
uint8_t game_largest(enum puzzle_kind kind, bool roomiest);

/* The size of a puzzle in the same terms. */
uint8_t game_size(const struct puzzle *puzzle);

/* Hands the puzzle to a visitor. Where there is no cursor to show that, `point_the_way` marks the
 * first move, and needs a puzzle that is not solved. */
void game_offer(bool point_the_way);

/* Plays A, B or C in a game that is not yet solved. */
enum outcome game_press(enum button button);

/* Marks the next right move, or the way back, and returns the button to press. BUTTON_NONE means
 * that there is no hint yet, or never will be: ask again. Each call does bounded work. */
enum button game_hint(void);
