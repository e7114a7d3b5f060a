/* Cindy's puzzle. Red moves right and green left: one step into the gap, or a jump over one marble
 * of the other colour. The goal is the greens, the gap, then the reds. */
#pragma once
#include "firmware/puzzles/puzzle.h"

enum { CINDY_RED, CINDY_GREEN, CINDY_GAP };

/* Works out puzzle->cindy from cell[]; part of puzzle_resume. */
void cindy_resume(struct puzzle *puzzle);

/* The cell of the one marble of that colour that can move, or PUZZLE_NONE. */
uint8_t cindy_mover(const struct puzzle *puzzle, uint8_t colour);

/* A visitor's move and take-back. False if there is none. A search that follows tries both colours
 * from the new position. */
bool cindy_move(struct puzzle *puzzle, uint8_t colour);
bool cindy_back(struct puzzle *puzzle);

/* Whether moves alone can reach the goal. Exact, in one pass over the cells. */
bool cindy_can_win(const struct puzzle *puzzle);

/* One step of backtracking, green before red, with the events of puzzle_step. */
enum search_event cindy_plain_step(struct puzzle *puzzle);

/* The same search with its tries at lost positions left out, so it finds the same solutions, and
 * its first step after a visitor's move is a right move. From a lost position it gives
 * SEARCH_EXHAUSTED and changes nothing. */
enum search_event cindy_pruned_step(struct puzzle *puzzle);

/* The length of every solution from here, if there is one. It is 0 at the goal and nowhere else. */
static inline uint16_t cindy_moves_left(const struct puzzle *puzzle)
{
    return puzzle->cindy.length - puzzle->depth;
}
