#include "tests/board/course.h"

#include <stdio.h>
#include <string.h>

const char *spell_position(enum puzzle_kind kind, const char *position)
{
    static char text[2 * POSITION_BYTES + 4];
    char *end = stpcpy(text, kind == PUZZLE_CINDY ? "|" : "");
    for (const char *cell = position; *cell; cell++) {
        if (kind == PUZZLE_QUEENS)
            end += sprintf(end, cell == position ? "%d" : " %d", *cell - 'a' + 1);
        else
            end += sprintf(end,
                           kind == PUZZLE_HANOI ? "%c"
                           : *cell == '_'       ? " %c |"
                                                : "%c|",
                           *cell);
    }
    return text;
}

static bool note_step(void *context, enum search_event event, struct move move,
                      const char *position)
{
    struct course *course = context;
    course->solved = event == SEARCH_SOLVED;
    if (event >= SEARCH_SOLVED || course->length == COURSE_MAX_STEPS)
        return false;
    struct step *step = &course->steps[course->length++];
    course->tries += event == SEARCH_TRY;
    strcpy(step->position, position);
    if (course->kind == PUZZLE_HANOI)
        sprintf(step->line, "move the disk from peg %c to peg %c", 'A' + move.from, 'A' + move.to);
    else
        sprintf(step->line, "%s%s%s", event == SEARCH_TRY ? "try" : "back", *position ? " " : "",
                spell_position(course->kind, position));
    return true;
}

const struct course *course_of(enum puzzle_kind kind, int size)
{
    static struct course course;
    memset(&course, 0, sizeof course);
    course.kind = kind;
    if (kind == PUZZLE_HANOI) {
        memset(course.start, 'A', (size_t)size);
        reference_hanoi_solve(course.start, note_step, &course);
    } else if (kind == PUZZLE_CINDY) {
        for (int i = 0; i <= 2 * size; i++)
            course.start[i] = i < size ? 'R' : i == size ? '_' : 'G';
        reference_cindy_search(course.start, note_step, &course);
    } else {
        reference_queens_search((unsigned)size, "", note_step, &course);
    }
    return &course;
}
