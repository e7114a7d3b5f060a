/* A seeded monkey presses, holds and chords the buttons. Arguments: [PRESSES SEED]. */
#include "tests/host/picture.h"
#include "tests/host/referee.h"
#include "tests/host/rig.h"

static unsigned long presses = 200000;
static uint64_t seed = 1;

/* One contact at a time, so that the referee sees every move. */
static void change_a_contact(void)
{
    static const enum button choices[] = {BUTTON_A, BUTTON_A, BUTTON_A, BUTTON_B, BUTTON_B,
                                          BUTTON_B, BUTTON_C, BUTTON_C, BUTTON_C, BUTTON_HINT};
    unsigned chance = random_below(&seed, 1000);
    enum button button = chance < 2    ? BUTTON_KEY
                         : chance < 20 ? BUTTON_NEXT
                                       : choices[random_below(&seed, COUNT_OF(choices))];
    fake_contact(button, true);
    referee_turn();

    unsigned mood = random_below(&seed, 1000);
    fake.sleep_us = mood < 30 ? 200000 : 40000;
    referee_run_ms(random_below(&seed, mood < 3 ? 90000 : mood < 30 ? 12000 : 150));
    for (enum button each = 0; each <= BUTTON_KEY; each++) {
        if (random_below(&seed, 8) != 0) {
            fake_contact(each, false);
        }
    }
}

static void let_monkey_play(const char *leds, bool oled, unsigned long count)
{
    start_new_board();
    if (oled) {
        fit_oled();
    }
    type(format("set leds %s\nset idle 20\nset sleep 70\nset speed 10\n", leds));
    listen();
    char *settings = strdup(ask("get"));
    referee_begin();
    for (; count != 0; count--) {
        change_a_contact();
    }

    assert_string_equal(ask("get"), settings);
    expect_a_temple_move_each_second();
    static const char *const puzzles[] = {"hanoi", "cindy", "queens"};
    for (size_t i = 0; i < COUNT_OF(puzzles); i++) {
        uint64_t begun = status_number(format("%s-begun", puzzles[i]));
        assert_true(begun > 0 && status_number(format("%s-won", puzzles[i])) <= begun);
    }
    hurry_ms(150000);
    EXPECT_STATUS("mode", "asleep");
    free(settings);
}

TEST(on_a_strip)
{
    let_monkey_play("60", false, presses / 2);
}

TEST(on_a_matrix_and_the_oled)
{
    let_monkey_play("16x16", true, presses / 4);
}

TEST(on_a_strip_too_short_for_any_puzzle)
{
    let_monkey_play("2", false, presses / 4);
}

int main(int argc, char **argv)
{
    read_count_and_seed(argc, argv, &presses, &seed);
    const struct CMUnitTest monkey[] = {
        cmocka_unit_test(on_a_strip),
        cmocka_unit_test(on_a_matrix_and_the_oled),
        cmocka_unit_test(on_a_strip_too_short_for_any_puzzle),
    };
    return cmocka_run_group_tests(monkey, NULL, NULL);
}
