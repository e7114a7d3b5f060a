#include "firmware/console/solving.h"

#include "firmware/games/notation.h"
#include "firmware/puzzles/cindy.h"
#include "firmware/puzzles/hanoi.h"
#include "firmware/puzzles/queens.h"
#include "firmware/text/number.h"
#include "firmware/text/text.h"
#include "hal/clock.h"
#include <string.h>

enum { QUEENS_STEPS = 255, CINDY_STEPS = 8, PROGRESS_MS = 1000 };

struct puzzle solving_puzzle;
static struct puzzle *const puzzle = &solving_puzzle;

static uint8_t tally[NUMBER_MAX_BYTES]; /* Tries, or solutions. */
static uint16_t progress_due_ms;

/* For `trace hanoi`: the calls still to print before the move in puzzle->last. */
static uint8_t calls_left;
static bool move_waits;

void solving_begin(enum command command)
{
    memset(tally, 0, sizeof tally);
    progress_due_ms = clock_ms() + PROGRESS_MS;
    move_waits = false;
    calls_left = puzzle->size;
    if (command == COMMAND_COUNT && puzzle->kind == PUZZLE_QUEENS) {
        queens_halve(puzzle);
    }
}

static NOINLINE void add_to_tally(void)
{
    number_increment(tally, sizeof tally);
}

static NOINLINE void print_with_tally(const FLASH char *pattern)
{
    text_hold(tally, sizeof tally);
    text_print(pattern);
}

/* These two end an answer, and so return false. */

static NOINLINE bool print_no_solution(void)
{
    notation_put_step(puzzle, SEARCH_EXHAUSTED);
    return false;
}

static NOINLINE bool print_position(void)
{
    notation_put_position(puzzle, puzzle->size);
    text_put('\n');
    return false;
}

static NOINLINE void indent(uint8_t depth)
{
    for (; depth != 0; depth--) {
        text_put(' ');
        text_put(' ');
    }
}

/* The textbook's calls follow from the moves alone. A larger disk d is moved by the middle call of
 * towers(d + 1). Then the d disks above it follow, through the calls towers(d) down to towers(1),
 * which all share a source and swap destination and spare at each level. */
static bool trace_hanoi(void)
{
    if (!move_waits && !(move_waits = hanoi_step(puzzle))) {
        return false;
    }
    const struct move *move = &puzzle->last;
    uint8_t level = move->piece == 0 ? 1 : move->piece;
    uint8_t depth = puzzle->size - level;
    if (calls_left == 0) {
        indent(depth + 1);
        notation_put_step(puzzle, SEARCH_TRY);
        move_waits = false;
        calls_left = level;
    } else {
        indent(depth + 1 - calls_left);
        notation_put_call(calls_left, move->from,
                          calls_left & 1 ? move->to : hanoi_spare(move->from, move->to));
        text_put('\n');
        calls_left--;
    }
    return true;
}

static bool trace_search(void)
{
    enum search_event event = puzzle_step(puzzle);
    if (event == SEARCH_TRY) {
        add_to_tally();
    }
    text_hold(tally, sizeof tally);
    notation_put_step(puzzle, event);
    return event < SEARCH_SOLVED;
}

static bool solve_hanoi(void)
{
    if (!hanoi_step(puzzle)) {
        return false;
    }
    notation_put_step(puzzle, SEARCH_TRY);
    return true;
}

static bool solve_cindy(void)
{
    notation_put_board(puzzle);
    text_put('\n');
    return cindy_pruned_step(puzzle) == SEARCH_TRY;
}

/* Searches on in silence, to the first solution or for `count` through them all. */
static bool search(bool counting)
{
    enum search_event event;
    if (puzzle->kind == PUZZLE_QUEENS) {
        event = queens_search(puzzle, QUEENS_STEPS);
    } else {
        uint8_t steps = CINDY_STEPS;
        while ((event = cindy_pruned_step(puzzle)) < SEARCH_SOLVED && --steps != 0) {
        }
    }
    if (event >= SEARCH_SOLVED && !counting) {
        return event == SEARCH_SOLVED ? print_position() : print_no_solution();
    }
    if (event == SEARCH_EXHAUSTED) {
        print_with_tally(TEXT("$\n"));
        return false;
    }
    if (event == SEARCH_SOLVED) {
        add_to_tally();
        if (puzzle->kind == PUZZLE_QUEENS && queens_weight(puzzle) == 2) {
            add_to_tally();
        }
    }
    if (clock_reached(progress_due_ms)) {
        progress_due_ms += PROGRESS_MS;
        print_with_tally(TEXT("# $ so far\n"));
    }
    return true;
}

static bool print_moves(void)
{
    if (puzzle->kind == PUZZLE_HANOI) {
        text_hold(puzzle->hanoi.left, HANOI_COUNT_BYTES);
        text_print(TEXT("$\n"));
    } else {
        text_print_with(TEXT("%\n"), cindy_moves_left(puzzle));
    }
    return false;
}

bool solving_continue(enum command command)
{
    enum puzzle_kind kind = puzzle->kind;
    if (command == COMMAND_TRACE) {
        return kind == PUZZLE_HANOI ? trace_hanoi() : trace_search();
    }
    if (command == COMMAND_SEEK) {
        return print_position();
    }
    if (command == COMMAND_COUNT || kind == PUZZLE_QUEENS) {
        return search(command == COMMAND_COUNT);
    }
    if (kind == PUZZLE_CINDY && !cindy_can_win(puzzle)) {
        return print_no_solution();
    }
    if (command == COMMAND_MOVES) {
        return print_moves();
    }
    return kind == PUZZLE_HANOI ? solve_hanoi() : solve_cindy();
}
