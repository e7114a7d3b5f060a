#include "firmware/puzzles/puzzle.h"
#include "firmware/puzzles/cindy.h"
#include "firmware/puzzles/hanoi.h"
#include "firmware/puzzles/queens.h"
#include <string.h>

_Static_assert(HANOI_A == 0 && CINDY_RED == 0, "puzzle_start sets these by clearing the cells");

void puzzle_start(struct puzzle *puzzle, enum puzzle_kind kind, uint8_t n)
{
    memset(puzzle, 0, sizeof *puzzle);
    puzzle->kind = kind;
    puzzle->size = n;
    if (kind == PUZZLE_CINDY) {
        puzzle->size = 2 * n + 1;
        puzzle->cell[n] = CINDY_GAP;
        memset(&puzzle->cell[n + 1], CINDY_GREEN, n);
    }
    puzzle_resume(puzzle);
}

void puzzle_resume(struct puzzle *puzzle)
{
    puzzle->depth = 0;
    puzzle->last.piece = PUZZLE_NONE;
    if (puzzle->kind == PUZZLE_HANOI) {
        hanoi_next(puzzle);
    } else if (puzzle->kind == PUZZLE_CINDY) {
        cindy_resume(puzzle);
    } else {
        queens_fix(puzzle);
    }
}

enum search_event puzzle_step(struct puzzle *puzzle)
{
    if (puzzle->kind == PUZZLE_HANOI) {
        return hanoi_step(puzzle) ? SEARCH_TRY : SEARCH_SOLVED;
    }
    if (puzzle->kind == PUZZLE_CINDY) {
        return cindy_plain_step(puzzle);
    }
    return queens_search(puzzle, 1);
}

bool puzzle_solved(const struct puzzle *puzzle)
{
    if (puzzle->kind == PUZZLE_CINDY) {
        return cindy_moves_left(puzzle) == 0;
    }
    if (puzzle->kind == PUZZLE_QUEENS) {
        return puzzle->depth == puzzle->size;
    }
    for (uint8_t i = 0; i < HANOI_COUNT_BYTES; i++) {
        if (puzzle->hanoi.left[i]) {
            return false;
        }
    }
    return true;
}
