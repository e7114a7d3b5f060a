/* Watches the position that the displays are given, and holds it to the plain references' rules. */
#pragma once
#include "hal/buttons.h"
#include <stdbool.h>

/* In the references' spelling; empty if no puzzle is on show. It lasts until the next call. */
const char *position_on_show(void);

bool win_on_show(void);

/* Accepts whatever is on show now. */
void referee_begin(void);

/* Turns the loop. The position must then be the same, one legal move or take-back on, or the start
 * of a new game. A win must be a real one. Returns whether the position changed. */
bool referee_turn(void);
void referee_run_ms(unsigned ms);

/* On a board that has run without a break since it was new. */
void expect_a_temple_move_each_second(void);

/* Moves the queens' cursor to a column, counted from 0, and presses B. */
void choose_column(unsigned column);
