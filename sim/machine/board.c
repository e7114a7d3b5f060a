/* sim.mk defines EACH_BOARD from the files in boards/. */
#include "sim/machine/board.h"

#include <stddef.h>
#include <strings.h>

#define BOARD(symbol) extern const struct board symbol;
EACH_BOARD
#undef BOARD

#define BOARD(symbol) &symbol,
const struct board *const all_boards[] = {EACH_BOARD NULL};

const struct board *board_named(const char *name)
{
    const struct board *const *board = all_boards;
    while (*board && strcasecmp((*board)->name, name) != 0)
        board++;
    return *board;
}
