/* Between the firmware's puzzles and the references' text. */
#pragma once
#include "tests/reference/reference.h"

/* Loads a Hanoi or Cindy position into a state full of noise, and resumes. */
void load_position(struct puzzle *p, enum puzzle_kind kind, const char *position);

/* The text lasts until the next call. */
const char *position_of(const struct puzzle *p);

void assert_move(struct move actual, struct move expected);

/* A reference_observer whose context is a follower: at each event it calls puzzle_step, and fails
 * the test unless the event, move, position and depth agree. */
struct follower {
    struct puzzle *puzzle;
    unsigned long limit; /* Of events to follow. */
    unsigned long events[SEARCH_EXHAUSTED + 1];
    unsigned long first_tries; /* Up to the first solution. */
};
reference_observer follow;
