/* The three puzzles done the plain way, with recursion and no tricks, for tests to compare with.
 * They share only types with the firmware. Positions are text, as on the console: Hanoi "AAC",
 * largest disk first; Cindy "R_G"; queens a letter a filled row, 'a' for the first column. */
#pragma once
#include "firmware/puzzles/puzzle.h"

enum { POSITION_BYTES = PUZZLE_CELLS + 1 };

/* Gets each event with the position after it. The move means something only for a try or a back.
 * Returning false ends the solver. */
typedef bool reference_observer(void *context, enum search_event event, struct move move,
                                const char *position);

/* Reports each move of the shortest way to peg B as a try, then SEARCH_SOLVED. */
void reference_hanoi_solve(const char *position, reference_observer *observer, void *context);
uint64_t reference_hanoi_moves(const char *position);
void reference_hanoi_seek(unsigned disks, uint64_t moves, char position[POSITION_BYTES]);

/* Makes a move between pegs 0 to 2 if the rules allow it. */
bool reference_hanoi_move(char *position, unsigned from, unsigned to);

/* Positions are numbered from 0 to 3^disks - 1. The distances to the goal, by number, come from
 * breadth-first search; the caller frees them. */
void reference_hanoi_position(unsigned disks, unsigned number, char position[POSITION_BYTES]);
unsigned *reference_hanoi_distances(unsigned disks);

/* Reports the whole plain search, through every solution, to SEARCH_EXHAUSTED. */
void reference_cindy_search(const char *position, reference_observer *observer, void *context);

/* Moves the marble ('R' or 'G') that can move, and returns its former cell, or else -1. */
int reference_cindy_move(char *position, char colour);
bool reference_cindy_solved(const char *position);

/* The length of the first solution, or -1. The time doubles with each marble. */
int reference_cindy_moves(const char *position);

/* A position up to `moves` moves before the goal, and so one that can be won. Returns how far. */
unsigned reference_cindy_winnable(unsigned reds, unsigned greens, unsigned moves, uint64_t *seed,
                                  char position[POSITION_BYTES]);

/* Reports the whole search that keeps the queens of `position`, to SEARCH_EXHAUSTED. */
void reference_queens_search(unsigned rows, const char *position, reference_observer *observer,
                             void *context);

/* The first row whose queen attacks that square of the next row, or -1. */
int reference_queens_attacker(const char *position, unsigned column);
