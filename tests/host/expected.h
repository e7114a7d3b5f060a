/* The console's right answers, each with its `ok`, written out from the plain references. The text
 * lasts as that of format() does. */
#pragma once
#include "tests/reference/reference.h"

/* The start for n disks, or n marbles a side. */
const char *hanoi_start(unsigned disks);
const char *cindy_start(unsigned side);

/* `|R| _ |G|` for `R_G`. */
const char *long_spelling(const char *position);

/* An answer that would pass `most_lines` ends there, without its `ok`. */
const char *expected_solve_hanoi(const char *position, unsigned most_lines);
const char *expected_trace_hanoi(unsigned disks, unsigned most_lines);
const char *expected_trace_cindy(const char *position, unsigned most_lines);
const char *expected_trace_queens(unsigned rows, unsigned most_lines);

/* These search plainly, so the time doubles with each marble or row. */
const char *expected_solve_cindy(const char *position);
const char *expected_solve_queens(unsigned rows);
const char *expected_count_cindy(const char *position);

void random_hanoi(uint64_t *seed, unsigned disks, char position[POSITION_BYTES]);
void random_cindy(uint64_t *seed, unsigned reds, unsigned greens, char position[POSITION_BYTES]);

/* Whether one legal move leads from one position to the other. */
bool is_hanoi_move(const char *before, const char *after);
bool is_cindy_move(const char *before, const char *after);
