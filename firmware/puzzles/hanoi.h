/* Towers of Hanoi: the shortest way from any position to peg B. */
#pragma once
#include "firmware/puzzles/puzzle.h"

enum { HANOI_A, HANOI_B, HANOI_C, HANOI_PEGS, HANOI_GOAL = HANOI_B };

/* The peg that is neither of two different pegs. */
static inline uint8_t hanoi_spare(uint8_t one, uint8_t other)
{
    return HANOI_A + HANOI_B + HANOI_C - one - other;
}

/* Makes the next right move, with no pass over the disks. False when solved, which costs as much as
 * hanoi_next. */
bool hanoi_step(struct puzzle *puzzle);

/* The next right move, not made; its piece is PUZZLE_NONE when solved. It works out puzzle->hanoi
 * afresh from cell[], in one pass over the disks. */
struct move hanoi_next(struct puzzle *puzzle);

/* Goes to the position after `moves` (low byte first) from the start of puzzle->size disks, leaving
 * `last` alone. False, with nothing changed, if that is past the last move. */
bool hanoi_seek(struct puzzle *puzzle, const uint8_t moves[HANOI_COUNT_BYTES]);

/* The top disk of a peg, or PUZZLE_NONE. */
uint8_t hanoi_top(const struct puzzle *puzzle, uint8_t peg);

/* A visitor's move between two of the three pegs. False, with nothing changed, if they are the
 * same, `from` is empty or the disk would cover a smaller one. */
bool hanoi_move(struct puzzle *puzzle, uint8_t from, uint8_t to);
