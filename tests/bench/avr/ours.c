/* Times the solvers that ship, each call with its arguments and its return. */
#include "firmware/puzzles/cindy.h"
#include "firmware/puzzles/hanoi.h"
#include "firmware/puzzles/queens.h"
#include "tests/bench/avr/probe.h"
#include <stddef.h>

static struct puzzle puzzle;

static void time_hanoi_steps(void)
{
    puzzle_start(&puzzle, PUZZLE_HANOI, HANOI_MAX_DISKS);
    for (long i = 0; i < HANOI_MOVES_TIMED; i++)
        TIME(HANOI_STEP, hanoi_step(&puzzle));
    expect(puzzle.last.piece == 16);
    count(HANOI_BYTES, offsetof(struct puzzle, cell) + HANOI_MAX_DISKS);
}

/* The longest step lies far beyond the first moves, so go to each disk's first move in turn. */
static void time_hanoi_seeks(void)
{
    uint8_t moves[HANOI_COUNT_BYTES] = {0};
    for (uint8_t disk = 0; disk < HANOI_MAX_DISKS; disk++) {
        struct move next;
        TIME(HANOI_SEEK, hanoi_seek(&puzzle, moves));
        TIME(HANOI_NEXT, next = hanoi_next(&puzzle));
        TIME(HANOI_STEP_LONGEST, hanoi_step(&puzzle));
        expect(next.piece == disk && puzzle.last.piece == disk);
        moves[disk / 8] |= 1 << disk % 8;
    }
}

static ALWAYS_INLINE void solve_cindy(uint8_t side, bool pruned)
{
    puzzle_start(&puzzle, PUZZLE_CINDY, side);
    while ((pruned ? cindy_pruned_step(&puzzle) : cindy_plain_step(&puzzle)) <= SEARCH_BACK) {
    }
}

static void time_cindy(void)
{
    TIME(CINDY_10, solve_cindy(10, true));
    expect(puzzle.depth == 120);
    TIME(CINDY_31, solve_cindy(31, true));
    expect(puzzle.depth == 1023);
    TIME(CINDY_10_PLAIN, solve_cindy(10, false));
    expect(puzzle.depth == 120);

    puzzle_start(&puzzle, PUZZLE_CINDY, 10);
    while (!puzzle_solved(&puzzle))
        count(CINDY_10_TRIES, puzzle_step(&puzzle) == SEARCH_TRY);
    count(CINDY_BYTES, sizeof puzzle);
}

static uint8_t count_queens(void)
{
    uint8_t solutions = 0;
    puzzle_start(&puzzle, PUZZLE_QUEENS, 8);
    queens_halve(&puzzle);
    for (enum search_event event; (event = queens_search(&puzzle, UINT8_MAX)) != SEARCH_EXHAUSTED;)
        if (event == SEARCH_SOLVED)
            solutions += queens_weight(&puzzle);
    return solutions;
}

int main(void)
{
    time_hanoi_steps();
    time_hanoi_seeks();
    time_cindy();
    uint8_t solutions;
    TIME(QUEENS_MASKS_16, solutions = count_queens());
    expect(solutions == 92);
    finish();
}
