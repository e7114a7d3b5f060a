/* The solver at work on the puzzle on show. */
#pragma once
#include "firmware/puzzles/puzzle.h"

/* Takes one step, shows it over `duration_ms`, and says in the captions where the solver is. */
enum search_event demo_step(uint16_t duration_ms);
