/* The exhibit's modes: demos, idling, sleep, staff, faulty buttons and the temple. */
#include "firmware/display/scene.h"
#include "firmware/version.h"
#include "tests/host/expected.h"
#include "tests/host/picture.h"
#include "tests/host/referee.h"
#include "tests/host/rig.h"
#include "tests/host/stored.h"

static const char *const button_names[] = {"a", "b", "c", "hint", "next", "key"};

/* The narration's names of the demos over that time. */
static const char *demos_during(unsigned seconds)
{
    tell("watch");
    hurry_ms(seconds * 1000);
    const char *line = heard();
    char *names = calloc(strlen(line) + 1, 1);
    for (; *line != '\0'; line = strchr(line, '\n') + 1) {
        if (*line == '#') {
            strncat(names, line + 2, strcspn(line, "\n") - 1);
        }
    }
    type("\n");
    listen();
    return keep(names);
}

TEST(settings_choose_the_demos_and_their_sizes)
{
    tell("set hanoi off");
    tell("set temple off");
    tell("set cindy 3");
    tell("set queens 6");
    const char *demos = demos_during(300);
    assert_true(starts_with(demos, "cindy 3\nqueens 6\ncindy "));
    assert_false(strstr(demos, "hanoi") || strstr(demos, "temple"));
}

TEST(with_every_act_off_there_is_still_something_to_see_and_play)
{
    type("set hanoi off\nset cindy off\nset queens off\nset temple off\n");
    listen();
    hurry_ms(30000);
    assert_true(led_milliamps() > 0);
    press_each("AAB");
    EXPECT_STATUS("moves", "1");
}

TEST(demos_keep_to_what_every_display_can_show)
{
    tell("set leds 8x8");
    const char *refusal = ask("show hanoi 64");
    unsigned largest = atoi(strrchr(refusal, ' '));
    fit_oled();
    tell("set hanoi 64");
    assert_int_equal(strlen(status("position")), largest);
    tell("show hanoi %u", largest + 1);
    tell("set leds off");
    assert_true(strlen(status("position")) > largest);
}

TEST(backtracking_demos_meet_dead_ends_and_large_demos_give_way)
{
    tell("set speed 10");
    tell("set cindy 1");
    tell("set queens 5");
    tell("set hanoi 18");
    tell("watch");
    hurry_ms(400000);
    char *narration = strdup(heard());
    assert_true(count_of(narration, "# hanoi") >= 3);
    for (char *rest = narration, *demo; (demo = strsep(&rest, "#")) != NULL && rest != NULL;) {
        bool searches = starts_with(demo, " cindy") || starts_with(demo, " queens");
        EXPECT(!searches || strstr(demo, "\nback"), "no take-back in%s", demo);
    }
    free(narration);
}

TEST(a_demo_that_was_asked_for_runs_to_its_end_at_the_set_speed)
{
    uint64_t moves[2];
    for (unsigned fast = 0; fast < 2; fast++) {
        tell("set speed %d", fast ? 10 : 1);
        tell("show hanoi 9");
        hurry_ms(20000);
        moves[fast] = status_number("moves");
    }
    assert_true(moves[1] > 5 * moves[0]);
    fake.sleep_us = 60000;
    referee_begin();
    while (!win_on_show()) {
        referee_turn();
    }
    EXPECT_STATUS("moves", "511");
}

TEST(next_skips_a_demo_and_quick_presses_add_up)
{
    static const char *const acts[] = {"cindy", "queens", "temple", "hanoi"};
    for (size_t i = 0; i < COUNT_OF(acts); i++) {
        press(BUTTON_NEXT);
        run_ms(500);
        EXPECT_STATUS("puzzle", acts[i]);
    }
    press_each("NNN");
    run_ms(1000);
    EXPECT_STATUS("puzzle", "temple");
    EXPECT_STATUS("mode", "attract");
    press(BUTTON_HINT);
    run_ms(500);
    EXPECT_STATUS("puzzle", "hanoi");
}

TEST(hint_pauses_a_demo_then_steps_it_until_the_idle_time_passes)
{
    fit_oled();
    tell("show hanoi 3");
    press(BUTTON_HINT);
    hurry_ms(40000);
    EXPECT_STATUS("position", "AAA");
    static const char *const calls[] = {"towers(1, A, B, C)", "towers(2, A, C, B)",
                                        "towers(1, B, C, A)", "towers(3, A, B, C)"};
    for (unsigned move = 1; move <= COUNT_OF(calls); move++) {
        char position[POSITION_BYTES];
        reference_hanoi_seek(3, move, position);
        press(BUTTON_HINT);
        hurry_ms(3000);
        EXPECT_STATUS("position", position);
        assert_non_null(strstr(read_captions(), calls[move - 1]));
    }
    hurry_ms(59000);
    assert_true(status_number("moves") > COUNT_OF(calls));
}

TEST(a_search_demo_counts_its_tries_and_take_backs)
{
    fit_oled();
    tell("show cindy 2");
    press_each(repeat("H", 1 + 14 + 6)); /* Of 14 tries, 8 make up the solution. */
    const char *captions = read_captions();
    assert_true(strstr(captions, "14") && strchr(captions, '6'));
}

TEST(an_idle_game_warns_and_then_gives_way)
{
    press_each("AAB");
    hurry_ms(45000);
    assert_int_equal(scene.countdown, 0);
    hurry_ms(13000);
    assert_int_not_equal(scene.countdown, 0);
    press(BUTTON_A);
    assert_int_equal(scene.countdown, 0);
    hurry_ms(59500);
    EXPECT_STATUS("mode", "play");
    hurry_ms(1600);
    EXPECT_STATUS("mode", "attract");
}

TEST(the_displays_sleep_until_a_press_and_the_temple_goes_on)
{
    fit_oled();
    tell("set sleep 100");
    hurry_ms(99000);
    EXPECT_STATUS("mode", "attract");
    hurry_ms(3000);
    EXPECT_STATUS("mode", "asleep");
    for (unsigned round = 0; round < 20; round++) {
        assert_false(led_milliamps() != 0 || fake_oled_is_lit());
        hurry_ms(5000);
    }
    expect_a_temple_move_each_second();
    press(BUTTON_B);
    run_ms(300);
    EXPECT_STATUS("mode", "attract");
    assert_true(led_milliamps() != 0 && fake_oled_is_lit());
}

TEST(sleep_can_be_off_or_longer_than_any_clock)
{
    tell("set leds off");
    tell("set sleep 60000");
    fake.sleep_us = 200000;
    run_ms(59990000);
    EXPECT_STATUS("mode", "attract");
    run_ms(6000000);
    EXPECT_STATUS("mode", "asleep");
    EXPECT_STATUS("hours", "18");
    expect_a_temple_move_each_second();
    tell("set sleep off");
    run_ms(4000000);
    EXPECT_STATUS("mode", "attract");
}

TEST(the_key_shows_the_self_test_until_it_is_turned_back_or_left)
{
    fake_contact(BUTTON_KEY, true);
    run_ms(500);
    EXPECT_STATUS("mode", "staff");
    fake_contact(BUTTON_KEY, false);
    run_ms(500);
    EXPECT_STATUS("mode", "attract");
    fake_contact(BUTTON_KEY, true);
    hurry_ms(59000);
    EXPECT_STATUS("mode", "staff");
    hurry_ms(3000);
    EXPECT_STATUS("mode", "attract");
    press(BUTTON_A);
    EXPECT_STATUS("mode", "play");
}

TEST(the_self_test_shows_the_version_the_buttons_and_every_counter)
{
    stored_save();
    for (unsigned counter = 0; counter < EVENT_COUNTERS; counter++) {
        stored_patch(AT_EVENTS + 3 * counter, 3, 16000000 + counter);
    }
    power_cycle();
    fit_oled();
    tell("test");
    char pages[2048] = "";
    for (unsigned second = 0; second < 30; second++) {
        strcat(pages, read_captions());
        hurry_ms(800);
    }
    assert_non_null(strstr(pages, BENARES_VERSION));
    const char *line = strstr(ask("status"), "hanoi-begun");
    for (; !starts_with(line, "temple"); line = strchr(line, '\n') + 1) {
        char counter[32];
        *(char *)mempcpy(counter, line, strcspn(line, "\n") + 1) = '\0';
        EXPECT(strstr(pages, counter), "the self-test never shows %s", counter);
    }

    static struct picture pictures[BUTTON_COUNT + 1];
    for (unsigned button = 0; button <= BUTTON_COUNT; button++) {
        run_ms(100);
        look_at_oled(&pictures[button]);
        for (unsigned i = 0; i < 16 * FAKE_OLED_WIDTH; i++) {
            pictures[button].pixels[i] = 0; /* The counters change by themselves. */
        }
        assert_true(button == 0 || !same_picture(&pictures[button], &pictures[button - 1]));
        fake_contact(button % BUTTON_COUNT, true);
    }
    EXPECT_STATUS("mode", "staff");
}

static void expect_others_to_work(enum button faulty)
{
    EXPECT_STATUS("stuck", button_names[faulty]);
    EXPECT_STATUS("mode", "attract");
    press(faulty == BUTTON_A ? BUTTON_B : BUTTON_A);
    EXPECT_STATUS("mode", "play");
}

static void expect_recovery(enum button button)
{
    fake_contact(button, false);
    hurry_ms(5000);
    EXPECT_STATUS("stuck", "none");
    uint64_t presses = status_number(format("presses-%s", button_names[button]));
    press(button);
    assert_int_equal(status_number(format("presses-%s", button_names[button])), presses + 1);
}

TEST(a_stuck_button_is_reported_and_ignored)
{
    for (enum button button = 0; button < BUTTON_COUNT; button++) {
        start_new_board();
        press(BUTTON_A);
        fake_contact(button, true);
        hurry_ms(100000);
        expect_others_to_work(button);
        expect_recovery(button);
    }
}

TEST(so_is_one_that_is_down_from_power_on)
{
    for (enum button button = 0; button < BUTTON_COUNT; button++) {
        fake_new_board();
        fake_contact(button, true);
        power_cycle();
        hurry_ms(3000);
        expect_others_to_work(button);
        expect_recovery(button);
    }
}

/* Ten times a second, for 100 s. */
static void chatter(enum button button)
{
    fake.sleep_us = 20000;
    for (unsigned change = 0; change < 2000; change++) {
        fake_contact(button, change % 2 == 0);
        run_ms(50);
    }
}

TEST(so_is_one_that_chatters)
{
    for (enum button button = 0; button < BUTTON_COUNT; button++) {
        start_new_board();
        chatter(button);
        expect_others_to_work(button);
        expect_recovery(button);
    }
}

TEST(so_is_a_key_switch_that_chatters)
{
    chatter(BUTTON_KEY);
    expect_others_to_work(BUTTON_KEY);
    hurry_ms(5000);
    fake_contact(BUTTON_KEY, true);
    run_ms(500);
    EXPECT_STATUS("mode", "staff");
}

TEST(a_stuck_button_does_not_keep_the_exhibit_awake)
{
    tell("set sleep 200");
    press(BUTTON_A);
    fake_contact(BUTTON_HINT, true);
    fake_contact(BUTTON_KEY, true);
    hurry_ms(300000);
    EXPECT_STATUS("mode", "asleep");
}

static void expect_temple_on_show(void)
{
    while (fake.now_us % 1000000 / 100000 != 3) {
        turn();
    }
    uint64_t moves = status_number("temple");
    char position[POSITION_BYTES];
    reference_hanoi_seek(64, moves, position);
    EXPECT_STATUS("position", position);
    assert_string_equal(position_on_show(), position);

    uint64_t years = (UINT64_MAX - moves) / 31556952; /* Of 365.2425 days. */
    const char *captions = read_captions();
    char digits[64] = "", *end = digits;
    for (const char *letter = captions; *letter != '\0'; letter++) {
        if (strchr("0123456789\n", *letter)) {
            *end++ = *letter;
        }
    }
    assert_string_equal(digits, format("%" PRIu64 "\n%" PRIu64 "\n", moves, years));
}

TEST(the_temple_is_the_tower_of_64_after_a_move_a_second)
{
    /* From the first day to the 31st year, and across the moves of large disks. */
    static const uint64_t starts[] = {0, 250, 65530, (1 << 24) - 5, (1 << 29) - 5, 999999980};
    fit_oled();
    for (size_t i = 0; i < COUNT_OF(starts); i++) {
        stored_save();
        stored_patch(AT_TEMPLE, 5, starts[i]);
        power_cycle();
        tell("show temple");
        for (unsigned second = 1; second <= 8; second++) {
            hurry_ms(second * 1000 - fake.now_us / 1000);
            expect_temple_on_show();
            assert_int_equal(status_number("temple"), starts[i] + second);
        }
    }
    tell("clear temple");
    hurry_ms(1000);
    expect_temple_on_show();
}

int main(void)
{
    const struct CMUnitTest exhibit[] = {
        ON_NEW_BOARD(settings_choose_the_demos_and_their_sizes),
        ON_NEW_BOARD(with_every_act_off_there_is_still_something_to_see_and_play),
        ON_NEW_BOARD(demos_keep_to_what_every_display_can_show),
        ON_NEW_BOARD(backtracking_demos_meet_dead_ends_and_large_demos_give_way),
        ON_NEW_BOARD(a_demo_that_was_asked_for_runs_to_its_end_at_the_set_speed),
        ON_NEW_BOARD(next_skips_a_demo_and_quick_presses_add_up),
        ON_NEW_BOARD(hint_pauses_a_demo_then_steps_it_until_the_idle_time_passes),
        ON_NEW_BOARD(a_search_demo_counts_its_tries_and_take_backs),
        ON_NEW_BOARD(an_idle_game_warns_and_then_gives_way),
        ON_NEW_BOARD(the_displays_sleep_until_a_press_and_the_temple_goes_on),
        ON_NEW_BOARD(sleep_can_be_off_or_longer_than_any_clock),
        ON_NEW_BOARD(the_key_shows_the_self_test_until_it_is_turned_back_or_left),
        ON_NEW_BOARD(the_self_test_shows_the_version_the_buttons_and_every_counter),
        ON_NEW_BOARD(a_stuck_button_is_reported_and_ignored),
        ON_NEW_BOARD(so_is_one_that_is_down_from_power_on),
        ON_NEW_BOARD(so_is_one_that_chatters),
        ON_NEW_BOARD(so_is_a_key_switch_that_chatters),
        ON_NEW_BOARD(a_stuck_button_does_not_keep_the_exhibit_awake),
        ON_NEW_BOARD(the_temple_is_the_tower_of_64_after_a_move_a_second),
    };
    return cmocka_run_group_tests(exhibit, NULL, NULL);
}
