#include "firmware/puzzles/queens.h"
#include "tests/reference/random.h"
#include "tests/unit/positions.h"
#include "tests/unit/unit.h"
#include <limits.h>
#include <string.h>

static const unsigned a000170[] = {0, 1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200};

TEST(single_steps_are_the_recursion_and_take_the_tabled_tries)
{
    static const unsigned tries[] = {[4] = 8, 5, 31, 9, 113};
    for (unsigned rows = 1; rows <= 8; rows++) {
        struct puzzle p;
        puzzle_start(&p, PUZZLE_QUEENS, rows);
        struct follower f = {&p, .limit = ULONG_MAX};
        reference_queens_search(rows, "", follow, &f);
        assert_int_equal(f.events[SEARCH_SOLVED], a000170[rows]);
        if (rows >= 4)
            assert_int_equal(f.first_tries, tries[rows]);
        assert_int_equal(puzzle_step(&p), SEARCH_EXHAUSTED);
    }
}

struct batches {
    struct puzzle puzzle;
    uint64_t seed;
    unsigned steps, seen, limit;
    struct move last;
};

static bool follow_in_batches(void *context, enum search_event event, struct move move,
                              const char *position)
{
    struct batches *b = context;
    if (event <= SEARCH_BACK)
        b->last = move;
    if (++b->seen < b->steps && event <= SEARCH_BACK)
        return true;

    assert_int_equal(queens_search(&b->puzzle, b->steps), event);
    assert_string_equal(position_of(&b->puzzle), position);
    assert_move(b->puzzle.last, b->last);
    b->steps = 1 + random_below(&b->seed, random_below(&b->seed, 2) ? 4 : UINT8_MAX);
    b->seen = 0;
    return --b->limit > 0;
}

TEST(a_batch_ends_where_that_many_single_steps_would)
{
    for (unsigned rows = 1; rows <= QUEENS_MAX_ROWS; rows++) {
        struct batches b = {.seed = rows, .steps = 1, .limit = 1000};
        puzzle_start(&b.puzzle, PUZZLE_QUEENS, rows);
        reference_queens_search(rows, "", follow_in_batches, &b);
    }
}

TEST(half_the_search_gives_the_published_counts)
{
    for (unsigned rows = 1; rows < COUNT_OF(a000170); rows++) {
        struct puzzle p;
        puzzle_start(&p, PUZZLE_QUEENS, rows);
        queens_halve(&p);
        unsigned count = 0;
        for (enum search_event event; (event = queens_search(&p, UINT8_MAX)) != SEARCH_EXHAUSTED;) {
            if (event == SEARCH_SOLVED) {
                assert_true(2 * p.cell[0] < (int)rows);
                count += queens_weight(&p);
            }
        }
        assert_int_equal(count, a000170[rows]);
    }
}

/* Searches on from the visitor's queens, as a hint does, and gives the board back. */
static void check_hint(struct puzzle *p, const char *position, unsigned long limit)
{
    queens_fix(p);
    reference_queens_search(p->size, position, follow, &(struct follower){p, .limit = limit});
    uint8_t cells[QUEENS_MAX_ROWS];
    memcpy(cells, p->cell, sizeof cells);
    queens_unwind(p);
    assert_string_equal(position_of(p), position);
    assert_memory_equal(p->cell, cells, sizeof cells);
}

static void check_attackers(const struct puzzle *p, const char *position)
{
    for (unsigned column = 0; column < p->size; column++)
        assert_int_equal(queens_attacker(p, column),
                         (uint8_t)reference_queens_attacker(position, column));
}

static void place(struct puzzle *p, char *position, unsigned column)
{
    size_t row = strlen(position);
    position[row] = 'a' + column;
    queens_place(p, column);
    assert_move(p->last, (struct move){row, PUZZLE_NONE, column});
    assert_string_equal(position_of(p), position);
}

static void take_back(struct puzzle *p, char *position)
{
    size_t row = strlen(position) - 1;
    queens_back(p);
    assert_move(p->last, (struct move){row, position[row] - 'a', PUZZLE_NONE});
    position[row] = '\0';
    assert_string_equal(position_of(p), position);
}

static void visit_every_board(struct puzzle *p, char *position)
{
    check_attackers(p, position);
    check_hint(p, position, ULONG_MAX);
    for (unsigned column = 0; column < p->size; column++) {
        if (reference_queens_attacker(position, column) < 0) {
            place(p, position, column);
            visit_every_board(p, position);
            take_back(p, position);
        }
    }
}

TEST(the_search_goes_on_from_every_small_board)
{
    for (unsigned rows = 1; rows <= 8; rows++) {
        char position[POSITION_BYTES] = "";
        struct puzzle p;
        puzzle_start(&p, PUZZLE_QUEENS, rows);
        visit_every_board(&p, position);
    }
}

TEST(a_hint_can_be_dropped_at_any_moment_of_random_play)
{
    uint64_t seed = 6;
    for (unsigned rows = 1; rows <= QUEENS_MAX_ROWS; rows++) {
        char position[POSITION_BYTES] = "";
        struct puzzle p;
        puzzle_start(&p, PUZZLE_QUEENS, rows);
        for (int i = 0; i < 1000; i++) {
            unsigned column = random_below(&seed, rows);
            if (reference_queens_attacker(position, column) < 0)
                place(&p, position, column);
            else if (random_below(&seed, 4) == 0)
                take_back(&p, position);
            check_attackers(&p, position);
            check_hint(&p, position, 1 + random_below(&seed, 30));
        }
    }
}

TEST(a_full_board_is_solved_once_for_each_hint)
{
    struct puzzle p;
    puzzle_start(&p, PUZZLE_QUEENS, 4);
    while (queens_search(&p, UINT8_MAX) != SEARCH_SOLVED) {
    }
    check_hint(&p, "bdac", ULONG_MAX);
    check_hint(&p, "bdac", 1);
    assert_true(puzzle_solved(&p));
}

int main(void)
{
    const struct CMUnitTest queens[] = {
        cmocka_unit_test(single_steps_are_the_recursion_and_take_the_tabled_tries),
        cmocka_unit_test(a_batch_ends_where_that_many_single_steps_would),
        cmocka_unit_test(half_the_search_gives_the_published_counts),
        cmocka_unit_test(the_search_goes_on_from_every_small_board),
        cmocka_unit_test(a_hint_can_be_dropped_at_any_moment_of_random_play),
        cmocka_unit_test(a_full_board_is_solved_once_for_each_hint),
    };
    return cmocka_run_group_tests(queens, NULL, NULL);
}
