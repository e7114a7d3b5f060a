/* A puzzle's course to its first solution, by the plain references, and the console's words for it.
 */
#pragma once
#include "tests/reference/reference.h"

enum { COURSE_MAX_STEPS = 512 };

struct course {
    enum puzzle_kind kind;
    char start[POSITION_BYTES];
    bool solved;
    int length, tries;
    struct step {
        char position[POSITION_BYTES];
        char line[2 * POSITION_BYTES + 16]; /* As `trace` prints it, or for Hanoi `solve`. */
    } steps[COURSE_MAX_STEPS];
};

/* From the opening position. It lasts until the next call, and stops at COURSE_MAX_STEPS. */
const struct course *course_of(enum puzzle_kind kind, int size);

/* A position as the console prints it: Cindy's with bars, the queens' in numbers. The text lasts
 * until the next call. */
const char *spell_position(enum puzzle_kind kind, const char *position);
