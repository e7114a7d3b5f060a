/* The solvers as textbooks give them, for comparison. Built at -Os and -O2; the better counts. */
#include "tests/bench/avr/probe.h"

enum { DISKS = 64, SIDE = 10, CELLS = 2 * SIDE + 1, QUEENS = 8 };

/* Hanoi. Each form hands its moves to one function that does next to nothing. */

static volatile uint8_t moved_from, moved_to;

static NOINLINE void take_move(uint8_t from, uint8_t to)
{
    moved_from = from;
    moved_to = to;
}

static uint8_t pegs[3][DISKS + 1], heights[3], smallest;
static bool smallest_rests;

static NOINLINE void step_three_arrays(void)
{
    uint8_t from = smallest, to = smallest == 0 ? 2 : smallest - 1;
    if (smallest_rests) {
        from = 3 - from - to;
        if (pegs[from][heights[from]] > pegs[to][heights[to]]) {
            uint8_t other = from;
            from = to;
            to = other;
        }
    } else {
        smallest = to;
    }
    smallest_rests = !smallest_rests;
    pegs[to][++heights[to]] = pegs[from][heights[from]--];
    take_move(from, to);
}

static void towers(uint8_t disks, uint8_t from, uint8_t to, uint8_t spare)
{
    if (disks > 1)
        towers(disks - 1, from, spare, to);
    take_move(from, to);
    if (disks > 1)
        towers(disks - 1, spare, to, from);
}

static NOINLINE void step_bit_trick(uint64_t move)
{
    take_move((move & (move - 1)) % 3, ((move | (move - 1)) + 1) % 3);
}

static void time_hanoi(void)
{
    for (uint8_t peg = 0; peg < 3; peg++)
        pegs[peg][0] = DISKS; /* The base, larger than any disk. */
    for (uint8_t disk = DISKS; disk--;)
        pegs[0][++heights[0]] = disk;
    for (long i = 0; i < HANOI_MOVES_TIMED; i++)
        TIME(HANOI_STEP, step_three_arrays());
    expect(heights[0] == DISKS - 17 && moved_from == 0 && moved_to == 2);
    count(HANOI_BYTES, sizeof pegs + sizeof heights + sizeof smallest + sizeof smallest_rests);

    /* The recursion cannot pause, so it gets the 16 disks that those moves are about. */
    TIME(HANOI_RECURSION, towers(16, 0, 1, 2));
    expect(moved_to == 1);

    static volatile uint64_t move;
    while (++move <= HANOI_MOVES_TIMED)
        TIME(HANOI_BIT_TRICK, step_bit_trick(move));
    expect(moved_from == 0 && moved_to == 2);
}

/* Cindy: look for a marble that can move, make the move, recurse, and undo it. */

static uint16_t tries, lowest_stack = RAMEND;

static bool is_goal(const char *board)
{
    for (uint8_t i = 0; i < CELLS; i++)
        if (board[i] != (i < SIDE ? 'G' : i > SIDE ? 'R' : '_'))
            return false;
    return true;
}

/* Where the marble in a cell can go, or -1. */
static int8_t destination(const char *board, int8_t from)
{
    if (board[from] == '_')
        return -1;
    int8_t way = board[from] == 'R' ? 1 : -1, to = from + way;
    if (to >= 0 && to < CELLS && board[to] != '_' && board[to] != board[from])
        to += way;
    return to >= 0 && to < CELLS && board[to] == '_' ? to : -1;
}

static bool solvable(char *board)
{
    if (SP < lowest_stack)
        lowest_stack = SP;
    if (is_goal(board))
        return true;
    for (int8_t from = CELLS; from--;) {
        int8_t to = destination(board, from);
        if (to < 0)
            continue;
        tries++;
        board[to] = board[from];
        board[from] = '_';
        if (solvable(board))
            return true;
        board[from] = board[to];
        board[to] = '_';
    }
    return false;
}

static void time_cindy(void)
{
    static char board[CELLS + 1] = "RRRRRRRRRR_GGGGGGGGGG";
    bool solved;
    TIME(CINDY_10_PLAIN, solved = solvable(board));
    expect(solved);
    count(CINDY_10_TRIES, tries);
    count(CINDY_BYTES, CELLS + SP - lowest_stack);
}

/* Queens. The size is not known to the compiler, as it is not for ours. */

static uint8_t rows, solutions;
static bool in_column[QUEENS], on_rising[2 * QUEENS], on_falling[2 * QUEENS];

static void place_by_flags(uint8_t row)
{
    if (row == rows) {
        solutions++;
        return;
    }
    for (uint8_t column = 0; column < rows; column++) {
        uint8_t rising = row + column, falling = row - column + QUEENS;
        if (in_column[column] || on_rising[rising] || on_falling[falling])
            continue;
        in_column[column] = on_rising[rising] = on_falling[falling] = true;
        place_by_flags(row + 1);
        in_column[column] = on_rising[rising] = on_falling[falling] = false;
    }
}

#define PLACE_BY_MASKS(name, mask)                                                                 \
    static void name(mask vacant, mask rising, mask falling)                                       \
    {                                                                                              \
        if (!vacant)                                                                               \
            solutions++;                                                                           \
        for (mask safe = vacant & ~(rising | falling); safe;) {                                    \
            mask square = safe & -safe;                                                            \
            safe ^= square;                                                                        \
            name(vacant ^ square, (rising | square) << 1, (falling | square) >> 1);                \
        }                                                                                          \
    }

PLACE_BY_MASKS(place_by_16_bits, uint16_t)
PLACE_BY_MASKS(place_by_8_bits, uint8_t)

static void time_queens(void)
{
    static volatile uint8_t size = QUEENS;
    rows = size;
    uint16_t all = (1u << rows) - 1;
    TIME(QUEENS_FLAGS, place_by_flags(0));
    expect(solutions == 92);
    solutions = 0;
    TIME(QUEENS_MASKS_16, place_by_16_bits(all, 0, 0));
    expect(solutions == 92);
    solutions = 0;
    TIME(QUEENS_MASKS_8, place_by_8_bits(all, 0, 0));
    expect(solutions == 92);
}

int main(void)
{
    time_hanoi();
    time_cindy();
    time_queens();
    finish();
}
