/* The state of any one puzzle, and what all three can do. The solvers know no clock, hardware or
 * drawing. The caller owns the state and may copy it; each call does bounded work. */
#pragma once
#include "hal/compiler.h"
#include <stdbool.h>
#include <stdint.h>

enum PACKED puzzle_kind { PUZZLE_HANOI, PUZZLE_CINDY, PUZZLE_QUEENS, PUZZLE_KINDS };
enum PACKED search_event { SEARCH_TRY, SEARCH_BACK, SEARCH_SOLVED, SEARCH_EXHAUSTED };

enum {
    PUZZLE_NONE = 0xff, /* No such piece or place. */
    PUZZLE_CELLS = 64,
    HANOI_MAX_DISKS = 64,
    HANOI_COUNT_BYTES = HANOI_MAX_DISKS / 8,
    CINDY_MAX_SIDE = 31,
    CINDY_MAX_MOVES = CINDY_MAX_SIDE * (CINDY_MAX_SIDE + 2),
    CINDY_PATH_BYTES = CINDY_MAX_MOVES / 8 + 1,
    QUEENS_MAX_ROWS = 16,
};

/* In the direction that the piece travelled, also when a move is taken back.
 *            piece    from                            to
 *   Hanoi    disk     peg                             peg
 *   Cindy    colour   cell                            cell
 *   queens   row      column, or NONE when placed     column, or NONE when taken back */
struct move {
    uint8_t piece, from, to;
};

struct hanoi {
    uint8_t left[HANOI_COUNT_BYTES]; /* Moves to the goal, low byte first. */
    uint8_t smallest_to;             /* Where the smallest disk goes next. */
};

struct cindy {
    uint8_t gap;     /* Its cell. */
    uint8_t untried; /* What the search has yet to try here; see cindy.c. */
    uint16_t length; /* Of every solution, counted from depth 0. */
};

/* A row as the queens before it leave it. Bit c stands for column c. */
struct queens_row {
    uint16_t untried;         /* Safe squares that the search has yet to try. */
    uint16_t vacant;          /* Columns with no queen. */
    uint16_t rising, falling; /* Squares attacked along each kind of diagonal. */
    uint8_t number;
};

struct queens {
    uint8_t floor; /* Rows that the search must leave alone. */
    uint8_t top;   /* Of queens_stack, as an offset in the puzzle, so that a copy works. */
};

/* Callers read kind, size, depth, last, cell, hanoi.left and cindy.gap, which are right after every
 * call. The arrays come last because an AVR reaches only 63 bytes past a pointer for free. */
struct puzzle {
    enum puzzle_kind kind;
    uint8_t size;     /* Disks, cells or rows. */
    uint16_t depth;   /* Cindy: moves that can be taken back. Queens: rows filled. Hanoi: 0. */
    struct move last; /* Made or taken back; the piece is PUZZLE_NONE before the first. */
    union {
        struct hanoi hanoi;
        struct cindy cindy;
        struct queens queens;
    };
    union {
        struct {
            /* Hanoi: each disk's peg, smallest disk first. Cindy: what each cell holds. Queens:
             * each filled row's column. All count from 0. */
            uint8_t cell[PUZZLE_CELLS];
            uint8_t cindy_path[CINDY_PATH_BYTES];
        };
        struct { /* The queens have only the first cells, and their stack takes the rest. */
            uint8_t queens_cells[QUEENS_MAX_ROWS];
            struct queens_row queens_stack[QUEENS_MAX_ROWS + 1];
        };
    };
};

/* Sets up the start for n disks, marbles a side or rows. n is from 1 to that puzzle's limit. */
void puzzle_start(struct puzzle *puzzle, enum puzzle_kind kind, uint8_t n);

/* Starts from the Hanoi or Cindy position whose kind, size and cell[] the caller has written. It
 * must be legal: for Cindy, one gap and at most CINDY_MAX_SIDE of each colour. */
void puzzle_resume(struct puzzle *puzzle);

/* One step of the plain search, or one Hanoi move, which is a SEARCH_TRY. SEARCH_SOLVED comes from
 * the call after the last try. Hanoi then repeats it; a search goes on to further solutions, and in
 * the end repeats SEARCH_EXHAUSTED. */
enum search_event puzzle_step(struct puzzle *puzzle);

bool puzzle_solved(const struct puzzle *puzzle);
