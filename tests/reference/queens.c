#include "tests/reference/reference.h"
#include <stdlib.h>
#include <string.h>

int reference_queens_attacker(const char *position, unsigned column)
{
    int next_row = strlen(position);
    for (int row = 0; row < next_row; row++) {
        int apart = abs(position[row] - 'a' - (int)column);
        if (apart == 0 || apart == next_row - row)
            return row;
    }
    return -1;
}

static bool search(unsigned rows, const char *position, reference_observer *observer, void *context)
{
    unsigned row = strlen(position);
    if (row == rows)
        return observer(context, SEARCH_SOLVED, (struct move){0}, position);
    for (unsigned column = 0; column < rows; column++) {
        if (reference_queens_attacker(position, column) >= 0)
            continue;
        char next[QUEENS_MAX_ROWS + 1] = "";
        strcpy(next, position)[row] = 'a' + column;
        if (!(observer(context, SEARCH_TRY, (struct move){row, PUZZLE_NONE, column}, next) &&
              search(rows, next, observer, context) &&
              observer(context, SEARCH_BACK, (struct move){row, column, PUZZLE_NONE}, position)))
            return false;
    }
    return true;
}

void reference_queens_search(unsigned rows, const char *position, reference_observer *observer,
                             void *context)
{
    if (search(rows, position, observer, context))
        observer(context, SEARCH_EXHAUSTED, (struct move){0}, position);
}
