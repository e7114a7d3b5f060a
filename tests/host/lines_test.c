/* The conversation: how lines are typed, how they wait, stopping, and narration. */
#include "firmware/loop.h"
#include "firmware/version.h"
#include "tests/host/expected.h"
#include "tests/host/rig.h"
#include <limits.h>

#define CTRL_C "\003"
#define BOM    "\xef\xbb\xbf"

static const char *exchange(const char *input)
{
    type(input);
    return listen();
}

TEST(spelling_makes_no_difference)
{
    static const char *const inputs[] = {
        "moves hanoi 3\n",
        "moves hanoi 3\r",
        "moves hanoi 3\r\n",
        "moves hanoi 3\n\r",
        "MOVES Hanoi 3\n",
        "moves hanoi aAa\n",
        " \t moves\t\thanoi   3 \t\n",
        "moves hanoi 000000000000000000000000000003\n",
        "\n\r\n \t\nmoves hanoi 3\n\n\n",
        BOM "moves hanoi 3\r\n",
        BOM "# caf\xc3\xa9\r\n  # set speed 9\n#\nmoves hanoi 3\n",
        "moves hanoi 64\b\b3\n",
        "moves hanoi 64\x7f\x7f"
        "3\n",
        "\b\b\x7fx\b\bmoves hanoi 3\n",
        "moves hanoi 3\033\b\n",
        "#\bmoves hanoi 3\n",
    };
    for (size_t i = 0; i < COUNT_OF(inputs); i++) {
        const char *answer = exchange(inputs[i]);
        EXPECT(strcmp(answer, "7\nok\n") == 0, "input %zu gave %s", i, answer);
    }
    assert_string_equal(ask("moves cindy \t|r|  _\t|G| "), "3\nok\n");
    assert_string_equal(ask("seek hanoi 03 %s4", repeat("0", 100)), "BCC\nok\n");
    tell("SET Leds 008X08");
    assert_string_equal(setting("leds"), "8x8");
}

TEST(nothing_is_said_until_a_line_ends)
{
    assert_string_equal(exchange("moves ha"), "");
    hurry_ms(70000);
    assert_string_equal(exchange("noi 3"), "");
    assert_string_equal(exchange("\n"), "7\nok\n");
}

TEST(a_line_holds_160_bytes)
{
    assert_string_equal(exchange(format("%160s\r\n", "moves hanoi 3")), "7\nok\n");
    assert_string_equal(exchange(format(BOM "%160s\r\n", "moves hanoi 3")), "7\nok\n");
    assert_string_equal(ask("%160sxyz\b\b\b", "moves hanoi 3"), "7\nok\n");
    assert_true(starts_with(ask("%161s", "moves hanoi 3"), "error: line too long"));
    /* Counted in a byte, these erasures would seem to leave "get". */
    assert_true(starts_with(ask("get%s%s", repeat(" x", 150), repeat("\b", 252)), "error: "));
}

TEST(lines_wait_their_turn)
{
    char *expected = strdup(format("%s7\nok\n%s%s", expected_solve_hanoi("AAAAAA", INT_MAX),
                                   ask("nonsense"), ask("help")));
    assert_string_equal(exchange("solve hanoi 6\nmoves hanoi 3\nnonsense\n\n#\nhelp\n"), expected);
    free(expected);

    const char *answers = exchange(format("solve hanoi 8\n%s", repeat("get\n", 128 / 4)));
    assert_int_equal(count_of(answers, "\nok\n"), 1 + 128 / 4);
    EXPECT_STATUS("lost-bytes", "0");
}

TEST(a_line_that_lost_bytes_is_never_run)
{
    /* Wherever the queue overflows, the halves must not join into `set idle 19` or the like. */
    for (int padding = 0; padding < 14; padding++) {
        exchange(format("solve hanoi 6\n%*s%s", padding, "", repeat("set idle 1000\n", 20)));
        const char *answer = exchange("9\n");
        EXPECT(starts_with(answer, "error: bytes lost"), "got %s", answer);
        assert_string_equal(setting("idle"), "1000");
    }
    assert_true(status_number("lost-bytes") > 0);

    tell("clear counters");
    exchange("set idle 20");
    fake_serial_garble();
    assert_true(starts_with(exchange("\b0\n"), "error: bytes lost"));
    assert_string_equal(setting("idle"), "1000");
    run_ms(500); /* Losses are counted once a save has ended. */
    EXPECT_STATUS("lost-bytes", "1");
}

TEST(pasting_loses_nothing_between_long_frames)
{
    tell("set leds 32x32");
    tell("show hanoi 8");
    run_ms(1600);
    const char *answers = exchange(repeat("set brightness 31\r\nset brightness 32\r\n", 30));
    assert_string_equal(answers, repeat("ok\n", 60));
    EXPECT_STATUS("lost-bytes", "0");
}

TEST(endless_input_does_not_freeze_the_leds)
{
    tell("set leds 1024");
    uint32_t frames = fake.leds.frames;
    type(repeat("?", 40000));
    run_ms(3000);
    assert_true(fake.leds.frames > frames);
}

TEST(stop_and_ctrl_c_end_any_answer_with_one_ok)
{
    static const char *const endless[] = {"solve hanoi 64", "trace hanoi 64",  "solve cindy 31",
                                          "trace cindy 31", "trace queens 16", "count queens 16"};
    static const char *const stoppers[] = {"stop\n", " STOP \r\n", "\n# enough\nstop\n", CTRL_C};
    for (size_t i = 0; i < COUNT_OF(endless) * COUNT_OF(stoppers); i++) {
        type(format("%s\n", endless[i / COUNT_OF(stoppers)]));
        assert_false(await_answer(50));
        type(stoppers[i % COUNT_OF(stoppers)]);
        assert_true(await_answer(100));
        const char *answer = listen();
        assert_true(ends_with(answer, "ok\n"));
        assert_int_equal(count_of(answer, "ok\n"), 1);
        assert_string_equal(ask("moves hanoi 3"), "7\nok\n");
    }
}

TEST(a_stopped_count_gives_no_number)
{
    assert_string_equal(exchange("count queens 16\nstop\n"), "ok\n");
}

TEST(stop_alone_says_ok)
{
    assert_string_equal(exchange("stop\n"), "ok\n");
    assert_string_equal(exchange("stop\nstop\n"), "ok\nok\n");
}

TEST(stop_keeps_what_follows_and_waits_behind_other_lines)
{
    assert_true(ends_with(exchange("solve hanoi 64\nstop\nmoves hanoi 3\n"), "\nok\n7\nok\n"));
    const char *answers = exchange("solve hanoi 6\nset speed 9\nstop\n");
    assert_string_equal(answers, format("%sok\nok\n", expected_solve_hanoi("AAAAAA", INT_MAX)));
}

TEST(ctrl_c_drops_what_was_waiting)
{
    char *too_much = strdup(repeat("set speed 9\n", 40));
    const char *waiting[] = {"set speed 9\n", "set speed 9\nset idle 9\nset", "set speed 9",
                             too_much};
    for (size_t i = 0; i < COUNT_OF(waiting); i++) {
        const char *answer =
            exchange(format("solve hanoi 64\n%s" CTRL_C "moves hanoi 3\n", waiting[i]));
        assert_true(ends_with(answer, "\nok\n7\nok\n"));
        assert_int_equal(count_of(answer, "ok\n") + count_of(answer, "error"), 2);
        assert_string_equal(setting("speed"), "3");
    }
    free(too_much);
}

TEST(a_long_search_reports_progress_while_the_exhibit_runs)
{
    tell("show hanoi 5");
    type("count queens 16\n");
    run_ms(2500);
    const char *remarks = heard();
    assert_true(starts_with(remarks, "# "));
    assert_int_equal(count_of(remarks, "\n"), 2);
    assert_int_equal(count_of(remarks, "\n# "), 1);
    exchange(CTRL_C);
    assert_true(status_number("moves") >= 2);
}

/* The narration of a demo is the console's own answer, without the `ok`. */
static const char *expect_demo(const char *narration, const char *name, const char *answer)
{
    const char *demo = format("# %s\n%.*s", name, (int)(strlen(answer) - strlen("ok\n")), answer);
    EXPECT(starts_with(narration, demo), "expected\n%s\nbut heard\n%.900s", demo, narration);
    return narration + strlen(demo);
}

TEST(a_bare_board_narrates_its_demos)
{
    static const char banner[] = "Benares " BENARES_VERSION "\n";
    fake_new_board();
    fake_power_cycle();
    loop_start();
    hurry_ms(120000);
    char *narration = strdup(heard());
    assert_true(starts_with(narration, banner));
    const char *rest = narration + strlen(banner);
    rest = expect_demo(rest, "hanoi 3", expected_solve_hanoi("AAA", INT_MAX));
    rest = expect_demo(rest, "cindy 2", expected_trace_cindy("RR_GG", INT_MAX));
    rest = expect_demo(rest, "queens 4", expected_trace_queens(4, INT_MAX));
    rest = expect_demo(rest, "temple", "ok\n");
    assert_non_null(strstr(rest, "# hanoi 4\n"));
    free(narration);

    type(" ");
    run_ms(5);
    heard();
    hurry_ms(60000);
    assert_string_equal(heard(), "");
}

TEST(narration_never_runs_into_an_answer)
{
    for (unsigned wait_ms = 1400; wait_ms < 1600; wait_ms += 3) {
        fake_power_cycle();
        loop_start();
        run_ms(wait_ms);
        type("solve cindy 9\n");
        const char *answer = strchr(listen(), '|');
        assert_null(strpbrk(answer, "#m"));
    }
}

TEST(watch_narrates_until_the_next_byte)
{
    static const char *const line_ends[] = {"\n", "\r", "\r\n"};
    for (size_t i = 0; i < COUNT_OF(line_ends); i++) {
        tell("show cindy 2");
        type(format("watch%s", line_ends[i]));
        hurry_ms(20000);
        const char *narration = heard();
        assert_true(starts_with(narration, "ok\n"));
        expect_demo(narration + strlen("ok\n"), "cindy 2", expected_trace_cindy("RR_GG", INT_MAX));

        exchange(line_ends[i][1] == '\0' ? " " : "\n");
        hurry_ms(20000);
        assert_string_equal(heard(), "");
    }
}

int main(void)
{
    const struct CMUnitTest lines[] = {
        ON_NEW_BOARD(spelling_makes_no_difference),
        ON_NEW_BOARD(nothing_is_said_until_a_line_ends),
        ON_NEW_BOARD(a_line_holds_160_bytes),
        ON_NEW_BOARD(lines_wait_their_turn),
        ON_NEW_BOARD(a_line_that_lost_bytes_is_never_run),
        ON_NEW_BOARD(pasting_loses_nothing_between_long_frames),
        ON_NEW_BOARD(endless_input_does_not_freeze_the_leds),
        ON_NEW_BOARD(stop_and_ctrl_c_end_any_answer_with_one_ok),
        ON_NEW_BOARD(a_stopped_count_gives_no_number),
        ON_NEW_BOARD(stop_alone_says_ok),
        ON_NEW_BOARD(stop_keeps_what_follows_and_waits_behind_other_lines),
        ON_NEW_BOARD(ctrl_c_drops_what_was_waiting),
        ON_NEW_BOARD(a_long_search_reports_progress_while_the_exhibit_runs),
        cmocka_unit_test(a_bare_board_narrates_its_demos),
        ON_NEW_BOARD(narration_never_runs_into_an_answer),
        ON_NEW_BOARD(watch_narrates_until_the_next_byte),
    };
    return cmocka_run_group_tests(lines, NULL, NULL);
}
