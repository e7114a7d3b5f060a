#include "firmware/puzzles/hanoi.h"
#include "tests/reference/random.h"
#include "tests/unit/positions.h"
#include "tests/unit/unit.h"
#include <limits.h>
#include <stdlib.h>
#include <string.h>

static uint64_t moves_left(const struct puzzle *p)
{
    uint64_t moves = 0;
    for (int i = HANOI_COUNT_BYTES; i--;)
        moves = moves << 8 | p->hanoi.left[i];
    return moves;
}

static bool seek(struct puzzle *p, uint64_t moves)
{
    uint8_t bytes[HANOI_COUNT_BYTES];
    for (int i = 0; i < HANOI_COUNT_BYTES; i++)
        bytes[i] = moves >> 8 * i;
    return hanoi_seek(p, bytes);
}

static unsigned long follow_recursion(struct puzzle *p, unsigned long limit)
{
    struct follower f = {p, .limit = limit};
    reference_hanoi_solve(position_of(p), follow, &f);
    assert_int_equal(moves_left(p), reference_hanoi_moves(position_of(p)));
    return f.events[SEARCH_TRY];
}

TEST(the_disks_move_in_the_published_order)
{
    static const uint8_t a001511[] = {1, 2, 1, 3, 1, 2, 1, 4};
    struct puzzle p;
    puzzle_start(&p, PUZZLE_HANOI, 64);
    assert_int_equal(p.last.piece, PUZZLE_NONE);
    assert_int_equal(moves_left(&p), UINT64_MAX);
    for (size_t i = 0; i < COUNT_OF(a001511); i++) {
        assert_true(hanoi_step(&p));
        assert_int_equal(p.last.piece + 1, a001511[i]);
    }
}

TEST(from_the_start_it_makes_the_moves_of_the_recursion)
{
    for (unsigned disks = 1; disks <= 16; disks++) {
        struct puzzle p;
        puzzle_start(&p, PUZZLE_HANOI, disks);
        assert_int_equal(strspn(position_of(&p), "A"), disks);
        assert_int_equal(follow_recursion(&p, ULONG_MAX), (1ul << disks) - 1);
        assert_int_equal(puzzle_step(&p), SEARCH_SOLVED);
        assert_int_equal(hanoi_next(&p).piece, PUZZLE_NONE);
    }
}

TEST(every_small_position_is_solved_by_the_shortest_way)
{
    for (unsigned disks = 1, positions = 3; disks <= 7; disks++, positions *= 3) {
        unsigned *distance = reference_hanoi_distances(disks);
        for (unsigned number = 0; number < positions; number++) {
            char position[POSITION_BYTES];
            struct puzzle p;
            reference_hanoi_position(disks, number, position);
            load_position(&p, PUZZLE_HANOI, position);
            assert_int_equal(moves_left(&p), distance[number]);
            assert_int_equal(puzzle_solved(&p), distance[number] == 0);
            assert_int_equal(follow_recursion(&p, ULONG_MAX), distance[number]);
        }
        free(distance);
    }
}

TEST(a_visitor_can_make_the_legal_moves_and_no_others)
{
    uint64_t seed = 1;
    for (unsigned disks = 1; disks <= HANOI_MAX_DISKS; disks++) {
        char position[POSITION_BYTES];
        struct puzzle p;
        reference_hanoi_seek(disks, random_next(&seed) >> (64 - disks), position);
        load_position(&p, PUZZLE_HANOI, position);
        for (int i = 0; i < 200; i++) {
            unsigned from = random_below(&seed, 3), to = random_below(&seed, 3);
            const char *top = strrchr(position, 'A' + from);
            uint8_t disk = top ? strlen(top) - 1 : PUZZLE_NONE;
            struct move before = p.last;
            bool legal = reference_hanoi_move(position, from, to);

            assert_int_equal(hanoi_top(&p, from), disk);
            assert_int_equal(hanoi_move(&p, from, to), legal);
            assert_move(p.last, legal ? (struct move){disk, from, to} : before);
            assert_string_equal(position_of(&p), position);
            struct puzzle rest = p;
            follow_recursion(&rest, 3);
        }
    }
}

TEST(random_positions_of_every_size_follow_the_recursion)
{
    uint64_t seed = 2;
    for (unsigned i = 0; i < 20 * HANOI_MAX_DISKS; i++) {
        char position[POSITION_BYTES] = "";
        for (unsigned disk = 0; disk <= i % HANOI_MAX_DISKS; disk++)
            position[disk] = 'A' + random_below(&seed, 3);
        struct puzzle p;
        load_position(&p, PUZZLE_HANOI, position);
        assert_int_equal(moves_left(&p), reference_hanoi_moves(position));

        struct move next = hanoi_next(&p);
        assert_string_equal(position_of(&p), position);
        if (follow_recursion(&p, 1))
            assert_move(next, p.last);
        follow_recursion(&p, 100);
    }
}

static void check_seek(struct puzzle *p, uint64_t moves)
{
    char position[POSITION_BYTES];
    reference_hanoi_seek(p->size, moves, position);
    assert_true(seek(p, moves));
    assert_string_equal(position_of(p), position);
    follow_recursion(p, 8);
}

TEST(seeking_reaches_any_move_and_steps_on_from_it)
{
    uint64_t seed = 3;
    for (unsigned disks = 1; disks <= HANOI_MAX_DISKS; disks++) {
        struct puzzle p;
        puzzle_start(&p, PUZZLE_HANOI, disks);
        check_seek(&p, UINT64_MAX >> (64 - disks));
        for (unsigned disk = 0; disk < disks; disk++) {
            check_seek(&p, (UINT64_C(1) << disk) - 1); /* Just before this disk's first move. */
            check_seek(&p, random_next(&seed) >> (64 - disks));
        }
    }
}

TEST(seeking_past_the_last_move_changes_nothing)
{
    for (unsigned disks = 1; disks < HANOI_MAX_DISKS; disks++) {
        struct puzzle p, before;
        puzzle_start(&p, PUZZLE_HANOI, disks);
        memcpy(&before, &p, sizeof p);
        for (unsigned bit = disks; bit < 64; bit++)
            assert_false(seek(&p, UINT64_C(1) << bit | 1));
        assert_memory_equal(&p, &before, sizeof p);
    }
}

int main(void)
{
    const struct CMUnitTest hanoi[] = {
        cmocka_unit_test(the_disks_move_in_the_published_order),
        cmocka_unit_test(from_the_start_it_makes_the_moves_of_the_recursion),
        cmocka_unit_test(every_small_position_is_solved_by_the_shortest_way),
        cmocka_unit_test(a_visitor_can_make_the_legal_moves_and_no_others),
        cmocka_unit_test(random_positions_of_every_size_follow_the_recursion),
        cmocka_unit_test(seeking_reaches_any_move_and_steps_on_from_it),
        cmocka_unit_test(seeking_past_the_last_move_changes_nothing),
    };
    return cmocka_run_group_tests(hanoi, NULL, NULL);
}
