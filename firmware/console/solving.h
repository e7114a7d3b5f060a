/* The answers to `solve`, `trace`, `count`, `moves` and `seek`, a line at a time. */
#pragma once
#include "firmware/console/command.h"
#include "firmware/puzzles/puzzle.h"

/* The console's own puzzle, apart from the one on show. */
extern struct puzzle solving_puzzle;

/* Call once solving_puzzle is set up. */
void solving_begin(enum command command);

/* Writes at most one line, after a millisecond or two of work at most. Returns false when the
 * answer is complete. */
bool solving_continue(enum command command);
