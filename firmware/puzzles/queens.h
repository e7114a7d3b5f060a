/* The queens puzzle: one queen a row, no two on a column or a diagonal. Rows fill from row 0. */
#pragma once
#include "firmware/puzzles/puzzle.h"

/* The first row whose queen attacks that square of the next row, or PUZZLE_NONE. */
uint8_t queens_attacker(const struct puzzle *puzzle, uint8_t column);

/* A visitor's moves. queens_place needs a square of the next row that has no attacker, and
 * queens_back a queen on the board. Both move the floor to the new depth, as queens_fix does. */
void queens_place(struct puzzle *puzzle, uint8_t column);
void queens_back(struct puzzle *puzzle);

/* Backtracks, left to right, for `steps` events (1 or more) as of puzzle_step, and returns the
 * last. It ends early at SEARCH_SOLVED or SEARCH_EXHAUSTED. */
enum search_event queens_search(struct puzzle *puzzle, uint8_t steps);

/* For hints: the rows filled so far become the floor. The search starts afresh from there and never
 * changes them, so at SEARCH_SOLVED cell[queens.floor] is a right column for the next queen. */
void queens_fix(struct puzzle *puzzle);

/* Drops the queens above the floor, at any moment, and starts afresh. It leaves cell[] alone, so a
 * hint can still be read, and `last` as the search left it. */
void queens_unwind(struct puzzle *puzzle);

/* For counting in half the time: call queens_halve on an empty board, and the search leaves out
 * mirror images. Each solution then counts as queens_weight solutions. */
void queens_halve(struct puzzle *puzzle);

static inline uint8_t queens_weight(const struct puzzle *puzzle)
{
    /* With the first queen in the middle column, the search meets the mirror image as well. */
    return (uint8_t)(2 * puzzle->cell[0] + 1) == puzzle->size ? 1 : 2;
}
